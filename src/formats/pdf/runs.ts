import { isRightToLeft, visualOrder } from './bidi';
import type { Text } from './drawing';
import type { Letter } from './letters';

/** In points, with y running down the page and x the way that the page is read. */
export interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** A paragraph, as the file's tags give it. */
export interface Group {
  role: 'heading' | 'item' | 'text';
}

/** A piece of a line, in one font. Its characters are in the order that they are seen in, from the left. */
export interface Run extends Box {
  text: string;
  size: number;
  baseline: number;
  /** The file has a space between this and the run before. */
  isSpaced?: boolean;
  /** Turned against the rest of the page, in degrees. */
  turn: number;
  /** How the file's tags refer to it. */
  tag?: string;
  group?: Group;
  isStruck?: boolean;
}

export interface Sheet {
  runs: Run[];
  /** The page is read from the right, so x is mirrored and one layout serves both directions. */
  isMirrored: boolean;
  /** Where a rectangle in the file's own coordinates lies among the runs. */
  place(rect: ArrayLike<number>): Box;
}

// Distances are in font sizes.
/** Between these, the gap before a letter keeps it in its run. */
const [OVERLAP, WIDEST_SPACE] = [-0.2, 0.6];
const NARROWEST_SPACE = 0.102;
const SHIFT = 0.25;
const ASCENT = 0.8;
const PLAIN = /^[ -~]$/;
const ACCENT = /^\p{Mn}+$/u;
/** Ticks and boxes in Wingdings, which reach a PDF as private characters. */
const DINGBATS: Record<string, string> = { '\uf0fc': '✓', '\uf0fb': '✗', '\uf0fe': '☑', '\uf0fd': '☒', '\uf0a8': '☐' };

export const middle = ({ top, bottom }: Box): number => (top + bottom) / 2;
export const centre = ({ left, right }: Box): number => (left + right) / 2;
export const overlap = (a: Box, b: Box): number => Math.min(a.right, b.right) - Math.max(a.left, b.left);

export function around(boxes: Box[]): Box {
  const box = { left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity };
  for (const { left, right, top, bottom } of boxes) {
    box.left = Math.min(box.left, left);
    box.right = Math.max(box.right, right);
    box.top = Math.min(box.top, top);
    box.bottom = Math.max(box.bottom, bottom);
  }
  return box;
}

export const onBaseline = (baseline: number, size: number): Pick<Run, 'baseline' | 'size' | 'top' | 'bottom'> => ({
  baseline,
  size,
  top: baseline - size * ASCENT,
  bottom: baseline + size * (1 - ASCENT),
});

function usualTurn(runs: Run[]): number {
  const lengths = new Map<number, number>();
  for (const { turn, text } of runs) lengths.set(turn, (lengths.get(turn) ?? 0) + text.length);
  return [...lengths].reduce((most, next) => (next[1] > most[1] ? next : most), [0, 0])[0];
}

/** Some of a run's characters, placed by their share of it. */
export function partOf(run: Run, start: number, end: number, isMirrored: boolean): Run {
  const step = (run.right - run.left) / run.text.length;
  const left = run.left + step * (isMirrored ? run.text.length - end : start);
  return {
    ...run,
    text: run.text.slice(start, end),
    left,
    right: left + step * (end - start),
    isSpaced: run.isSpaced && start === 0,
  };
}

/** A run's words, and the blanks of underscores between them. */
export const wordsIn = (run: Run, isMirrored: boolean): Run[] =>
  Array.from(run.text.matchAll(/_{2,}|(?:(?!__)\S)+/g), ({ 0: word, index }) =>
    partOf(run, index, index + word.length, isMirrored),
  );

function upright(x: number, y: number, degrees: number): [number, number] {
  if (degrees === 0) return [x, -y];
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return [x * cos + y * sin, x * sin - y * cos];
}

function shownBy({ text, start, end }: Letter): string {
  // A soft hyphen that takes up room is a hyphen.
  if (text === '\u00ad' && end > start) return '-';
  return DINGBATS[text] ?? visualOrder(text.replace(/^\p{Cf}+$/u, ''), 'rtl');
}

/** Joins letters that follow one another. A space is told by its gap, since many files draw none. */
function runsOf(texts: Text[]): Run[] {
  const runs: Run[] = [];
  let run: Run | undefined;
  let before: Text | undefined;
  let lastBaseline = 0;
  let isSpaced = false;
  for (const text of texts) {
    const { forward, tag, font } = text;
    const size = text.size || 1;
    const degrees = (Math.atan2(forward[1], forward[0]) * 180) / Math.PI;
    // The lines of a scan's text layer lean a little.
    const turn = Math.abs(degrees) < 4 ? 0 : Math.round(degrees);
    const [origin, baseline] = upright(...text.origin, turn);
    const isAlike = run?.turn === turn && run.tag === tag && Math.abs(run.size - size) < size / 100;
    let goesOn = isAlike && font.name === before?.font.name && Math.abs(baseline - lastBaseline) < size * SHIFT;
    for (const letter of text.letters) {
      const seen = PLAIN.test(letter.text) ? letter.text : shownBy(letter);
      if (!seen.trim()) {
        isSpaced ||= seen !== '';
        continue;
      }
      if (run && (ACCENT.test(seen) || (goesOn && !isSpaced && letter.end === letter.start))) {
        run.text += seen;
        continue;
      }
      const left = origin + letter.start;
      const gap = run ? (left - run.right) / size : 0;
      const isSqueezed = isSpaced && gap <= NARROWEST_SPACE;
      if (run && goesOn && gap >= OVERLAP && gap <= WIDEST_SPACE && !isSqueezed) {
        run.text += gap > NARROWEST_SPACE ? ` ${seen}` : seen;
        run.right = origin + letter.end;
      } else {
        run = { text: seen, left, right: origin + letter.end, ...onBaseline(baseline, size), isSpaced, turn, tag };
        runs.push(run);
      }
      goesOn = true;
      isSpaced = false;
      before = text;
      lastBaseline = baseline;
    }
  }
  return runs;
}

/** A page's text in the order that it is drawn. */
export function sheetOf(texts: Text[]): Sheet {
  const runs = runsOf(texts);
  const usual = usualTurn(runs);
  const isMirrored = isRightToLeft(runs.map(({ text }) => text).join(''));
  for (const run of runs) {
    run.turn -= usual;
    if (isMirrored) [run.left, run.right] = [-run.right, -run.left];
  }
  function place(rect: ArrayLike<number>): Box {
    const corners = [0, 2].map((at) => upright(rect[at] ?? 0, rect[at + 1] ?? 0, usual));
    return around(
      corners.map(([x, y]) => ({ left: isMirrored ? -x : x, right: isMirrored ? -x : x, top: y, bottom: y })),
    );
  }
  return { runs, isMirrored, place };
}
