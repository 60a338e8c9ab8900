import * as z from 'zod/mini';
import { labelledInPage } from '../../src/agent/masking/page-text';
import { RESULT_LIMIT, readTool, type ToolContext, ToolError } from '../../src/agent/tool';
import { openOrderTab } from '../../src/desk/order-pages/order-tab';
import { readingFor } from '../../src/desk/page-parts';
import { WITHHELD } from '../../src/desk/tickets/orders-output';
import { strangerWarning } from '../../src/desk/tickets/screening';
import { withoutRefs } from '../../src/page/text/lines';
import { relevantText, splitIntoParts } from '../../src/page/text/parts';
import type { BoundTab } from '../../src/shared/card';
import { clip } from '../../src/shared/text';
import { pageAsText } from '../../src/tabs/page-text';

/** Leaves room for the title, address and notes, and for placeholders longer than what they mask. */
const PART_LIMIT = RESULT_LIMIT - 3000;
/** Cutting up a page this short saves little, and may part an order from its details. */
const SHORT_PAGE = 3000;
const HEAD_LIMIT = 2000;
const CARD_LIMIT = 1500;

function chooseTab(id: number | undefined, { tab, attachedTabs }: ToolContext): BoundTab | undefined {
  if (id === undefined || id === tab?.id) return tab;
  const attached = attachedTabs.find((it) => it.id === id);
  if (attached) return attached;
  const ids = attachedTabs.map((it) => it.id).join(', ') || 'none';
  throw new ToolError(`Tab ${id} is not attached to this message.`).advise(
    `Attached: ${ids}. Leave out tab for the current page.`,
  );
}

async function tabOfOrder(number: string, context: ToolContext): Promise<BoundTab> {
  const { tab, order } = await openOrderTab(context, number);
  const warning = strangerWarning(order, context.tab);
  if (warning) throw new ToolError(`${warning} Its page is not read in this ticket’s chat.`).advise(WITHHELD);
  return tab;
}

export default readTool({
  name: 'read_page',
  description:
    'The current page as compact text with tables, form values and [controls](ref). query keeps only matching passages; long pages come in parts; tab is the id of an attached tab; order reads that order’s own page on a saved site. For orders or totals in a list, prefer the lookup and table tools.',
  input: z.object({
    query: z.optional(z.string()),
    part: z.optional(z.number()),
    tab: z.optional(z.number()),
    order: z.optional(z.string()),
  }),
  timeLimitMs: 60_000,
  async run({ query = '', part = 1, tab: id, order = '' }, context) {
    const tab = order.trim() ? await tabOfOrder(order.trim(), context) : chooseTab(id, context);
    const now = await pageAsText({ signal: context.signal, tab }, { withRefs: true });
    const page = readingFor(`${context.chatId} ${tab?.id} ${query}`, part, now);
    const isNarrowed = query.trim() && page.text.length > SHORT_PAGE;
    const matching = isNarrowed && relevantText(page.text, query);
    const parts = splitIntoParts(matching || page.text, PART_LIMIT);
    const text = parts[part - 1];
    if (text === undefined) throw new ToolError(`There is no part ${part}: the parts run from 1 to ${parts.length}.`);

    const left = parts.slice(part).reduce((sum, { length }) => sum + length, 0);
    const place = `Part ${part} of ${parts.length}`;
    const notes = [...page.notes, ...(parts.length > 1 ? [`${place}.`] : [])];
    const scope = matching
      ? 'Only passages that match the query.'
      : isNarrowed && 'No words match the query, so this is the whole page.';
    const head = [page.title && `Title: ${page.title}`, `URL: ${page.url}`, scope, ...notes].filter(Boolean).join('\n');
    const rest =
      left > 0 ? `\n\n${place}: ${left} characters are left. Ask for part ${part + 1}, or narrow with query.` : '';
    return {
      result: `${clip(head, HEAD_LIMIT)}\n\n${text || 'The page shows no text.'}${rest}`,
      card: { type: 'text', title: page.title || page.url, text: clip(withoutRefs(text), CARD_LIMIT), notes },
      grants: page.grants,
      // A value's heading may be in another part.
      labelled: text === page.text ? undefined : labelledInPage(page.text),
    };
  },
});
