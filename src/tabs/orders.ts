import * as z from 'zod/mini';
import { type BoundTab, fact, type Order, type Source } from '../agent/card';
import type { Lookup } from '../page/records/lookup';
import { grantsFor, notesOn, type UnreadableFrame, unreadableFrames } from './frames';
import { callRecords, coverage } from './records';
import type { Target } from './script';

const lookup = z.extend(coverage, {
  orders: z.array(z.object({ title: z.string(), facts: z.array(fact) })),
  count: z.number(),
  isFinal: z.boolean(),
});

/** What a search of one tab found, and how much of the tab it saw. */
export interface TabLookup {
  orders: Order[];
  /** How many matched, which may be more than `orders` holds. */
  count: number;
  searched: { rows: number; complete: boolean };
  notes: string[];
  /** Origins of frames that a grant would open. */
  grants: string[];
  /** Notes on the order pages that a quick answer did not wait for. */
  skipped?: string[];
  /** Order pages that could not be searched, so a miss says nothing. */
  failed?: Source[];
}

function combine(tab: BoundTab | undefined, frames: Lookup[], closed: UnreadableFrame[]): TabLookup {
  const rows = frames.reduce((sum, frame) => sum + frame.rows, 0);
  const count = frames.reduce((sum, frame) => sum + frame.count, 0);
  const isBlind = rows === 0 && count === 0 && frames.every(({ notes }) => notes.length === 0);
  return {
    orders: frames
      .flatMap(({ orders }) => orders)
      .map((order) => ({ ...order, ...(tab && { place: { tab, query: order.title } }) })),
    count,
    searched: { rows, complete: !isBlind && closed.length === 0 && frames.every(({ complete }) => complete) },
    notes: [
      ...new Set(frames.flatMap(({ notes }) => notes)),
      ...notesOn(closed),
      ...(isBlind ? ['No list or order was recognised on this page; read_page gives its text.'] : []),
    ],
    grants: grantsFor(closed),
  };
}

/** Looks for each query in what the tab holds now, without moving it or fetching anything. */
export async function glanceAtTab(target: Target, queries: string[]): Promise<TabLookup[]> {
  const [frames, closed] = await Promise.all([
    callRecords(target, 'glance', queries, z.array(lookup)),
    unreadableFrames(target.tab),
  ]);
  return queries.map((_, index) =>
    combine(
      target.tab,
      frames.flatMap(({ value }) => value[index] ?? []),
      closed,
    ),
  );
}

/** Searches all of a tab's lists, in every frame, and leaves the page as it was. */
export async function lookUpInTab(target: Target, query: string): Promise<TabLookup> {
  const [glances, closed] = await Promise.all([
    callRecords(target, 'glance', [query], z.array(lookup)),
    unreadableFrames(target.tab),
  ]);
  const seen = glances.flatMap(({ value }) => value);
  if (seen.some(({ isFinal, count }) => isFinal && count > 0) || seen.every(({ isFinal }) => isFinal))
    return combine(target.tab, seen, closed);
  const searches = await callRecords(target, 'search', query, lookup);
  return combine(
    target.tab,
    searches.map(({ value }) => value),
    closed,
  );
}
