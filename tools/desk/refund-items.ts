import Big from 'big.js';
import * as z from 'zod/mini';
import { byClaude } from '../../src/services/shops/changes/change';
import { itemsInput } from '../../src/services/shops/changes/items';
import { draftRefund, REFUND_WORDS } from '../../src/services/shops/changes/refund';
import { changeTool, textInput } from '../../src/services/shops/changes/tool';

export default changeTool({
  id: 'items',
  name: 'refund_items',
  description: 'Refund chosen items of an order at the prices paid, with their tax and without shipping.',
  input: { items: itemsInput, restock: z.boolean(), reason: textInput(300) },
  ...REFUND_WORDS,
  changer(shop) {
    const { refund, priceItems } = shop.changers;
    return (
      priceItems && {
        ...refund,
        async draft(orderId, { items, restock, reason }, signal) {
          const [payment, { amount, lines, facts }] = await Promise.all([
            shop.api.getPayment(orderId, signal),
            priceItems(orderId, items, restock, signal),
          ]);
          const draft = await draftRefund(shop, payment, {
            orderId,
            amount: new Big(amount),
            currency: payment.currency,
            reason,
          });
          return {
            ...draft,
            request: { ...draft.request, lines, restock },
            facts: [...facts, ...draft.facts, ...byClaude('Reason', reason, 'refund')],
          };
        },
      }
    );
  },
});
