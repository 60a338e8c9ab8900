// A ticket's orders, as the user sees them and as the model gets them.
import type { Card } from '../../agent/card';
import { personalKindUnder } from '../../agent/masking/labels';
import { clip } from '../../agent/text';
import { RESULT_LIMIT, type ToolOutput } from '../../agent/tool';
import { recordOf } from '../../services/facts';
import { anyOf } from '../../services/shops/connected';
import { toCard } from '../order-pages/card';
import type { TicketOrder, TicketOrders } from './orders';

const NOWHERE =
  'To see this sender’s orders here, open your shop’s order list and choose “Save as order page” in the tab menu, or connect a shop in Settings.';
const WITHHELD = 'Its details are withheld. Give none out, and ask the sender to write from the address on the order.';
const LEAST_DETAILS = 200;

/** It may be a namesake's. */
export const isByNameAlone = ({ foundBy, tie }: TicketOrder): boolean => foundBy === 'name' && tie === 'name';

function howFound({ foundBy, tie }: TicketOrder): string {
  if (foundBy === 'number') return 'Named in the ticket';
  return tie === foundBy ? `Found by ${foundBy}` : `Found by ${foundBy}, with the sender’s ${tie}`;
}

function warningFor({ order, tie }: TicketOrder): string[] {
  return tie === 'stranger' ? [`The sender is not the buyer of order ${order.title}.`] : [];
}

function cautionFor(each: TicketOrder): string[] {
  const { order, tie } = each;
  if (isByNameAlone(each)) return ['Another customer may have the same name.'];
  if (tie === 'name') return [`Only the sender’s name ties them to order ${order.title}.`];
  return tie === 'unknown' ? [`Whether the sender bought order ${order.title} could not be checked.`] : [];
}

function summaryOf({ found, unmatched, tried, isNowhere }: TicketOrders): string {
  if (isNowhere) return NOWHERE;
  const groups = [...Map.groupBy(found, howFound)].map(
    ([how, group]) => `${how}: ${group.map(({ order }) => order.title).join(', ')}.`,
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
  if (!isByNameAlone(each)) return { ...head, fields: recordOf(facts), details: details && clip(details, room) };
  const impersonal = facts.filter(({ label, value }) => !personalKindUnder(label) && !value.includes('@'));
  return { ...head, fields: recordOf(impersonal) };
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
      ...(doubts.length > 0 && { doubts }),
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
