import pLimit, { type LimitFunction } from 'p-limit';
import { ToolError } from '../../../agent/tool';
import { isSameJson } from '../../../shared/json';
import { pause } from '../../../shared/pause';
import { messageOf } from '../../../shared/text';
import { SHOP_NAMES } from '../../../store/settings/shops';
import { ServiceError } from '../../http/request';
import { type ConnectedShop, connectedShops } from '../connected';
import type { Outcome } from './change';
import { type Change, changerIn, draftChange, type Plan } from './plan';

/** Seconds between looks for a change that the shop may still be making. */
const WAITS = [0.5, 1, 2, 4];
const KEY_MARGIN_MS = 3_600_000;

/** One approved change on its way to the shop. */
export interface Run<Asked> {
  change: Change<Asked>;
  plan: Plan<Asked>;
  key: string;
  signal: AbortSignal;
}

const queues = new Map<string, LimitFunction>();

/** Two chats must not both pass the checks on one order before either has changed it. */
function inTurn<Asked>({ plan }: Run<Asked>, work: (shop: ConnectedShop) => Promise<Outcome>): Promise<Outcome> {
  const order = `${plan.shop} ${plan.orderId}`;
  const start = async (): Promise<Outcome> => {
    const shop = (await connectedShops()).find(({ id, address }) => id === plan.shop && address === plan.address);
    if (!shop) throw new ToolError(`${SHOP_NAMES[plan.shop]} at ${plan.address} is no longer connected.`);
    return work(shop);
  };
  const oneAtATime = queues.get(order) ?? pLimit(1);
  queues.set(order, oneAtATime);
  return oneAtATime(start);
}

/** Works the change out afresh. It must still be allowed, and come to the same card and the same request. */
async function checkAgain<Asked>(shop: ConnectedShop, { change, plan, signal }: Run<Asked>): Promise<void> {
  const { facts, request } = await draftChange(change, shop, plan.orderId, plan.asked, signal);
  const stale = plan.facts.filter((shown) => !facts.some((fact) => isSameJson(fact, shown)));
  if (stale.length === 0 && isSameJson(request, plan.request)) return;
  const labels = [...new Set(stale.map(({ label }) => label))].join(', ');
  throw new ToolError(`The order changed while the approval waited${labels && ` (${labels})`}.`);
}

async function awaitOutcome<Asked>(shop: ConnectedShop, run: Run<Asked>): Promise<Outcome | undefined> {
  const { change, plan, key, signal } = run;
  for (const seconds of WAITS) {
    await pause(seconds * 1000, signal);
    const late = await changerIn(change, shop).find(plan.request, key, signal);
    if (late) return late;
  }
  return undefined;
}

// Not a ToolError, which would tell the loop that nothing changed.
function unknownOutcome<Asked>({ change, plan }: Run<Asked>, cause: string): Error {
  const what = `The ${change.noun.toLowerCase()} on order ${plan.orderNumber} in ${SHOP_NAMES[plan.shop]}`;
  return new Error(`${what} may have gone through. ${cause}`);
}

export function sendChange<Asked>(run: Run<Asked>): Promise<Outcome> {
  const { change, plan, key, signal } = run;
  return inTurn(run, async (shop) => {
    await checkAgain(shop, run).catch((error: unknown) => {
      const message = `No ${change.noun.toLowerCase()} was sent. ${messageOf(error)}`;
      throw new ToolError(message, error instanceof ToolError ? error.grants : []);
    });
    const { send, find } = changerIn(change, shop);
    const outcome = await send(plan.request, key, signal).catch((error: unknown) => {
      throw error instanceof ServiceError ? unknownOutcome(run, error.message) : error;
    });
    if (!outcome) {
      const late = await awaitOutcome(shop, run).catch(() => undefined);
      return late ?? { status: 'pending', detail: `${shop.name} took the request, and does not show it as done yet.` };
    }
    if (outcome.status !== 'failed' || outcome.id) return outcome;
    // The browser may have sent it twice, and this may be the refusal of the second.
    return (await find(plan.request, key, signal).catch(() => undefined)) ?? outcome;
  });
}

async function settle<Asked>(shop: ConnectedShop, run: Run<Asked>): Promise<Outcome> {
  const { change, plan, key, signal } = run;
  const { send, find, findPart, remembersKeyMs = 0 } = changerIn(change, shop);
  const made = await find(plan.request, key, signal);
  if (made) return made;
  let cause = `${shop.name} does not show it yet, and it was not sent again.`;
  // The key was first used after the proposal, so it is at most this old.
  if (Date.now() - plan.proposedAt < remembersKeyMs - KEY_MARGIN_MS) {
    try {
      await checkAgain(shop, run);
      const again = await send(plan.request, key, signal);
      // A refusal of this request says nothing about the first.
      if (again && (again.status !== 'failed' || again.id)) return again;
      cause = again?.detail ?? cause;
    } catch (error) {
      cause = messageOf(error);
    }
  }
  const late = (await awaitOutcome(shop, run)) ?? (await findPart?.(plan.request, signal));
  if (late) return late;
  throw new Error(cause);
}

/** Looks for the change. It is sent again only while the shop is sure to recognise the key. */
export function settleChange<Asked>(run: Run<Asked>): Promise<Outcome> {
  return inTurn(run, (shop) => settle(shop, run)).catch((error: unknown) => {
    throw unknownOutcome(run, messageOf(error));
  });
}
