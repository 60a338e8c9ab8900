import type { List } from '../recipe/list';
import { type Box, rectOf } from '../view/box';
import { textOf } from '../view/pieces';
import { hasLayout } from '../view/shown';
import { loadMoreAmong } from './pager';
import { readInFull } from './scroll';
import { isDisabled, wouldPost } from './surroundings';
import { trackOf } from './track';
import { extentOf, firstRowOf, hasVirtualRows } from './viewport';
import { fingerprintOf, type Walk } from './walk';

const LOAD_MS = 8000;
const PROBE_MS = 500;
const LONGEST_BATCH = 1000;

/** What stands just below a list's last row. */
export function boxesUnder({ rows }: List, boxes: Box[]): Box[] {
  const last = rows.at(-1)?.boxes.at(-1);
  if (!last || !hasLayout(last.element)) return [];
  const { bottom } = rectOf(last);
  return boxes.filter((box) => {
    const { top, height } = rectOf(box);
    return top >= bottom - 2 && top < bottom + 100 && height < 150;
  });
}

/** A spinner or "Loading…" under the rows. */
export function isLoadingUnder(list: List, boxes: Box[]): boolean {
  return boxesUnder(list, boxes).some(
    (box) =>
      box.element.matches('[role=progressbar]:not([aria-valuenow]), progress:not([value]), [aria-busy=true]') ||
      (box.tag !== 'button' && /^\p{L}[\p{L} ]{2,40}(…|\.\.\.)$/u.test(textOf(box)) && box.children.length === 0) ||
      box.element.getAnimations().some(({ effect }) => effect?.getTiming().iterations === Number.POSITIVE_INFINITY),
  );
}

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
  while (!walk.isOver && walk.seen.size < (total ?? Number.POSITIVE_INFINITY)) {
    const row = firstRowOf(walk.list);
    if (!row) return;
    const track = trackOf(row);
    const button = loadMoreAmong(walk.surroundings());
    if (button && wouldPost(button)) return void walk.cutShort('wouldPost');
    if (button && isDisabled(button) && !hasGrown) return;
    // A list whose end is in view would have loaded more already.
    const isEndInView =
      !hasGrown && !hasVirtualRows(walk.list) && extentOf(walk.list, track).bottom < track.top + track.viewHeight;
    if (!button && document.hidden && !isEndInView && isLoadingUnder(walk.list, walk.surroundings()))
      return void walk.cutShort('hiddenTab');
    if (!button && (document.hidden || isEndInView || (!hasGrown && cameWhole(walk)))) return;
    const [before, height, seen] = [fingerprintOf(walk.list), track.length, walk.seen.size];
    const isVirtual = hasVirtualRows(walk.list);
    if (button) (button.element as HTMLElement).click();
    else await track.moveTo(height);
    const isExpected = total !== undefined || (button && !isDisabled(button));
    const patience = isExpected ? LOAD_MS : PROBE_MS * (hasGrown ? 4 : 1);
    const hasMore = (list: List): boolean =>
      isVirtual ? track.length > height + 60 : list.rows.length > 0 && fingerprintOf(list) !== before;
    const isLoading = (): boolean => isLoadingUnder(walk.list, walk.surroundings());
    if ((await walk.settle(hasMore, patience)) || (isLoading() && (await walk.settle(hasMore, LOAD_MS))))
      await readInFull(walk);
    if (walk.seen.size === seen) {
      const left = loadMoreAmong(walk.surroundings());
      if ((left && !isDisabled(left)) || isLoading() || walk.list.rows.length === 0) walk.cutShort('notLoaded');
      return;
    }
    hasGrown = true;
  }
}
