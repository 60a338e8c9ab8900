import type { PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { isRightToLeft, visualOrder } from './bidi';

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

type Items = Awaited<ReturnType<PDFPageProxy['getTextContent']>>['items'];

const ASCENT = 0.8;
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

/** A page's text in the order that it is drawn. */
export function sheetOf(items: Items): Sheet {
  const runs: Run[] = [];
  const marks: { id?: string | null; tag?: string }[] = [];
  let isSpaced = false;
  for (const item of items) {
    if (!('str' in item)) {
      if (item.type === 'endMarkedContent') marks.pop();
      else marks.push(item);
      continue;
    }
    if (!item.str.trim()) {
      isSpaced ||= item.str !== '';
      continue;
    }
    const [a, b, , , x, y] = item.transform;
    const isVertical = item.dir === 'ttb';
    const degrees = isVertical ? -90 : (Math.atan2(b, a) * 180) / Math.PI;
    // The lines of a scan's text layer lean a little.
    const turn = Math.abs(degrees) < 4 ? 0 : Math.round(degrees);
    const [left, baseline] = upright(x, y, turn);
    const [length, size] = isVertical ? [item.height, item.width] : [item.width, item.height];
    const mark = marks.at(-1);
    const isLigature = mark?.tag === 'Span' && !mark.id && item.str.length <= 3;
    runs.push({
      text: visualOrder(item.str, item.dir, isLigature).replace(/[\uf0a8-\uf0fe]/g, (sign) => DINGBATS[sign] ?? sign),
      left,
      right: left + length,
      ...onBaseline(baseline, size || 1),
      isSpaced,
      turn,
      tag: marks.findLast(({ id }) => id)?.id ?? undefined,
    });
    isSpaced = false;
  }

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
