import { Box } from './box';
import { namesOrderNumber } from './columns';
import { withDetails } from './detail';
import { findLists } from './find-lists';
import type { List } from './list';

export interface PageList {
  list: List;
  /** The other lists, whose pagers and search boxes are not this one's. */
  fence: Element[];
}

/** The records of this frame, the likeliest to be orders first. With `keepLines`, an order’s line items stay a list. */
export function pageLists({ keepLines = false } = {}): PageList[] {
  // A frame that is not displayed has no size.
  if (!document.body || (window !== top && innerWidth === 0)) return [];
  const root = new Box(document.body);
  const rank = ({ idColumns: [label], isDetail }: List): number =>
    isDetail ? 3 : label ? 1 + Number(namesOrderNumber(label)) : 0;
  const lists = (keepLines ? findLists(root) : withDetails(root, findLists(root))).sort(
    (a, b) => rank(b) - rank(a) || b.rows.length - a.rows.length,
  );
  return lists.map((list) => {
    const rivals = lists.filter(
      (other) => !other.isDetail && other.rows.length > 2 && rank(other) >= Math.min(rank(list), 1) && other !== list,
    );
    return { list, fence: rivals.map(({ box }) => box.element) };
  });
}
