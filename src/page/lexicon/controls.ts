// What the controls and counts around a list are called, for folded text.
import type { Topic } from './languages';
import { LETTERS, marker, vocabulary } from './vocabulary';

export interface Wording {
  test(folded: string): boolean;
}

interface Pattern extends Wording {
  /** The groups hold the numbers. */
  exec(folded: string): RegExpExecArray | null;
}

/** A letter of any script, or a marked one. */
const LETTER = `[A-Z${LETTERS}\\u0e00-\\u0eff\\u3040-\\ud7ff]`;

function pattern(capitals: Record<string, Topic[]>, shape: RegExp): Pattern {
  const marked = marker(capitals);
  return { test: (folded) => shape.test(marked(folded)), exec: (folded) => shape.exec(marked(folded)) };
}

/** The control's whole name: "Next", "Go to next page", "Older posts". */
const turning = (way: Topic): Wording =>
  pattern(
    { W: [way], G: ['goTo'], P: ['page'], R: ['pageContents'], C: ['counter'] },
    /^(?:G+ )?(?:P+ )?W+(?: ?(?:P+|R+|\d+C?))?$/,
  );

export const NEXT = turning('next');
export const PREVIOUS = turning('previous');

/** "Load 20 more orders" in any order of words, but not "More" alone, "More actions" or "Show more filters". */
export const LOAD_MORE: Wording = pattern(
  { M: ['more'], F: ['following'], L: ['load'], R: ['rows', 'order'], K: ['linking', 'counter'] },
  /^(?=.*M|(?=.*\d)(?=.*L).*F)(?=.*(?:[LR]|\d \d))[MFLRK\d ]+$/,
);

const markTools = marker({ T: ['tool'] });
const TOOL_FIRST = pattern({ T: ['toolFirst'] }, /^T/);
const TOOL_LAST = pattern({ T: ['toolLast'] }, /T$/);
const ONWARD = vocabulary('more', 'following', 'next', 'previous');
const ORNAMENTS = new RegExp(`^(?:(?!${LETTER})\\D)+|(?:(?!${LETTER})\\D){1,9}$`, 'g');

/** The whole name of a control that plainly leads to no more rows: "Export as CSV", "+ New order", "Back to top". */
export const LIST_TOOL: Wording = {
  test(folded) {
    const name = folded.replace(ORNAMENTS, '');
    return /^T+$/.test(markTools(name)) || ((TOOL_FIRST.test(name) || TOOL_LAST.test(name)) && !ONWARD.test(name));
  },
};

export const SEARCH: Wording = pattern({ N: ['notSearch'], S: ['search'] }, /S/);
export const SEARCH_PARAMETER = /^(?:q|s|query|term|search)$/i;

/** Wizards have "Next" and "Back" too. */
export const STEP: Wording = pattern({ S: ['step'] }, /S ?\d/);

/** In Latin and Cyrillic script the word must come first: "All statuses", but not "Paid in all". */
export const EVERYTHING: Wording = pattern({ E: ['everything'] }, /^[^a-zа-я]*E/);

export const PAGE_WORD: Wording = vocabulary('page');

const markPageSize = marker({ P: ['page'], B: ['per'] });
const SIZE = new RegExp(`\\d+ ?(?:${LETTER}+ ?)?(?:/|B+) ?P+`, 'g');

/** "100 per page" is no count of the list. For `text.replace(PAGE_SIZE, '')`. */
export const PAGE_SIZE = {
  [Symbol.replace]: (folded: string, by: string): string =>
    [...markPageSize(folded).matchAll(SIZE)].reduceRight(
      (text, { 0: size, index }) => text.slice(0, index) + by + text.slice(index + size.length),
      folded,
    ),
};

/** "2 / 9" or "Page 2 of 9". */
export const PAGE_OF = pattern(
  { P: ['page', 'ordinal'], T: ['total'] },
  new RegExp(`^(\\d+) ?/ ?(\\d+)(?: ?P+)?$|P ?(\\d+) ?(?:P ?)?(?:${LETTER}{1,3}|/) ?T? ?(\\d+)`),
);

/** "120 orders", "Total 120" or "Orders (120)". */
export const ROW_COUNT = pattern(
  { R: ['order', 'rows'], T: ['total'], F: ['found'], C: ['counter'] },
  new RegExp(`^(?:T+:? ?|${LETTER}{1,3} )?(\\d+) ?(?:R+|C)(?: (?:F+|T+))?$|^T+ (\\d+)$|^R+ ?\\((\\d+)\\)$`),
);
