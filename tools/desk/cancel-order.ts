import * as z from 'zod/mini';
import { formatMoney } from '../../src/services/money/amounts';
import { draftRefund } from '../../src/services/shops/changes/refund';
import { changeTool, textInput } from '../../src/services/shops/changes/tool';

export default changeTool({
  id: 'cancel',
  name: 'cancel_order',
  description: 'Cancel an order that has not shipped, and restock it. With refund, all that was paid goes back too.',
  input: { refund: z.boolean(), reason: textInput(200) },
  noun: 'Cancellation',
  made: 'Order cancelled',
  title: (order, amount) => ['Cancel', 'Cancelled', `order ${order}${amount ? ` with a refund of ${amount}` : ''}`],
  shows: ['Items'],
  changer: (shop) => ({
    ...shop.changers.cancel,
    async draft(orderId, { refund: wantsRefund, reason }, signal) {
      const payment = await shop.api.getPayment(orderId, signal);
      const { currency } = payment;
      const amount = payment.paid.minus(payment.refunded);
      const refund =
        wantsRefund && amount.gt(0)
          ? await draftRefund(shop, payment, { orderId, amount, currency, reason })
          : undefined;
      const draft = await shop.changers.cancel.draft(orderId, { reason, refund: refund?.request }, signal);
      if (refund) return { ...draft, amount: refund.amount, facts: [...refund.facts, ...draft.facts] };
      const kept = formatMoney(amount, currency);
      return {
        ...draft,
        facts: [
          { label: 'Refund', value: 'None', note: amount.gt(0) ? `${kept} stays paid` : 'nothing is paid' },
          ...draft.facts,
        ],
        warning: amount.gt(0) ? `The customer has paid ${kept}, and this does not refund it.` : undefined,
      };
    },
  }),
});
