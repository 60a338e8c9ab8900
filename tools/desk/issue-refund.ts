import * as z from 'zod/mini';
import { amountInput, formatMoney, parseAmount, parseCurrency } from '../../src/services/money/amounts';
import { byClaude, type RefundRequest } from '../../src/services/shops/changes/change';
import type { Plan } from '../../src/services/shops/changes/plan';
import { draftRefund, REFUND_WORDS } from '../../src/services/shops/changes/refund';
import { changeTool, textInput } from '../../src/services/shops/changes/tool';

const tool = changeTool({
  name: 'issue_refund',
  description: 'Refund part or all of an order to its original payment. Only status "succeeded" means paid.',
  input: { amount: amountInput, currency: z.string(), reason: textInput(300) },
  ...REFUND_WORDS,
  changer: (shop) => ({
    ...shop.changers.refund,
    async draft(orderId, asked, signal) {
      const { reason } = asked;
      const wanted = { orderId, amount: parseAmount(asked.amount), currency: parseCurrency(asked.currency), reason };
      const draft = await draftRefund(shop, await shop.api.getPayment(orderId, signal), wanted);
      return { ...draft, facts: [...draft.facts, ...byClaude('Reason', reason, 'refund')] };
    },
  }),
});

type RefundPlan = Parameters<typeof tool.run>[0];
/** As version 0.1.0 stored a refund that was awaiting approval or under way. */
type FlatPlan = Omit<Plan<never>, 'asked' | 'request' | 'facts'> & RefundRequest & { refundedBefore: string };

function upgraded(plan: RefundPlan | FlatPlan): RefundPlan {
  if ('request' in plan) return plan;
  const { orderId, amount, currency, reason, sources, refundedBefore } = plan;
  return {
    ...plan,
    asked: { amount, currency, reason },
    request: { orderId, amount, currency, reason, sources },
    facts: [{ label: 'Already refunded', value: formatMoney(refundedBefore, currency) }],
    amount: formatMoney(amount, currency),
  };
}

export default {
  ...tool,
  run: (plan, context) => tool.run(upgraded(plan), context),
  recover: (plan, context) => tool.recover(upgraded(plan), context),
} satisfies typeof tool;
