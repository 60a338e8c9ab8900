// An order's page at two moments, compared.

import { fold } from '../../page/lexicon/fold';
import { vocabulary } from '../../page/lexicon/vocabulary';
import type { Fact, Order } from '../../shared/card';

const AGO_WORD = vocabulary('ago');
const SPAN =
  /(\d+|\b(less than |about )?an?( few)?) ?([smh]|se[ckg]\p{L}*|min\p{L}*|hours?|st(un)?d\p{L}*|h[eo]u?r[ae]s?)(?!\p{L})/gu;
const TICKING = /\d:\d\d:\d\d/g;

export type Snapshot = Pick<Order, 'title' | 'facts' | 'tables' | 'text'>;

export interface Difference {
  /** Labelled fields, each with what it was. */
  changed: Fact[];
  appeared: string[];
  disappeared: string[];
}

/** Without what changes by itself: "5 min ago", and a clock that shows seconds. */
function steady(text: string): string {
  const isAge = AGO_WORD.test(fold(text));
  const timeless = isAge ? AGO_WORD.replace(fold(text), () => '').replace(SPAN, '') : text;
  return timeless.replace(TICKING, '').replace(/\s+/g, ' ').trim();
}

export const rowsOf = ({ tables = [] }: Snapshot): string[][] => tables.flatMap(({ rows }) => rows);

function linesOf(order: Snapshot, shared: Set<string>): string[] {
  return [
    ...order.facts.filter(({ label }) => !shared.has(label)).map(({ label, value }) => `${label}: ${value}`),
    ...rowsOf(order).map((cells) => cells.filter(Boolean).join(' · ')),
    ...(order.text ?? '').split('\n').map((line) => line.replace(/^#+ /, '')),
  ].filter(steady);
}

function without(lines: string[], others: string[]): string[] {
  const spare = others.map(steady);
  return lines.filter((line) => {
    const at = spare.indexOf(steady(line));
    return at < 0 || !spare.splice(at, 1);
  });
}

/** Undefined if the page says the same. */
export function differenceBetween(before: Snapshot, after: Snapshot): Difference | undefined {
  const old = new Map(before.facts.map(({ label, value }) => [label, value]));
  const kept = after.facts.filter(({ label }) => old.has(label));
  const shared = new Set(kept.map(({ label }) => label));
  const changed = kept
    .map(({ label, value }) => ({ label, value, was: old.get(label) ?? '' }))
    .filter(({ value, was }) => steady(value) !== steady(was));
  const [then, now] = [linesOf(before, shared), linesOf(after, shared)];
  const [appeared, disappeared] = [without(now, then), without(then, now)];
  return changed.length + appeared.length + disappeared.length > 0 ? { changed, appeared, disappeared } : undefined;
}

const LINES_SHOWN = 12;

function listed(label: string, lines: string[]): Fact[] {
  const more = lines.length - LINES_SHOWN;
  const value = [...lines.slice(0, LINES_SHOWN), ...(more > 0 ? [`and ${more} more lines`] : [])].join('\n');
  return value ? [{ label, value }] : [];
}

export function factsOf({ changed, appeared, disappeared }: Difference): Fact[] {
  return [...changed, ...listed('Now shows', appeared), ...listed('No longer shows', disappeared)];
}
