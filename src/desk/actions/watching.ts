// Teaching by hand: Tabclerk follows one tab until the user says that they are done.
import browser from 'webextension-polyfill';
import { ToolError } from '../../agent/tool';
import type { Deed } from '../../page/watch/recorder';
import type { BoundTab } from '../../shared/card';
import { pause } from '../../shared/pause';
import { requireTab } from '../../tabs/access';
import { orderOnPage } from '../order-pages/order-tab';
import { requireAllowedSite } from './catalog';
import { type Draft, draftOf, type Example } from './draft';
import { collectDeeds, stopWatching } from './in-tab';
import { labelledOn } from './report';

/** Asking is also what keeps the worker awake, and what follows the user to the next page. */
const POLL_MS = 100;
const WATCH_MS = 15 * 60_000;

const SECRET = 'A password, card or file field was left out: Tabclerk never fills one.';
const INTERRUPTED = 'The browser interrupted the watching. Check that no step is missing.';

/** It outlives the popup and the worker, in session storage, where chat windows read it. */
export interface Watch {
  id: string;
  tab: BoundTab;
  /** It began in the popup, which the user's clicks close. */
  isFromPopup: boolean;
  /** When the watching ends by itself. Absent once it has ended. */
  until?: number;
  example: Example;
  deeds: Deed[];
  wasInterrupted?: boolean;
  draft: Draft;
}

async function current(): Promise<Watch | undefined> {
  return (await browser.storage.session.get('watch')).watch as Watch | undefined;
}

/** Changes take turns, and none is made to a watch that is over. */
function update(id: string, change: (watch: Watch) => Promise<Watch | undefined>): Promise<Watch | undefined> {
  return navigator.locks.request('watch', async () => {
    const before = await current();
    if (before?.id !== id) return undefined;
    const watch = await change(before);
    if (!watch) await browser.storage.session.remove('watch');
    else if (watch !== before) await browser.storage.session.set({ watch });
    return watch;
  });
}

function withDeeds(watch: Watch, seen: Deed[]): Watch {
  const deeds = [...new Map([...watch.deeds, ...seen].map((deed) => [deed.at, deed])).values()];
  deeds.sort((a, b) => a.at - b.at);
  const steps = deeds.flatMap(({ step, choices, confirm }) => (step ? { ...step, choices, confirm } : []));
  const notes = [deeds.some(({ isSecret }) => isSecret) && SECRET, watch.wasInterrupted && INTERRUPTED];
  return { ...watch, deeds, draft: draftOf(steps, watch.example, notes.filter(Boolean) as string[]) };
}

/** Ends the watching, and leaves its draft for the user to check. */
export async function finishWatching(id: string): Promise<void> {
  await update(id, async (watch) => {
    if (!watch.until) return watch;
    const last = await collectDeeds(watch.tab, id).catch(() => undefined);
    await stopWatching(watch.tab, id);
    return { ...withDeeds(watch, last?.deeds ?? []), until: undefined };
  });
}

export async function discardWatch(id: string): Promise<void> {
  await update(id, async ({ tab, until }) => void (until && (await stopWatching(tab, id))));
}

async function follow({ id, tab, isFromPopup, until = 0 }: Watch): Promise<void> {
  let known = '';
  let end: string | undefined;
  while (!end && Date.now() < until) {
    await pause(POLL_MS);
    const isOpen = await browser.tabs.get(tab.id).then(Boolean, () => false);
    if (!isOpen) return discardWatch(id);
    const watch = await update(id, async (watch) => {
      // Between two pages, or away from the site, there is nothing to see.
      const seen = watch.until ? await collectDeeds(tab, id).catch(() => undefined) : undefined;
      end = seen?.end;
      if (!seen || JSON.stringify(seen.deeds) === known) return watch;
      known = JSON.stringify(seen.deeds);
      return withDeeds(watch, seen.deeds);
    });
    if (!watch?.until) return;
  }
  if (end === 'cancelled') return discardWatch(id);
  await finishWatching(id);
  const [front] = await browser.tabs.query({ active: true, lastFocusedWindow: true });
  if (end && isFromPopup && front?.id === tab.id) await browser.action.openPopup().catch(() => {});
}

export async function startWatching(start: Pick<Watch, 'tab' | 'isFromPopup'>): Promise<void> {
  const { origin: site } = await requireTab(start.tab);
  await requireAllowedSite(site);
  const order = await orderOnPage({ tab: start.tab });
  if (!order) throw new ToolError('An action begins on an order’s own page. Open one, and start again there.');
  const earlier = await current();
  if (earlier) await discardWatch(earlier.id);
  const labelled = labelledOn(order);
  const example = { site, order: order.title, labelled };
  const id = crypto.randomUUID();
  const watch = { ...start, id, until: Date.now() + WATCH_MS, example, deeds: [], draft: draftOf([], example) };
  await collectDeeds(start.tab, id);
  await browser.storage.session.set({ watch });
  void follow(watch);
}

/** For a worker that has just started. */
export async function resumeWatching(): Promise<void> {
  const { id = '', until } = (await current()) ?? {};
  const watch = until && (await update(id, async (watch) => withDeeds({ ...watch, wasInterrupted: true }, [])));
  if (watch) await follow(watch);
}
