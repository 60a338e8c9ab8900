import type { Labelled } from '../../agent/tool';

/** What an answer, or an error, gives away of the table. */
export interface Quoted {
  /** The rows that it shows whole. */
  rows: Set<string[]>;
  /** The cells that stand in it apart from their column's name, for masking. */
  cells: Labelled[];
}

/** One way to read a table. The query runs once for each way that the page leaves open. */
export interface TableReading {
  locale: string | undefined;
  notes: Set<string>;
  /** What makes a figure unsure or partial. */
  doubts: Set<string>;
  quoted: Quoted;
  /** Picks one of two interpretations, each in words that follow "if". */
  isFirstOf(first: string, second: string): boolean;
}

const CHOICE_LIMIT = 3;

/** Runs `answer` under every combination of the choices that it meets. */
export function underEveryReading<Answer>(
  locale: string | undefined,
  answer: (reading: TableReading) => Answer,
  quoted: Quoted,
): { assuming: string; answer: Answer }[] {
  const answers: { assuming: string; answer: Answer }[] = [];
  const waiting = [new Map<string, string>()];
  for (const chosen of waiting) {
    const isFirstOf = (first: string, second: string): boolean => {
      if (!chosen.has(first)) {
        if (chosen.size === CHOICE_LIMIT) throw new Error('Too many columns are ambiguous for one question.');
        waiting.push(new Map(chosen).set(first, second));
        chosen.set(first, first);
      }
      return chosen.get(first) === first;
    };
    const result = answer({ locale, notes: new Set(), doubts: new Set(), quoted, isFirstOf });
    answers.push({ assuming: `if ${[...chosen.values()].join(' and ')}`, answer: result });
  }
  return answers;
}
