import * as z from 'zod/mini';
import { stepsOf } from './selector';

const LONGEST_SELECTOR = 2000;
const MOST_LABELS = 200;
const LONGEST_LABEL = 200;

const selector = z.string().check(
  z.maxLength(LONGEST_SELECTOR, { abort: true }),
  z.refine(
    (text) => stepsOf(text) !== undefined,
    'is not a selector of up to 100 steps made of tags, classes, ids, attributes, :nth-child and :text, joined by spaces or ">"',
  ),
);
const label = z.string().check(z.maxLength(LONGEST_LABEL));
const labels = z.array(label).check(z.maxLength(MOST_LABELS));

/** How to read one kind of page. The rules, the user's pointing and the model all give this. */
export const recipe = z.strictObject({
  kind: z.enum(['list', 'order', 'ticket']),
  /** Each row of a list, the whole region of an order, or the text of each of a ticket's messages. */
  rows: selector,
  /** No one element holds a row: `rows` names cells or panes, and those that stand level make a row. */
  cells: z.optional(z.boolean()),
  /** Within a row or region, what holds the order's number. A ticket's parts are all named from the page's top. */
  id: z.optional(selector),
  /** The column that holds it, by its header's text. */
  idColumn: z.optional(label),
  /** The header's texts. They tell this list from others, and stand in where the header is not drawn. */
  columns: z.optional(labels),
  /** For tiles: the texts that label what follows them. */
  labels: z.optional(labels),
  /** Within a row, values that the page gives no label. */
  fields: z.optional(z.array(z.strictObject({ label, at: selector })).check(z.maxLength(MOST_LABELS))),
  /** The control that turns to the next page or loads more rows. One inside a row is never used. */
  next: z.optional(selector),
  /** The control that turns back. */
  previous: z.optional(selector),
  /** The text that ends with how many rows the whole list has. */
  total: z.optional(selector),
  subject: z.optional(selector),
  /** Who wrote a ticket: their name or address. */
  sender: z.optional(selector),
  /** Its reply box. */
  reply: z.optional(selector),
});
export type Recipe = z.infer<typeof recipe>;
