import { expose, type PageCall } from '../expose';
import { type PageList, readPage, withFences } from '../records/page';
import { Box, findBoxes } from '../view/box';
import { searchBoxAmong } from '../walk/filters';
import { looksEndless } from '../walk/load-more';
import { searchAddress } from '../walk/search';
import { surroundingsOf } from '../walk/surroundings';
import { survey } from '../walk/survey';

export interface Inspection {
  /** The HTTP status that the document came with. */
  status: number;
  /** How many rows with order numbers it holds now. */
  rows: number;
  asksForPassword: boolean;
  /** A list may load more rows when it is scrolled, which a hidden tab cannot try. */
  mayGrow: boolean;
  search?: { url: string; field: string };
}

function mayGrow({ list, fence }: PageList): boolean {
  const { hasMoreRows, total } = survey(list, fence);
  return !hasMoreRows && total === undefined && looksEndless(list);
}

async function inspect(_: undefined, call: PageCall): Promise<Inspection> {
  const page = await readPage(call);
  const lists = withFences(page.records, page).filter(({ list }) => list.idColumns.length > 0);
  const [search] = lists.flatMap(({ list, fence }) => {
    const input = list.order ? undefined : searchBoxAmong(surroundingsOf(list, fence));
    const url = input && searchAddress(input, '');
    return url ? { url, field: input.name } : [];
  });
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const isPassword = ({ element }: Box): boolean => element.matches('input[type=password]');
  return {
    status: navigation?.responseStatus ?? 0,
    rows: lists.reduce((sum, { list }) => sum + list.rows.length, 0),
    asksForPassword: Boolean(document.body) && findBoxes(new Box(document.body), isPassword).length > 0,
    mayGrow: document.hidden && lists.some(mayGrow),
    ...(search && { search }),
  };
}

export default expose('orderPage', { inspect });
