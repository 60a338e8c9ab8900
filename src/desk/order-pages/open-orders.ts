// From a row to the whole order.
import pLimit from 'p-limit';
import { ToolError } from '../../agent/tool';
import { squash } from '../../page/lexicon/fold';
import type { PageOrder } from '../../page/records/order';
import type { BoundTab } from '../../shared/card';
import { pause } from '../../shared/pause';
import { messageOf } from '../../shared/text';
import { hasGrant } from '../../store/grants';
import { PageGoneError } from '../../tabs/script';
import type { FoundOrder, TabLookup } from '../orders/lookup';
import { bounded } from './bounded';
import { followLink, readThrough } from './in-tab';
import { requireAnswer } from './site-tabs';
import { isSpareTab, SignedOutError, type SpareTabs } from './spare-tab';
import { withPage } from './with-page';

export const OPENED_UNASKED = 3;
export const MOST_OPENED = 10;
const AT_ONCE = 3;
const OPEN_MS = 30_000;
const DRAW_MS = 8000;
/** A page may draw its parts one after another. */
const STILL_MS = 600;
const POLL_MS = 150;

/** A link may lead to an invoice, a customer or another order. */
function ownPageAmong(orders: PageOrder[] = [], { title }: FoundOrder): PageOrder | undefined {
  const digitsOf = (text: string): string => squash(text).replace(/^\D*0*/, '');
  return orders.find((order) => order.details && digitsOf(order.title) === digitsOf(title));
}

const claimed = new WeakSet<BoundTab>();

/** The spare tab that found the row goes on to its order, with its application already started. */
async function inOwnTab(
  { host, isDrawn }: FoundOrder,
  url: string,
  signal: AbortSignal,
): Promise<BoundTab | undefined> {
  if (!isDrawn || !host || !isSpareTab(host.id) || claimed.has(host)) return undefined;
  claimed.add(host);
  return (await followLink({ tab: host, signal }, url).catch(() => false)) ? host : undefined;
}

async function drawn(
  row: FoundOrder,
  url: string,
  spare: SpareTabs,
  signal: AbortSignal,
): Promise<PageOrder | undefined> {
  const { origin } = new URL(url);
  if (!(await hasGrant([origin]))) throw new ToolError('Tabclerk needs access to its site to open it.', [origin]);
  const tab = (await inOwnTab(row, url, signal)) ?? (await spare.open(url, 0, signal)).tab;
  let page: PageOrder | undefined;
  let since = 0;
  for (const start = Date.now(); Date.now() - start < DRAW_MS; await pause(POLL_MS)) {
    const reading = await readThrough({ tab, signal }, { query: row.title }).catch((error) => {
      if (!(error instanceof PageGoneError)) throw error;
    });
    if (!reading) continue;
    const now = ownPageAmong(reading.lookup?.orders, row);
    if (!now && Date.now() - start > DRAW_MS / 2) requireAnswer(url, reading);
    if (now?.details !== page?.details) since = Date.now();
    page = now;
    // Its heading may come long before its items.
    if (page && Date.now() - since > STILL_MS * (page.tables?.length ? 1 : 3)) break;
  }
  await spare.close(tab.id);
  return page;
}

async function pageOf(
  row: FoundOrder,
  url: string,
  spare: SpareTabs,
  signal: AbortSignal,
): Promise<PageOrder | undefined> {
  if (row.isDrawn || !row.host || /#!?\//.test(url)) return drawn(row, url, spare, signal);
  const reading = await readThrough({ tab: row.host, signal }, { url, query: row.title }).catch(() => undefined);
  if (!reading?.status) return drawn(row, url, spare, signal);
  const page = ownPageAmong(requireAnswer(url, reading).lookup?.orders, row);
  // With no records at all, it is the shell of a page that a script fills.
  return page ?? (reading.lookup?.rows ? undefined : drawn(row, url, spare, signal));
}

export const canOpen = ({ link, details }: FoundOrder): boolean => link !== undefined && !details;

/** Reads the own pages of the first `most` orders. One that cannot be read keeps its row, with a note. */
export async function openOrders<Lookup extends Pick<TabLookup, 'orders' | 'notes' | 'grants'>>(
  lookup: Lookup,
  most: number,
  spare: SpareTabs,
  stop: AbortSignal,
): Promise<Lookup> {
  const [notes, grants] = [[...lookup.notes], new Set(lookup.grants)];
  const orders = await pLimit(AT_ONCE).map(lookup.orders, async (row, at) => {
    if (at >= most || !row.link || !canOpen(row)) return row;
    const signal = AbortSignal.any([stop, AbortSignal.timeout(OPEN_MS)]);
    try {
      signal.throwIfAborted();
      const page = await bounded(pageOf(row, row.link, spare, signal), signal, 0);
      if (page) return withPage(row, page);
      notes.push(`Only the row of ${row.title} was read: its link did not show that order.`);
    } catch (error) {
      const why =
        error instanceof SignedOutError
          ? 'The login has expired.'
          : signal.aborted
            ? 'It did not answer in time.'
            : messageOf(error);
      notes.push(`Only the row of ${row.title} was read, not its own page. ${why}`);
      if (error instanceof ToolError) for (const origin of error.grants) grants.add(origin);
    }
    return row;
  });
  return { ...lookup, orders, notes, grants: [...grants] };
}
