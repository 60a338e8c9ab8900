import { fold, squash } from '../../page/lexicon/fold';
import type { PageOrder } from '../../page/records/order';
import type { Fact } from '../../shared/card';
import type { FoundOrder } from '../orders/lookup';

export function ageOf(minutes: number): string {
  return minutes < 120 ? `${minutes} min` : `${Math.floor(minutes / 60)} hours`;
}

/** Both readings' fields. Where they differ, an old row gives way, and says how old it is. */
export function withPage(row: FoundOrder, { facts, tables, text, details }: PageOrder): FoundOrder {
  const { minutesOld, ...order } = row;
  const isSaid = ({ label, value }: Fact, others: Fact[]): boolean =>
    others.some((other) => fold(other.label) === fold(label) && fold(other.value) === fold(value));
  const kept = row.facts.map((fact) =>
    !minutesOld || fact.value === row.title || facts.some(({ value }) => fold(value) === fold(fact.value))
      ? fact
      : { ...fact, label: `${fact.label} (list, ${ageOf(minutesOld)} old)` },
  );
  const added = facts
    .filter((fact) => !isSaid(fact, kept) && squash(fact.value) !== squash(row.title))
    .map((fact) =>
      kept.some(({ label }) => fold(label) === fold(fact.label))
        ? { ...fact, label: `${fact.label} (order’s page)` }
        : fact,
    );
  return { ...order, facts: [...kept, ...added], tables, text, details };
}
