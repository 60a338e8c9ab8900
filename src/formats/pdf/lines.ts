import { lowered, raised, struck } from '../marks';
import { hasRightToLeft, readingOrder } from './bidi';
import { around, type Box, type Group, partOf, type Run } from './runs';

/** Text on one baseline, up to a gap that is wide enough to part columns. */
export interface Line extends Box {
  text: string;
  size: number;
  baseline: number;
  group?: Group;
  /** Its parts, if narrower gaps part them too. */
  split?(): Line[];
}

// Distances are in font sizes.
const COLUMN_GAP = 0.85;
const NARROW_GAP = 0.25;
const WORD_GAP = 0.12;
const SMALLER = 0.9;

/** Stands after a hyphen at a line's end, until the whole document can tell whether the word has one. */
export const WRAP = '\u00ad';
const TICK = /^[☐☑☒]$/;
const UNSPACED = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Thai}]$/u;

function isOnLine(run: Run, lead: Run): boolean {
  const [small, large] = run.size < lead.size ? [run.size, lead.size] : [lead.size, run.size];
  return (
    Math.abs(run.baseline - lead.baseline) < (small < large * SMALLER ? Math.min(large * 0.6, small) : large * 0.4)
  );
}

function lineOf(runs: Run[], isMirrored: boolean): Line {
  const longest = runs.reduce((most, run) => (run.text.length > most.text.length ? run : most));
  // A mark may be longer than the figure that it stands on.
  const main = runs.find((run) => run.size * SMALLER > longest.size && longest.text.length < 8) ?? longest;
  const pieces: { text: string; form?: (text: string) => string; space: string }[] = [];
  const seen = isMirrored ? runs.toReversed() : runs;
  for (const [index, run] of seen.entries()) {
    const before = seen[index - 1];
    const gap = before ? -Math.min(run.right - before.left, before.right - run.left) / main.size : 0;
    const isSpaced = gap > WORD_GAP || (run.isSpaced && gap > WORD_GAP / 4 && !hasRightToLeft(run.text));
    const lift = (main.baseline - run.baseline) / main.size;
    const isSmall = run.size < main.size * SMALLER;
    const isRaised = lift > (isSmall ? 0.15 : 0.25) && (isSmall || /^\d+$/.test(run.text));
    const form = run.isStruck ? struck : isRaised ? raised : isSmall && lift < -0.08 ? lowered : undefined;
    const [last, space] = [pieces.at(-1), isSpaced ? ' ' : ''];
    if (last && last.form === form) last.text += space + run.text;
    else pieces.push({ text: run.text, form, space });
  }
  const text = readingOrder(pieces.map(({ text, form, space }) => space + (form?.(text) ?? text)).join(''), isMirrored)
    .replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize('NFKC'))
    .replace(/^[\p{Co}·](?=\s|$)/u, '•')
    .replace(/[\p{Co}\p{Cc}]/gu, '\ufffd');
  const { left, right } = around(runs);
  const { size, baseline, top, bottom, group } = main;
  return { text: text.trim(), left, right, top, bottom, size, baseline, group };
}

/** A single space may be all that parts a figure from the next cell. */
function afterFigure(run: Run, isMirrored: boolean): Run[] {
  const end = /^[-\d.,%]+(?= [-\d%])/.exec(run.text)?.[0].length;
  return end ? [partOf(run, 0, end, isMirrored), partOf(run, end + 1, run.text.length, isMirrored)] : [run];
}

/** Text that starts well inside other text is another line, or the cell beside one that overflows. An accent is not. */
function isNear(run: Run, before: Run, right: number, gap: number): boolean {
  const isInside = right - run.left > run.size * 1.5 && run.text.length > 1;
  return !isInside && run.left - right < Math.max(run.size, before.size) * gap;
}

/** A tick stands a little apart from its label, and accounts set a currency sign at the far side of its figure's cell. */
function belongsTo(sign: Run, run: Run): boolean {
  if (TICK.test(sign.text)) return !TICK.test(run.text) && run.left - sign.right < run.size * 2;
  return /^\p{Sc}$/u.test(sign.text) && /^[(\d]/.test(run.text);
}

export function linesOf(runs: Run[], isMirrored: boolean, gap = COLUMN_GAP): Line[] {
  const baselines: Run[][] = [];
  let lead: Run | undefined;
  for (const run of runs) {
    if (lead && isOnLine(run, lead)) baselines.at(-1)?.push(run);
    else {
      baselines.push([run]);
      lead = run;
    }
    if (run.size > lead.size) lead = run;
  }
  return baselines.flatMap((baseline) => {
    const parts: Run[][] = [];
    let right = -Infinity;
    for (const run of baseline.sort((a, b) => a.left - b.left)) {
      const part = parts.at(-1);
      const before = part?.at(-1);
      const isJoined =
        part && before && (isNear(run, before, right, gap) || (part.length === 1 && belongsTo(before, run)));
      if (isJoined) part.push(run);
      else parts.push([run]);
      right = isJoined ? Math.max(right, run.right) : run.right;
    }
    // Spaced dots that lead the eye across a form are no cells.
    const isLeader = (part?: Run[]): boolean => part?.length === 1 && part[0]?.text === '.';
    const cells = parts.filter((part, at) => !isLeader(part) || !(isLeader(parts[at - 1]) || isLeader(parts[at + 1])));
    return cells.map((part) => ({
      ...lineOf(part, isMirrored),
      split: () =>
        linesOf(
          part.flatMap((run) => afterFigure(run, isMirrored)),
          isMirrored,
          NARROW_GAP,
        ),
    }));
  });
}

/** Joins a line to the text that it continues. */
function unwrap(text: string, next: string): string {
  const end = text.slice(-2);
  if (/\p{L}[-‐]/u.test(end) && /^\p{L}/u.test(next)) return text + WRAP + next;
  const isInAddress = /[/@_=?&]$/.test(end) && /(:\/\/|www\.|@)\S*$/.test(text.slice(-200));
  return !text || /[\p{L}\d][-‐–—]/u.test(end) || UNSPACED.test(end) || isInAddress ? text + next : `${text} ${next}`;
}

export const textOf = (lines: Line[]): string => lines.reduce((text, line) => unwrap(text, line.text), '');
