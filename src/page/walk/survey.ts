// What the page, as it stands, says about the rest of a list.
import { type Doubt, doubt } from '../check/doubts';
import { LIST_TOOL } from '../lexicon/controls';
import { idsIn } from '../lexicon/kinds';
import { couldNumber } from '../recipe/ids';
import type { List } from '../recipe/list';
import type { Box } from '../view/box';
import { textOf } from '../view/pieces';
import { filtersAmong } from './filters';
import { claimedRows, loadMoreAmong, pagerOf, rangeAmong } from './pager';
import { boxesUnder, isLoadingUnder } from './signs';
import { controlsAmong, foldedNamesOf, looksDisabled, surroundingsOf, wouldPost, wrappersOf } from './surroundings';
import { hasEmptyColumns, hasVirtualRows, virtualColumnScroller } from './viewport';

/** A shorter list is no page of a longer one. */
const SHORTEST_PAGE = 5;

export interface Survey {
  /** There is a known way to more rows. */
  hasMoreRows: boolean;
  hasMoreColumns: boolean;
  total?: number;
  /** How many rows it has at least, by whatever the page counts. */
  expected: number;
  /** Infinite when there are more, but the page does not say how many. */
  pages: number;
  filters: string[];
  /** Those that walking the list would not settle. */
  doubts: Doubt[];
}

/** What stands by a list that shows no known way to more rows, and may be one in words that are not known. */
function unexplainedBeside(list: List, boxes: Box[]): Doubt[] {
  const under = boxesUnder(list, boxes);
  const isUnknown = (control: Box): boolean => !foldedNamesOf(control).some((name) => LIST_TOOL.test(name));
  const controls = controlsAmong(boxes);
  // Of a pager's two buttons, one is off at each end of the list.
  const isOfPair = (control: Box, at: number): boolean =>
    [controls[at - 1], controls[at + 1]].some(
      (other) =>
        other &&
        looksDisabled(other) &&
        isUnknown(other) &&
        wrappersOf(other).at(-1)?.parentNode === wrappersOf(control).at(-1)?.parentNode,
    );
  const mayBePaged = list.rows.length >= SHORTEST_PAGE && list.idColumns.length > 0;
  const control = controls.find(
    (each, at) =>
      mayBePaged &&
      !looksDisabled(each) &&
      isUnknown(each) &&
      (under.includes(each)
        ? !wouldPost(each) || isOfPair(each, at)
        : list.rows.length % SHORTEST_PAGE === 0 && isOfPair(each, at)),
  );
  const alert = under.find((box) => box.role === 'alert' && textOf(box));
  return [control && doubt('unexplainedControl', textOf(control)), alert && doubt('alert', textOf(alert))].filter(
    (each) => each !== undefined,
  );
}

function foldedRows(list: List, boxes: Box[]): Doubt[] {
  const holdsRows = ({ element }: Box): boolean =>
    [...element.querySelectorAll(':not(summary, summary *, :has(*))')].some((leaf) =>
      couldNumber(list, idsIn(leaf.textContent)[0] ?? ''),
    );
  const closed = boxes.find((box) => box.tag === 'details' && !box.element.hasAttribute('open') && holdsRows(box));
  return closed ? [doubt('folded', textOf(closed))] : [];
}

export const filterDoubts = (filters: string[]): Doubt[] => (filters.length > 0 ? [doubt('filtered', ...filters)] : []);

export function survey(list: List, fence: Element[]): Survey {
  if (list.order) return { hasMoreRows: false, hasMoreColumns: false, expected: 1, pages: 1, filters: [], doubts: [] };
  const boxes = surroundingsOf(list, fence);
  const rows = list.rows.length;
  const { next, previous, last, doubtful } = pagerOf(list, boxes);
  const total = rangeAmong(boxes, list)?.total;
  const more = loadMoreAmong(boxes);
  const expected = total ?? Math.max((list.statedRows ?? 0) - 1, fence.length > 0 ? 0 : claimedRows(boxes));
  const hasControls = Boolean(next || previous || last > 1 || (more && !looksDisabled(more)));
  const hasMoreRows = hasControls || expected > rows || isLoadingUnder(list, boxes) || hasVirtualRows(list);
  const filters = filtersAmong(boxes, list);
  // A total that the rows will be counted against explains whatever stands beside them.
  const unexplained =
    hasControls || last > 0 || expected >= rows
      ? []
      : doubtful
        ? [doubt('unexplainedControl', textOf(doubtful))]
        : unexplainedBeside(list, boxes);
  return {
    hasMoreRows,
    hasMoreColumns: virtualColumnScroller(list, hasEmptyColumns(list)) !== undefined,
    total,
    expected,
    pages: hasMoreRows ? (expected > rows ? expected / Math.max(rows, 1) : last || Number.POSITIVE_INFINITY) : 1,
    filters,
    doubts: [...filterDoubts(filters), ...foldedRows(list, boxes), ...unexplained],
  };
}
