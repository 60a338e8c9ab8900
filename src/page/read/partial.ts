import { Box } from '../records/box';
import { findLists } from '../records/find-lists';
import { survey } from '../walkers/whole-list';

const LISTS_SURVEYED = 5;

/** Says where the page holds more of a list than it has drawn. */
export function partialLists(): string[] {
  const lists = findLists(new Box(document.body ?? document.documentElement));
  const boxes = lists.map(({ box }) => box.element);
  const longest = lists.toSorted((a, b) => b.rows.length - a.rows.length).slice(0, LISTS_SURVEYED);
  return longest.flatMap((list) => {
    const { hasMoreRows, hasMoreColumns, total } = survey(
      list,
      boxes.filter((box) => box !== list.box.element),
    );
    const stated = total ?? (list.statedRows ?? 0) - 1;
    const share = stated > list.rows.length ? `${list.rows.length} of its ${stated}` : `${list.rows.length} of its`;
    return [
      ...(hasMoreRows ? [`A list is paged or virtual: only ${share} rows are in this text.`] : []),
      ...(hasMoreColumns ? ['A list draws only the columns that are in view.'] : []),
    ];
  });
}
