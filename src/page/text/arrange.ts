import { flatten, type Line, oneLine } from './lines';

const LONGEST_ABREAST = 300;

/** A child of some element, and the lines that it gave. */
interface Rendered {
  node: Node;
  lines: Line[];
}

function isAbreast(previous: Node, next: Node): boolean {
  if (!(previous instanceof Element && next instanceof Element)) return true;
  const [a, b] = [previous.getBoundingClientRect(), next.getBoundingClientRect()];
  return Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > Math.min(a.height, b.height) / 2;
}

function isPlain(line: Line): boolean {
  return typeof line === 'string' ? !/^(#+ |<)/.test(line) : line.kind === 'abreast';
}

function asRow(boxes: Line[][]): Line[] {
  const mostLines = boxes.length > 2 ? 2 : 1;
  if (boxes.length === 1 || !boxes.every((box) => box.length <= mostLines && box.every(isPlain))) return boxes.flat();
  const cells = boxes.map(oneLine);
  if (cells.some(({ length }) => length > LONGEST_ABREAST)) return boxes.flat();
  // The blocks of a card number are often boxes of their own.
  const blocks = cells.filter((cell) => /^\p{Nd}{4,6}$/u.test(cell));
  return [blocks.length >= Math.max(3, cells.length - 2) ? cells.join(' ') : { cells, kind: 'abreast' }];
}

/** Short boxes that stand side by side share a line, which keeps the rows of grids that have no table markup. */
export function sideBySide(children: Rendered[]): Line[] {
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
  const isA = (name: string, index: number): boolean =>
    (children[index]?.node as Element | undefined)?.localName === name;
  return children.flatMap(({ lines }, index) => {
    if (isA('dt', index) && isA('dd', index + 1)) return [];
    if (!isA('dd', index) || !isA('dt', index - 1)) return lines;
    const term = oneLine(children[index - 1]?.lines ?? []).replace(/\s*:$/, '');
    return [`${term}: ${flatten(lines[0] ?? '')}`, ...lines.slice(1)];
  });
}
