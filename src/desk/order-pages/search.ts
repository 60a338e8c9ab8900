// A known site's own search.
import { squash } from '../../page/lexicon/fold';
import type { Reading } from '../../page/order-page/reading';
import type { Recipe } from '../../page/recipe/schema';
import { pause } from '../../shared/pause';
import type { KnownSite, Search } from '../../store/settings/order-pages';
import type { FoundOrder, TabLookup } from '../orders/lookup';
import { searchUrl } from './address';
import { isSearchAnswered, readThrough, typeInSearch } from './in-tab';
import type { SiteTabs } from './site-tabs';
import { planFor } from './terms';

const MOST_PAGES = 5;
const POLL_MS = 80;
/** How long a typed search's rows must hold still. */
const STILL_MS = 700;
const TYPED_MS = 8000;

export interface Results {
  orders: FoundOrder[];
  count: number;
  rows: number;
  /** Every result was read, from a page that reports no trouble. */
  isWhole: boolean;
}

interface Question {
  term: string;
  /** What to look for among the results. */
  query: string;
  /** One match is all there is. */
  isUnique: boolean;
  recipe: Recipe | undefined;
}

function resultsOf(readings: Reading[], isWhole: boolean): Results {
  const lookups = readings.flatMap(({ lookup }) => lookup ?? []);
  return {
    orders: readings.flatMap(({ lookup, url }) =>
      (lookup?.orders ?? []).map((order) => (order.details ? { ...order, link: url } : order)),
    ),
    count: lookups.reduce((sum, { count }) => sum + count, 0),
    rows: lookups.reduce((sum, { rows }) => sum + rows, 0),
    isWhole,
  };
}

async function fetched(tabs: SiteTabs, form: NonNullable<Search['form']>, question: Question): Promise<Results> {
  const { term, query, isUnique, recipe } = question;
  const readings: Reading[] = [];
  let url = searchUrl({ search: form }, term);
  while (url && readings.length < MOST_PAGES) {
    const reading = await tabs.fetch({ url, query, search: { recipe, field: form.field } });
    readings.push(reading);
    if (isUnique && reading.lookup?.count) break;
    url = reading.next;
  }
  const last = readings.at(-1);
  const isAtEnd = last !== undefined && !last.next && (readings.length > 1 || !last.hasMore);
  return resultsOf(readings, isAtEnd && readings.every(({ isSound }) => isSound));
}

async function typed(tabs: SiteTabs, { term, query, isUnique, recipe }: Question): Promise<Results> {
  const { tab, hasOrders } = await tabs.copy();
  const target = { tab, signal: tabs.signal };
  const look = (): Promise<Reading> => readThrough(target, { query, search: { recipe } });
  const stateOf = ({ lookup }: Reading): string => JSON.stringify([lookup?.rows, lookup?.orders]);
  const before = await look();
  if (isUnique && before.lookup?.count) return resultsOf([before], false);
  if (!hasOrders || !(await typeInSearch(target, term))) return resultsOf([], false);
  let [state, since] = ['', 0];
  for (const start = Date.now(); Date.now() - start < TYPED_MS; await pause(POLL_MS)) {
    const isAnswered = await isSearchAnswered(target);
    const reading = await look();
    if (isUnique && reading.lookup?.count) return resultsOf([reading], false);
    const now = stateOf(reading);
    // A list that is filtered in the page asks the site nothing.
    const hasArrived = isAnswered || (Boolean(reading.lookup?.count) && now !== stateOf(before));
    if (now !== state || !hasArrived || !reading.isSound) [state, since] = [now, Date.now()];
    else if (Date.now() - since > STILL_MS) return resultsOf([reading], !reading.hasMore);
  }
  return resultsOf([], false);
}

export function ask(tabs: SiteTabs, { form }: Pick<Search, 'form'>, question: Question): Promise<Results> {
  return form ? fetched(tabs, form, question) : typed(tabs, question);
}

/** Undefined where the site's searches do not settle it, so that its list must be read. */
export async function searchSite(tabs: SiteTabs, site: KnownSite, query: string): Promise<TabLookup | undefined> {
  const { attempts, isUnique, miss } = planFor(site, tabs.page.url, query);
  const answer = (
    { orders, count, rows, isWhole }: Results,
    doubts: string[] = [],
    notes: string[] = [],
  ): TabLookup => ({
    ...{ orders, count, doubts, notes, nearby: [], grants: [] },
    searched: { rows, complete: isWhole && doubts.length === 0 },
    isSiteSearch: true,
  });
  let areAllWhole = true;
  for (const { search, term } of attempts) {
    const results = await ask(tabs, search, { term, query, isUnique, recipe: site.recipe });
    if (results.count > 0 && (isUnique || results.isWhole)) {
      const host = search.form ? tabs.host : (await tabs.copy()).tab;
      const orders = results.orders.map((order) => ({ ...order, host, isDrawn: !search.form }));
      return answer({ ...results, orders });
    }
    areAllWhole &&= results.isWhole;
  }
  if (attempts.length === 0 && site.order && /^#?\d+$/.test(query.trim())) {
    const url = site.order.replace('{number}', squash(query));
    const { orders } = resultsOf([await tabs.fetch({ url, query })], false);
    const own = orders.filter(({ details }) => details);
    if (own.length === 1) return answer({ orders: own, count: 1, rows: 1, isWhole: false });
  }
  if (attempts.length > 0 && areAllWhole && miss)
    return answer({ orders: [], count: 0, rows: 0, isWhole: true }, miss.doubts, miss.notes);
  if (attempts.some(({ search }) => !search.form)) await tabs.dropCopy();
  return undefined;
}
