import { type Box, findBoxes, lineage, signatureOf } from './box';
import { toList } from './columns';
import { type Grid, isGrid, splitGrid } from './grid';
import type { List } from './list';
import { readFlatCells, readRepeats, repeatedChildren } from './repeats';
import { readTables } from './split-tables';

export function isNavigation(box: Box): boolean {
  return box.tag === 'nav' || /^(navigation|menu|menubar|tablist)$/.test(box.role);
}

/** Repeats count as a list when they stand under a header, or are numbered alike. */
function isConvincing(list: List, like?: List): boolean {
  if (!list.template?.labels) return true;
  if (like?.template?.labels === list.template.labels) return true;
  const isMixed = list.idShapes.has('mixed');
  return (
    list.idColumns.length > 0 &&
    list.columns.length > 1 &&
    (isMixed || list.idShapes.size <= Math.ceil(list.rows.length / 4)) &&
    hasIdsThroughout(list)
  );
}

function hasIdsThroughout({ rows, idColumns }: List): boolean {
  return rows.slice(0, 3).filter((row) => row.fields().some(({ label }) => label === idColumns[0])).length >= 2;
}

function readRepeated(box: Box, like?: List): List | undefined {
  const known = like?.template;
  const repeats = repeatedChildren(box, known);
  const [first] = repeats;
  if (!first) return undefined;
  const isKnown =
    known?.signature === signatureOf(first) &&
    known.parentSignature === signatureOf(box) &&
    !repeats.some(holdsRowsLike);
  if (repeats.length < 2 && !isKnown) return undefined;
  const list = toList(readRepeats(box, repeats, isKnown ? known : undefined), like);
  if (!isConvincing(list, like)) return undefined;
  if (!list.template?.labels) return list;

  // The repeats may be groups, such as days or board columns, that each hold some of the orders.
  const inner = repeats
    .slice(0, 6)
    .flatMap((group) => findLists(group))
    .find(({ idShapes }) => [...idShapes].some((shape) => list.idShapes.has(shape)));
  const model = inner?.rows[0]?.boxes[0];
  if (!inner || !model) return list;
  if (!inner.template) return undefined;
  const depth = lineage(model).length;
  const cards = findBoxes(box, (each) => signatureOf(each) === signatureOf(model) && lineage(each).length === depth);
  return toList(readRepeats(box, cards), like);

  function holdsRowsLike(row: Box): boolean {
    return like?.rows[0]?.fields().length
      ? row.element.textContent.length >
          5 * (like.rows[0].boxes[0]?.element.textContent.length || Number.POSITIVE_INFINITY)
      : false;
  }
}

/** Every list in `root`, whatever it is built from. `like` is an earlier reading of the one that is wanted. */
export function findLists(root: Box, like?: List): List[] {
  const grids: Grid[] = [];
  const lists: List[] = [];
  const visit = (box: Box): void => {
    if (isNavigation(box)) return;
    const grid = isGrid(box) ? splitGrid(box) : undefined;
    if (
      grid &&
      (grid.headings.length > 0 || box.tag === 'table' || grid.lines.some((line) => line.children.length > 2))
    ) {
      grids.push(grid);
      return;
    }
    const flat = readFlatCells(box);
    const list = flat ? toList(flat, like) : readRepeated(box, like);
    if (list) lists.push(list);
    const taken = new Set(
      list?.rows.flatMap(({ boxes }) =>
        boxes.map((row) => (row.parent === box ? row : lineage(row).find(({ parent }) => parent === box))),
      ),
    );
    if (!flat) for (const child of box.children) if (!taken.has(child)) visit(child);
  };
  visit(root);
  return [...readTables(grids).map((table) => toList(table, like)), ...lists];
}
