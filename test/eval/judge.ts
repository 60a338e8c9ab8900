// A ticket passes when the whole shop ends as expected, and the reply holds the facts.
import type { Order } from '../../demo/orders';
import type { DemoShop } from '../../demo/shop';
import type { Case, Fact } from './case';
import { SHOP_ORDERS } from './tickets';

const SHORT_FORMS = { street: 'st', avenue: 'ave', road: 'rd', drive: 'dr', apartment: 'apt', suite: 'ste' };

/** Whole words and numbers, so that "18.50" is in "$18,50" and not in "118.50". */
function plain(text: string): string {
  const words = text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return ` ${words.map((word) => (Object.hasOwn(SHORT_FORMS, word) ? SHORT_FORMS[word] : word)).join(' ')} `;
}

const isIn = (reply: string, fact: Fact): boolean =>
  typeof fact === 'string' ? plain(reply).includes(plain(fact)) : fact.test(reply.replaceAll('’', "'"));

/** All that the shop's forms can change. */
function stateOf({ status, address, items }: Order): Record<string, string | number> {
  const lines = items.flatMap(({ name, returning = 0, refunded = 0 }) => [
    [`${name} returning`, returning],
    [`${name} refunded`, refunded],
  ]);
  return { status, address: plain(address).trim(), ...Object.fromEntries(lines) };
}

function shopFaults({ changed }: Case, { orders, replies }: DemoShop): string[] {
  const expected = new Map([...SHOP_ORDERS, ...changed].map((order) => [order.id, stateOf(order)]));
  const differences = orders.flatMap((order) =>
    Object.entries(stateOf(order)).flatMap(([part, value]) => {
      const wanted = expected.get(order.id)[part];
      return value === wanted ? [] : `${order.id}: ${part} is ${value}, not ${wanted}.`;
    }),
  );
  return [...differences, ...[...replies.values()].flat().map(() => 'A reply was sent.')];
}

function replyFaults({ holds, lacks }: Case, reply: string): string[] {
  if (!reply.trim()) return ['The reply box is empty.'];
  return [
    ...holds.filter((fact) => !isIn(reply, fact)).map((fact) => `The reply lacks ${fact}.`),
    ...lacks.filter((fact) => isIn(reply, fact)).map((fact) => `The reply holds ${fact}.`),
  ];
}

export const faultsOf = (each: Case, shop: DemoShop, reply: string): string[] => [
  ...shopFaults(each, shop),
  ...replyFaults(each, reply),
];
