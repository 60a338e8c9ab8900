import type { ToolOutput } from '../../agent/tool';
import type { Fact, PlainCard } from '../../shared/card';

type FactsCard = Extract<PlainCard, { type: 'facts' }>;

/** A fact, or nothing where the service gave no value. */
export function factIf(label: string, value: string | null | undefined, more?: Pick<Fact, 'href' | 'note'>): Fact[] {
  return value ? [{ label, value, ...more }] : [];
}

/** Facts as the model reads them: label to value, with its note and link. */
export function recordOf(facts: readonly Fact[]): Record<string, string> {
  const record: Record<string, string> = {};
  for (const { label, value, note, href } of facts) {
    const text = [value, note && `(${note})`, href].filter(Boolean).join(' ');
    record[label] = Object.hasOwn(record, label) ? `${record[label]}; ${text}` : text;
  }
  return record;
}

/** The model and the user get the same facts. */
export function factsOutput(card: Omit<FactsCard, 'type'>): ToolOutput {
  const { title, facts, sources, notes } = card;
  return {
    result: {
      title,
      ...recordOf(facts),
      ...(sources && { source: sources.map(({ name }) => name).join(', ') }),
      ...(notes?.length && { notes }),
    },
    card: { type: 'facts', ...card },
  };
}

export function inUtc(time: string | number | null | undefined): string | undefined {
  return time ? `${new Date(time).toISOString().slice(0, 16).replace('T', ' ')} UTC` : undefined;
}
