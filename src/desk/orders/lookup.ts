import * as z from 'zod/mini';
import { doubt } from '../../page/check/doubts';
import type { Site } from '../../page/propose/read';
import { recipe } from '../../page/recipe/schema';
import type { Lookup } from '../../page/records/lookup';
import type { PageOrder } from '../../page/records/order';
import { type BoundTab, type Order, order, type Source } from '../../shared/card';
import { grantsFor, notesOn, type UnreadableFrame, unreadableFrames } from '../../tabs/frames';
import type { Target } from '../../tabs/script';
import { callRecords, callWalking, remember, staleDoubts, verdict, withSite } from './records';

const pageOrder = z.extend(z.omit(order, { source: true, place: true, href: true }), {
  details: z.optional(z.string()),
  link: z.optional(z.url({ protocol: /^https?$/ })),
  minutesOld: z.optional(z.number()),
});

export const lookup = z.extend(verdict, {
  orders: z.array(pageOrder),
  count: z.number(),
  isFinal: z.boolean(),
  isTaught: z.boolean(),
  recipe: z.catch(z.optional(recipe), undefined),
});

const NOTHING_RECOGNISED = doubt('unrecognised').text;

export interface FoundOrder extends Order, PageOrder {
  /** A tab on its site, whose login can fetch its page. */
  host?: BoundTab;
  /** Its site draws pages by script, so fetching one is in vain. */
  isDrawn?: boolean;
}

/** What a search of one tab found, and how much of the tab it saw. */
export interface TabLookup {
  orders: FoundOrder[];
  /** How many matched, which may be more than `orders` holds. */
  count: number;
  searched: { rows: number; complete: boolean };
  doubts: string[];
  notes: string[];
  /** The page's text around what is in doubt. */
  nearby: string[];
  /** Origins of frames that a grant would open. */
  grants: string[];
  /** A site's own search gave it, so `searched` counts only that search's results. */
  isSiteSearch?: boolean;
  /** Notes on the order pages that a quick answer did not wait for. */
  skipped?: string[];
  /** Order pages that could not be searched, so a miss says nothing. */
  failed?: Source[];
}

function combine(target: Target & { context: Site }, frames: Lookup[], closed: UnreadableFrame[]): TabLookup {
  const { tab } = target;
  const rows = frames.reduce((sum, frame) => sum + frame.rows, 0);
  const count = frames.reduce((sum, frame) => sum + frame.count, 0);
  // A frame with no orders says nothing against one that has some.
  const isUnderstood = frames.some((frame) => frame.rows > 0 && !frame.doubts.includes(NOTHING_RECOGNISED));
  const relevant = frames.filter((frame) => !isUnderstood || String(frame.doubts) !== NOTHING_RECOGNISED);
  const isBlind = rows === 0 && count === 0 && frames.every(({ doubts }) => doubts.length === 0);
  const own = [...staleDoubts(target, frames), ...notesOn(closed), ...(isBlind ? [NOTHING_RECOGNISED] : [])];
  const telling = relevant.filter((frame) => count === 0 || frame.rows > 0);
  remember(target, frames.find(({ recipe }) => recipe)?.recipe);
  return {
    orders: frames
      .flatMap(({ orders }) => orders)
      .map((order) => ({ ...order, ...(tab && { host: tab, place: { tab, query: order.title } }) })),
    count,
    searched: { rows, complete: own.length === 0 && telling.every(({ complete }) => complete) },
    doubts: [...new Set([...telling.flatMap(({ doubts }) => doubts), ...own])],
    notes: [...new Set(telling.flatMap(({ notes }) => notes))],
    nearby: telling.flatMap(({ nearby }) => nearby),
    grants: grantsFor(closed),
  };
}

/** Looks for each query in what the tab holds now, without moving it or fetching anything. */
export async function glanceAtTab(tab: Target, queries: string[]): Promise<TabLookup[]> {
  const target = await withSite(tab);
  const [frames, closed] = await Promise.all([
    callRecords(target, 'glance', queries, z.array(lookup)),
    unreadableFrames(target.tab),
  ]);
  return queries.map((_, index) =>
    combine(
      target,
      frames.flatMap(({ value }) => value[index] ?? []),
      closed,
    ),
  );
}

/** Searches all of a tab's lists, in every frame, and leaves the page as it was. */
export async function lookUpInTab(tab: Target, query: string): Promise<TabLookup> {
  const target = await withSite(tab);
  const [glances, closed] = await Promise.all([
    callRecords(target, 'glance', [query], z.array(lookup)),
    unreadableFrames(target.tab),
  ]);
  const seen = glances.flatMap(({ value }) => value);
  if (seen.some(({ isFinal, count }) => isFinal && count > 0) || seen.every(({ isFinal }) => isFinal))
    return combine(target, seen, closed);
  const searches = await callWalking(target, 'search', query, lookup);
  return combine(
    target,
    searches.map(({ value }) => value),
    closed,
  );
}
