import { fold, squash } from '../lexicon/fold';
import { HEADER_RULE } from './lines';

const HEADING = /^#+ /;
const LONG_NUMBER = 10;
const REPEATED_HEADER_LIMIT = 2000;
/** A record's other fields mostly follow the one that names it. */
const LINES_BEFORE = 3;
const LINES_AFTER = 8;
const SHARE_OF_BEST_SCORE = 0.4;
const LINES_IN_A_SECTION = 40;

function* pieces(line: string, limit: number): Generator<string> {
  let from = 0;
  while (line.length - from > limit) {
    const space = line.slice(from, from + limit).lastIndexOf(' ') + 1;
    const splitsPair = /[\uD800-\uDBFF]/.test(line.charAt(from + limit - 1));
    const length = space > limit / 2 ? space : limit - Number(splitsPair);
    yield line.slice(from, from + length);
    from += length;
  }
  yield line.slice(from);
}

/** Splits between lines where it can. A part that begins inside a table begins with that table's header. */
export function splitIntoParts(text: string, limit: number): string[] {
  const parts: string[] = [];
  const lines = text.split('\n');
  let [part, header] = ['', ''];
  lines.forEach((line, index) => {
    if (line[0] !== '|' || lines[index + 1] === HEADER_RULE) header = '';
    for (const piece of pieces(line, limit - header.length - 1)) {
      if (part.length + piece.length >= limit) {
        parts.push(part.slice(0, -1));
        part = header;
      }
      part += `${piece}\n`;
    }
    const above = lines[index - 1] ?? '';
    if (line === HEADER_RULE && above.length < Math.min(REPEATED_HEADER_LIMIT, limit / 2))
      header = `${above}\n${line}\n`;
  });
  return [...parts, part.slice(0, -1)];
}

function termsOf(query: string): RegExp[] {
  const words = Array.from(new Intl.Segmenter(undefined, { granularity: 'word' }).segment(fold(query))).filter(
    ({ segment }) => /[\p{L}\p{N}]/u.test(segment),
  );
  return [...new Set(words.map(({ segment }) => segment))].map((word) => {
    // A plural finds its singular; 1042 does not find 10421, nor "id" "paid".
    const stem = word.replace(/(?<=[a-z]{3})e?s$/, '').replace(/[^\p{L}\p{N}]/gu, '.');
    const start = /^\d/.test(word) ? '(?<!\\d)' : /^[a-z]/.test(word) ? '(?<![a-z])' : '';
    return new RegExp(start + stem + (/\d$/.test(word) ? '(?!\\d)' : ''), 'u');
  });
}

/** Rare words count for more, so "status of order 1042" finds that order's row and not every row. */
function bestLines(lines: string[], query: string): number[] {
  const folded = lines.map((line) => fold(line.replace(/\]\([a-z]+\d+/g, '](')));
  // A long number is the same however it is spaced.
  const whole = squash(query);
  const holders =
    /\d/.test(whole) && whole.length >= LONG_NUMBER
      ? folded.flatMap((line, index) => (squash(line).includes(whole) ? index : []))
      : [];
  if (holders.length > 0) return holders;
  const scores = lines.map(() => 0);
  for (const term of termsOf(query)) {
    const hits = folded.flatMap((line, index) => (term.test(line) ? index : []));
    for (const index of hits) scores[index] = (scores[index] ?? 0) + Math.log(1 + lines.length / hits.length);
  }
  const best = scores.reduce((most, score) => Math.max(most, score), 0);
  return scores.flatMap((score, index) => (score > 0 && score >= best * SHARE_OF_BEST_SCORE ? index : []));
}

/** The lines that match, each with its heading and its table's header or its neighbours. "…" marks what is left out. */
export function relevantText(text: string, query: string): string {
  const lines = text.split('\n');
  const matches = new Set(bestLines(lines, query));
  const kept = new Set<number>();
  let [heading, rule] = [-1, -1];
  lines.forEach((line, index) => {
    if (HEADING.test(line)) heading = index;
    if (line === HEADER_RULE) rule = index;
    else if (line[0] !== '|') rule = -1;
    if (!matches.has(index)) return;
    kept
      .add(heading)
      .add(index)
      .add(rule)
      .add(rule - 1);
    if (line[0] === '|') return;
    for (let near = index - LINES_BEFORE; near <= index + LINES_AFTER; near++) kept.add(near);
    // A heading that matches brings its section.
    const level = HEADING.exec(line)?.[0].length ?? 0;
    for (let next = index + 1; level > 0 && next < Math.min(lines.length, index + LINES_IN_A_SECTION); next++) {
      if ((HEADING.exec(lines[next] as string)?.[0].length ?? Infinity) <= level) break;
      kept.add(next);
    }
  });
  return lines
    .flatMap((line, index) => (kept.has(index) ? line : index > 0 && kept.has(index - 1) ? '…' : []))
    .join('\n');
}
