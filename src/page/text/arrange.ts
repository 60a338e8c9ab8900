import { areLevel, type Box, placeOf, signatureOf } from '../view/box';
import { flatten, type Line, oneLine } from './lines';

const LONGEST_ABREAST = 300;
const FEWEST_DIGIT_BLOCKS = 3;

/** A child of some element, and the lines that it gave. */
interface Rendered {
  node: Box | string;
  lines: Line[];
}

const isAbreast = (previous: Box | string, next: Box | string): boolean =>
  typeof previous === 'string' || typeof next === 'string' || areLevel(placeOf(previous), placeOf(next));

function isPlain(line: Line): boolean {
  return typeof line === 'string' ? !/^(#+ |<)/.test(line) : line.kind === 'abreast';
}

function asRow(boxes: Line[][]): Line[] {
  const mostLines = boxes.length > 2 ? 2 : 1;
  if (boxes.length === 1 || !boxes.every((box) => box.length <= mostLines && box.every(isPlain))) return boxes.flat();
  const cells = boxes.map(oneLine);
  if (cells.some(({ length }) => length > LONGEST_ABREAST)) return boxes.flat();
  // The blocks of a payment card number are often boxes of their own.
  const blocks = cells.filter((cell) => /^\p{Nd}{4,6}$/u.test(cell));
  return [
    blocks.length >= Math.max(FEWEST_DIGIT_BLOCKS, cells.length - 2) ? cells.join(' ') : { cells, kind: 'abreast' },
  ];
}

/** A column of words beside a column of values reads across, line by line (bagisto-order). */
function asColumns([left, right, more]: Rendered[]): Line[] | undefined {
  if (!left || !right || more || typeof left.node === 'string' || typeof right.node === 'string') return undefined;
  const [labels, values] = [left.node.children, right.node.children];
  const counts = new Set([left.lines, right.lines, labels, values].map(({ length }) => length));
  if (counts.size > 1 || labels.length < 2 || /[\d@#]/.test(oneLine(left.lines)) || !/\d/.test(oneLine(right.lines)))
    return undefined;
  // Two tiles side by side each begin with a label that is set unlike its value.
  if (new Set(labels.slice(0, 2).map(signatureOf)).size > 1) return undefined;
  if (!labels.every((label, at) => isAbreast(label, values[at] as Box))) return undefined;
  return left.lines.map((line, at) => ({ cells: [flatten(line), flatten(right.lines[at] ?? '')], kind: 'abreast' }));
}

/**
 * Short boxes that stand side by side share a line, which keeps the rows of grids that have no table markup
 * (business-central-order).
 */
export function sideBySide(children: Rendered[]): Line[] {
  const pairs = asColumns(children);
  if (pairs) return pairs;
  const rows: Line[][][] = [];
  children.forEach(({ node, lines }, index) => {
    const previous = children[index - 1]?.node;
    if (!previous || !isAbreast(previous, node)) rows.push([]);
    rows.at(-1)?.push(lines);
  });
  return rows.flatMap(asRow);
}

/** Each term of a definition list on one line with its value. */
export function asPairs(children: Rendered[]): Line[] {
  const isA = (name: string, index: number): boolean => (children[index]?.node as Box | undefined)?.tag === name;
  return children.flatMap(({ lines }, index) => {
    if (isA('dt', index) && isA('dd', index + 1)) return [];
    if (!isA('dd', index) || !isA('dt', index - 1)) return lines;
    const term = oneLine(children[index - 1]?.lines ?? []).replace(/\s*:$/, '');
    return [`${term}: ${flatten(lines[0] ?? '')}`, ...lines.slice(1)];
  });
}
