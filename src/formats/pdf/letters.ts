import { Util } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { type Bounds, boundsOf, type Point } from './shapes';

/** The parts of pdf.js's fonts and glyphs that place text. A font that could not be loaded has none of them. */
export interface Font {
  name?: string;
  fontMatrix?: number[];
  bbox?: number[];
  vertical?: boolean;
  isType3Font?: boolean;
}

export interface Glyph {
  unicode: string;
  width: number;
  vmetric?: number[];
  isSpace: boolean;
}

/** How text is set, in the terms of the PDF standard. */
export interface Type {
  font: Font;
  fontSize: number;
  charSpacing: number;
  wordSpacing: number;
  stretch: number;
  rise: number;
}

/** `start` and `end` are measured along the baseline, from its text's origin. */
export interface Letter {
  text: string;
  start: number;
  end: number;
}

/** Letters that are drawn in one go. In the file's coordinates. */
export interface Lettering {
  letters: Letter[];
  font: Font;
  size: number;
  origin: Point;
  /** One point along the baseline, and one font size up from it. */
  forward: Point;
  up: Point;
}

/** The unit of glyphs' widths, and of the spacing between them. */
const UNIT = 0.001;

/** A font that is drawn as pictures may have glyphs of any height, whatever size it is set in. */
function heightOf({ isType3Font, bbox, fontMatrix }: Font): number {
  const height = isType3Font ? Math.abs(((bbox?.[3] ?? 0) - (bbox?.[1] ?? 0)) * (fontMatrix?.[3] ?? 0)) : 0;
  return height > 3 ? height : 1;
}

/** Places glyphs, and gives the text matrix that follows them. A number among them moves the next one back. */
export function setText(
  glyphs: (Glyph | number)[],
  type: Type,
  pen: number[],
  matrix: number[],
): [Lettering, number[]] {
  const { font, fontSize, charSpacing, wordSpacing, stretch, rise } = type;
  const { vertical } = font;
  const [a, b, c, d, x, y] = Util.transform(matrix, pen) as [number, number, number, number, number, number];
  // A negative size or stretch writes backwards.
  const sign = Math.sign(vertical ? -fontSize : fontSize * stretch) || 1;
  const [dx, dy] = vertical ? [c, d] : [a, b];
  const scale = Math.hypot(dx, dy) * sign;
  const glyphScale = (font.fontMatrix?.[0] ?? UNIT) * fontSize;
  const widen = vertical ? 1 : stretch;

  const letters: Letter[] = [];
  let moved = 0;
  for (const glyph of glyphs) {
    if (typeof glyph === 'number') {
      moved -= glyph * UNIT * fontSize * widen;
      continue;
    }
    const end = moved + (vertical ? (glyph.vmetric?.[0] ?? -glyph.width) : glyph.width) * glyphScale * widen;
    letters.push({ text: glyph.unicode, start: moved * scale, end: end * scale });
    moved = end + (charSpacing + (glyph.isSpace ? wordSpacing : 0)) * widen;
  }

  const height = fontSize * heightOf(font);
  const up: Point = vertical ? [a * height, b * height] : [c * height, d * height];
  const origin: Point = [x + c * rise, y + d * rise];
  return [
    { letters, font, size: Math.hypot(...up), origin, forward: [dx / scale || 0, dy / scale || 0], up },
    Util.transform(pen, [1, 0, 0, 1, vertical ? 0 : moved, vertical ? moved : 0]),
  ];
}

/** The point at a distance along the baseline, and at a height in font sizes. */
export const pointAt = ({ origin, forward, up }: Lettering, distance: number, height = 0): Point => [
  origin[0] + forward[0] * distance + up[0] * height,
  origin[1] + forward[1] * distance + up[1] * height,
];

export function boundsOfText(text: Lettering, letters = text.letters): Bounds {
  let [start, end] = [Infinity, -Infinity];
  for (const letter of letters) {
    start = Math.min(start, letter.start);
    end = Math.max(end, letter.end);
  }
  return boundsOf([pointAt(text, start), pointAt(text, end), pointAt(text, start, 0.7), pointAt(text, end, 0.7)]);
}
