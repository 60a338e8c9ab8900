import { fold, squash } from '../../page/lexicon/fold';
import { EMAIL, kindOf } from '../../page/lexicon/kinds';
import type { FoundOrder as Order, TabLookup } from '../orders/lookup';

/** One page may show a number without the prefix or zeros that another gives it. */
export function isSameNumber(a: string, b: string): boolean {
  const [first, second] = [a, b].map((title) => squash(title).replace(/^0+/, '')) as [string, string];
  const bare = (number: string): string => number.replace(/^\p{L}+0*/u, '');
  return first === second || bare(first) === second || first === bare(second);
}

/** What tells apart orders with one number, weightiest first: emails, tracking numbers, amounts. */
function marksOf({ title, facts }: Order): string[][] {
  const values = facts.map(({ value }) => value).filter((value) => !value.includes(title));
  return [
    facts.flatMap(({ value }) => fold(value).match(EMAIL) ?? []),
    values.filter((value) => kindOf(value) === 'code' && squash(value).length >= 12).map(squash),
    values
      .filter((value) => kindOf(value) === 'money')
      .map((value) => value.replace(/[.,]00(?!\d)/, '').replace(/\D/g, '')),
  ];
}

/** Two shops may each have an order 1042, so the weightiest mark that both show must agree, or else a name. */
function isSameOrder(a: Order, b: Order): boolean {
  if (!isSameNumber(a.title, b.title)) return false;
  const theirs = marksOf(b);
  const [verdict] = marksOf(a).flatMap((marks, kind) =>
    marks.length > 0 && theirs[kind]?.length ? marks.some((mark) => theirs[kind]?.includes(mark)) : [],
  );
  const names = ({ facts }: Order): string[] =>
    facts
      .map(({ value }) => value)
      .filter((value) => /^\p{Lu}\S+( \p{Lu}\S+)+$/u.test(value))
      .map(fold);
  return verdict ?? ((a.link !== undefined && a.link === b.link) || names(a).some((name) => names(b).includes(name)));
}

/** Adds what only `other` says. Where the two disagree, both values stay. */
function joined(order: Order, other: Order): Order {
  const from = URL.parse(other.source?.href ?? other.place?.tab.origin ?? '')?.host ?? 'another page';
  const added = other.facts
    .filter(({ value }) => value !== other.title && !order.facts.some((fact) => fold(fact.value) === fold(value)))
    .map((fact) => ({ ...fact, label: `${fact.label} (${from})` }));
  // The order's own page has more to say than its row, whichever was read first.
  // What is only a ticket's panel gives way to that page, once it is opened.
  const rest = order.link ? {} : other;
  return { ...rest, place: undefined, minutesOld: undefined, ...order, facts: [...order.facts, ...added] };
}

/** One result from several pages' lookups, the most trusted first. An order that several show counts once. */
export function mergeLookups(lookups: TabLookup[]): TabLookup {
  const orders: Order[] = [];
  let repeats = 0;
  for (const lookup of lookups) {
    const unpaired = new Set(orders.keys());
    for (const order of lookup.orders) {
      const twin = [...unpaired].find((place) => isSameOrder(orders[place] as Order, order));
      if (twin === undefined) orders.push(order);
      else {
        orders[twin] = joined(orders[twin] as Order, order);
        unpaired.delete(twin);
        repeats++;
      }
    }
  }
  return {
    orders,
    count: lookups.reduce((sum, { count }) => sum + count, 0) - repeats,
    searched: {
      rows: lookups.reduce((sum, { searched }) => sum + searched.rows, 0),
      complete: lookups.every(({ searched }) => searched.complete),
    },
    doubts: [...new Set(lookups.flatMap(({ doubts }) => doubts))],
    nearby: lookups.flatMap(({ nearby }) => nearby),
    notes: [...new Set(lookups.flatMap(({ notes }) => notes))],
    grants: [...new Set(lookups.flatMap(({ grants }) => grants))],
    isSiteSearch: lookups.some(({ isSiteSearch }) => isSiteSearch),
    skipped: lookups.flatMap(({ skipped = [] }) => skipped),
    failed: lookups.flatMap(({ failed = [] }) => failed),
  };
}
