/** One way to read a table. The query runs once for each way that the page leaves open. */
export interface Reading {
  locale: string | undefined;
  notes: Set<string>;
  /** The rows that the answer shows whole. */
  quoted: Set<string[]>;
  /** Picks one of two interpretations, each in words that follow "if". */
  isFirstOf(first: string, second: string): boolean;
}

const DOUBT_LIMIT = 3;

/** Runs `answer` under every combination of the doubts that it meets. */
export function underEveryReading<Answer>(
  locale: string | undefined,
  answer: (reading: Reading) => Answer,
  quoted = new Set<string[]>(),
): { assuming: string; answer: Answer }[] {
  const answers: { assuming: string; answer: Answer }[] = [];
  const waiting = [new Map<string, string>()];
  for (const chosen of waiting) {
    const isFirstOf = (first: string, second: string): boolean => {
      if (!chosen.has(first)) {
        if (chosen.size === DOUBT_LIMIT) throw new Error('Too many columns are ambiguous. Ask about fewer at once.');
        waiting.push(new Map(chosen).set(first, second));
        chosen.set(first, first);
      }
      return chosen.get(first) === first;
    };
    const result = answer({ locale, notes: new Set(), quoted, isFirstOf });
    answers.push({ assuming: `if ${[...chosen.values()].join(' and ')}`, answer: result });
  }
  return answers;
}
