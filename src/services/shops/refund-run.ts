import Big from 'big.js';
import { messageOf } from '../../agent/text';
import { ToolError } from '../../agent/tool';
import { SHOP_NAMES } from '../../store/settings/shops';
import { formatMoney } from '../money';
import { pause, ServiceError } from '../request';
import { type ConnectedShop, connectedShops } from './connected';
import { checkRefund, type RefundPlan } from './refund-plan';
import type { Refund } from './shop';

/** Seconds between looks for a refund that the shop may still be making. */
const WAITS = [0.5, 1, 2, 4];
const KEY_MARGIN_MS = 3_600_000;

const queues = new Map<string, Promise<unknown>>();

/** Two chats must not both pass the checks on one order before either has paid. */
function inTurn(plan: RefundPlan, work: () => Promise<Refund>): Promise<Refund> {
  const order = `${plan.shop} ${plan.orderId}`;
  const done = (queues.get(order) ?? Promise.resolve()).then(work, work);
  queues.set(order, done);
  return done;
}

async function shopOf(plan: RefundPlan): Promise<ConnectedShop> {
  const shop = (await connectedShops()).find(({ id, address }) => id === plan.shop && address === plan.address);
  if (!shop) throw new ToolError(`${SHOP_NAMES[plan.shop]} at ${plan.address} is no longer connected.`);
  return shop;
}

async function checkAgain(shop: ConnectedShop, plan: RefundPlan, signal: AbortSignal): Promise<void> {
  const payment = await shop.api.getPayment(plan.orderId, signal);
  if (!payment.refunded.eq(plan.refundedBefore)) {
    const now = formatMoney(payment.refunded, payment.currency);
    throw new ToolError(`The order's refunds changed after the user was asked, and now come to ${now}.`);
  }
  await checkRefund(shop, payment, new Big(plan.amount), plan.currency);
}

// Not a ToolError, which would tell the loop that no money moved.
const unknownOutcome = (plan: RefundPlan, cause: string): Error =>
  new Error(`Order ${plan.orderNumber} in ${SHOP_NAMES[plan.shop]} may have been refunded. ${cause}`);

export function sendRefund(plan: RefundPlan, key: string, signal: AbortSignal): Promise<Refund> {
  return inTurn(plan, async () => {
    const shop = await shopOf(plan);
    await checkAgain(shop, plan, signal).catch((error: unknown) => {
      throw new ToolError(`No refund was sent. ${messageOf(error)}`, error instanceof ToolError ? error.grants : []);
    });
    const refund = await shop.api.refund(plan, key, signal).catch((error: unknown) => {
      throw error instanceof ServiceError ? unknownOutcome(plan, error.message) : error;
    });
    if (refund.id) return refund;
    // The browser may have sent it twice, and this may be the refusal of the second.
    return (await shop.api.findRefund(plan.orderId, key, signal).catch(() => undefined)) ?? refund;
  });
}

async function settle(plan: RefundPlan, key: string, signal: AbortSignal): Promise<Refund> {
  const shop = await shopOf(plan);
  const { api } = shop;
  const made = await api.findRefund(plan.orderId, key, signal);
  if (made) return made;
  let cause = `${shop.name} shows no such refund yet, and it was not sent again.`;
  // The key was first used after the proposal, so it is at most this old.
  if (Date.now() - plan.proposedAt < api.remembersKeyMs - KEY_MARGIN_MS) {
    try {
      await checkAgain(shop, plan, signal);
      const again = await api.refund(plan, key, signal);
      // A refusal of this request says nothing about the first.
      if (again.id) return again;
      cause = again.detail ?? cause;
    } catch (error) {
      cause = messageOf(error);
    }
  }
  for (const seconds of WAITS) {
    await pause(seconds, signal);
    const late = await api.findRefund(plan.orderId, key, signal);
    if (late) return late;
  }
  throw new Error(cause);
}

/** Finds the refund by its tag. It is sent again only while the service is sure to recognise the key. */
export function settleRefund(plan: RefundPlan, key: string, signal: AbortSignal): Promise<Refund> {
  return inTurn(plan, () =>
    settle(plan, key, signal).catch((error: unknown) => {
      throw unknownOutcome(plan, messageOf(error));
    }),
  );
}
