import { fold } from '../lexicon/fold';
import { ACTION_WORD } from '../lexicon/words';
import { isUnnamed } from '../recipe/header';
import { type List, LONG_LIST } from '../recipe/list';
import { type Box, rectOf } from '../view/box';
import { ancestry } from '../view/tree';
import { cellOf, isValue } from './rows';
import { type Track, trackOf } from './track';

/** The widest part of the first row: frozen parts only follow its scrolling. */
export function firstRowOf(list: List): Box | undefined {
  return list.rows[0]?.boxes.reduce((a, b) => (rectOf(b).width > rectOf(a).width ? b : a));
}

/** The stretch of a track that rows fill. */
export function extentOf(list: List, { origin }: Track): { top: number; bottom: number; rowHeight: number } {
  const ends = list.rows.length > 400 ? [...list.rows.slice(0, 1), ...list.rows.slice(-1)] : list.rows;
  const rects = ends.flatMap(({ boxes }) => boxes.slice(-1)).map(rectOf);
  const [top, bottom] = [Math.min(...rects.map((rect) => rect.top)), Math.max(...rects.map((rect) => rect.bottom))];
  return {
    top: top - origin,
    bottom: bottom - origin,
    rowHeight: Math.min(...rects.map(({ height }) => height || 30)),
  };
}

const PICTURE = 'img, canvas, iframe, video, textarea';

function lastLeafOf(element: Element): Element {
  const last = [...element.children].findLast((child) => child.textContent.trim() && child.checkVisibility());
  return last ? lastLeafOf(last) : element;
}

/** Virtual rows leave a blank where the rest of the list would be (element-table-v2). */
export function hasVirtualRows(list: List): boolean {
  const row = firstRowOf(list);
  if (!row || list.rows.length > LONG_LIST) return false;
  const track = trackOf(row);
  const { top, bottom, rowHeight } = extentOf(list, track);
  const { element: scroller, origin } = track;
  const own = new Set(list.rows.flatMap(({ boxes }) => boxes.map(({ element }) => element)));
  const path = ancestry(row.element);
  let [from, to, end] = [top, bottom, track.length];
  for (const element of path.slice(0, Math.max(0, path.indexOf(scroller)))) {
    const isOutside = element.contains(list.box.element);
    for (const sibling of element.parentElement?.children ?? []) {
      if (sibling === element || own.has(sibling)) continue;
      const rect = sibling.getBoundingClientRect();
      if (rect.height === 0 || !(sibling.textContent.trim() || (isOutside && sibling.querySelector(PICTURE)))) continue;
      const isBeside = rect.top - origin < bottom && rect.bottom - origin > top;
      // Room under what follows the list is not kept for its rows, nor is that beside a longer column's contents.
      if (isOutside && rect.top - origin > top && !isBeside && getComputedStyle(sibling).position === 'static')
        end = Math.min(end, rect.top - origin);
      else if (isBeside) to = Math.max(to, isOutside ? lastLeafOf(sibling).getBoundingClientRect().bottom - origin : 0);
      // A sticky header travels with the view, so only its height counts.
      else if (rect.top - origin < top) from -= rect.height;
      else to += rect.height;
    }
  }
  const isPage = scroller === document.scrollingElement || !row.lineage.some(({ element }) => element === scroller);
  const blank = end - (to - from);
  return track.length > track.viewHeight + 1 && blank > Math.max(rowHeight * 2, isPage ? 300 : 0);
}

/** Columns with nothing in them, where a grid may fill its cells only as they come into view: two at an end, or one that is asked about. */
export function hasEmptyColumns(list: List, asked: string[] = []): boolean {
  const named = list.headings?.filter((label) => !isUnnamed(label) && !ACTION_WORD.test(fold(label))) ?? [];
  if (list.rows.length > LONG_LIST) return false;
  const isEmpty = (label: string): boolean => list.rows.every((row) => !isValue(cellOf(row, label)));
  return (
    asked.some(isEmpty) || (named.length > 3 && [named.slice(0, 2), named.slice(-2)].some((end) => end.every(isEmpty)))
  );
}

/** The box that scrolls sideways, if the list draws or fills only the columns in view. */
export function virtualColumnScroller(list: List, isLazy = false): Element | undefined {
  const row = firstRowOf(list);
  if (!row) return undefined;
  const scroller = ancestry(row.element)
    .slice(1)
    .find(
      (element) =>
        element.scrollWidth > element.clientWidth + 40 &&
        /auto|scroll|hidden/.test(getComputedStyle(element).overflowX),
    );
  if (!scroller || list.lacksColumns || isLazy) return scroller;
  if (!list.headings || scroller === document.documentElement) return undefined;
  const cellsIn = (box: Box): Box[] =>
    box.children.length === 1 && box.children[0] ? cellsIn(box.children[0]) : box.children;
  const boxes = list.rows[0]?.boxes ?? [];
  const cells =
    boxes.length > 2
      ? boxes
      : boxes.flatMap(cellsIn).filter((cell) => cell.nodes.length > 0 || cell.role || cell.tag === 'td');
  const drawn = cells.reduce((sum, cell) => sum + rectOf(cell).width, 0);
  return drawn < scroller.scrollWidth * 0.8 && scroller.scrollWidth - drawn > 250 ? scroller : undefined;
}
