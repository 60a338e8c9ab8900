import { Box } from '../view/box';
import { namesOrderNumber } from './columns';
import { withDetails } from './detail';
import { findLists } from './find-lists';
import type { List } from './list';
import { withStrayCards } from './stray-cards';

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
  const found = withStrayCards(root, findLists(root));
  const records = withDetails(root, found);
  const titles = records.flatMap(({ isDetail, rows }) => (isDetail ? (rows[0]?.boxes ?? []) : []));
  const lists = (keepLines ? found : records).toSorted((a, b) => rank(b) - rank(a) || b.rows.length - a.rows.length);
  return lists.map((list) => {
    const rivals = lists.filter(
      (other) => !other.isDetail && other.rows.length > 2 && rank(other) >= Math.min(rank(list), 1) && other !== list,
    );
    // "Next" beside an order's title opens another order, not more of its lines.
    const fence = [...rivals.map(({ box }) => box), ...(records.includes(list) ? [] : titles)];
    return { list, fence: fence.map(({ element }) => element) };
  });
}
