// A macro's variables, filled in from the ticket and its order.
import { fold, squash } from '../../page/lexicon/fold';
import { TRACKING_WORD } from '../../page/lexicon/words';
import { VARIABLE } from '../../store/variables';
import type { FoundOrder } from '../orders/lookup';
import type { Ticket } from './in-tab';
import type { TicketOrder } from './orders';
import { impersonal, isInDoubt } from './orders-output';

type Field = { label: string; value: string };

/** The one that the ticket names, or else the sender's only one. */
export function orderForMacro(found: TicketOrder[]): FoundOrder {
  const named = found.filter(({ foundBy }) => foundBy === 'number');
  const [only, ...others] = named.length > 0 ? named : found;
  if (!only) throw new Error('No order was found for this ticket, so the macro was not inserted.');
  if (others.length > 0) {
    const titles = [only, ...others].map(({ order }) => order.title).join(', ');
    throw new Error(`This ticket may be about any of ${titles}, so the macro was not inserted.`);
  }
  if (only.tie !== 'stranger' && !isInDoubt(only)) return only.order;
  if (only.tie !== 'stranger' && only.foundBy === 'number') return impersonal(only.order);
  const doubt = only.tie === 'stranger' ? 'is not the buyer' : 'may not be the buyer';
  throw new Error(`The sender ${doubt} of order ${only.order.title}, so the macro was not inserted.`);
}

function fieldsOfOrder({ title, facts, tables = [] }: FoundOrder): Field[] {
  const columns = tables.flatMap(({ columns, rows }) =>
    columns.map((label, at) => ({ label, value: [...new Set(rows.flatMap((row) => row[at] || []))].join(', ') })),
  );
  const all = [...facts, ...columns];
  const tracking = all.filter(({ label, value }) => TRACKING_WORD.test(fold(label)) && /\d/.test(value));
  return [{ label: 'number', value: title }, ...all, ...tracking.map(({ value }) => ({ label: 'tracking', value }))];
}

function fieldsOf(owner: string, { number, subject, sender }: Ticket, order: FoundOrder | undefined): Field[] {
  if (owner === 'order') return order ? fieldsOfOrder(order) : [];
  // "Okafor, Maya" has her first name last.
  const firstName = sender.name?.split(',').at(-1)?.trim().split(/\s+/)[0];
  const values = owner === 'ticket' ? { number, subject } : { ...sender, 'first name': firstName };
  return Object.entries(values).map(([label, value = '']) => ({ label, value }));
}

/** A macro is Markdown, and a page's value stays text in it. */
const escaped = (value: string): string => value.replace(/\s*\n\s*/g, ', ').replace(/[\\`*_~[\]<>&#|]/g, '\\$&');

/** Throws unless every variable has a value: a reply with a gap in it is not ready to send. */
export function filledIn(macro: string, ticket: Ticket, order: FoundOrder | undefined): string {
  return macro.replace(VARIABLE, (variable, owner: string, name: string) => {
    const fields = fieldsOf(owner.toLowerCase(), ticket, order)
      .map(({ label, value }) => ({ label, value: value.replace(/~~.*?~~/g, '').trim() }))
      .filter(({ label, value }) => label && squash(value));
    const field = fields.find(({ label }) => squash(label) === squash(name));
    if (field) return escaped(field.value);
    const known = [...new Set(fields.map(({ label }) => label))].join(', ') || 'none';
    throw new Error(`${variable} has no value here, so the macro was not inserted. The ${owner}’s fields: ${known}.`);
  });
}
