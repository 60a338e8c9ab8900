import { clip } from '../../shared/text';
import { hideSecrets } from '../sensitive';
import { textAround } from '../text/region';
import type { Box } from '../view/box';
import type { Doubt } from './doubts';

const MOST_DOUBTS = 8;
const MOST_PLACES_QUOTED = 3;
const LONGEST_QUOTE = 1200;

/** What was read of one list, and what may have been missed. */
export interface Coverage {
  rows: number;
  doubts: Doubt[];
  notes?: string[];
  /** Where the page has text that bears on a note. */
  near?: Box[];
  /** The answer was found before the end, which is no shortfall. */
  endedEarly?: boolean;
}

export interface Verdict {
  rows: number;
  complete: boolean;
  doubts: string[];
  notes: string[];
  /** The page's text around what is in doubt. */
  nearby: string[];
}

const distinct = (texts: string[]): string[] => [...new Set(texts.map((text) => hideSecrets(text)))];

/** The only place that says "complete": every row was reached, and nothing is left unexplained. */
export function verdictOf(parts: Coverage[]): Verdict {
  const doubts = parts.flatMap(({ doubts }) => doubts);
  const places = new Set([...doubts, ...parts].flatMap(({ near }) => near ?? []));
  return {
    rows: parts.reduce((sum, { rows }) => sum + rows, 0),
    complete: doubts.length === 0 && !parts.some(({ endedEarly }) => endedEarly),
    doubts: distinct(doubts.map(({ text }) => text)).slice(0, MOST_DOUBTS),
    notes: distinct(parts.flatMap(({ notes = [] }) => notes)),
    nearby: [...new Set([...places].slice(0, MOST_PLACES_QUOTED).map((box) => clip(textAround(box), LONGEST_QUOTE)))],
  };
}
