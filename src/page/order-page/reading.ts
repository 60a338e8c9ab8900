// Reads a site's search results and its orders' pages: fetched with this page's login, or as this page shows them.
import type { PageCall } from '../expose';
import { type Page, propose } from '../propose/page';
import { siteOf } from '../propose/read';
import { apply } from '../recipe/apply';
import type { List } from '../recipe/list';
import type { Recipe } from '../recipe/schema';
import { type Lookup, lookUpAsItStands } from '../records/lookup';
import { needleFor } from '../records/needle';
import { Box, findBoxes } from '../view/box';
import { textOf } from '../view/pieces';
import { hasLayout } from '../view/shown';
import { inSlices } from '../view/slices';
import { linkFrom } from '../walk/fetched';
import { pagerOf } from '../walk/pager';
import { surroundingsOf } from '../walk/surroundings';
import { survey } from '../walk/survey';
import { fetchPage } from './fetch-page';

/** Fewer rows are no page of a longer list, whatever total stands beside them. */
const SHORTEST_PAGE = 5;
const SIGN_IN =
  /^(please )?(sign|log) ?[io]n\b|^continue with |session (has )?expired|^anmeld|^se connecter|^iniciar sesi/i;
const TROUBLE = '[class*=error i]:not(input, select, textarea), [class*=alert][class*=danger], [aria-busy=true]';

export interface Request {
  /** Without one, this page is read. */
  url?: string;
  query: string;
  /** For a search: how the site's list is read, and the form's field. */
  search?: { recipe?: Recipe; field?: string };
}

export interface Reading {
  /** 0 for a failure or a redirect to another site, and -1 for no answer in time. */
  status: number;
  /** Where redirects ended. */
  url: string;
  isSignIn: boolean;
  lookup?: Lookup;
  /** It is the list's own page and reports no trouble, so what it lacks was not found. */
  isSound: boolean;
  /** What is sought, or an error, may be in its text, shown or not. */
  mayHold: boolean;
  hasMore: boolean;
  next?: string;
}

/** A page that signs in by an emailed link, a code or another site has no password field. */
export function asksToSignIn(root: Box): boolean {
  const calls = findBoxes(root, ({ tag }) => /^(h1|h2|button)$/.test(tag)).map(textOf);
  return [root.element.ownerDocument.title, ...calls].some((text) => SIGN_IN.test(text));
}

/** A search's heading may name the number too, so only lists count. One row is too few to propose a list from. */
async function resultsIn(root: Box, recipe: Recipe | undefined, taught: Recipe[]): Promise<Page> {
  const isTaught = taught.some(({ kind }) => kind === 'list');
  const known = recipe && !isTaught && (apply(recipe, root) ?? apply({ ...recipe, rows: 'table > * > tr' }, root));
  const lists: List[] = known
    ? [known]
    : (await inSlices(propose(root, taught))).lists.filter(({ idColumns }) => idColumns.length > 0);
  return { records: lists, lists, outside: [], unread: [], isOrderUnsure: false };
}

function hasMoreRows(list: List): boolean {
  if (list.rows.length < SHORTEST_PAGE) return false;
  const { hasMoreRows, total } = survey(list, []);
  if (total !== undefined) return total > list.rows.length;
  const { next, last } = pagerOf(list, surroundingsOf(list));
  // Results often stand under the count of the whole list, so only a way on counts.
  return Boolean(next) || last > 1 || (hasLayout(list.box.element) && hasMoreRows);
}

export async function read({ url, query, search }: Request, call: PageCall): Promise<Reading> {
  const { page: shown, ...answer } = url
    ? await fetchPage(url, call.signal)
    : { status: 200, url: location.href, page: document };
  const nothing = { ...answer, isSignIn: false, isSound: false, mayHold: false, hasMore: false };
  if (!shown?.body) return nothing;
  const root = new Box(shown.body);
  const { taught = [] } = siteOf(call);
  // A search for a whole number may lead straight to its order.
  const isResults = search && (!url || new URL(answer.url).pathname === new URL(url).pathname);
  const page = isResults ? await resultsIn(root, search.recipe, taught) : await inSlices(propose(root, taught));
  const lookup = lookUpAsItStands(query, page);
  const has = (selector: string, test: (box: Box) => boolean = () => true): boolean =>
    findBoxes(root, ({ element }) => element.matches(selector)).some(test);
  const isSignIn = lookup.rows === 0 && (has('input[type=password]') || asksToSignIn(root));
  const needle = needleFor(query);
  const mayHold =
    needle.mayBeIn(shown.body.textContent) ||
    [...shown.body.querySelectorAll(TROUBLE)].some(({ textContent }) => textContent.trim() !== '');
  const reading = { ...nothing, lookup, isSignIn, mayHold };
  if (!isResults) return reading;

  const [list] = page.lists;
  const next = list && linkFrom(list, 1);
  const hasField = !search.field || [...shown.querySelectorAll('input')].some(({ name }) => name === search.field);
  const isUnread =
    !list?.idColumns.length && has('td, [role=cell], [role=gridcell]', (cell) => needle.isIn(textOf(cell)));
  // A row's badge, or a wrapper of the whole page, may have such a class too.
  const isBanner = (box: Box): boolean =>
    !box.element.closest('tr, [role=row]') && !box.element.querySelector('input, table') && textOf(box) !== '';
  const isTroubled = has(TROUBLE, (box) => box.element.ariaBusy === 'true' || isBanner(box));
  return {
    ...reading,
    isSound: answer.status === 200 && hasField && !isUnread && !isTroubled,
    hasMore: Boolean(next || (list && hasMoreRows(list))),
    ...(next && { next }),
  };
}
