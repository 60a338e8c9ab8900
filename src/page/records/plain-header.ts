import { type Box, hasLayout, holdsMoreThan, isLandmark, lineage, rectOf } from '../view/box';
import { piecesOf, textOf } from '../view/pieces';
import { isGrid, readsAsHeader } from './grid';
import { headingsOf, labelCells, nameOf, placeCells } from './header';
import { type Field, mergeFields, once, type Rows } from './list';
import { detailsIn } from './pairs';

export interface Line {
  boxes: Box[];
  cells(): Box[];
  rest?(): Box[];
}

/** A record is never this large; the test spares reading whole regions of the page. */
export const MOST_ELEMENTS_IN_A_ROW = 600;

/** The cells of a row made of plain elements, inside any wrappers. */
export function plainCells(row: Box): Box[] {
  const [only, second] = row.children;
  return only && !second ? plainCells(only) : row.children;
}

/** The parts of a card, unlike the cells of a row. */
function areStacked(parts: Box[]): boolean {
  const rects = parts
    .filter(({ element }) => hasLayout(element))
    .map(rectOf)
    .filter(({ height }) => height > 0);
  return rects.length > 1 && rects.slice(1).every(({ top }, place) => top >= (rects[place]?.bottom ?? 0) - 1);
}

/** The buttons that sort a column look like plain text. */
function isToolbar(cells: Box[]): boolean {
  const buttons = cells.filter((cell) => cell.tag === 'button' && textOf(cell));
  if (!buttons.every(({ element }) => hasLayout(element))) return buttons.length === cells.length;
  return buttons.some(({ element }) => {
    const { borderTopLeftRadius, borderTopWidth, backgroundColor } = getComputedStyle(element);
    return borderTopWidth !== '0px' || (borderTopLeftRadius !== '0px' && backgroundColor !== 'rgba(0, 0, 0, 0)');
  });
}

/** A toolbar may have as many parts as a row has cells, but its words are not over their values. */
function namesMost(header: Box[], cells: Box[]): boolean {
  const filled = cells.flatMap((cell, column) => (textOf(cell) ? column : []));
  const named = filled.filter((column) => header[column] && textOf(header[column]));
  return header.length !== cells.length
    ? !header.some(({ element }) => element.matches('input:not([type=checkbox])'))
    : named.length > filled.length / 2;
}

export function standsOver(header: Box[], cells: Box[]): boolean {
  const [above, below] = [header.map(rectOf), cells.map(rectOf)];
  const isLevel = above.every((rect) => rect.top < (above[0]?.bottom ?? 0) + 20);
  const aligned = above.filter((a) =>
    below.some((b) => Math.abs(a.left - b.left) < 24 || Math.abs(a.right - b.right) < 24),
  );

  const spanOf = (rects: DOMRect[]): number =>
    Math.max(...rects.map(({ right }) => right)) - Math.min(...rects.map(({ left }) => left));
  return isLevel && spanOf(above) >= spanOf(below) * 0.6 && aligned.length >= above.length * 0.6;
}

/** The nearest line of labels before the rows: a sibling of theirs, or of a box around them. */
export function headerBefore(first: Box, below = plainCells(first)): Box | undefined {
  const width = below.length;
  if (areStacked(below)) return undefined;
  const search = (box: Box, depth: number): Box | undefined => {
    if (
      holdsMoreThan(box, MOST_ELEMENTS_IN_A_ROW) ||
      box.tag === 'nav' ||
      box.role === 'tablist' ||
      (isGrid(box) && box.element.querySelector('td, [role=cell], [role=gridcell]'))
    )
      return undefined;
    const cells = plainCells(box);
    if (cells.some(({ tag }) => /^(h[12]|nav)$/.test(tag))) return undefined;
    const fits =
      cells.length === width ||
      (hasLayout(box.element) && Math.abs(cells.length - width) <= 2 && standsOver(cells, below));
    if (fits && readsAsHeader(cells, below) && namesMost(cells, below) && !isToolbar(cells)) return box;
    return depth > 0 ? cells.map((cell) => search(cell, depth - 1)).findLast(Boolean) : undefined;
  };
  for (const box of lineage(first).slice(0, 7)) {
    if (isLandmark(box)) break;
    const siblings = box.parent?.children ?? [];
    const place = siblings.indexOf(box);
    for (const sibling of [
      ...siblings.slice(Math.max(0, place - 3), place).reverse(),
      // A header that floats over its rows may come after them.
      ...siblings
        .slice(place + 1, place + 2)
        .filter((next) => hasLayout(next.element) && rectOf(next).top < rectOf(box).bottom - 2),
    ]) {
      const header = search(sibling, 2);
      if (header && (!hasLayout(header.element) || standsOver(plainCells(header), below))) return header;
    }
  }
  return undefined;
}

/** `header` is the header's cells, or the labels that it had before it scrolled out of a virtual list. */
export function underHeader(box: Box, header: Box[] | string[], lines: Line[]): Rows {
  const cells = header.filter((cell) => typeof cell !== 'string');
  const headings = headingsOf([cells]);
  const columns = header.map((cell, column) => (typeof cell === 'string' ? cell : nameOf(headings[column], column)));
  const fieldsOf = (line: Box[]): Field[] =>
    cells.length > 0
      ? labelCells(placeCells([line]).flat(), headings)
      : line
          .map((cell, column) => ({ label: columns[column] ?? nameOf(undefined, column), pieces: piecesOf(cell) }))
          .filter(({ pieces }) => pieces.length > 0);
  return {
    box,
    columns,
    rows: lines.map(({ boxes, cells, rest }) => ({
      boxes,
      index: boxes[0]?.number('aria-rowindex') ?? 0,
      fields: once(() => mergeFields([...fieldsOf(cells()), ...(rest?.() ?? []).flatMap(detailsIn)])),
    })),
  };
}
