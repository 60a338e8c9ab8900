// Carries out an approved plan, and nothing that the user was not shown.
import browser from 'webextension-polyfill';
import * as z from 'zod/mini';
import { ToolError } from '../../agent/tool';
import { tidy } from '../../page/view/controls';
import type { BoundTab } from '../../shared/card';
import { requireTab } from '../access';
import { PageGoneError, type Target } from '../script';
import { checkApproved } from './approved';
import { answerBoxes } from './boxes';
import { callFrame } from './call';
import { type Changes, changesBetween } from './changes';
import { isSeen, type Plan, type Planned, tokensByFrame } from './plan';
import { type Outcome, type Sight, StepRunner } from './runner';
import { glance, settle } from './settle';

const CHECK_FIRST = 'Do not repeat it; check the page first.';
const BOX_LIMIT = 400;
const SCROLL_MS = 300;
/** For a button that the steps before it enable. */
const READY_MS = 3000;

export interface Report extends Changes {
  done: string[];
  /** Why the rest was not. */
  stopped?: string;
  advice?: string;
  /** The step that it stopped at may have taken effect. */
  isUnsure?: boolean;
  /** What the page newly says of how it went. */
  notices?: string[];
  /** The steps that were done, as the page had them. */
  taken?: Sight[];
}

type Ended = Outcome & { advice?: string; alerts?: string[] };

/** For a tab that the user is not looking at. */
interface Hidden {
  /** Throws if the page is no longer the right one. */
  guard(): Promise<unknown>;
}

/** Nobody could answer a hidden tab's boxes: the question on the card gets a yes, and any other a no. */
async function performUnseen(runner: StepRunner, sight: Sight, question: string | undefined): Promise<Ended> {
  const tab = runner.page.tab as BoundTab;
  await answerBoxes(tab, question);
  const outcome = await runner.perform(sight);
  const boxes = outcome.status === 'unknown' ? [] : await answerBoxes(tab, undefined).catch(() => []);
  const declined = boxes.find(({ isDeclined }) => isDeclined);
  if (!declined) return { ...outcome, alerts: boxes.map(({ text }) => tidy(text, BOX_LIMIT)) };
  runner.retract();
  return {
    status: 'blocked',
    says: `"${sight.label}" asked "${tidy(declined.text, BOX_LIMIT)}", which was not on the card, so it got a no.`,
    advice: 'To have the user say yes, ask for the click again with that question as its value.',
  };
}

const noticesOn = (page: Target): Promise<string[]> => callFrame(page, 0, 'notices', undefined, z.array(z.string()));

async function takeSteps(steps: Planned[], page: Target, origin: string, hidden?: Hidden): Promise<Report> {
  const runner = new StepRunner(page);
  const taken: Sight[] = [];
  const alerts: string[] = [];
  let stop: Pick<Report, 'stopped' | 'advice' | 'isUnsure'> | undefined;
  let [old, hasBegun]: [string[], boolean] = [[], false];
  try {
    for (const [frameId, tokens] of tokensByFrame(steps)) await callFrame(page, frameId, 'verify', tokens, z.null());
    old = await noticesOn(page);
    for (const step of steps) {
      const isFirst = step === steps[0];
      const sight = !isSeen(step) ? await runner.find(step) : isFirst ? step : await runner.findAgain(step, READY_MS);
      if (isFirst || taken.some(({ field }) => !field)) await hidden?.guard();
      checkApproved(sight, step, taken, origin);
      const { confirm } = isSeen(step) ? step.step : step;
      const outcome: Ended = await (hidden ? performUnseen(runner, sight, confirm) : runner.perform(sight));
      const { status, says, advice = status === 'unknown' ? CHECK_FIRST : undefined } = outcome;
      alerts.push(...(outcome.alerts ?? []));
      hasBegun = true;
      if (status !== 'done' && status !== 'sent') {
        stop = { stopped: says, advice, isUnsure: status === 'unknown' };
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
  const shown = changes.note ? [] : await noticesOn(page).catch(() => []);
  const notices = [...alerts, ...shown.filter((text) => !old.includes(text))];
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
    isUnsure: stop?.isUnsure,
    ...(notices.length > 0 && { notices }),
    ...changes,
    taken,
  };
}

/** Says what it changed. It throws a `ToolError` only while nothing has been done. */
export async function act(plan: Plan, page: Target, hidden?: Hidden): Promise<Report> {
  const { id, origin } = await requireTab(page.tab);
  if (plan.kind === 'steps') return takeSteps(plan.steps, page, origin, hidden);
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
