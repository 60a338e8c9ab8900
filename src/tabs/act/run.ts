import browser from 'webextension-polyfill';
import * as z from 'zod/mini';
import { ToolError } from '../../agent/tool';
import { pause } from '../../page/pause';
import { bindTab, requireTab } from '../access';
import { type PageText, pageAsText } from '../page-text';
import { PageGoneError, type Target } from '../script';
import { callAct, type Plan } from './call';
import { type Changes, changesBetween } from './changes';

const POLL_MS = 150;
/** How long a page gets to react, to come to rest, and to load. */
const REACTION_MS = 1200;
const REST_MS = 3000;
const LOAD_MS = 15_000;
const SILENCE_MS = 12_000;

const SILENT = 'The page is not answering. It may be showing a confirmation box, which only the user can answer.';

const performed = z.object({ done: z.array(z.string()), stopped: z.optional(z.string()) });

interface Outcome extends Changes {
  done: string[];
  stopped?: string;
}

function glance(page: Target): Promise<PageText> {
  return pageAsText(page, { withRefs: true, withNotes: false });
}

/** `confirm()` stops a page's scripts, and ours with them. */
function unlessSilent<Value>(work: Promise<Value>): Promise<Value | 'silent'> {
  return Promise.race([work, pause(SILENCE_MS).then(() => 'silent' as const)]);
}

async function carryOut(plan: Plan, page: Target, tabId: number): Promise<Outcome> {
  if (plan.kind === 'navigate') {
    await browser.tabs.update(tabId, { url: plan.url });
    return { done: ['Went to the address.'] };
  }
  if (plan.kind === 'scroll') {
    const { frameId, ref, direction } = plan;
    const results = await callAct({ ...page, frameId }, 'scroll', { ref, direction }, z.string());
    return { done: results.map(({ value }) => value) };
  }
  // A frame checks its own steps as it begins, so only the later ones need checking before anything is done.
  for (const { frameId, tokens } of plan.frames.slice(1))
    await callAct({ ...page, frameId }, 'verify', tokens, z.null());
  const done: string[] = [];
  for (const { frameId, tokens } of plan.frames) {
    try {
      const [result] = await callAct({ ...page, frameId }, 'perform', tokens, performed);
      done.push(...(result?.value.done ?? []));
      if (result?.value.stopped) return { done, stopped: result.value.stopped };
    } catch (error) {
      if (error instanceof PageGoneError)
        return { done, stopped: 'The page moved on as this was done. Check it before repeating anything.' };
      if (error instanceof ToolError && done.length > 0) return { done, stopped: error.message };
      throw error;
    }
  }
  return { done };
}

/** Without access the tab's address is hidden, so a new page of the same site looks like any other. */
function outOfReach(origin: string, now: string | undefined, plan: Plan): Changes {
  if (now || (plan.kind === 'navigate' && new URL(plan.url).origin !== origin)) {
    return { note: `The tab left ${origin}. The new page is not read in this turn; the user can ask again there.` };
  }
  return {
    note: `The browser took back Tabclerk's access when the new page loaded. If it is still on ${origin}, the user can grant that site.`,
    grants: [origin],
  };
}

/** Reads the page until it has come to rest. */
async function watch(
  page: Target,
  tab: { id: number; origin: string },
  before: PageText,
  plan: Plan,
): Promise<Changes> {
  const patience = plan.kind === 'scroll' ? POLL_MS * 2 : REACTION_MS;
  const start = Date.now();
  let last = before;
  for (;;) {
    await pause(POLL_MS);
    const state = await browser.tabs.get(tab.id).catch(() => undefined);
    if (!state) return { note: 'The tab closed.' };
    const { origin } = await bindTab(tab.id);
    if (origin !== tab.origin) return outOfReach(tab.origin, origin, plan);
    const waited = Date.now() - start;
    if (state.status === 'loading' && waited < LOAD_MS) continue;
    const now = await unlessSilent(glance(page).catch(() => undefined));
    if (now === 'silent') return { note: SILENT };
    if (!now && waited > REST_MS) return { note: 'The page could not be read afterwards.' };
    if (!now) continue;
    const isSame = (other: PageText): boolean => other.text === now.text && other.url === now.url;
    if (waited > REST_MS || (isSame(last) && (!isSame(before) || waited > patience)))
      return changesBetween(before, now);
    last = now;
  }
}

/** Carries out an approved plan, and says what it changed. It throws a `ToolError` only while nothing has been done. */
export async function act(plan: Plan, page: Target): Promise<Outcome> {
  const tab = await requireTab(page.tab);
  const before = await glance(page);
  const work = carryOut(plan, page, tab.id);
  const isSingle = plan.kind !== 'steps' || plan.frames.flatMap(({ tokens }) => tokens).length === 1;
  // A long form may rightly take longer, and has the tool's own time limit.
  const outcome = await (isSingle ? unlessSilent(work) : work);
  if (outcome === 'silent') return { done: ['The action was started.'], note: SILENT };
  return { ...outcome, ...(await watch(page, tab, before, plan)) };
}
