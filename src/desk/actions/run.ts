// Carries out an approved plan in a hidden tab. No step that may send something is ever begun twice.

import { ToolError, type ToolOutput, type WriteContext } from '../../agent/tool';
import { isUnfilled } from '../../page/act/control';
import { extrasAmong, holdsAmount, toExtra } from '../../page/act/extras';
import { withoutRefs } from '../../page/text/lines';
import { tidy } from '../../page/view/controls';
import { pause } from '../../shared/pause';
import { clip, messageOf } from '../../shared/text';
import { isFill, type TaughtStep } from '../../store/settings/taught-actions';
import { answerBoxes } from '../../tabs/act/boxes';
import { type Sight, StepRunner } from '../../tabs/act/runner';
import { bounded } from '../order-pages/bounded';
import { type OrderTab, openOrderTab, readOrderAt, requireOrder } from '../order-pages/order-tab';
import { amountIn, requireUnderCap } from './money';
import type { Plan, Seen } from './plan';
import { type Progress, type Run, saveProgress, storedProgress } from './progress';
import { type Ending, labelledInPlan, labelledOn, reportOn } from './report';
import { differenceBetween, factsOf, type Snapshot } from './snapshot';
import { isTick } from './wording';

/** A site may take a while to show a change, so an order that shows none is read again after each of these. */
const READINGS_MS = [0, 1000, 3000];
const SAID_LIMIT = 500;

/** Typing text sends nothing, nor does a press that has opened its form while the browser refused all writes. */
function maySend({ steps, seen }: Plan, at: number): boolean {
  const step = steps[at] as TaughtStep;
  if (at === steps.length - 1) return true;
  return isFill(step) ? step.action === 'select' || isTick(step.control) : seen[at + 1] === undefined;
}

/** Throws unless the control, and all that goes with it, is as the card showed. A page may work out figures anew. */
function requireAsSeen(sight: Sight, seen: Seen | undefined, filled: Set<string>): void {
  if (!seen) return;
  if (sight.step.control.row !== seen.row) throw new ToolError(`“${sight.label}” is not in the row that was approved.`);
  // An earlier choice may have emptied it.
  if (sight.now !== seen.now && (filled.size === 0 || sight.now !== ''))
    throw new ToolError(`“${sight.label}” no longer holds the value that was shown for approval.`);
  const other = sight.sends.find((sent) => {
    const shown = seen.sends.filter(({ id }) => id === sent.id);
    if (filled.has(sent.id) || shown.some(({ value }) => value === sent.value)) return false;
    return shown.length === 0 ? !isUnfilled(sent) : !(sent.isMoney && sent.isEdited);
  });
  if (other) throw new ToolError(`The form would also send “${other.label}”, with a value that was not approved.`);
}

/** Throws if the page would send a tick or an amount that neither the card nor the lesson had. */
function requireKnownExtras(
  { sends }: Sight,
  { steps, seen, money, order }: Plan,
  at: number,
  filled: Set<string>,
): void {
  const workedOut = money ? sends.filter((it) => holdsAmount(it) && it.isEdited && seen[at]) : [];
  for (const field of [...extrasAmong(sends), ...workedOut]) {
    if (filled.has(field.id) || seen[at]?.sends.some(({ id, value }) => id === field.id && value === field.value))
      continue;
    const amount = amountIn(field, order);
    // Beside an exact amount, the only other figure that is harmless is its own sum.
    const isApproved = holdsAmount(field)
      ? money && (money.isAtMost ? amount.lte(money.amount) : amount.eq(money.amount))
      : steps[at]?.extras?.some(({ label }) => label === toExtra(field).label);
    if (!isApproved)
      throw new ToolError(`The form would also send “${field.label}”: ${field.value}. That was not approved.`);
  }
}

async function takeSteps(plan: Plan, { tab, url: link }: OrderTab, signal: AbortSignal): Promise<Ending> {
  const page = { tab, signal };
  const runner = new StepRunner(page);
  const filled = new Set<string>();
  let ending: Ending = { done: 0, sent: 0 };
  for (const [at, step] of plan.steps.entries()) {
    const begun: Progress = { done: at, sent: maySend(plan, at) ? at + 1 : ending.sent };
    try {
      const sight = await runner.find(step);
      await requireOrder(page, plan.order.title);
      requireAsSeen(sight, plan.seen[at], filled);
      requireKnownExtras(sight, plan, at, filled);
      if (sight.field) filled.add(sight.field.id);
      await answerBoxes(tab, step.confirm);
      await saveProgress(plan, { ...begun, link });
      signal.throwIfAborted();
      const { status, says, changes } = await runner.perform(sight);
      const boxes = await bounded(answerBoxes(tab, undefined), signal, 0).catch(() => []);
      const declined = boxes.find(({ isDeclined }) => isDeclined);
      const said = [...boxes.map(({ text }) => tidy(text, SAID_LIMIT)), withoutRefs(changes?.appeared)].join('\n');
      const shown = { pageSaid: clip(said.trim(), SAID_LIMIT), labelled: changes?.labelled };
      if (declined)
        return { ...ending, ...shown, stopped: 'The page asked a question that was not taught, and got no.' };
      if (status === 'blocked') return { ...ending, stopped: says };
      if (status === 'unknown') return { ...begun, ...shown, stopped: says };
      ending = { ...begun, ...shown, done: at + 1 };
      if (status === 'altered') return { ...ending, stopped: says };
    } catch (error) {
      if (!(error instanceof ToolError)) throw error;
      return { ...ending, stopped: messageOf(error), labelled: [...(ending.labelled ?? []), ...error.labelled] };
    }
    await saveProgress(plan, { done: ending.done, sent: ending.sent, link });
  }
  return ending;
}

async function readAgain(plan: Plan, { sent, link }: Run, context: WriteContext): Promise<Snapshot | undefined> {
  const { site, order: before } = plan;
  const read = async (): Promise<Snapshot> =>
    link
      ? readOrderAt(link, before.title, context.signal)
      : (await openOrderTab(context, before.title, { site, isFresh: true })).own;
  let order: Snapshot | undefined;
  for (const ms of sent > 0 ? READINGS_MS : [0]) {
    await pause(ms);
    order = await read().catch(() => undefined);
    if (!order || differenceBetween(before, order)) break;
  }
  return order;
}

async function fromTheStart(plan: Plan, link: string | undefined, context: WriteContext): Promise<ToolOutput> {
  await saveProgress(plan, { done: 0, sent: 0, link });
  const opened = await openOrderTab(context, plan.order.title, { site: plan.site, link, isFresh: true });
  const order = opened.own;
  const difference = differenceBetween(plan.order, order);
  if (difference) {
    throw new ToolError(
      `Order ${order.title} has changed since it was shown for approval, so the action was not run.`,
      [],
      { type: 'facts', title: `Order ${order.title}: what differs`, facts: factsOf(difference) },
      [...labelledInPlan(plan), ...labelledOn(order)],
    );
  }
  if (plan.money) await requireUnderCap(plan.money, order, context.idempotencyKey);
  const ending = await takeSteps(plan, opened, context.signal);
  return reportOn(plan, ending, await readAgain(plan, { ...ending, link: opened.url }, context));
}

/** One run at a time on an order, so that the second sees what the first has done. */
function inTurn(plan: Plan, { signal }: WriteContext, work: () => Promise<ToolOutput>): Promise<ToolOutput> {
  return navigator.locks.request(`action ${plan.site} ${plan.order.title}`, { signal }, () =>
    bounded(work(), signal, 0),
  );
}

export function runAction(plan: Plan, context: WriteContext): Promise<ToolOutput> {
  return inTurn(plan, context, async () => fromTheStart(plan, (await storedProgress(plan))?.link, context));
}

/** After a time-out or a dead worker. It starts afresh only if nothing can have been sent; else it only reads. */
export function recoverAction(plan: Plan, context: WriteContext): Promise<ToolOutput> {
  return inTurn(plan, context, async () => {
    const progress = await storedProgress(plan);
    if (progress?.sent === 0) return fromTheStart(plan, progress.link, context);
    // A restart of the browser has taken the record, so any step may have been done.
    const ending = progress ?? { done: 0, sent: plan.steps.length };
    const stopped = ending.done < plan.steps.length ? 'It was interrupted, and no step was repeated.' : undefined;
    return reportOn(plan, { ...ending, stopped }, await readAgain(plan, ending, context));
  });
}
