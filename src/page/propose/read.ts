import type { PageCall } from '../expose';
import { namesOrderNumber } from '../recipe/ids';
import type { List } from '../recipe/list';
import type { Recipe } from '../recipe/schema';
import { Box } from '../view/box';
import { atOnce, inSlices } from '../view/slices';
import { type Page, propose } from './page';

const RANK_OF_AN_ORDER_PAGE = 4;
const RANK_IF_TAUGHT = 3;
const FEWEST_ROWS_IN_A_RIVAL = 3;

/** What the worker knows of the site. */
export interface Site {
  taught?: Recipe[];
  /** What the rules proposed for it last time. */
  remembered?: Recipe;
}

export const siteOf = (call: PageCall | undefined): Site => (call?.context ?? {}) as Site;

export interface PageList {
  list: List;
  /** The other lists, whose pagers and search boxes are not this one's. */
  fence: Element[];
}

/** None for a frame that is not displayed, which has no size. */
export const viewOfPage = (): Box | undefined =>
  document.body && (window === top || innerWidth > 0) ? new Box(document.body) : undefined;

export async function readPage(call?: PageCall): Promise<Page> {
  const root = viewOfPage();
  if (!root) return { records: [], lists: [], outside: [], unread: [], isOrderUnsure: false };
  const { taught } = siteOf(call);
  const page = await inSlices(propose(root, taught));
  // The page may have redrawn a list during a pause.
  const isGone = ({ rows }: List): boolean => rows.length > 0 && !rows[0]?.boxes[0]?.element.isConnected;
  return page.lists.some(isGone) ? atOnce(propose(root.afresh(), taught)) : page;
}

const rankOf = ({ idColumns: [label], order, isTaught }: List): number =>
  order ? RANK_OF_AN_ORDER_PAGE : isTaught ? RANK_IF_TAUGHT : label ? 1 + Number(namesOrderNumber(label)) : 0;

/** Some of a page's lists, the likeliest to be orders first. */
export function withFences(lists: List[], { records }: Pick<Page, 'records'>): PageList[] {
  const titles = records.flatMap(({ order, rows }) => (order ? (rows[0]?.boxes ?? []) : []));
  return lists
    .toSorted((a, b) => rankOf(b) - rankOf(a) || b.rows.length - a.rows.length)
    .map((list) => {
      const rivals = lists.filter(
        (other) =>
          !other.order &&
          other.rows.length >= FEWEST_ROWS_IN_A_RIVAL &&
          rankOf(other) >= Math.min(rankOf(list), 1) &&
          other !== list,
      );
      // "Next" beside an order's title opens another order, not more of its lines.
      const fence = [...rivals.map(({ box }) => box), ...(records.includes(list) ? [] : titles)];
      return { list, fence: fence.map(({ element }) => element) };
    });
}
