import { type Box, commonAncestor, findBoxes, lineage, signatureOf } from './box';
import { tagsAbove } from './card-labels';
import { toList } from './columns';
import { type Grid, isGrid, splitGrid } from './grid';
import { leadingId, shapeOf } from './kinds';
import { isPlainlyLabel } from './labels';
import { commonest, fieldNamed, type List, type Row, sampleOf } from './list';
import { isOfTemplate, readFlatCells, readRepeats, repeatedChildren } from './repeats';
import { isBeside, joinParts, readTables } from './split-tables';
import { type Piece, piecesOf } from './text';

export function isNavigation(box: Box): boolean {
  return box.tag === 'nav' || /^(navigation|menu|menubar|tablist)$/.test(box.role);
}

/** A page's sections share a wrapper, but unlike records, little of what is inside it. */
function areBuiltAlike(rows: Row[]): boolean {
  const builds = sampleOf(rows).flatMap(({ boxes }) =>
    boxes.map((card) => new Set(piecesOf(card).map((piece) => tagsAbove(piece, card)))),
  );
  const alike = builds.slice(1).filter((build, place) => {
    const before = builds[place] as Set<string>;
    return [...build].filter((path) => before.has(path)).length > Math.min(build.size, before.size) / 2;
  });
  return alike.length >= (builds.length - 1) / 2;
}

/** The parts of one order's page are built alike too, but each has its number under another label. */
function areSections(rows: Row[], idColumn: string | undefined): boolean {
  const labels = sampleOf(rows).flatMap(({ boxes: [card], fields }) => {
    const pieces = card ? piecesOf(card) : [];
    const at = pieces.findIndex(({ box }) => box === fieldNamed(fields(), idColumn)?.pieces[0]?.box) - 1;
    // A label that belongs to no field may hold a name.
    const isLoose = (pieces[at]?.box.element as HTMLLabelElement | undefined)?.control === null;
    return isPlainlyLabel(pieces, at) && !isLoose ? (pieces[at]?.text ?? []) : [];
  });
  return new Set(labels).size > Math.max(1, sampleOf(rows).length / 2);
}

/** Where repeats are groups, such as days or board columns, the box of each order in them. */
function cardsInGroups({ rows, idColumns, idShapes }: List, parent: Box): Box[] {
  for (const {
    boxes: [group],
    fields,
  } of sampleOf(rows)) {
    const [first] = fieldNamed(fields(), idColumns[0])?.pieces ?? [];
    if (!group || !first) continue;
    const build = (piece: Piece): string =>
      String(lineage(piece.box).slice(0, 2).map(signatureOf)) + tagsAbove(piece, group);
    const isTwin = (piece: Piece): boolean =>
      piece.box !== first.box &&
      build(piece) === build(first) &&
      idShapes.has(shapeOf(leadingId(piece.text) ?? '')) &&
      leadingId(piece.text)?.length === leadingId(first.text)?.length;
    const twin = piecesOf(group).find(isTwin);
    const holder = twin && commonAncestor(first.box, twin.box);
    const [card, other] = [first, twin].map(
      (piece) => piece && lineage(piece.box).find((box) => box.parent === holder),
    );
    if (!card || !other || signatureOf(card) !== signatureOf(other) || piecesOf(card).length < 4) continue;
    const depth = lineage(card).length;
    return findBoxes(parent, (each) => signatureOf(each) === signatureOf(card) && lineage(each).length === depth);
  }
  return [];
}

/** Repeats count as a list when they stand under a header, or each has a like number in the same place. */
function isConvincing({ template, rows, idColumns, idShapes, columns }: List, like?: List): boolean {
  if (!template?.labels || like?.template?.labels === template.labels) return true;
  const places = sampleOf(rows).flatMap(({ boxes: [card], fields }) => {
    const [piece] = fieldNamed(fields(), idColumns[0])?.pieces ?? [];
    return card && piece ? tagsAbove(piece, card) : [];
  });
  const usual = commonest(places);
  const agreeing = places.filter((place) => place === usual).length;
  const isNumberedAlike = idShapes.has('mixed')
    ? rows.length > 2 || idShapes.size === 1
    : idShapes.size <= Math.ceil(rows.length / 4);
  return (
    agreeing >= Math.max(2, sampleOf(rows).length * 0.6) &&
    isNumberedAlike &&
    columns.length > 1 &&
    areBuiltAlike(rows) &&
    !areSections(rows, idColumns[0])
  );
}

function readRepeated(box: Box, like?: List): List | undefined {
  const known = like?.template;
  const repeats = repeatedChildren(box, known);
  const [first] = repeats;
  if (!first) return undefined;
  const isKnown = known !== undefined && isOfTemplate(first, known);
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
  if (!inner || !model) {
    const cards = cardsInGroups(list, box);
    return cards.length > 0 ? toList(readRepeats(box, cards), like) : list;
  }
  if (!inner.template) return undefined;
  const depth = lineage(model).length;
  const cards = findBoxes(box, (each) => signatureOf(each) === signatureOf(model) && lineage(each).length === depth);
  return toList(readRepeats(box, cards), like);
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
    const flat = readFlatCells(box, like?.template ? [] : like?.columns);
    const list = flat ? toList(flat, like) : readRepeated(box, like);
    const last = lists.at(-1);
    if (list && last && isBeside(last, list)) lists[lists.length - 1] = toList(joinParts(last, list), like);
    else if (list) lists.push(list);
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
