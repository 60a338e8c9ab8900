import { expose, type PageCall } from '../expose';
import { type PageList, readPage, withFences } from '../propose/read';
import { Box, findBoxes } from '../view/box';
import { looksEndless } from '../walk/load-more';
import { survey } from '../walk/survey';
import { offer } from './offer';
import { asksToSignIn, read } from './reading';
import { follow, isAnswered, type } from './typing';

export interface Inspection {
  /** The HTTP status that the document came with. */
  status: number;
  /** How many rows with order numbers it holds now. */
  rows: number;
  asksForPassword: boolean;
  asksToSignIn: boolean;
  /** A list may load more rows when it is scrolled, which a hidden tab cannot try. */
  mayGrow: boolean;
}

function mayGrow({ list, fence }: PageList): boolean {
  const { hasMoreRows, total } = survey(list, fence);
  return !hasMoreRows && total === undefined && looksEndless(list);
}

async function inspect(_: undefined, call: PageCall): Promise<Inspection> {
  const page = await readPage(call);
  const lists = withFences(page.records, page).filter(({ list }) => list.idColumns.length > 0);
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const isPassword = ({ element }: Box): boolean => element.matches('input[type=password]');
  return {
    status: navigation?.responseStatus ?? 0,
    rows: lists.reduce((sum, { list }) => sum + list.rows.length, 0),
    asksForPassword: Boolean(document.body) && findBoxes(new Box(document.body), isPassword).length > 0,
    asksToSignIn: Boolean(document.body) && asksToSignIn(new Box(document.body)),
    mayGrow: document.hidden && lists.some(mayGrow),
  };
}

export default expose('orderPage', { inspect, offer, read, type, isAnswered, follow });
