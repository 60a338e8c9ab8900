import { kindOf } from '../lexicon/kinds';
import { type Box, commonAncestor, findBoxes, hasLayout, lineage, rectOf } from '../view/box';
import { piecesOf, textOf } from '../view/pieces';
import { isGrid, readsAsHeader } from './grid';
import { nameOf } from './header';
import { looksLikeLabel } from './labels';
import { commonest, once, type Rows, sampleOf } from './list';
import { type Line, plainCells, standsOver, underHeader } from './plain-header';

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

/** A grid that is built column by column, whose cells say which row they are in. */
export function readNumberedCells(grid: Box): Rows | undefined {
  const cells = findBoxes(grid, ({ role }) => /^(grid)?cell$/.test(role));
  if (cells.length === 0 || !cells.every(({ element }) => element.ariaRowIndex && element.ariaColIndex))
    return undefined;
  const labelOf = (cell: Box): string => nameOf(undefined, cell.number('aria-colindex') - 1);
  const rows = [...Map.groupBy(cells, (cell) => cell.number('aria-rowindex'))].map(([index, boxes]) => ({
    boxes,
    index: index + 1,
    fields: once(() =>
      boxes.map((cell) => ({ label: labelOf(cell), pieces: piecesOf(cell) })).filter(({ pieces }) => pieces.length > 0),
    ),
  }));
  return {
    box: grid,
    columns: [...new Set(cells.map(labelOf))],
    rows,
    statedRows: grid.number('aria-rowcount') || undefined,
  };
}
