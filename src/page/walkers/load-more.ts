import { loadMoreAmong } from './pager';
import { readInFull, scrollTo } from './scroll';
import { isDisabled, wouldPost } from './surroundings';
import { extentOf, firstRowOf, hasVirtualRows, verticalScroller } from './viewport';
import { fingerprintOf, type Walk } from './walk';

const LOAD_MS = 8000;
const PROBE_MS = 500;

/** Presses "load more", or scrolls to the end for a list that loads by itself, for as long as rows keep coming. */
export async function loadTheRest(walk: Walk, total: number | undefined): Promise<void> {
  let hasGrown = false;
  while (!walk.isOver && walk.seen.size < (total ?? Number.POSITIVE_INFINITY)) {
    const row = firstRowOf(walk.list);
    if (!row) return;
    const scroller = verticalScroller(row);
    const button = loadMoreAmong(walk.surroundings());
    if (button && wouldPost(button))
      return void walk.cutShort('Loading more rows would post a form, so it was not done.');
    if (button && isDisabled(button) && !hasGrown) return;
    // A list whose end is in view would have loaded more already.
    const isEndInView =
      !hasGrown &&
      !hasVirtualRows(walk.list) &&
      extentOf(walk.list, scroller).bottom < scroller.scrollTop + scroller.clientHeight;
    if (!button && (document.hidden || isEndInView || (!hasGrown && walk.list.rows.length > 1000))) return;
    const [before, height, seen] = [fingerprintOf(walk.list), scroller.scrollHeight, walk.seen.size];
    const isVirtual = hasVirtualRows(walk.list);
    if (button) (button.element as HTMLElement).click();
    else scrollTo(scroller, { top: height });
    const isExpected = total !== undefined || (button && !isDisabled(button));
    const patience = isExpected ? LOAD_MS : PROBE_MS * (hasGrown ? 4 : 1);
    if (
      await walk.settle(
        (list) => (isVirtual ? scroller.scrollHeight > height + 60 : fingerprintOf(list) !== before),
        patience,
      )
    )
      await readInFull(walk);
    if (walk.seen.size === seen) {
      const left = loadMoreAmong(walk.surroundings());
      if (left && !isDisabled(left)) walk.cutShort('The list did not load more rows.');
      return;
    }
    hasGrown = true;
  }
}
