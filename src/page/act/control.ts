// Steps as plain data, for the page, the worker and the store alike.
import * as z from 'zod/mini';

const text = z.string();
const maybe = z.optional;

/** Finds a control again after a reload, or on another order's page. What is left out is not checked. */
export const control = z.object({
  kind: text,
  name: text,
  /** Its `name` attribute. */
  field: maybe(text),
  /** The legend, dialog title or heading that it stands under. */
  section: maybe(text),
  /** Whole words that its row must hold. */
  row: maybe(text),
});
export type Control = z.infer<typeof control>;

/** A ticked box or an amount that a press sent along. */
export const extra = z.object({ label: text, isMoney: maybe(z.boolean()) });
export type Extra = z.infer<typeof extra>;

export const step = z.object({
  action: z.enum(['click', 'type', 'select', 'press']),
  control,
  value: maybe(text),
  /** The question of the browser's confirmation box that it brings up, to which the answer is yes. */
  confirm: maybe(text),
  extras: maybe(z.array(extra)),
});
export type Step = z.infer<typeof step>;
export type Action = Step['action'];

/** What a call keeps, so that a change can be saved as an action. */
export const keptSteps = z.object({
  origin: text,
  order: maybe(text),
  site: maybe(text),
  steps: z.array(step),
  /** All were taken, and the last may have sent something. */
  hasSent: z.boolean(),
  /** They filled or submitted a form, so they did more than lead to one. */
  isFinished: z.boolean(),
});
export type KeptSteps = z.infer<typeof keptSteps>;

/** A field as a person reads it. A group of radio buttons is one field. */
const field = z.object({
  /** Stays the same when the page draws the field anew. */
  id: text,
  label: text,
  value: text,
  isMoney: z.boolean(),
  /** It no longer holds what the page came with. */
  isEdited: z.boolean(),
});
export type SentField = z.infer<typeof field>;

/** Ends the label of an amount that the page keeps in a hidden input. */
export const HIDDEN = ' (hidden)';
export const UNCHECKED = 'not checked';

export const isUnfilled = ({ value }: SentField): boolean => value === '' || value === UNCHECKED;

/** What the page itself says about a step, before it is taken. */
export const pageSight = z.object({
  /** Stands for this very element, and for all that is said here. */
  token: text,
  step,
  label: text,
  row: text,
  heading: text,
  /** The words of the dialog that it is in. */
  dialog: text,
  /** The field that it sets, what that holds now, and what it will hold. */
  field: maybe(field),
  now: text,
  value: text,
  /** Where the link leads or the form is sent. */
  address: text,
  /** Every field that a click or key may send, and the number of hidden ones that go with them. */
  sends: z.array(field),
  hidden: z.number(),
  /** It submits a `<form>`. Any other click or key may send something by script. */
  submits: z.boolean(),
  /** It only opens a page, a dialog or a part of this page. */
  opens: z.boolean(),
});
export type PageSight = z.infer<typeof pageSight>;

export const pageOutcome = z.object({
  /** `sent`: a form left. `altered`: the field holds something else. `blocked`: nothing left. */
  status: z.enum(['done', 'sent', 'altered', 'blocked', 'unknown']),
  says: text,
});
export type PageOutcome = z.infer<typeof pageOutcome>;
