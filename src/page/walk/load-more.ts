import type { List } from '../recipe/list';
import { loadMoreAmong } from './pager';
import { fingerprintOf, hasOtherRows, realRows } from './rows';
import { readInFull } from './scroll';
import { isLoadingUnder } from './signs';
import { looksDisabled, wouldPost } from './surroundings';
import { trackOf } from './track';
import { extentOf, firstRowOf, hasVirtualRows } from './viewport';
import type { Walk } from './walk';

/** How long a list that shows no sign of loading gets to grow: any list, and one that looks endless. */
const PROBE_MS = 450;
const SILENT_MS = 2500;
const SPENT_MS = 8000;
const LONGEST_BATCH = 1000;

/** How many rows each list had when it was last given its time to grow, and did not. */
const endedAt = new WeakMap<Element, number>();

/** Lists that load as they scroll come in round batches, and end out of view. */
export function looksEndless(list: List): boolean {
  const row = firstRowOf(list);
  const { length } = list.rows;
  if (!row || length > LONGEST_BATCH || [5, 12, 16].every((batch) => length % batch !== 0)) return false;
  const track = trackOf(row);
  return extentOf(list, track).bottom >= track.viewHeight;
}

/** It began with more rows than any batch has, and gained none while it was read. */
function cameWhole({ first, list }: Walk): boolean {
  const sizeOf = ({ rows, statedRows = 0 }: List): number => Math.max(rows.length, statedRows);
  return sizeOf(first) > LONGEST_BATCH && sizeOf(list) === sizeOf(first);
}

/** Presses "load more", or scrolls to the end for a list that loads by itself, for as long as rows keep coming. */
export async function loadTheRest(walk: Walk, total: number | undefined): Promise<void> {
  let hasGrown = false;
  const isLoading = (): boolean => isLoadingUnder(walk.list, walk.surroundings());
  const isStillDue = (): boolean => isLoading() || walk.traffic.isPending || realRows(walk.list).length === 0;
  while (!walk.isOver && walk.seen.size < (total ?? Number.POSITIVE_INFINITY)) {
    const row = firstRowOf(walk.list);
    if (!row) return;
    const track = trackOf(row);
    const button = loadMoreAmong(walk.surroundings());
    const isOn = button !== undefined && !looksDisabled(button);
    if (button && wouldPost(button)) return void walk.cutShort('wouldPost');
    const isVirtual = hasVirtualRows(walk.list);
    // A list whose end is in view would have loaded more already.
    const isEndInView = !isVirtual && extentOf(walk.list, track).bottom < track.top + track.viewHeight;
    if (!hasGrown && !isOn && !isLoading() && (button || isEndInView || cameWhole(walk))) return;
    const { box, rows } = walk.list;
    const mayGrow =
      hasGrown || (looksEndless(walk.list) && document.scripts.length > 0 && endedAt.get(box.element) !== rows.length);
    if (!button && document.hidden) {
      if (isLoading() || (mayGrow && !walk.beganHidden)) walk.cutShort('hiddenTab');
      return;
    }
    if ((button || mayGrow) && !walk.mayRedraw(!isVirtual)) return;
    const [before, height, seen] = [fingerprintOf(walk.list), track.length, walk.seen.size];
    await walk.act(() => (button ? (button.element as HTMLElement).click() : track.moveTo(height)));
    const hasMore = (list: List): boolean => (isVirtual ? track.length > height + 60 : hasOtherRows(list, before));
    // A button that goes away and brings nothing was the last.
    const isOwed = (): boolean => total !== undefined || (isOn && loadMoreAmong(walk.surroundings()) !== undefined);
    const quietMs = isOn ? SPENT_MS : mayGrow ? Math.max(SILENT_MS, walk.slowestMs * 3) : PROBE_MS;
    if (await walk.arrival(hasMore, quietMs, isOwed)) await readInFull(walk);
    if (walk.seen.size === seen) {
      const left = loadMoreAmong(walk.surroundings());
      if (!button && document.hidden) walk.cutShort('hiddenTab');
      else if ((left && !looksDisabled(left)) || isStillDue()) walk.giveUp();
      else if (!walk.hasFailed() && !walk.isOver) endedAt.set(box.element, rows.length);
      return;
    }
    hasGrown = true;
  }
}
