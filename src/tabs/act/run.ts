// Carries out an approved plan, and nothing that the user was not shown.
import browser from 'webextension-polyfill';
import * as z from 'zod/mini';
import { ToolError } from '../../agent/tool';
import { isBlank } from '../../page/act/control';
import { requireTab } from '../access';
import { PageGoneError, type Target } from '../script';
import { callFrame } from './call';
import { type Changes, changesBetween } from './changes';
import { isSeen, type Plan, type Planned, tokensByFrame } from './plan';
import { type Sight, StepRunner } from './runner';
import { glance, settle } from './settle';

const SCROLL_MS = 300;
/** For a button that the steps before it enable. */
const READY_MS = 3000;

export interface Report extends Changes {
  done: string[];
  /** Why the rest was not. */
  stopped?: string;
  advice?: string;
  /** What the page newly says of how it went. */
  notices?: string[];
  /** The steps that were done, as the page had them. */
  taken?: Sight[];
}

/** Throws unless the step, as it stands now, is the one approved, and sends only what was shown or set since. */
function checkApproved(now: Sight, approved: Planned, taken: Sight[], origin: string): void {
  const refuse = (why: string): Error =>
    new ToolError(`"${now.label}" was not used: ${why}.`).advise(
      'To go on, ask for that step again: the user then sees it as it is now.',
    );
  const identityOf = ({ step, heading, address, submits }: Sight): string =>
    JSON.stringify([step.control.kind, step.control.name, step.control.row, heading, address, submits]);
  if (isSeen(approved)) {
    if (identityOf(now) !== identityOf(approved)) throw refuse('it changed while the form was being filled');
  } else if (now.address && !now.address.startsWith(`${origin}/`)) throw refuse('it leads to another site');
  if (now.submits && taken.some(({ submits }) => submits)) throw refuse('a second form needs its own approval');
  if (now.opens) return;

  const expected = isSeen(approved) ? [...approved.sends] : [];
  const set = taken.flatMap(({ field }) => field ?? []);
  // The runner checks what the fields that it set hold.
  const take = (list: typeof set, fits: (field: (typeof set)[0]) => boolean): boolean => {
    const at = list.findIndex(fits);
    return at >= 0 && list.splice(at, 1).length > 0;
  };
  const unshown = now.sends
    .filter(({ id, value }) => !take(expected, (it) => it.id === id && it.value === value))
    .filter(({ id }) => !take(set, (it) => it.id === id))
    .filter((field) => !isBlank(field) || expected.some(({ id }) => id === field.id));
  if (unshown.length > 0)
    throw refuse(`it would send what was not approved, in ${unshown.map(({ label }) => `"${label}"`).join(', ')}`);
}

const noticesOn = (page: Target): Promise<string[]> => callFrame(page, 0, 'notices', undefined, z.array(z.string()));

async function takeSteps(
  steps: Planned[],
  page: Target,
  origin: string,
  guard?: () => Promise<unknown>,
): Promise<Report> {
  const runner = new StepRunner(page);
  const taken: Sight[] = [];
  let stop: Pick<Report, 'stopped' | 'advice'> | undefined;
  let [old, hasBegun]: [string[], boolean] = [[], false];
  try {
    for (const [frameId, tokens] of tokensByFrame(steps)) await callFrame(page, frameId, 'verify', tokens, z.null());
    old = await noticesOn(page);
    for (const step of steps) {
      const isFirst = step === steps[0];
      const sight = !isSeen(step) ? await runner.find(step) : isFirst ? step : await runner.findAgain(step, READY_MS);
      if (isFirst || taken.some(({ field }) => !field)) await guard?.();
      checkApproved(sight, step, taken, origin);
      const { status, says } = await runner.perform(sight);
      hasBegun = true;
      if (status !== 'done' && status !== 'sent') {
        stop = { stopped: says, advice: status === 'unknown' ? 'Do not repeat it; check the page first.' : undefined };
        break;
      }
      taken.push(sight);
    }
  } catch (error) {
    if (!(error instanceof ToolError || error instanceof PageGoneError)) throw error;
    const { grants, advice }: Partial<ToolError> = error;
    if (!hasBegun) throw new ToolError(`${error.message} So nothing was done.`, grants).advise(advice);
    stop = { stopped: error.message, advice };
  }
  const { changes, fault } = await runner.finish();
  const notices = changes.note ? [] : (await noticesOn(page).catch(() => [])).filter((text) => !old.includes(text));
  const left = steps.length - taken.length - 1;
  const stopped = [
    stop?.stopped,
    fault,
    left > 0 && `The ${left > 1 ? `${left} steps after it were` : 'step after it was'} not done.`,
  ];
  return {
    done: runner.done,
    stopped: stopped.filter(Boolean).join(' ') || undefined,
    advice: stop?.advice,
    ...(notices.length > 0 && { notices }),
    ...changes,
    taken,
  };
}

/** Says what it changed. It throws a `ToolError` only while nothing has been done. `guard` may stop it before a step. */
export async function act(plan: Plan, page: Target, guard?: () => Promise<unknown>): Promise<Report> {
  const { id, origin } = await requireTab(page.tab);
  if (plan.kind === 'steps') return takeSteps(plan.steps, page, origin, guard);
  const before = await glance(page);
  if (plan.kind === 'navigate') {
    await browser.tabs.update(id, { url: plan.url });
    const rest = await settle(page, before, { isLeaving: new URL(plan.url).origin !== origin });
    return { done: ['Went to the address.'], ...changesBetween(before, rest) };
  }
  const { frameId, ref, direction } = plan;
  const done = [await callFrame(page, frameId, 'scroll', { ref, direction }, z.string())];
  return { done, ...changesBetween(before, await settle(page, before, { patienceMs: SCROLL_MS })) };
}
