import { ToolError } from '../../agent/tool';
import { carrierLink } from '../../page/records/carriers';
import type { Fact, Order } from '../../shared/card';
import { messageOf, sameText } from '../../shared/text';
import { type Answers, anyOf, askShops, type ConnectedShop, connectedShops, namesOf } from './connected';
import { IS_SAME, isWholePhone, onlyEmail, PERSON_KEYS, type Person, type PersonKey } from './person';
import type { OrderDetails, OrderRef, Shop } from './shop';

const RECENT_ORDERS = 5;
const NUMBER_LIMIT = 100;

const bare = (number: string): string =>
  number
    .normalize('NFKC')
    .replace(/[‐-―−]/g, '-')
    .replace(/^\s*(order(?=[\s#:])[\s:]*(no\.|number)?)?[\s#:]*/i, '')
    .replace(/\s/g, '');

/** "Order # 1001" as "1001". */
export function orderNumber(typed: string): string {
  const number = bare(typed);
  if (!number || number.length > NUMBER_LIMIT)
    throw new ToolError('That is not an order number.').advise(
      `Give one order number, of up to ${NUMBER_LIMIT} characters.`,
    );
  return number;
}

/** Shops search loosely, so only an order with this very number counts. */
export async function exactOrders(api: Shop, number: string, signal: AbortSignal): Promise<OrderRef[]> {
  const candidates = await api.searchOrders(number, signal);
  const exact = candidates.filter((order) => sameText(bare(order.number), number) || order.alias === number);
  return [...new Map(exact.map((order) => [order.id, order])).values()];
}

export function notFound(number: string, { searched }: Answers<unknown>): { summary: string; notes: string[] } {
  return {
    summary: `No order ${number} in ${namesOf(searched)}.`,
    notes: ['The number must be whole, with any prefix.', ...searched.flatMap(({ api }) => api.blindSpot ?? [])],
  };
}

export interface ShopOrders {
  /** Each whole, ready for an `orders` card. A person's come newest first. */
  found: { order: Order; buyer: Person }[];
  /** What a person's orders were found by. */
  by?: PersonKey;
  summary: string;
  /** The shops that answered. */
  shops: string[];
  /** False if an order may have been missed. The notes say why. */
  complete: boolean;
  notes: string[];
  grants: string[];
}

/** A shop often knows the number and the carrier, but no address. */
function withCarrierLink(fact: Fact): Fact {
  const link = fact.label === 'Tracking' && !fact.href && carrierLink(fact.label, fact.value, fact.note ?? '');
  return link ? { ...fact, href: link.href } : fact;
}

async function wholeOrder(api: Shop, { id, number }: OrderRef, signal: AbortSignal): Promise<WholeOrder> {
  const { facts, href, buyer } = await api.describeOrder(id, signal);
  return { title: number, facts: facts.map(withCarrierLink), href, buyer };
}

type WholeOrder = OrderDetails & { title: string };

function shown({ shop, item }: { shop: ConnectedShop; item: WholeOrder }): ShopOrders['found'][number] {
  const { title, facts, href, buyer } = item;
  return { order: { title, facts, source: { name: shop.name, href } }, buyer };
}

/** The orders with this number in all connected shops. It throws if no shop answers. */
export async function ordersNumbered(typed: string, signal: AbortSignal): Promise<ShopOrders> {
  const number = orderNumber(typed);
  const answers = await askShops(
    await connectedShops(),
    async (api, limited) =>
      Promise.all((await exactOrders(api, number, limited)).map((order) => wholeOrder(api, order, limited))),
    signal,
  );
  const { found, searched, failures, grants } = answers;
  const { summary, notes } = found.length
    ? { summary: found.length === 1 ? '1 order found' : `${found.length} orders have this number`, notes: [] }
    : notFound(number, answers);
  return {
    found: found.map(shown),
    summary,
    shops: searched.map(({ name }) => name),
    complete: failures.length === 0,
    notes: [...failures, ...notes],
    grants,
  };
}

function searchable(key: PersonKey, typed: string): string {
  const value = typed.trim();
  if (value.length > 512) throw new ToolError(`That ${key} is too long to search for.`);
  if (key === 'phone' && !isWholePhone(value)) throw new ToolError('A phone number must be whole to be searched for.');
  return key === 'email' ? onlyEmail(value) : value;
}

async function ordersBy(key: PersonKey, typed: string, limit: number, signal: AbortSignal): Promise<ShopOrders> {
  const value = searchable(key, typed);
  const newestFirst = (one: { placedAt: number }, other: { placedAt: number }): number => other.placedAt - one.placedAt;
  const gaps: string[] = [];
  let count = 0;
  const { found, searched, failures, grants } = await askShops(
    await connectedShops(),
    async (api, limited) => {
      const [loose, missed] = await Promise.all([api.searchByBuyer(key, value, limited), api.buyerGaps(key, limited)]);
      const theirs = loose.filter(({ buyer }) => IS_SAME[key](buyer[key] ?? '', value)).sort(newestFirst);
      const recent = await Promise.all(
        theirs.slice(0, limit).map(async (order) => {
          const whole = await wholeOrder(api, order, limited);
          return { ...whole, buyer: { ...order.buyer, ...whole.buyer }, placedAt: order.placedAt };
        }),
      );
      count += theirs.length;
      gaps.push(...missed);
      return recent;
    },
    signal,
  );
  const recent = found.sort((one, other) => newestFirst(one.item, other.item)).slice(0, limit);
  gaps.sort().unshift(...failures);
  const some =
    count > recent.length
      ? `The latest ${recent.length} of ${count} orders`
      : `${count} order${count === 1 ? '' : 's'}`;
  return {
    found: recent.map(shown),
    ...(count > 0 && { by: key }),
    summary: `${some}, found by ${key}`,
    shops: searched.map(({ name }) => name),
    complete: gaps.length === 0 && count === recent.length,
    notes: [...gaps, ...(count > 0 && key === 'name' ? ['Another customer may have the same name.'] : [])],
    grants,
  };
}

/**
 * A person's latest orders in all connected shops: by email, or failing that by phone, or failing that by name. A
 * search that could not be made is in the notes, so it throws only when it is aborted.
 */
export async function ordersOfPerson(person: Person, signal: AbortSignal, limit = RECENT_ORDERS): Promise<ShopOrders> {
  const keys = PERSON_KEYS.filter((key) => person[key]?.trim());
  const tries: ShopOrders[] = [];
  for (const key of keys) {
    const tried = await ordersBy(key, person[key] ?? '', limit, signal).catch((error: unknown): ShopOrders => {
      signal.throwIfAborted();
      const grants = error instanceof ToolError ? error.grants : [];
      return { found: [], summary: '', shops: [], complete: false, notes: [messageOf(error)], grants };
    });
    tries.push(tried);
    if (tried.by) break;
  }
  const all = (part: 'shops' | 'notes' | 'grants'): string[] => [...new Set(tries.flatMap((tried) => tried[part]))];
  const hit = tries.find(({ by }) => by);
  const none = `No order found by ${anyOf(keys)} in ${anyOf(all('shops'))}.`;
  return {
    found: [],
    summary: all('shops').length ? none : 'No shop was searched.',
    ...hit,
    shops: all('shops'),
    complete: tries.length > 0 && tries.every(({ complete }) => complete),
    notes: all('notes'),
    grants: all('grants'),
  };
}
