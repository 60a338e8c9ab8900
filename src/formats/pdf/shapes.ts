import { Util } from 'pdfjs-dist/legacy/build/pdf.mjs';

export type Point = [x: number, y: number];
/** In the file's coordinates, where y runs up the page. */
export type Bounds = [left: number, bottom: number, right: number, top: number];

export interface Outline {
  bounds: Bounds;
  /** Each is a polygon, with a curve as several short sides. */
  parts: Point[][];
  /** Where parts overlap, they leave a hole. */
  isEvenOdd?: boolean;
}

/** By pdf.js's code for a step of a path (move, line, two kinds of curve, close), how many points follow. */
const POINTS = [1, 1, 3, 2, 0];
const [MOVE, CLOSE] = [0, 4];
const CURVE_STOPS = [0.25, 0.5, 0.75];
const THICKNESS = 3;

export function boundsOf(points: Point[], margin = 0): Bounds {
  let [left, bottom, right, top] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of points) {
    [left, right] = [Math.min(left, x), Math.max(right, x)];
    [bottom, top] = [Math.min(bottom, y), Math.max(top, y)];
  }
  return [left - margin, bottom - margin, right + margin, top + margin];
}

export const touches = (a: Bounds, b: Bounds): boolean => a[0] <= b[2] && b[0] <= a[2] && a[1] <= b[3] && b[1] <= a[3];

export const encloses = (a: Bounds, b: Bounds): boolean => a[0] <= b[0] && a[1] <= b[1] && a[2] >= b[2] && a[3] >= b[3];

function transformed(x: number, y: number, matrix: number[]): Point {
  const point: Point = [x, y];
  Util.applyTransform(point, matrix);
  return point;
}

export function rectangle([left = 0, bottom = 0, right = 0, top = 0]: Iterable<number>, matrix: number[]): Outline {
  const corners = [left, right, right, left].map((x, at) => transformed(x, at < 2 ? bottom : top, matrix));
  return { bounds: boundsOf(corners), parts: [corners] };
}

/** The point that is a share of the way along a Bézier curve. */
function along([first = [0, 0], ...rest]: Point[], share: number): Point {
  if (rest.length === 0) return first;
  const between = rest.map(([x, y], at): Point => {
    const [fromX, fromY] = rest[at - 1] ?? first;
    return [fromX + (x - fromX) * share, fromY + (y - fromY) * share];
  });
  return along(between, share);
}

const length = ([x, y, toX, toY]: Bounds): number => Math.hypot(toX - x, toY - y);
const thickness = ([x, y, toX, toY]: Bounds): number => Math.min(Math.abs(toX - x), Math.abs(toY - y));

/** A path's outline, and its straight lines across or down the page. A filled part is a line only if it is thin. */
export function trace(path: ArrayLike<number>, matrix: number[], isStroked: boolean): Outline & { rules: Bounds[] } {
  const parts: { points: Point[]; edges: Bounds[] }[] = [];
  for (let at = 0; at < path.length; ) {
    const step = path[at++] as number;
    const given: Point[] = [];
    while (given.length < (POINTS[step] ?? 0)) given.push(transformed(path[at++] ?? 0, path[at++] ?? 0, matrix));
    const part = parts.at(-1);
    if (step === MOVE || !part) {
      parts.push({ points: [given.at(-1) ?? [0, 0]], edges: [] });
      continue;
    }
    const [from, to] = [part.points.at(-1), step === CLOSE ? part.points[0] : given.at(-1)] as [Point, Point];
    if (given.length > 1) part.points.push(...CURVE_STOPS.map((share) => along([from, ...given], share)));
    else part.edges.push([...from, ...to]);
    part.points.push(to);
  }
  const rules = parts
    .filter(({ edges }) => isStroked || edges.some((edge) => length(edge) > 0 && length(edge) <= THICKNESS))
    .flatMap(({ edges }) => edges.filter((edge) => thickness(edge) < 1 && length(edge) > THICKNESS));
  const polygons = parts.map(({ points }) => points);
  return { bounds: boundsOf(polygons.flat()), parts: polygons, rules };
}

export function contains({ bounds, parts, isEvenOdd }: Outline, [x, y]: Point): boolean {
  if (!touches(bounds, [x, y, x, y])) return false;
  let winding = 0;
  for (const points of parts) {
    for (const [at, [toX, toY]] of points.entries()) {
      const [fromX, fromY] = points.at(at - 1) as Point;
      const isCrossed = fromY <= y !== toY <= y && x < fromX + ((y - fromY) / (toY - fromY)) * (toX - fromX);
      if (isCrossed) winding += Math.sign(toY - fromY);
    }
  }
  return (isEvenOdd ? winding % 2 : winding) !== 0;
}
