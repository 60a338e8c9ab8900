import { AnnotationMode, OPS, type PDFDocumentProxy, type PDFPageProxy, Util } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { type Font, type Glyph, type Lettering, setText, type Type } from './letters';
import { type Bounds, boundsOf, type Outline, rectangle, trace } from './shapes';

export type Layers = Awaited<ReturnType<PDFDocumentProxy['getOptionalContentConfig']>>;

export const WHITE = '#ffffff';
/** In place of a colour: a picture, a pattern, or anything that what lies under it may show through. */
export const MIXED = 'mixed';

interface Paint {
  colour?: string;
  /** It shows only inside all of these. */
  clips: Outline[];
}

export interface Shape extends Paint, Outline {
  isPicture?: boolean;
}

/** Without a colour, it is drawn with no ink. */
export interface Text extends Paint, Lettering {
  /** How many of the page's shapes are drawn before it. */
  depth: number;
  /** How the file's tags refer to it. */
  tag?: string;
  isOnHiddenLayer: boolean;
}

/** Shapes and texts are in the order of drawing. */
export interface Drawing {
  shapes: Shape[];
  texts: Text[];
  /** Straight lines across or down the page, by their two ends. */
  rules: Bounds[];
}

const IDENTITY = [1, 0, 0, 1, 0, 0];
const FILLS = new Set([OPS.fill, OPS.eoFill]);
const STROKES = new Set([OPS.stroke, OPS.closeStroke]);
const EVEN_ODD = new Set([OPS.eoFill, OPS.eoFillStroke, OPS.closeEOFillStroke, OPS.eoClip]);
/** The ways to draw text. From `CLIPPING` on, later paint shows through the letters alone. */
const [FILLED, INVISIBLE, CLIPPING] = [0, 3, 4];
/** A line this wide can be the ground of text. */
const BAND = 4;

const START = {
  matrix: IDENTITY,
  clips: [] as Outline[],
  colour: '#000000',
  alpha: 1,
  lineWidth: 1,
  isBlended: false,
  isMasked: false,
  /** Inside something that is see-through as a whole. */
  isSheer: false,
  /** What is being drawn. A mask is no part of the page, and an annotation's text is read from its value. */
  part: 'page' as 'page' | 'mask' | 'annotation',
  font: {} as Font,
  fontSize: 0,
  charSpacing: 0,
  wordSpacing: 0,
  stretch: 1,
  rise: 0,
  leading: 0,
  mode: FILLED,
  /** Where the next letter goes, and where its line began. */
  pen: IDENTITY,
  line: IDENTITY,
} satisfies Type & Record<string, unknown>;

/** What a page draws. pdf.js's own text extraction would parse the page again, and cannot tell what is seen. */
export async function drawingOf(page: PDFPageProxy, layers: Layers): Promise<Drawing> {
  const { fnArray, argsArray } = await page.getOperatorList({ annotationMode: AnnotationMode.ENABLE_FORMS });
  const drawing: Drawing = { shapes: [], texts: [], rules: [] };
  let state = { ...START };
  const saved: (typeof state)[] = [];
  const marks: { tag?: string; isHidden?: boolean }[] = [];
  let clipping: number | undefined;

  const isOpaque = (): boolean => state.alpha === 1 && !state.isBlended && !state.isMasked && !state.isSheer;
  const isShown = (): boolean => state.part !== 'mask' && !marks.at(-1)?.isHidden;

  function save(changes?: Partial<typeof state>): void {
    saved.push(state);
    state = { ...state, ...changes };
  }

  function clipTo(box: number[] | null, matrix: number[]): void {
    if (box) state.clips = [...state.clips, rectangle(box, matrix)];
  }

  function startLine(line: number[]): void {
    state.pen = line;
    state.line = line;
  }

  const moveLine = (x: number, y: number): void => startLine(Util.transform(state.line, [1, 0, 0, 1, x, y]));

  async function setFont([name, size]: [string, number]): Promise<void> {
    state.font = await new Promise((resolve) => page.commonObjs.get(name, resolve));
    state.fontSize = size;
  }

  function addShape(outline: Outline, colour: string, isPicture?: boolean): void {
    // An annotation matters only for what it covers.
    if (state.part === 'annotation' && colour === MIXED) return;
    if (isShown()) drawing.shapes.push({ ...outline, colour, clips: state.clips, isPicture });
  }

  function addPath(paint: number, path: ArrayLike<number>): void {
    const { rules, ...outline } = trace(path, state.matrix, !FILLS.has(paint));
    if (paint !== OPS.endPath) {
      const width = state.lineWidth * Math.hypot(...state.matrix.slice(0, 2));
      if (!STROKES.has(paint))
        addShape({ ...outline, isEvenOdd: EVEN_ODD.has(paint) }, isOpaque() ? state.colour : MIXED);
      else if (width > BAND) addShape({ ...outline, bounds: boundsOf(outline.parts.flat(), width / 2) }, MIXED);
      const isRuled = isShown() && state.part === 'page' && !(FILLS.has(paint) && state.colour === WHITE);
      if (isRuled) for (const rule of rules) drawing.rules.push(rule);
    }
    if (clipping && path.length > 0) state.clips = [...state.clips, { ...outline, isEvenOdd: EVEN_ODD.has(clipping) }];
    clipping = undefined;
  }

  function addText(glyphs: (Glyph | number)[]): void {
    const [lettering, pen] = setText(glyphs, state, state.pen, state.matrix);
    const { mode, alpha, clips } = state;
    state.pen = pen;
    state.isSheer ||= mode >= CLIPPING;
    if (state.part !== 'page' || lettering.letters.length === 0) return;
    const isInked = mode !== INVISIBLE && (mode !== FILLED || alpha > 0);
    const colour = mode === FILLED && !state.isBlended ? state.colour : MIXED;
    drawing.texts.push({
      ...lettering,
      colour: isInked ? colour : undefined,
      clips,
      depth: drawing.shapes.length,
      tag: marks.at(-1)?.tag,
      isOnHiddenLayer: !isShown(),
    });
  }

  for (const [index, operation] of fnArray.entries()) {
    const args = argsArray[index];
    switch (operation) {
      case OPS.save:
        save();
        break;
      case OPS.paintFormXObjectBegin:
        save({ matrix: Util.transform(state.matrix, args[0] ?? IDENTITY) });
        clipTo(args[1], state.matrix);
        break;
      case OPS.beginGroup:
        save({ isSheer: !isOpaque(), part: args[0].smask ? 'mask' : state.part });
        clipTo(args[0].bbox, Util.transform(state.matrix, args[0].matrix ?? IDENTITY));
        break;
      case OPS.beginAnnotation:
        // One with a canvas of its own, such as a sticky note's icon, floats above the page.
        save({ ...START, part: args[4] ? 'mask' : 'annotation', matrix: Util.transform(args[2], args[3]) });
        clipTo(args[1], IDENTITY);
        break;
      case OPS.restore:
      case OPS.paintFormXObjectEnd:
      case OPS.endGroup:
      case OPS.endAnnotation:
        state = saved.pop() ?? state;
        break;
      case OPS.transform:
        state.matrix = Util.transform(state.matrix, args);
        break;
      case OPS.clip:
      case OPS.eoClip:
        clipping = operation;
        break;
      case OPS.setGState:
        for (const [key, value] of args[0]) {
          if (key === 'ca') state.alpha = value;
          else if (key === 'LW') state.lineWidth = value;
          else if (key === 'BM') state.isBlended = value !== 'source-over';
          else if (key === 'SMask') state.isMasked = value;
          else if (key === 'Font') await setFont(value);
        }
        break;
      case OPS.setLineWidth:
        state.lineWidth = args[0];
        break;
      case OPS.setFillRGBColor:
        state.colour = args[0];
        break;
      case OPS.setFillColorN:
      case OPS.setFillTransparent:
        state.colour = MIXED;
        break;

      case OPS.beginMarkedContent:
      case OPS.beginMarkedContentProps: {
        const [outer, about] = [marks.at(-1), args[1]];
        marks.push({
          tag: Number.isInteger(about) ? `mc${about}` : outer?.tag,
          isHidden: outer?.isHidden || (args[0] === 'OC' && !layers.isVisible(about)),
        });
        break;
      }
      case OPS.endMarkedContent:
        marks.pop();
        break;

      case OPS.setFont:
        await setFont(args);
        break;
      case OPS.setCharSpacing:
        state.charSpacing = args[0];
        break;
      case OPS.setWordSpacing:
        state.wordSpacing = args[0];
        break;
      case OPS.setHScale:
        state.stretch = args[0] / 100;
        break;
      case OPS.setTextRise:
        state.rise = args[0];
        break;
      case OPS.setLeading:
        state.leading = args[0];
        break;
      case OPS.setTextRenderingMode:
        state.mode = args[0];
        break;
      case OPS.beginText:
      case OPS.setTextMatrix:
        startLine(args?.[0] ?? IDENTITY);
        break;
      case OPS.setLeadingMoveText:
        state.leading = -args[1];
        moveLine(args[0], args[1]);
        break;
      case OPS.moveText:
        moveLine(args[0], args[1]);
        break;
      case OPS.nextLine:
        moveLine(0, -state.leading);
        break;
      case OPS.showText:
        addText(args[0]);
        break;

      case OPS.constructPath:
        addPath(args[0], args[1][0] ?? []);
        break;
      case OPS.shadingFill:
        addShape(rectangle(page.view, IDENTITY), MIXED);
        break;
      case OPS.paintSolidColorImageMask:
        addShape(rectangle([0, 0, 1, 1], state.matrix), isOpaque() ? state.colour : MIXED);
        break;
      case OPS.paintImageXObject:
      case OPS.paintImageMaskXObject:
      case OPS.paintInlineImageXObject:
        addShape(rectangle([0, 0, 1, 1], state.matrix), MIXED, true);
    }
  }
  return drawing;
}
