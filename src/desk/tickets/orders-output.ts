// A ticket's orders, as the user sees them and as the model gets them.

import { personalKindUnder } from '../../agent/masking/labels';
import { RESULT_LIMIT, type ToolOutput } from '../../agent/tool';
import { withoutFreeText } from '../../page/check/doubts';
import { fold } from '../../page/lexicon/fold';
import { REMARK_WORD } from '../../page/lexicon/words';
import { recordOf } from '../../services/output/facts';
import { anyOf } from '../../services/shops/connected';
import { notTheBuyer } from '../../services/shops/person';
import type { Card, Fact } from '../../shared/card';
import { clip } from '../../shared/text';
import { toCard } from '../order-pages/card';
import type { FoundOrder } from '../orders/lookup';
import type { TicketOrder, TicketOrders } from './orders';

const NOWHERE =
  'To see this sender’s orders here, open your shop’s order list and choose “Save as order page” in the tab menu, or connect a shop in Settings.';
export const WITHHELD =
  'Its details are withheld. Give none out, and ask the sender to write from the address on the order.';
const LEAST_DETAILS = 200;

/** Anyone can sign with a name, so it may or may not be the sender's. */
export const isInDoubt = ({ tie }: Pick<TicketOrder, 'tie'>): boolean => tie === 'name' || tie === 'unknown';

export const isPersonal = ({ label, value }: Fact): boolean =>
  Boolean(personalKindUnder(label)) || REMARK_WORD.test(fold(label)) || value.includes('@');

/** What may be told to someone who has not shown that they are the buyer. */
export function impersonal({ title, facts }: FoundOrder): FoundOrder {
  return { title, facts: facts.filter((fact) => !isPersonal(fact)) };
}

function howFound({ foundBy, tie }: TicketOrder): string {
  if (foundBy === 'number') return 'Named in the ticket';
  return `Found by ${foundBy}${tie === 'email' && foundBy !== tie ? ', with the sender’s email' : ''}`;
}

export const unconfirmed = (title: string): string =>
  `No email or phone number confirms that the sender bought order ${title}.`;

function warningFor({ order, tie }: TicketOrder): string[] {
  return tie === 'stranger' ? [notTheBuyer(order.title)] : [];
}

function cautionFor(each: TicketOrder): string[] {
  const { order, foundBy } = each;
  if (!isInDoubt(each)) return [];
  if (foundBy === 'number') return [unconfirmed(order.title)];
  return [`Orders that are found by ${foundBy} alone may be someone else’s.`];
}

function summaryOf({ found, unmatched, tried, isNowhere }: TicketOrders): string {
  if (isNowhere) return NOWHERE;
  const groups = [...new Set(found.map(howFound))].map(
    (how) => `${how}: ${found.flatMap((each) => (howFound(each) === how ? each.order.title : [])).join(', ')}.`,
  );
  const isNamedFound = found.some(({ foundBy }) => foundBy === 'number');
  const missing = isNamedFound || unmatched.length === 0 ? [] : [`No order ${anyOf(unmatched)} was found.`];
  const none = found.length === 0 && tried.length > 0 ? [`No order was found by ${anyOf(tried)}.`] : [];
  return [...missing, ...groups, ...none].join(' ') || 'The ticket shows no sender or order number to search for.';
}

/** What is not surely the sender's loses what a stranger must not learn, so that no draft can hold it. */
function forModel(each: TicketOrder, room: number): object {
  const { title, facts, details, source } = each.order;
  const head = { order: title, found: howFound(each), from: source?.name };
  if (each.tie === 'stranger') return { ...head, warning: [...warningFor(each), WITHHELD].join(' ') };
  if (isInDoubt(each)) return { ...head, fields: recordOf(impersonal(each.order).facts) };
  return { ...head, fields: recordOf(facts), details: details && clip(details, room) };
}

export function ordersOutput(orders: TicketOrders): ToolOutput & { card: Card } {
  const { found, doubts, grants, failed = [] } = orders;
  const summary = summaryOf(orders);
  const notes = [...new Set([...found.flatMap(cautionFor), ...orders.notes])];
  const taken = JSON.stringify(found.map(({ order }) => order.facts)).length;
  const opened = found.filter(({ order }) => order.details).length;
  // JSON's escapes take room too.
  const room = Math.max(LEAST_DETAILS, ((RESULT_LIMIT - 3000 - taken) * 0.9) / opened);
  return {
    result: {
      summary: orders.isNowhere ? 'No site is saved and no shop is connected, so none was searched.' : summary,
      orders: found.map((each) => forModel(each, room)),
      ...(doubts.length > 0 && { doubts: doubts.map(withoutFreeText) }),
      ...(notes.length > 0 && { notes }),
    },
    card: {
      type: 'orders',
      orders: found.map(({ order }) => toCard(order)),
      summary,
      warnings: found.flatMap(warningFor),
      notes,
      doubts,
      unsearched: [...new Map(failed.map((source) => [source.href, source])).values()],
    },
    grants,
  };
}
