import * as z from 'zod/mini';
import { ToolError } from '../../../agent/tool';
import type { Connection } from '../../../store/settings/shops';
import { ServiceError } from '../../http/request';
import { joined } from '../shop';
import { getCharge, intent, money } from '../stripe';
import { askStripe, listStripe, type StripeRequest, toMinorUnits } from '../stripe-api';
import { type Cancellation, type Changer, type Changers, DONE, KEY_LIFE_MS, type Outcome, TAG } from './change';

const text = z.nullish(z.string());
const madeRefund = z.object({
  id: z.string(),
  status: text,
  failure_reason: text,
  metadata: z.nullish(z.record(z.string(), z.string())),
});

function outcomeOf({ id, status, failure_reason }: z.infer<typeof madeRefund>): Outcome {
  if (status === 'succeeded') return { id, status };
  const detail = `Stripe's status: ${joined(status, failure_reason)}.`;
  return { id, status: status === 'failed' || status === 'canceled' ? 'failed' : 'pending', detail };
}

async function write<Reply>(
  connection: Connection,
  request: StripeRequest<Reply>,
  outcome: (reply: Reply) => Outcome | undefined,
): Promise<Outcome | undefined> {
  try {
    return outcome(await askStripe(connection, request));
  } catch (error) {
    // Not 409, which means that an earlier copy of this request is running.
    if (error instanceof ServiceError && [400, 401, 402, 403, 404, 429].includes(error.status ?? 0)) {
      return { status: 'failed', detail: error.message };
    }
    throw error;
  }
}

const refund = (connection: Connection): Changers['refund'] => ({
  remembersKeyMs: KEY_LIFE_MS,
  send({ orderId, amount, currency, reason }, key, signal) {
    // Stripe's own `reason` stays unset: one of its values blocks the customer's card.
    const form = {
      charge: orderId,
      amount: toMinorUnits(amount, currency),
      'metadata[reason]': reason,
      [`metadata[${TAG}]`]: key,
    };
    return write(
      connection,
      { path: 'refunds', post: { form, idempotencyKey: key }, reply: madeRefund, signal },
      outcomeOf,
    );
  },
  async find({ orderId }, key, signal) {
    const refunds = await listStripe(connection, {
      path: 'refunds',
      query: { charge: orderId },
      reply: madeRefund,
      signal,
    });
    const tagged = refunds.find(({ metadata }) => metadata?.[TAG] === key);
    return tagged && outcomeOf(tagged);
  },
});

const ifCancelled = ({ status }: { status: string }): Outcome | undefined => (status === 'canceled' ? DONE : undefined);

const cancel = (connection: Connection): Changer<Cancellation, { path: string }> => ({
  remembersKeyMs: KEY_LIFE_MS,
  async draft(orderId, _, signal) {
    const { payment_intent, amount, currency } = await getCharge(connection, orderId, signal);
    const path = `payment_intents/${payment_intent}`;
    const found = payment_intent ? await askStripe(connection, { path, reply: intent, signal }) : undefined;
    if (found?.status !== 'requires_capture')
      throw new ToolError('Stripe cancels only a payment that is authorised and not captured.');
    return { request: { path }, facts: [{ label: 'Hold released', value: money(amount, currency), isKey: true }] };
  },
  send: ({ path }, key, signal) =>
    write(
      connection,
      { path: `${path}/cancel`, post: { form: {}, idempotencyKey: key }, reply: intent, signal },
      ifCancelled,
    ),
  find: async ({ path }, _, signal) => ifCancelled(await askStripe(connection, { path, reply: intent, signal })),
});

export const stripeChangers = (connection: Connection): Changers => ({
  refund: refund(connection),
  cancel: cancel(connection),
});
