import Big from 'big.js';
import { ToolError } from '../../agent/tool';
import type { ShopId } from '../../store/settings/shops';
import { decimalsOf, formatMoney, sum } from '../money';
import { requireWithinCap } from './cap';
import { askShops, type ConnectedShop, connectedShops } from './connected';
import { exactOrders, notFound } from './orders';
import type { OrderRef, Payment, RefundRequest, Source } from './shop';

/** What the user approves. It is stored in the chat, so its fields must stay readable. */
export interface RefundPlan extends RefundRequest {
  shop: ShopId;
  address: string;
  orderNumber: string;
  /** What had been refunded when the user was asked. */
  refundedBefore: string;
  proposedAt: number;
  href: string;
}

/** The one order that a number means. A shop that cannot be searched may hold it too, so that is no answer either. */
export async function onlyOrder(
  number: string,
  shopId: ShopId | undefined,
  signal: AbortSignal,
): Promise<{ shop: ConnectedShop; item: OrderRef }> {
  const shops = (await connectedShops()).filter(({ id }) => !shopId || id === shopId);
  const answers = await askShops(shops, (api, limited) => exactOrders(api, number, limited), signal);
  const { found, failures, grants } = answers;
  if (failures.length)
    throw new ToolError(`${failures.join(' ')} Ask the user which shop holds the order, and pass it as shop.`, grants);
  if (found.length > 1) {
    const choices = found.map(({ shop, item }) => `shop ${shop.id}, order_id ${item.alias ?? item.number}`);
    throw new ToolError(`Several orders match ${number}. Ask the user which one: ${choices.join('; ')}.`);
  }
  if (found[0]) return found[0];
  const { summary, notes } = notFound(number, answers);
  throw new ToolError([summary, ...notes].join(' '));
}

export function refundableOf({ paid, refunded, sources }: Payment): Big {
  const unrefunded = paid.minus(refunded);
  const open = sum(sources.map(({ amount }) => amount));
  const least = open.lt(unrefunded) ? open : unrefunded;
  return least.gt(0) ? least : new Big(0);
}

/** Throws unless this refund is allowed now. It runs before the user is asked, and again before anything is sent. */
export async function checkRefund(shop: ConnectedShop, payment: Payment, amount: Big, currency: string): Promise<void> {
  const money = (value: Big.BigSource): string => formatMoney(value, currency);
  if (!shop.refunds) throw new ToolError(`Refunds are off for ${shop.name}. The user can turn them on in Settings.`);
  if (currency !== payment.currency) {
    throw new ToolError(`The order was paid in ${payment.currency}, so it cannot be refunded in ${currency}.`);
  }
  if (amount.lte(0)) throw new ToolError('The amount must be more than zero.');
  if (decimalsOf(amount) > payment.decimals) {
    throw new ToolError(
      `A refund in ${currency} may have ${payment.decimals} decimals here, and amounts are never rounded.`,
    );
  }
  const refundable = refundableOf(payment);
  if (amount.gt(refundable)) {
    const state = `${money(payment.paid)} was paid and ${money(payment.refunded)} has been refunded`;
    const manual = payment.sources.length === 0 ? ' Cash and bank payments must be refunded by hand.' : '';
    const left = refundable.gt(0) ? `Only ${money(refundable)} can be refunded` : 'Nothing is left to refund';
    throw new ToolError(`${left}: ${state}.${manual}`);
  }
  await requireWithinCap(amount, currency, payment.refunded);
}

/** Shares the amount out over the order's payments, in the shop's order. */
export function allocate(amount: Big, sources: Source[]): Source[] {
  let left = amount;
  return sources.flatMap((source) => {
    const share = left.lt(source.amount) ? left : new Big(source.amount);
    left = left.minus(share);
    return share.gt(0) ? [{ ...source, amount: share.toFixed() }] : [];
  });
}
