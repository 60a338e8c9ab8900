import * as z from 'zod/mini';

const fact = z.object({
  label: z.string(),
  value: z.string(),
  href: z.optional(z.string()),
  /** Unit, date or caveat, shown beside the value. */
  note: z.optional(z.string()),
  /** What `value` replaces. */
  was: z.optional(z.string()),
  /** It is shown large, as the money in a change is. */
  isKey: z.optional(z.boolean()),
});
export type Fact = z.infer<typeof fact>;

const source = z.object({ name: z.string(), href: z.optional(z.string()) });
export type Source = z.infer<typeof source>;

const boundTicket = z.object({
  key: z.string(),
  number: z.optional(z.string()),
  subject: z.string(),
  recipient: z.optional(z.string()),
  sender: z.optional(z.partial(z.object({ name: z.string(), email: z.string(), phone: z.string() }))),
});
export type BoundTicket = z.infer<typeof boundTicket>;

/** The tab a turn may read. With no origin, the extension had no access when the turn began. */
export const boundTab = z.object({
  id: z.number(),
  origin: z.optional(z.string()),
  title: z.optional(z.string()),
  /** The ticket that it showed then. A reply goes into no other. */
  ticket: z.optional(boundTicket),
  /** A fingerprint of its address then. */
  page: z.optional(z.string()),
  /** It shows something else by now, so nothing may read it or write to it. */
  hasMovedOn: z.optional(z.boolean()),
});
export type BoundTab = z.infer<typeof boundTab>;

const table = z.object({ columns: z.array(z.string()), rows: z.array(z.array(z.string())) });

export const order = z.object({
  title: z.string(),
  /** The fields that the page itself labels. */
  facts: z.array(fact),
  /** Of an order's own page: its line items and other tables, and the text that is in neither those nor `facts`. */
  tables: z.optional(z.array(table)),
  text: z.optional(z.string()),
  /** Its own page. */
  href: z.optional(z.string()),
  source: z.optional(source),
  /** Where "Show on page" finds it again. */
  place: z.optional(z.object({ tab: boundTab, query: z.string() })),
});
export type Order = z.infer<typeof order>;

const notes = z.optional(z.array(z.string()));
/** Why a reading of a page may be partial or wrong, in plain words. */
const doubts = notes;

const triageRow = z.object({
  name: z.string(),
  href: z.string(),
  intent: z.optional(z.string()),
  order: z.optional(z.string()),
  state: z.optional(z.string()),
  next: z.optional(z.string()),
  /** Why the ticket has no draft. */
  error: z.optional(z.string()),
});
export type TriageRow = z.infer<typeof triageRow>;

const plainCard = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('facts'),
    title: z.string(),
    facts: z.array(fact),
    sources: z.optional(z.array(source)),
    notes,
  }),
  z.object({
    type: z.literal('orders'),
    orders: z.array(order),
    summary: z.string(),
    notes,
    doubts,
    /** Shown above the orders, as a danger. */
    warnings: notes,
    /** Order pages that could not be searched, for the user to open. */
    unsearched: z.optional(z.array(source)),
  }),
  z.extend(table, { type: z.literal('table'), title: z.string(), notes, doubts }),
  z.object({ type: z.literal('triage'), rows: z.array(triageRow), notes }),
  z.object({ type: z.literal('text'), title: z.string(), text: z.string(), notes }),
  z.object({ type: z.literal('image'), title: z.string(), dataUrl: z.string(), notes }),
  z.object({
    type: z.literal('passages'),
    /** `source` is what a citation of the passage carries: a path to the extension's document viewer. */
    passages: z.array(z.object({ title: z.string(), text: z.string(), source: z.string() })),
    notes,
  }),
]);
export type PlainCard = z.infer<typeof plainCard>;

const job = z.object({
  task: z.string(),
  state: z.enum(['waiting', 'running', 'done', 'failed']),
  answer: z.string(),
  calls: z.array(z.object({ name: z.string(), input: z.unknown(), card: z.optional(plainCard) })),
});
export type Job = z.infer<typeof job>;

/** What the user sees of a tool's result. Every string in it is untrusted text. */
export const card = z.union([plainCard, z.object({ type: z.literal('jobs'), jobs: z.array(job) })]);
export type Card = z.infer<typeof card>;

/** What the user approves: resolved facts, never the model's own account of them. */
export const preview = z.object({
  title: z.string(),
  /** What should make the user think twice, such as an earlier attempt whose outcome is unknown. */
  warning: z.optional(z.string()),
  /** The order, the money and what changes. */
  facts: z.array(fact),
  text: z.optional(z.string()),
  /** All else that is sent. */
  rest: z.optional(z.array(fact)),
  /** For the action log: the order's number, the money with its currency, and the title as it reads once done. */
  about: z.optional(z.partial(z.object({ order: z.string(), amount: z.string(), done: z.string() }))),
});
export type Preview = z.infer<typeof preview>;
