import { type Box, placeOf, styleOf } from '../view/box';
import { iconsIn } from '../view/icons';
import { piecesOf } from '../view/pieces';
import { hasLayout } from '../view/shown';
import { type Field, mergeFields } from './list';

const WIDEST_SPAN = 1000;

/** A cell and the columns it covers, counted from 0. */
export interface Cell {
  box: Box;
  column: number;
  span: number;
  /** The page itself numbered the column. */
  isIndexed: boolean;
}

export interface Heading extends Omit<Cell, 'box'> {
  label: string;
  /** None for a header that is known but not drawn. */
  box?: Box;
}

export function spanOf(box: Box, axis: 'col' | 'row'): number {
  return Math.min(box.number(`${axis}span`) || box.number(`aria-${axis}span`) || 1, WIDEST_SPAN);
}

/** Some grids count their columns from 0, or anew in each pinned part. In a real table, position is certain. */
function areNumberedSoundly(cells: Box[]): boolean {
  if (/^t[dh]$/.test(cells[0]?.tag ?? 'td')) return false;
  const indexes = cells.flatMap(({ element }) => element.getAttribute('aria-colindex') ?? []);
  return !indexes.includes('0') && new Set(indexes).size === indexes.length;
}

/** Gives cells their columns. A cell that spans rows appears in each of them. */
export function placeCells(lines: Box[][]): Cell[][] {
  let hanging: { cell: Cell; rowsLeft: number }[] = [];
  return lines.map((boxes) => {
    const above = hanging.map(({ cell }) => cell);
    hanging = hanging.filter((each) => --each.rowsLeft > 0);
    let column = 0;
    const trustsIndexes = areNumberedSoundly(boxes);
    const own = boxes.map((box) => {
      while (above.some((cell) => cell.column <= column && column < cell.column + cell.span)) column++;
      const index = trustsIndexes ? box.number('aria-colindex') : 0;
      const cell = { box, column: index ? index - 1 : column, span: spanOf(box, 'col'), isIndexed: index > 0 };
      column = cell.column + cell.span;
      const rowsLeft = spanOf(box, 'row') - 1;
      if (rowsLeft > 0) hanging.push({ cell, rowsLeft });
      return cell;
    });
    return [...above, ...own].sort((a, b) => a.column - b.column);
  });
}

function labelOf(box: Box): string {
  return piecesOf(box)
    .filter((piece) => !/^(select|input)$/.test(piece.box.tag))
    .map(({ text }) => text)
    .join(' ')
    .replace(/[▲▼△▽↑↓↕⇅▴▾⋮×✕]/g, '')
    .trim();
}

/** One heading a column: the lowest label, with its group's in front where two would be the same. */
export function headingsOf(lines: Box[][]): Heading[] {
  const stacks = new Map<number, Heading[]>();
  for (const cell of placeCells(lines).flat()) {
    const heading = { ...cell, label: labelOf(cell.box) };
    for (let column = cell.column; column < cell.column + cell.span; column++) {
      const stack = stacks.get(column) ?? [];
      // A toolbar or filter that spans columns which have their own labels above it is no heading.
      if (stack.some(({ label, span }) => label && span < cell.span)) continue;
      if (stack.at(-1)?.label !== heading.label && (heading.label || stack.length === 0)) stack.push(heading);
      stacks.set(column, stack);
    }
  }
  const leaves = [...stacks]
    .sort(([a], [b]) => a - b)
    .map(([column, stack]) => ({ column, stack, leaf: stack.at(-1) as Heading }));
  const used = new Map<string, Box | undefined>();
  return leaves.map(({ column, stack, leaf }) => {
    const isShared = leaves.some((other) => other.leaf.box !== leaf.box && other.leaf.label === leaf.label);
    let label = (isShared ? stack.map((each) => each.label).join(' ') : leaf.label).trim();
    if (label && (used.get(label) ?? leaf.box) !== leaf.box) label += ` (${column + 1})`;
    used.set(label, leaf.box);
    return { ...leaf, column, label };
  });
}

export function columnNameOf(heading: Heading | undefined, column: number): string {
  return heading?.label || `Column ${column + 1}`;
}

export const isUnnamed = (label: string): boolean => /^Column \d+$/.test(label);

export const knownHeadings = (labels: string[]): Heading[] =>
  labels.map((label, column) => ({ label: isUnnamed(label) ? '' : label, column, span: 1, isIndexed: false }));

export function headingOver(cell: Box, headings: Heading[]): Heading | undefined {
  const { left, right } = placeOf(cell);
  const overlaps = headings.map(({ box }) => {
    const over = box && placeOf(box);
    return over ? Math.min(right, over.right) - Math.max(left, over.left) : 0;
  });
  return headings[overlaps.indexOf(Math.max(1, ...overlaps))];
}

/** Pairs cells with headings: by stated index, else by position when the counts agree, else by what stands above. */
export function labelCells(cells: Cell[], headings: Heading[]): Field[] {
  const first = cells[0]?.box;
  if (!first) return [];
  const isIndexed = cells.every((cell) => cell.isIndexed) && headings.some((heading) => heading.isIndexed);
  // Cells that are placed by coordinates may come in any order (handsontable).
  const isInOrder =
    cells.reduce((sum, { span }) => sum + span, 0) === headings.length &&
    (isIndexed || /^t[dh]$/.test(first.tag) || styleOf(first).position !== 'absolute');
  const isMeasured = !isInOrder && headings[0]?.box !== undefined && hasLayout(first.element);
  let place = 0;
  const fields = cells.flatMap(({ box, column, span }) => {
    let heading = isInOrder || first.tag === 'td' ? headings[place] : undefined;
    place += span;
    if (isIndexed) heading = headings.find((each) => each.column === column);
    else if (isMeasured) heading = headingOver(box, headings);
    const pieces = piecesOf(box).length > 0 || !heading?.label ? piecesOf(box) : iconsIn(box);
    if (pieces.length === 0) return [];
    const label =
      heading?.label || box.element.getAttribute('data-label') || columnNameOf(heading, heading?.column ?? column);
    return { label, pieces };
  });
  return mergeFields(fields);
}
