import * as z from 'zod/mini';
import type { Fact } from '../../src/agent/card';
import { ToolError, type ToolOutput, writeTool } from '../../src/agent/tool';
import { factIf } from '../../src/services/facts';
import { amountInput, formatMoney, parseAmount, parseCurrency } from '../../src/services/money';
import { connectedShops } from '../../src/services/shops/connected';
import { orderNumber } from '../../src/services/shops/orders';
import { allocate, checkRefund, onlyOrder, type RefundPlan, refundableOf } from '../../src/services/shops/refund-plan';
import { sendRefund, settleRefund } from '../../src/services/shops/refund-run';
import type { Refund } from '../../src/services/shops/shop';
import { listActions } from '../../src/store/actions';
import { SHOP_IDS, SHOP_NAMES } from '../../src/store/settings/shops';

const NAME = 'issue_refund';

const OUTCOMES = {
  succeeded: { title: 'Refund made', notes: [] },
  pending: { title: 'Refund pending', notes: ['Not paid yet, and it may still fail. Do not send it again.'] },
  incomplete: {
    title: 'Refund not completed',
    notes: ['The customer has not been paid in full. Finish it in the shop.'],
  },
};

function report(plan: RefundPlan, { status, id, detail }: Refund): ToolOutput {
  if (status === 'failed') throw new ToolError(`The refund failed. ${detail}`);
  const amount = formatMoney(plan.amount, plan.currency);
  const shop = SHOP_NAMES[plan.shop];
  const notes = [...OUTCOMES[status].notes, ...(detail ? [detail] : [])];
  return {
    result: { status, amount, order: plan.orderNumber, shop, refund_id: id, ...(notes.length > 0 && { notes }) },
    card: {
      type: 'facts',
      title: OUTCOMES[status].title,
      facts: [
        { label: 'Amount', value: amount },
        { label: 'Order', value: plan.orderNumber },
        ...factIf('Refund ID', id),
      ],
      sources: [{ name: shop, href: plan.href }],
      notes,
    },
  };
}

/** The shop's own figures may not show an unsettled refund yet. */
async function unsettledWarning(href: string): Promise<Fact[]> {
  const unsettled = (await listActions()).some(
    ({ tool, outcome, preview }) =>
      tool === NAME && outcome === 'unknown' && preview.facts.some((fact) => fact.href === href),
  );
  return unsettled
    ? [{ label: 'Warning', value: 'An earlier refund on this order has an unknown outcome. Check the shop first.' }]
    : [];
}

export default writeTool({
  name: NAME,
  description:
    'Refund part or all of an order to its original payment, once the user approves. Only status "succeeded" means paid. Pass shop only if the user named it.',
  input: z.object({
    order_id: z.string(),
    amount: amountInput,
    currency: z.string(),
    reason: z.string().check(z.maxLength(300)),
    shop: z.optional(z.enum(SHOP_IDS)),
  }),
  timeLimitMs: 90_000,
  isAvailable: async () => (await connectedShops()).some(({ refunds }) => refunds),
  async propose(input, { signal }) {
    const amount = parseAmount(input.amount);
    const currency = parseCurrency(input.currency);
    const { shop, item: order } = await onlyOrder(orderNumber(input.order_id), input.shop, signal);
    const payment = await shop.api.getPayment(order.id, signal);
    await checkRefund(shop, payment, amount, currency);
    const money = (value: Parameters<typeof formatMoney>[0]): string => formatMoney(value, currency);
    const plan: RefundPlan = {
      shop: shop.id,
      address: shop.address,
      orderId: order.id,
      orderNumber: order.number,
      amount: amount.toFixed(),
      currency,
      reason: input.reason.trim(),
      sources: allocate(amount, payment.sources),
      refundedBefore: payment.refunded.toFixed(),
      proposedAt: Date.now(),
      href: payment.href,
    };
    const refundable = refundableOf(payment);
    const split = plan.sources.length > 1;
    const facts = [
      ...(await unsettledWarning(plan.href)),
      { label: 'Amount', value: money(amount) },
      { label: 'Order', value: order.number, note: shop.name, href: plan.href },
      { label: 'Customer', value: payment.customer || `Not given by ${shop.name}` },
      ...plan.sources.flatMap((source) =>
        factIf('Back to', source.label, { note: split ? money(source.amount) : undefined }),
      ),
      { label: 'Paid', value: money(payment.paid) },
      { label: 'Already refunded', value: money(payment.refunded) },
      { label: 'Refundable', value: money(refundable), note: `${money(refundable.minus(amount))} after this` },
      ...factIf('Reason', plan.reason, { note: 'written by Claude, saved with the refund' }),
    ];
    return { plan, preview: { title: `Refund ${money(amount)} on order ${order.number}`, facts } };
  },
  run: async (plan, { idempotencyKey, signal }) => report(plan, await sendRefund(plan, idempotencyKey, signal)),
  recover: async (plan, { idempotencyKey, signal }) => report(plan, await settleRefund(plan, idempotencyKey, signal)),
});
