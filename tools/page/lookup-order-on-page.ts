import * as z from 'zod/mini';
import { RESULT_LIMIT, readTool, type ToolContext, ToolError, type ToolOutput } from '../../src/agent/tool';
import { toCard } from '../../src/desk/order-pages/card';
import { glanceEverywhere, isOnlyPanel, likelyPlaces, lookUpEverywhere } from '../../src/desk/order-pages/lookup';
import { canOpen, MOST_OPENED, OPENED_UNASKED, openOrders } from '../../src/desk/order-pages/open-orders';
import { placesFor } from '../../src/desk/order-pages/places';
import { withSpareTabs } from '../../src/desk/order-pages/spare-tab';
import { ageOf } from '../../src/desk/order-pages/with-page';
import type { FoundOrder, TabLookup } from '../../src/desk/orders/lookup';
import { describeRows, filledLists, WALK_LIMIT_MS } from '../../src/desk/orders/records';
import { isSendersOwn, screened, screenedDoubts } from '../../src/desk/tickets/screening';
import { doubt } from '../../src/page/check/doubts';
import { MOST_ORDERS } from '../../src/page/records/matches';
import { mentionsIn } from '../../src/page/records/mentions';
import { needleFor } from '../../src/page/records/needle';
import type { Order } from '../../src/shared/card';
import { clip } from '../../src/shared/text';

const LONGEST_QUERY = 200;
const SHORTEST_DETAILS = 200;
const LONGEST_QUESTION = 120;
/** How long the first request waits for order pages, and for orders' own pages. */
const AHEAD_MS = 20_000;

/** The user knows which tab they are on. */
function withoutOwnSource({ source, ...order }: Order, { tab }: ToolContext): Order {
  return source && (!tab || order.place?.tab.id !== tab.id) ? { ...order, source } : order;
}

function toOutput(lookup: TabLookup, query: string, context: ToolContext): ToolOutput {
  const { orders, count, searched, grants, skipped = [], failed = [] } = lookup;
  // Nobody knows whose orders that text holds.
  const nearby = isSendersOwn(context.tab, query) ? lookup.nearby : [];
  const { told, warnings, notes: cautions } = screened(orders.slice(0, MOST_ORDERS), context.tab, query);
  let room = RESULT_LIMIT - 2000 - nearby.join().length;
  const records = told
    .map(({ facts }) => Object.fromEntries(facts.map(({ label, value }) => [label, value.replaceAll('\n', ' ')])))
    .filter((record, place) => {
      room -= JSON.stringify(record).length;
      return room > 0 || place === 0;
    });
  const listed = orders.slice(0, records.length);
  // JSON's escapes take room too.
  const pages = told.slice(0, records.length).map(({ details = '' }) => details);
  const share = Math.max(SHORTEST_DETAILS, (room * 0.9) / pages.filter(Boolean).length);
  const details = pages.some(Boolean) ? pages.map((page) => clip(page, share)) : [];
  // A customer may have more orders on a skipped page, but a number that was found needs no other.
  const isSettled = needleFor(query).kind === 'code' && count > 0;
  const isCut = pages.some((page) => page.length > share);
  const doubts = [...lookup.doubts, ...(isSettled ? [] : skipped), ...(isCut ? [doubt('cut').text] : [])];
  const notes = [
    ...(records.length < count ? [`The first ${records.length} of ${count} matches are listed.`] : []),
    ...cautions,
    ...lookup.notes,
  ];
  const ages = (orders: FoundOrder[]): string[] => {
    const minutes = Math.max(0, ...orders.map(({ minutesOld = 0 }) => minutesOld));
    return minutes > 0 ? [`Read from a page that was loaded ${ageOf(minutes)} ago.`] : [];
  };
  const unopened =
    count > OPENED_UNASKED && listed.some(canOpen) ? [`open reads the first ${MOST_OPENED} orders’ own pages.`] : [];
  const reach = lookup.isSiteSearch ? 'used the site’s own search' : `searched ${describeRows(searched)}`;
  const matches = count === 0 ? 'No match' : count === 1 ? '1 order' : `${count.toLocaleString('en')} orders`;
  return {
    result: {
      status: count === 0 ? 'not_found' : count === 1 ? 'found' : 'multiple',
      ...(count > 1 && { count }),
      orders: records,
      ...filledLists({ details, from: listed.flatMap(({ source }) => source?.name ?? []) }),
      searched: lookup.isSiteSearch ? { ...searched, by: 'site search' } : searched,
      ...filledLists({
        doubts: screenedDoubts(doubts, context.tab),
        nearby,
        notes: [...(isSettled ? skipped : []), ...notes, ...ages(listed), ...(details.length > 0 ? [] : unopened)],
      }),
    },
    card: {
      type: 'orders',
      orders: listed.map((order) => withoutOwnSource(toCard(order), context)),
      // A search for one order ends where it is found, which is no shortfall.
      summary: count === 1 && !searched.complete && doubts.length === 0 ? matches : `${matches} · ${reach}`,
      notes: [...notes, ...ages(listed.filter(({ place }) => place?.tab.id !== context.tab?.id))],
      ...filledLists({ doubts, warnings }),
      ...(failed.length > 0 && { unsearched: failed }),
    },
    grants,
  };
}

export default readTool({
  name: 'lookup_order_on_page',
  description:
    'Find orders on the current page and saved order pages by one order number, email, customer name or tracking number. Searches the whole list, also paged and virtual rows, and returns fields as displayed, with each order’s own page in details: of up to 3 matches, or 10 with open. all_pages adds order pages that were not searched. With doubts, not_found does not mean that the order does not exist: answer from nearby if you can, and pass them on.',
  input: z.object({ query: z.string(), all_pages: z.optional(z.boolean()), open: z.optional(z.boolean()) }),
  timeLimitMs: WALK_LIMIT_MS,

  async run({ query, all_pages: allPages = false, open = false }, context) {
    if (!/[\p{L}\p{N}]/u.test(query) || query.length > LONGEST_QUERY) {
      throw new ToolError('That cannot be looked up.').advise(
        `Give one order number, email, name or tracking number, of up to ${LONGEST_QUERY} characters.`,
      );
    }
    const deadline = AbortSignal.any([context.signal, ...(context.isAhead ? [AbortSignal.timeout(AHEAD_MS)] : [])]);
    return withSpareTabs(context.signal, async (spare) => {
      const lookup = await lookUpEverywhere(context, { query, allPages, spare, deadline });
      const most = open ? MOST_OPENED : lookup.count <= OPENED_UNASKED ? OPENED_UNASKED : 0;
      if (lookup.orders.slice(0, most).some(canOpen))
        context.progress('Opening the order', toOutput(lookup, query, context).card);
      return toOutput(await openOrders(lookup, most, spare, deadline), query, context);
    });
  },

  async lookAhead(text, context) {
    const queries = mentionsIn(text);
    if (queries.length === 0) return [];
    const [glances, places] = await Promise.all([glanceEverywhere(context, queries), placesFor(context.tab)]);
    const shown = new Set<string>();
    let runs = 0;
    return queries.flatMap((query, index): { input: { query: string }; output?: ToolOutput }[] => {
      const lookup = glances[index];
      if (!lookup) return [];
      const { orders, count } = lookup;
      // A ticket often names one order twice, by its number and by its email.
      const isNew =
        count > 0 ? orders.some(({ title }) => !shown.has(title)) : !query.includes('@') || shown.size + runs === 0;
      for (const { title } of orders) shown.add(title);
      if (!isNew) return [];
      const isHere =
        orders.some(({ place }) => place?.tab.id === context.tab?.id) && !isOnlyPanel(lookup, context, places);
      const needsMore =
        (count <= OPENED_UNASKED && orders.some(canOpen)) || (!isHere && likelyPlaces(places, query).length > 0);
      if (needsMore && runs++ < OPENED_UNASKED) return [{ input: { query } }];
      return count > 0 ? [{ input: { query }, output: toOutput(lookup, query, context) }] : [];
    });
  },

  directInput(text) {
    const mentions = text.length <= LONGEST_QUESTION ? mentionsIn(text) : [];
    // An email beside a number is mostly that order's own.
    const numbers = mentions.filter((mention) => !mention.includes('@'));
    return (numbers.length > 0 ? numbers : mentions).map((query) => ({ query }));
  },
});
