import { AnnotationMode, OPS, type PDFPageProxy, Util } from 'pdfjs-dist/legacy/build/pdf.mjs';

/** pdf.js puts spacing between glyphs, which has no `unicode`. */
export type Glyph = { unicode?: string } | null;

/** Each shape is two opposite corners, in the file's coordinates. */
export interface Drawing {
  /** Straight lines across or down the page. */
  rules: number[][];
  pictures: number[][];
  /** Whatever else white text could show against. */
  shades: number[][];
  /** In the order of drawing. Blank text is white, or drawn with no ink. */
  texts: { glyphs: Glyph[]; isBlank: boolean }[];
}

const INVISIBLE = 3;
/** By pdf.js's code for a step of a path (move, line, two kinds of curve, close), how many numbers follow. */
const OPERANDS = [2, 2, 6, 4, 0];
const [MOVE, LINE, CLOSE] = [0, 1, 4];
const THICKNESS = 3;

type Point = [number, number];

/** The straight edges of each part of a path. */
function edgesOf(path: ArrayLike<number>, matrix: number[]): [Point, Point][][] {
  const parts: [Point, Point][][] = [];
  let [start, last]: [Point, Point] = [
    [0, 0],
    [0, 0],
  ];
  for (let at = 0; at < path.length; ) {
    const step = path[at] as number;
    at += 1 + (OPERANDS[step] ?? 0);
    const point: Point = step === CLOSE ? start : [path[at - 2] as number, path[at - 1] as number];
    if (step !== CLOSE) Util.applyTransform(point, matrix);
    if (step === MOVE) {
      start = point;
      parts.push([]);
    } else if (step === LINE || step === CLOSE) parts.at(-1)?.push([last, point]);
    last = point;
  }
  return parts;
}

const thickness = ([[x, y], [toX, toY]]: [Point, Point]): number => Math.min(Math.abs(toX - x), Math.abs(toY - y));
const length = ([[x, y], [toX, toY]]: [Point, Point]): number => Math.hypot(toX - x, toY - y);

const cornersOf = (points: Point[]): number[] => {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
};

function boundsOf([left = 0, bottom = 0, right = 0, top = 0]: Iterable<number>, matrix: number[]): number[] {
  const corners = [left, right].flatMap((x) => [bottom, top].map((y): Point => [x, y]));
  for (const corner of corners) Util.applyTransform(corner, matrix);
  return cornersOf(corners);
}

/** What a page draws, as far as it bears on reading its text. */
export async function drawingOf(page: PDFPageProxy): Promise<Drawing> {
  const { fnArray, argsArray } = await page.getOperatorList({ annotationMode: AnnotationMode.DISABLE });
  const drawing: Drawing = { rules: [], pictures: [], shades: [], texts: [] };
  let state = { matrix: [1, 0, 0, 1, 0, 0], isWhite: false, mode: 0 };
  const saved: (typeof state)[] = [];

  function addPath(paint: number, path: ArrayLike<number>, bounds: number[] | null): void {
    const isFillOnly = paint === OPS.fill || paint === OPS.eoFill;
    if (paint === OPS.endPath || (isFillOnly && state.isWhite)) return;
    if (bounds && (isFillOnly || !state.isWhite)) drawing.shades.push(boundsOf(bounds, state.matrix));
    for (const edges of edgesOf(path, state.matrix)) {
      // A filled shape is a line only if it is thin.
      if (isFillOnly && edges.every((edge) => length(edge) > THICKNESS || length(edge) === 0)) continue;
      for (const edge of edges) if (thickness(edge) < 1 && length(edge) > THICKNESS) drawing.rules.push(edge.flat());
    }
  }

  for (const [index, operation] of fnArray.entries()) {
    const args = argsArray[index];
    switch (operation) {
      case OPS.save:
      case OPS.paintFormXObjectBegin:
        saved.push(state);
        state = { ...state, matrix: args?.[0] ? Util.transform(state.matrix, args[0]) : state.matrix };
        break;
      case OPS.restore:
      case OPS.paintFormXObjectEnd:
        state = saved.pop() ?? state;
        break;
      case OPS.transform:
        state.matrix = Util.transform(state.matrix, args);
        break;
      case OPS.setFillRGBColor:
      case OPS.setFillColorN:
        state.isWhite = args[0] === '#ffffff';
        break;
      case OPS.setTextRenderingMode:
        state.mode = args[0];
        break;
      case OPS.showText:
        drawing.texts.push({
          glyphs: args[0],
          isBlank: state.mode === INVISIBLE || (state.mode === 0 && state.isWhite),
        });
        break;
      case OPS.constructPath:
        addPath(args[0], args[1][0] ?? [], args[2]);
        break;
      case OPS.shadingFill:
      case OPS.paintImageXObjectRepeat:
      case OPS.paintInlineImageXObjectGroup:
      case OPS.paintImageMaskXObjectGroup:
        drawing.shades.push(page.view);
        break;
      case OPS.paintImageXObject:
      case OPS.paintImageMaskXObject:
      case OPS.paintInlineImageXObject:
        drawing.pictures.push(boundsOf([0, 0, 1, 1], state.matrix));
    }
  }
  return drawing;
}
