// Waits for a page to come to rest after something was done to it.
import browser from 'webextension-polyfill';
import { pause } from '../../shared/pause';
import { bindTab } from '../access';
import { type PageText, pageAsText } from '../page-text';
import type { Target } from '../script';

const POLL_MS = 150;
/** How long a page gets to react, to come to rest, and to load. */
const REACTION_MS = 1200;
const REST_MS = 3000;
const LOAD_MS = 15_000;
const SILENCE_MS = 12_000;

export const SILENT = 'The page is not answering. It may be showing a confirmation box, which Tabclerk cannot answer.';

/** The page at rest, or why it could not be read. */
export interface Rest {
  after?: PageText;
  note?: string;
  /** The site whose grant would let the page be read again. */
  grants?: string[];
}

export function glance(page: Target): Promise<PageText> {
  return pageAsText(page, { withRefs: true, withNotes: false });
}

/** `confirm()` stops a page's scripts, and ours with them. */
export function unlessSilent<Value>(work: Promise<Value>): Promise<Value | 'silent'> {
  return Promise.race([work, pause(SILENCE_MS).then(() => 'silent' as const)]);
}

/** Without access the tab's address is hidden, so a new page of the same site looks like any other. */
function outOfReach(origin: string, hasLeft: boolean): Rest {
  if (hasLeft) return { note: `The tab left ${origin}. The new page is not read in this turn.` };
  return {
    note: `The browser took back Tabclerk's access when the new page loaded. If it is still on ${origin}, that site can be granted.`,
    grants: [origin],
  };
}

export async function settle(
  page: Target,
  before: PageText,
  { patienceMs = REACTION_MS, isLeaving = false } = {},
): Promise<Rest> {
  const { id, origin: bound = '' } = page.tab as NonNullable<Target['tab']>;
  const start = Date.now();
  let [last, loadedAt] = [before, start];
  for (;;) {
    await pause(POLL_MS);
    const state = await browser.tabs.get(id).catch(() => undefined);
    if (!state) return { note: 'The tab closed.' };
    const { origin } = await bindTab(id);
    if (origin !== bound) return outOfReach(bound, isLeaving || origin !== undefined);
    const isLoading = state.status === 'loading';
    if (isLoading && Date.now() - start < LOAD_MS) {
      loadedAt = Date.now();
      continue;
    }
    const now = await unlessSilent(glance(page).catch(() => undefined));
    if (now === 'silent') return { note: SILENT };
    if (isLoading) return { after: now, note: 'The site has not finished answering.' };
    const waited = Date.now() - loadedAt;
    if (!now && waited > REST_MS) return { note: 'The page could not be read afterwards.' };
    if (!now) continue;
    const isSame = (other: PageText): boolean => other.text === now.text && other.url === now.url;
    if (waited > REST_MS || (isSame(last) && (!isSame(before) || waited > patienceMs))) return { after: now };
    last = now;
  }
}
