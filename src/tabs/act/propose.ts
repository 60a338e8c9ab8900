import browser from 'webextension-polyfill';
import * as z from 'zod/mini';
import { labelledInPage } from '../../agent/masking/page-text';
import { type Proposal, ToolError } from '../../agent/tool';
import type { Direction } from '../../page/act/scroll';
import { REF } from '../../page/text/refs';
import { refuseBlocked } from '../../store/policy/sites';
import { requireTab } from '../access';
import type { Target } from '../script';
import { callAct, callFrame } from './call';
import { locate, MissingError } from './locate';
import { isSeen, type Plan, type Planned, tokensByFrame } from './plan';
import { previewOf, type Subject } from './preview';
import { type NamedStep, sightOf } from './runner';
import { glance } from './settle';

const STEP_LIMIT = 50;
const DIRECTION = /^(up|down|left|right|top|bottom)$/;

/** A refusal quotes controls and their rows, which only the page's text has labels for. */
export async function withLabels<Result>(page: Target, work: Promise<Result>): Promise<Result> {
  try {
    return await work;
  } catch (error) {
    if (!(error instanceof ToolError)) throw error;
    const read = await glance(page).catch(() => undefined);
    // With no labels, the quoted rows could not be masked.
    if (!read) throw error.advise(undefined);
    error.labelled.push(...labelledInPage(read.text));
    throw error;
  }
}

/** A click or a choice may bring up controls that are not there yet. Those are found when their turn comes. */
async function planned(page: Target, step: NamedStep, earlier: Planned[]): Promise<Planned> {
  const clicks = earlier.filter(isSeen).filter(({ field }) => !field);
  const mayAppear = earlier.some((it) => !isSeen(it) || it.step.control.kind !== 'textbox' || !it.field);
  const isName = !REF.test(step.target.trim());
  if (isName && clicks.length > 0 && !earlier.every(isSeen)) return step;
  try {
    // Typing can enable a button, but only a choice or a click fills another menu.
    const sight = await sightOf(page, step, step.action === 'click' ? earlier.length > 0 : mayAppear);
    // A dialog's button is often called what the one that opens it is.
    return isName && !sight.field && clicks.some(({ label }) => label === sight.label) ? step : sight;
  } catch (error) {
    if (error instanceof MissingError && isName && mayAppear) return step;
    throw error;
  }
}

export async function proposeSteps(
  page: Target,
  wanted: NamedStep[],
  order?: Subject,
): Promise<Proposal<Plan & { kind: 'steps' }>> {
  if (wanted.length > STEP_LIMIT) throw new ToolError(`Up to ${STEP_LIMIT} steps can be approved at once.`);
  const { origin } = await requireTab(page.tab);
  const steps: Planned[] = [];
  for (const step of wanted) steps.push(await planned(page, step, steps));
  if (steps.filter((step) => isSeen(step) && step.submits).length > 1)
    throw new ToolError('Each form that is submitted needs its own approval.').advise('Make one call for each.');
  for (const [frameId, tokens] of tokensByFrame(steps)) await callFrame(page, frameId, 'outline', tokens, z.null());
  return { plan: { kind: 'steps', steps }, preview: previewOf(steps, origin, order) };
}

export async function proposeScroll(page: Target, target: string, value: string): Promise<Proposal<Plan>> {
  const words = [value, target].map((word) => word.trim().toLowerCase());
  const direction = words.find((word) => DIRECTION.test(word)) as Direction | undefined;
  if (value && !DIRECTION.test(words[0] as string))
    throw new ToolError('The page cannot be scrolled that way.').advise('Scroll up, down, left, right, top or bottom.');
  const isWholePage = /^(page|window|body|document|)$/.test(words[1] as string) || (!value && direction);
  const heaviestFrame = async (): Promise<{ frameId: number; ref?: string }> => {
    const weights = await callAct(page, 'scrollWeight', direction ?? 'down', z.number());
    return weights.reduce((best, frame) => (frame.value > best.value ? frame : best));
  };
  const { frameId, ref } = await (isWholePage ? heaviestFrame() : locate(page, target.trim(), false));
  return {
    plan: { kind: 'scroll', frameId, ref, direction },
    preview: { title: 'Scroll the page', facts: [] },
    waiver: 'harmless',
  };
}

export async function proposeNavigation({ tab }: Target, address: string): Promise<Proposal<Plan>> {
  const { id, origin } = await requireTab(tab);
  // Only a path is taken as relative: "example.com" would otherwise become a page of this site.
  const url = URL.parse(address.trim(), /^[/?#.]/.test(address.trim()) ? (await browser.tabs.get(id)).url : undefined);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    throw new ToolError('That address cannot be opened.').advise(
      'Navigate takes a path, or a full http or https address with no login in it.',
    );
  }
  await refuseBlocked(url.href);
  const note = url.origin === origin ? undefined : `(leaves ${origin})`;
  return {
    plan: { kind: 'navigate', url: url.href },
    preview: { title: `Go to ${url.host}`, facts: [{ label: 'Address', value: url.href, note }] },
  };
}

export async function withdraw(page: Target, plan: Plan): Promise<void> {
  if (plan.kind === 'steps') await callAct(page, 'outline', [], z.null());
}
