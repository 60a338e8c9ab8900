import { type ToolContext, ToolError } from '../../../agent/tool';
import type { Fact, Preview } from '../../../shared/card';
import { listActions } from '../../../store/actions';
import { type ChangeId, changeLabel, SHOP_CHANGES, type ShopId, shopChanges } from '../../../store/settings/shops';
import { askShops, type ConnectedShop, connectedShops } from '../connected';
import { exactOrders, notFound, orderNumber } from '../orders';
import { IS_SAME, notTheBuyer } from '../person';
import { joined, type OrderRef } from '../shop';
import type { Changer } from './change';
import type { Draft } from './draft';

/** "Cancel", "Cancelled", "order #1001". */
export type Title = [verb: string, done: string, rest: string];

/** One kind of change, in whichever shop. */
export interface Change<Asked> {
  /** Its switch in Settings. A refund by amount has only the one that every movement of money needs. */
  id?: ChangeId;
  changer(shop: ConnectedShop): Changer<Asked> | undefined;
  /** "Cancellation". */
  noun: string;
  title(order: string, amount: string | undefined, asked: Asked): Title;
  /** The labels of the order's own facts that the approval shows, besides its customer and state. */
  shows?: string[];
}

/** What the user approves. It is stored in the chat, so its fields must stay readable. */
export interface Plan<Asked> {
  shop: ShopId;
  address: string;
  orderId: string;
  orderNumber: string;
  href: string;
  proposedAt: number;
  asked: Asked;
  request: unknown;
  /** What the approval said of the order. */
  facts: Fact[];
  amount?: string;
}

export async function isSwitchedOn(id: ChangeId | undefined, shop: ConnectedShop): Promise<boolean> {
  return id ? ((await shopChanges.get())[shop.id]?.includes(id) ?? false) : shop.refunds;
}

export function changerIn<Asked>(change: Change<Asked>, shop: ConnectedShop): Changer<Asked> {
  const changer = change.changer(shop);
  if (!changer) throw new ToolError(`${shop.name} has no such change.`);
  return changer;
}

/** The one order that a number means. A shop that cannot be searched may hold it too, so that is no answer either. */
async function onlyOrder(
  shops: ConnectedShop[],
  number: string,
  signal: AbortSignal,
): Promise<{ shop: ConnectedShop; item: OrderRef }> {
  const answers = await askShops(shops, (api, limited) => exactOrders(api, number, limited), signal);
  const { found, failures, grants } = answers;
  if (failures.length) {
    throw new ToolError(failures.join(' '), grants).advise(
      'Ask the user which shop holds the order, and pass it as shop.',
    );
  }
  if (found.length > 1) {
    const choices = found.map(({ shop, item }) => `shop ${shop.id}, order_id ${item.alias ?? item.number}`);
    const places = [...new Set(found.map(({ shop }) => shop.name))].join(' and ');
    throw new ToolError(`Several orders match ${number}, in ${places}.`).advise(
      `Ask the user which one: ${choices.join('; ')}.`,
    );
  }
  if (found[0]) return found[0];
  const { summary, notes } = notFound(number, answers);
  throw new ToolError([summary, ...notes].join(' '));
}

/** Throws unless the change is allowed now. It runs before the user is asked, and again before anything is sent. */
export async function draftChange<Asked>(
  change: Change<Asked>,
  shop: ConnectedShop,
  orderId: string,
  asked: Asked,
  signal: AbortSignal,
): Promise<Draft<unknown> & { href: string; email?: string }> {
  if (change.id && !(await isSwitchedOn(change.id, shop))) {
    throw new ToolError(`"${changeLabel(shop.id, change.id)}" is off in Settings.`);
  }
  const [draft, { facts, buyer, href }] = await Promise.all([
    changerIn(change, shop).draft(orderId, asked, signal),
    shop.api.describeOrder(orderId, signal),
  ]);
  const shown = ['Status', 'Payment', ...(change.shows ?? [])];
  return {
    ...draft,
    href,
    email: buyer.email ?? undefined,
    facts: [
      { label: 'Customer', value: joined(buyer.name, buyer.email) || `Not given by ${shop.name}` },
      ...facts.filter(({ label }) => shown.includes(label)),
      ...draft.facts,
    ],
  };
}

/** The shop's own figures may not show an unsettled change yet. */
async function unsettledWarning(href: string): Promise<string | undefined> {
  const unsettled = (await listActions()).find(
    ({ outcome, preview }) => outcome === 'unknown' && preview.facts.some((fact) => fact.href === href),
  );
  return unsettled && `An earlier change has an unknown outcome: “${unsettled.preview.title}”. Check the shop first.`;
}

export async function planChange<Asked>(
  change: Change<Asked>,
  where: { order_id: string; shop?: ShopId },
  asked: Asked,
  { signal, tab }: ToolContext,
): Promise<{ plan: Plan<Asked>; preview: Preview }> {
  const shops = (await connectedShops()).filter(
    ({ id }) => (!where.shop || id === where.shop) && (!change.id || SHOP_CHANGES[id].includes(change.id)),
  );
  const { shop, item: order } = await onlyOrder(shops, orderNumber(where.order_id), signal);
  const { request, facts, warning, amount, href, email } = await draftChange(change, shop, order.id, asked, signal);
  const [verb, done, rest] = change.title(order.number, amount, asked);
  const { id: orderId, number } = order;
  const sender = tab?.ticket?.sender?.email;
  const stranger = sender && email && !IS_SAME.email(sender, email) && notTheBuyer(number);
  return {
    plan: {
      shop: shop.id,
      address: shop.address,
      orderId,
      orderNumber: number,
      href,
      proposedAt: Date.now(),
      asked,
      request,
      facts,
      amount,
    },
    preview: {
      title: `${verb} ${rest}`,
      warning: [stranger, await unsettledWarning(href), warning].filter(Boolean).join(' ') || undefined,
      facts: [
        ...facts.filter(({ isKey }) => isKey),
        { label: 'Order', value: number, note: shop.name, href },
        ...facts.filter(({ isKey }) => !isKey),
      ],
      about: { order: number, amount, done: `${done} ${rest}` },
    },
  };
}
