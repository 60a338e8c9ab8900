import * as z from 'zod/mini';
import type { Order } from '../../src/agent/card';
import { clip } from '../../src/agent/text';
import { RESULT_LIMIT, readTool, type ToolContext, ToolError, type ToolOutput } from '../../src/agent/tool';
import { glanceEverywhere, lookUpEverywhere } from '../../src/desk/order-pages/lookup';
import { doubt } from '../../src/page/check/doubts';
import { MOST_ORDERS } from '../../src/page/records/matches';
import { mentionsIn } from '../../src/page/records/mentions';
import { needleFor } from '../../src/page/records/needle';
import type { TabLookup } from '../../src/tabs/orders';
import { describeRows, filledLists, WALK_LIMIT_MS } from '../../src/tabs/records';

const LONGEST_QUERY = 200;
const SHORTEST_DETAILS = 200;
const LONGEST_QUESTION = 120;

/** The user knows which tab they are on. */
function withoutOwnSource({ source, ...order }: Order, { tab }: ToolContext): Order {
  return source && (!tab || order.place?.tab.id !== tab.id) ? { ...order, source } : order;
}

function toOutput(lookup: TabLookup, query: string, context: ToolContext): ToolOutput {
  const { orders, count, searched, nearby, grants, skipped = [], failed = [] } = lookup;
  let room = RESULT_LIMIT - 2000 - nearby.join().length;
  const records = orders
    .slice(0, MOST_ORDERS)
    .map(({ facts }) => Object.fromEntries(facts.map(({ label, value }) => [label, value.replaceAll('\n', ' ')])))
    .filter((record, place) => {
      room -= JSON.stringify(record).length;
      return room > 0 || place === 0;
    });
  const listed = orders.slice(0, records.length);
  // JSON's escapes take room too.
  const share = Math.max(SHORTEST_DETAILS, (room * 0.9) / listed.filter(({ details }) => details).length);
  const details = listed.some(({ details }) => details) ? listed.map(({ details = '' }) => clip(details, share)) : [];
  // A customer may have more orders on a skipped page, but a number that was found needs no other.
  const isSettled = needleFor(query).kind === 'code' && count > 0;
  const isCut = listed.some(({ details = '' }) => details.length > share);
  const doubts = [...lookup.doubts, ...(isSettled ? [] : skipped), ...(isCut ? [doubt('cut').text] : [])];
  const notes = [
    ...(records.length < count ? [`The first ${records.length} of ${count} matches are listed.`] : []),
    ...lookup.notes,
  ];
  const matches = count === 0 ? 'No match' : count === 1 ? '1 order' : `${count.toLocaleString('en')} orders`;
  return {
    result: {
      status: count === 0 ? 'not_found' : count === 1 ? 'found' : 'multiple',
      ...(count > 1 && { count }),
      orders: records,
      ...filledLists({ details, from: listed.flatMap(({ source }) => source?.name ?? []) }),
      searched,
      ...filledLists({ doubts, nearby, notes: [...(isSettled ? skipped : []), ...notes] }),
    },
    card: {
      type: 'orders',
      orders: listed.map(({ details: _, ...order }) => withoutOwnSource(order, context)),
      // A search for one order ends where it is found, which is no shortfall.
      summary:
        count === 1 && !searched.complete && doubts.length === 0
          ? matches
          : `${matches} · searched ${describeRows(searched)}`,
      notes,
      ...filledLists({ doubts }),
      ...(failed.length > 0 && { unsearched: failed }),
    },
    grants,
  };
}

export default readTool({
  name: 'lookup_order_on_page',
  description:
    'Find orders on the current page and saved order pages by one order number, email, customer name or tracking number. Searches the whole list, also paged and virtual rows, and returns fields as displayed, with an order’s own page in details. all_pages adds order pages that were not searched. With doubts, not_found does not mean that the order does not exist: answer from nearby if you can, and pass them on.',
  input: z.object({ query: z.string(), all_pages: z.optional(z.boolean()) }),
  timeLimitMs: WALK_LIMIT_MS,

  async run({ query, all_pages: allPages = false }, context) {
    if (!/[\p{L}\p{N}]/u.test(query) || query.length > LONGEST_QUERY) {
      throw new ToolError(
        `Give one order number, email, name or tracking number, of up to ${LONGEST_QUERY} characters.`,
      );
    }
    return toOutput(await lookUpEverywhere(context, query, allPages), query, context);
  },

  async lookAhead(text, context) {
    const queries = mentionsIn(text);
    if (queries.length === 0) return [];
    const shown = new Set<string>();
    return (await glanceEverywhere(context, queries)).flatMap((lookup, index) => {
      // A ticket often names one order twice, by its number and by its email.
      const isNew = lookup.orders.some(({ title }) => !shown.has(title));
      for (const { title } of lookup.orders) shown.add(title);
      const query = queries[index] as string;
      return isNew ? { input: { query }, output: toOutput(lookup, query, context) } : [];
    });
  },

  directInput(text) {
    const mentions = text.length <= LONGEST_QUESTION ? mentionsIn(text) : [];
    // An email beside a number is mostly that order's own.
    const numbers = mentions.filter((mention) => !mention.includes('@'));
    return (numbers.length > 0 ? numbers : mentions).map((query) => ({ query }));
  },
});
