import {
  type Box,
  commonAncestor,
  findBoxes,
  hasLayout,
  holdsMoreThan,
  isLandmark,
  lineage,
  rectOf,
  signatureOf,
} from './box';
import { tagsAbove } from './card-labels';
import { readCards } from './cards';
import { couldBeCards } from './convincing';
import { isGrid, readsAsHeader } from './grid';
import { headingsOf, labelCells, nameOf, placeCells } from './header';
import { kindOf } from './kinds';
import { looksLikeLabel } from './labels';
import { commonest, type Field, mergeFields, once, type Rows, sampleOf, type Template } from './list';
import { detailsIn } from './pairs';
import { piecesOf, textOf } from './text';

interface Line {
  boxes: Box[];
  cells(): Box[];
  rest?(): Box[];
}

/** A record is never this large; the test spares reading whole regions of the page. */
const MOST_ELEMENTS_IN_A_ROW = 600;

export function isRecordLike(box: Box): boolean {
  if (holdsMoreThan(box, MOST_ELEMENTS_IN_A_ROW)) return false;
  const pieces = piecesOf(box);
  return (pieces.length > 1 || / [·•|] /.test(textOf(box))) && pieces.some(({ text }) => /\p{N}/u.test(text));
}

/** The cells of a row made of plain elements, inside any wrappers. */
function plainCells(row: Box): Box[] {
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

/** The nearest line of labels before the rows: a sibling of theirs, or of a box around them. */
function headerBefore(first: Box, below = plainCells(first)): Box | undefined {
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

function standsOver(header: Box[], cells: Box[]): boolean {
  const [above, below] = [header.map(rectOf), cells.map(rectOf)];
  const isLevel = above.every((rect) => rect.top < (above[0]?.bottom ?? 0) + 20);
  const aligned = above.filter((a) =>
    below.some((b) => Math.abs(a.left - b.left) < 24 || Math.abs(a.right - b.right) < 24),
  );

  return isLevel && aligned.length >= above.length * 0.6;
}

/** `header` is the header's cells, or the labels that it had before it scrolled out of a virtual list. */
function underHeader(box: Box, header: Box[] | string[], lines: Line[]): Rows {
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

function leadOf(row: Box): string {
  const [piece] = piecesOf(row);
  return piece ? tagsAbove(piece, row) : '';
}

export function isOfTemplate(box: Box, { signature, lead }: Template): boolean {
  return (
    signatureOf(box) === signature &&
    isRecordLike(box) &&
    leadOf(box) === lead &&
    !readsAsHeader(plainCells(box), [box])
  );
}

/** A card may have a title line of its own, and then cells that stand under the list's header. */
function bodyUnderHeader(card: Box): Template['body'] {
  if (!hasLayout(card.element)) return undefined;
  const lines = [
    ...plainCells(card).flatMap((part) => [part, ...part.children]),
    ...findBoxes(card, ({ tag }) => tag === 'tr'),
  ];
  for (const line of lines.filter(({ children }) => children.length > 2).slice(0, 4)) {
    const header = headerBefore(card, line.children);
    const cells = header ? plainCells(header) : [];
    if (cells.length !== line.children.length || !piecesOf(line).some(({ text }) => /\p{N}/u.test(text))) continue;
    return { signature: signatureOf(line), columns: headingsOf([cells]).map(nameOf) };
  }
  return undefined;
}

/** A row may have a warning or an open panel under its cells. */
function lineIn(row: Box, width: number): Omit<Line, 'boxes'> {
  const find = once(() => {
    const parts = plainCells(row);
    const line = parts.length < width - 1 ? parts.find((part) => plainCells(part).length === width) : undefined;
    return { cells: line ? plainCells(line) : parts, rest: line ? parts.filter((part) => part !== line) : [] };
  });
  return { cells: () => find().cells, rest: () => find().rest };
}

/** Reads like boxes as rows under a header if there is one, and otherwise as cards. */
export function readRepeats(parent: Box, boxes: Box[], known?: Template): Rows {
  const first = boxes[0] as Box;
  const template = known ?? { signature: signatureOf(first), lead: leadOf(first) };
  const width = commonest(sampleOf(boxes).map((box) => plainCells(box).length)) ?? 0;
  const typical = boxes.find((box) => plainCells(box).length === width) ?? first;
  const fitting = sampleOf(boxes).filter((box) => Math.abs(plainCells(box).length - width) <= 1).length;
  const header =
    width > 2 && fitting > sampleOf(boxes).length / 2 && !known?.labels ? headerBefore(typical) : undefined;
  const remembered = known?.columns?.length === width ? known.columns : undefined;
  if (!header && !remembered) {
    if (!known && !couldBeCards(boxes)) return { box: parent, columns: [], rows: [] };
    return readCards(parent, boxes, known ?? { ...template, body: bodyUnderHeader(first) });
  }
  const lines = boxes.map((box) => ({ boxes: [box], ...lineIn(box, width) }));
  const rows = underHeader(
    commonAncestor(parent, header ?? parent),
    header ? plainCells(header) : (remembered ?? []),
    lines,
  );
  return { ...rows, template: { ...template, columns: rows.columns } };
}

/** The children that repeat one template and could each be a record. */
export function repeatedChildren(parent: Box, known?: Template): Box[] {
  if (parent.children.length < (known ? 1 : 2)) return [];
  const groups = [...Map.groupBy(parent.children, signatureOf)].sort((a, b) => b[1].length - a[1].length);
  for (const [signature, group] of groups.slice(0, 3)) {
    const least = known && group.slice(0, 3).some((box) => isOfTemplate(box, known)) ? 1 : 2;
    if (group.length < least || group.some((box) => isGrid(box))) continue;
    const records = new Set(sampleOf(group).filter(isRecordLike));
    if (records.size < Math.max(least, sampleOf(group).length * 0.4)) continue;
    // Rows in another state may have another class, but are built alike.
    const build = (box: Box): string => `${box.tag}>${box.children.map(({ tag }) => tag)}`;
    const builds = new Set([...records].map(build));
    const alike = parent.children.filter((box) => signatureOf(box) === signature || builds.has(build(box)));
    return alike.filter((box, place) => (place > 200 && place < alike.length - 3) || isRecordLike(box));
  }
  return [];
}

function linesByPosition(cells: Box[]): Box[][] {
  const lines: Box[][] = [];
  let bottom = Number.NEGATIVE_INFINITY;
  for (const cell of cells) {
    const rect = rectOf(cell);
    if (rect.top >= bottom - 1 && (rect.height > 0 || rect.top > bottom + 1 || lines.length === 0)) lines.push([]);
    bottom = lines.at(-1)?.length ? Math.max(bottom, rect.bottom) : rect.bottom;
    lines.at(-1)?.push(cell);
  }
  return lines;
}

/** With no geometry, a line is as long as the run of labels that the cells begin with. */
function linesByCount(cells: Box[]): Box[][] {
  const labels = cells.findIndex((cell) => !/^(words|empty)$/.test(kindOf(textOf(cell))));
  const width = [0, 1, 2].map((less) => labels - less).find((count) => count > 2 && cells.length % count === 0);
  return width ? [...Map.groupBy(cells, (_, place) => Math.floor(place / width)).values()] : [];
}

/** A form in two or three columns: label, value, label, value. */
function holdsPairs(lines: Box[][]): boolean {
  const cells = sampleOf(lines).flat();
  const pieces = cells.flatMap((cell) => piecesOf(cell).slice(0, 1));
  return pieces.length === cells.length && pieces.every((_, at) => at % 2 === 1 || looksLikeLabel(pieces, at));
}

/** A CSS grid or a windowed grid whose cells are all siblings, with no element for a row. */
export function readFlatCells(parent: Box, known: string[] = []): Rows | undefined {
  const cells = parent.children;
  if (
    cells.length < 6 ||
    sampleOf(cells).filter((cell) => isGrid(cell) || cell.element.childElementCount > 3).length > 2
  )
    return undefined;
  const all = hasLayout(parent.element) ? linesByPosition(cells) : linesByCount(cells);
  const width = commonest(all.map((line) => line.length)) ?? 0;
  const lines = all.filter((line) => line.length === width);
  const [first, second] = lines;
  if (width < 3 || !first || !second) return undefined;
  // Cards laid out in columns are not cells.
  if (second.every((cell) => piecesOf(cell).length > 1)) return undefined;
  if (holdsPairs(lines)) return undefined;
  const asRows = (body: Box[][]): Line[] => body.map((boxes) => ({ boxes, cells: () => boxes }));
  if (readsAsHeader(first, second)) return underHeader(parent, first, asRows(lines.slice(1)));
  const header = lineage(parent)
    .slice(0, 4)
    .flatMap((box) => box.parent?.children[box.parent.children.indexOf(box) - 1] ?? [])
    .find((box) => {
      const labels = plainCells(box);
      return (
        labels.length === width &&
        readsAsHeader(labels, first) &&
        (!hasLayout(box.element) || standsOver(labels, first))
      );
    });
  if (header) return underHeader(commonAncestor(parent, header), plainCells(header), asRows(lines));
  if (known.length === width) return underHeader(parent, known, asRows(lines));
  return lines.length < 5
    ? undefined
    : underHeader(
        parent,
        first.map((_, column) => nameOf(undefined, column)),
        asRows(lines),
      );
}
