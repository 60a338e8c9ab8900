import Big from 'big.js';
import { ToolError } from '../../../agent/tool';
import { decimalsOf, formatMoney, sum } from '../../money/amounts';
import { factIf } from '../../output/facts';
import { requireWithinCap } from '../cap';
import type { ConnectedShop } from '../connected';
import type { Payment, Source } from '../shop';
import type { RefundRequest } from './change';
import type { Draft } from './draft';
import type { Title } from './plan';

function refundableOf({ paid, refunded, sources }: Payment): Big {
  const unrefunded = paid.minus(refunded);
  const open = sum(sources.map(({ amount }) => amount));
  const least = open.lt(unrefunded) ? open : unrefunded;
  return least.gt(0) ? least : new Big(0);
}

async function checkRefund(shop: ConnectedShop, payment: Payment, amount: Big, currency: string): Promise<void> {
  const money = (value: Big.BigSource): string => formatMoney(value, currency);
  if (!shop.refunds) throw new ToolError(`Refunds are off for ${shop.name} in Settings.`);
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
function allocate(amount: Big, sources: Source[]): Source[] {
  let left = amount;
  return sources.flatMap((source) => {
    const share = left.lt(source.amount) ? left : new Big(source.amount);
    left = left.minus(share);
    return share.gt(0) ? [{ ...source, amount: share.toFixed() }] : [];
  });
}

/** Every change that sends money back goes through here, so that each obeys the switch and the cap. */
export async function draftRefund(
  shop: ConnectedShop,
  payment: Payment,
  { orderId, amount, currency, reason }: { orderId: string; amount: Big; currency: string; reason: string },
): Promise<Draft<RefundRequest>> {
  await checkRefund(shop, payment, amount, currency);
  const money = (value: Big.BigSource): string => formatMoney(value, currency);
  const sources = allocate(amount, payment.sources);
  const refundable = refundableOf(payment);
  return {
    request: { orderId, amount: amount.toFixed(), currency, reason, sources },
    amount: money(amount),
    facts: [
      { label: 'Amount', value: money(amount), isKey: true },
      ...sources.flatMap((source) =>
        factIf('Back to', source.label, { note: sources.length > 1 ? money(source.amount) : undefined }),
      ),
      { label: 'Paid', value: money(payment.paid) },
      { label: 'Already refunded', value: money(payment.refunded) },
      { label: 'Refundable', value: money(refundable), note: `${money(refundable.minus(amount))} after this` },
    ],
  };
}

export const REFUND_WORDS = {
  noun: 'Refund',
  made: 'Refund made',
  title: (order: string, amount?: string): Title => ['Refund', 'Refunded', `${amount} on order ${order}`],
};
