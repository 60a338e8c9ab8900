import type Big from 'big.js';
import { ToolError } from '../../agent/tool';
import { refundCap } from '../../store/settings/shops';
import { formatMoney } from '../money/amounts';

/** Throws unless the amount, with the order's earlier refunds, is within the refund cap. */
export async function requireWithinCap(amount: Big, currency: string, refunded: Big): Promise<void> {
  const money = (value: Big.BigSource): string => formatMoney(value, currency);
  const cap = (await refundCap.get())[currency];
  if (cap === undefined)
    throw new ToolError(`No refund cap is set for ${currency} in Settings, so it cannot be refunded.`);
  if (refunded.plus(amount).gt(cap)) {
    throw new ToolError(
      `The cap is ${money(cap)} for all of an order's refunds together, and ${money(refunded)} has been refunded. ` +
        `${money(amount)} must be refunded in the shop itself.`,
    );
  }
}
