// Rows of plain elements: lines under a header, tiles, or cells with no element for a row.
import { kindOf, leadingId, roughShapeOf, shapeOf } from '../lexicon/kinds';
import { hasDigit } from '../lexicon/unicode';
import { areLevel, type Box, commonAncestor, findBoxes, isGrid, partsOf, placeOf, signatureOf } from '../view/box';
import { once } from '../view/once';
import { type Piece, piecesOf, piecesOutside } from '../view/pieces';
import { hasLayout } from '../view/shown';
import { indexOf } from './grid';
import { columnNameOf, type Heading, headingOver, knownHeadings, labelCells, placeCells } from './header';
import { areAligned, headerOver } from './header-over';
import { commonest, type Field, joinFields, type List, LONG_LIST, mergeFields, type Rows, spreadOf } from './list';
import type { Recipe } from './schema';
import { blockOf, pathFrom, select } from './select';
import { columnsOf, repeatedLabels, tileFields } from './tiles';

const SHARE_ALIKE = 0.6;
const LEVEL_SLACK_PX = 3;
const OVERLAP_SLACK_PX = 4;
const HEADER_WIDTH_IN_CELLS = 3;
const BANDS_LOOKED_BACK = 3;
const MOST_PANES = 3;

export const idFormOf = (id: string): string => roughShapeOf(shapeOf(id));

/** The id that a text leads with, unless that is as short as a count (tokopedia-cards). */
export function longIdIn(text: string): string | undefined {
  const id = leadingId(text);
  return id && /\d.*\d.*\d|#|^\D.*\d\d/.test(id) ? id : undefined;
}

/** Boxes that stand level are one row. With no geometry, each row is as long as the header (blueprint-table). */
export function bandsOf(boxes: Box[], width = 0): Box[][] {
  if (boxes[0] && !hasLayout(boxes[0].element)) {
    const isEven = width > 0 && boxes.length % width === 0 && boxes.every(({ parent }) => parent === boxes[0]?.parent);
    return isEven ? [...Map.groupBy(boxes, (_, place) => Math.floor(place / width)).values()] : [];
  }
  const bands: { box: Box; place: number; rect: DOMRect }[][] = [];
  const placed = boxes
    .map((box, place) => ({ box, place, rect: placeOf(box) }))
    .sort((a, b) => a.rect.top - b.rect.top);
  for (const cell of placed) {
    const { box, rect } = cell;
    const isBeside = ({ box: { parent }, rect: other }: typeof cell): boolean =>
      parent === box.parent
        ? areLevel(rect, other) ||
          (rect.height * other.height === 0 && rect.top < Math.max(other.bottom, other.top + 1))
        : Math.abs(rect.top - other.top) < LEVEL_SLACK_PX && Math.abs(rect.height - other.height) < LEVEL_SLACK_PX;
    // A header that stays in view passes over the rows.
    const covers = ({ box: { parent }, rect: other }: typeof cell): boolean =>
      parent === box.parent &&
      Math.min(rect.right, other.right) - Math.max(rect.left, other.left) > OVERLAP_SLACK_PX &&
      Math.max(rect.width, other.width) > Math.min(rect.width, other.width) * HEADER_WIDTH_IN_CELLS;
    const band = bands.slice(-BANDS_LOOKED_BACK).findLast((cells) => cells.some(isBeside) && !cells.some(covers));
    if (!band?.push(cell)) bands.push([cell]);
  }
  return bands.map((cells) => cells.sort((a, b) => a.place - b.place).map(({ box }) => box));
}

const textsOf = (boxes: Box[]): Piece[] => boxes.flatMap(piecesOf);

/** What in a row could be its number, at the place that the recipe gives. */
function numbersIn(boxes: Box[], recipe: Recipe): Piece[] {
  const { id } = recipe;
  const holders = id ? boxes.flatMap((box) => select(id, box, box)) : boxes;
  return textsOf(holders).filter(({ text }) => (recipe.idColumn ? leadingId(text) : longIdIn(text)));
}

/** Of the boxes that stand alike, those that are records: they have a number of the usual form, or are built like those that do. */
function recordsAmong(
  all: Box[][],
  recipe: Recipe,
  like: List | undefined,
): { rows: Box[][]; numberOf(boxes: Box[]): Piece | undefined } {
  const numbered = new Map<Box[], { piece: Piece; form: string }[]>();
  const numbersOf = (boxes: Box[]): { piece: Piece; form: string }[] => {
    const numbers =
      numbered.get(boxes) ??
      numbersIn(boxes, recipe).map((piece) => ({ piece, form: idFormOf(leadingId(piece.text) ?? '') }));
    numbered.set(boxes, numbers);
    return numbers;
  };
  const formsIn = (boxes: Box[]): string[] => numbersOf(boxes).map(({ form }) => form);
  const sample = spreadOf(all);
  const forms = sample.flatMap((boxes) => formsIn(boxes).slice(0, 1));
  const known = [...(like?.idShapes ?? [])]
    .map(roughShapeOf)
    .filter((form) => sample.some((boxes) => formsIn(boxes).includes(form)));
  const usual = known.length > 0 ? known : [commonest(forms)];
  const numberOf = (boxes: Box[]): Piece | undefined =>
    numbersOf(boxes).find(({ form }) => usual.includes(form))?.piece;
  const hasFigure = (boxes: Box[]): boolean => textsOf(boxes).some(({ text }) => hasDigit(text));
  const hasAmount = (boxes: Box[]): boolean =>
    textsOf(boxes).some(({ text }) => kindOf(text) === 'money' || /\p{Sc}/u.test(text));
  const buildOf = (boxes: Box[]): string[] =>
    boxes.flatMap((box) => piecesOf(box).map((piece) => pathFrom(box, blockOf(piece.box))));
  const models = sample.filter(recipe.id || like?.idColumns.length ? numberOf : hasFigure);
  const sizes = models.map((boxes) => textsOf(boxes).length).sort((a, b) => a - b);
  const fewest = (sizes[sizes.length >> 2] ?? 0) * SHARE_ALIKE;
  const kinds = new Set(models.map(([box]) => signatureOf(box as Box)));
  const slots = once(() => new Set(models.flatMap(buildOf)));
  const isRecord = (boxes: Box[], place: number): boolean => {
    const [box] = boxes as [Box];
    // Reading every row of a long list would take many times what the question does.
    if (
      all.length > LONG_LIST &&
      place % (all.length - 1) > 0 &&
      kinds.has(signatureOf(box)) &&
      box.element.childElementCount === models[0]?.[0]?.element.childElementCount
    )
      return true;
    const { length } = textsOf(boxes);
    if (numberOf(boxes)) return length >= (kinds.has(signatureOf(box)) ? fewest / 2 : fewest);
    const build = buildOf(boxes);
    const isAlike =
      build.length >= (sizes[0] ?? 0) && build.filter((slot) => slots().has(slot)).length >= build.length * SHARE_ALIKE;
    return kinds.has(signatureOf(box)) && isAlike && hasFigure(boxes) && (hasAmount(boxes) || !models.every(hasAmount));
  };
  return { rows: all.filter(isRecord), numberOf };
}

/**
 * The parts of a row that stand under the headings. A title above them, or a warning below, does not (shopee-cards).
 */
function cellsUnder(box: Box, headings: Heading[]): Box[] {
  const parts = partsOf(box);
  if (!headings[0]?.box)
    return parts.length === headings.length
      ? parts
      : findBoxes(box, ({ children }) => children.length === headings.length).flatMap(({ children }) => children);
  const rects = headings.map(({ box }) => placeOf(box as Box));
  const coveredBy = (part: Box): DOMRect[] => {
    const { left, right } = placeOf(part);
    return part.display === 'contents'
      ? rects
      : rects.filter((rect) => left < rect.left + rect.width / 2 && right > rect.left + rect.width / 2);
  };
  const cells = parts.flatMap((part) =>
    part.display === 'inline'
      ? []
      : coveredBy(part).length < 2
        ? part
        : cellsUnder(part, headings).concat(isWideCell(part) ? part : []),
  );
  function isWideCell(part: Box): boolean {
    return coveredBy(part).length < rects.length && cellsUnder(part, headings).length === 0;
  }
  const covered = coveredBy(box);
  const aligned = covered.filter((rect) => cells.some((cell) => areAligned(rect, placeOf(cell))));
  return aligned.length >= Math.max(2, covered.length * SHARE_ALIKE) ? cells : [];
}

/** A heading for each cell of a usual row, so that most rows need not be measured. */
function byPlace(cells: Box[], headings: Heading[]): Heading[] {
  const over = cells.map((cell) => headingOver(cell, headings));
  const named = over.filter((heading) => heading !== undefined);
  if (new Set(named).size !== named.length || named.length < headings.length) return headings;
  return cells.map((box, column) => ({ label: '', box, span: 1, isIndexed: false, ...over[column], column }));
}

/** Labels that a recipe gives to values by their place. */
function taughtFields(boxes: Box[], { fields = [] }: Recipe): Field[] {
  return fields
    .map(({ label, at }) => ({ label, pieces: textsOf(boxes.flatMap((box) => select(at, box, box))) }))
    .filter(({ pieces }) => pieces.length > 0);
}

export function readRepeats(matched: Box[], recipe: Recipe, like?: List): Rows | undefined {
  const known = recipe.columns ?? [];
  const all = recipe.cells ? bandsOf(matched, known.length) : matched.map((box) => [box]);
  const { rows: records, numberOf } = recordsAmong(all, recipe, like);
  const first = records[0]?.[0];
  if (!first) return undefined;
  const header = recipe.labels && known.length === 0 ? undefined : headerOver(records);
  const over = header?.headings ?? knownHeadings(known);
  const cellsOf = (boxes: Box[], headings: Heading[]): Box[] => {
    const cells = boxes.flatMap((box) =>
      boxes.length > MOST_PANES || (boxes.length > 1 && piecesOf(box).length < 2) ? box : partsOf(box),
    );
    return boxes.length > 1 || cells.length === headings.length ? cells : cellsUnder(boxes[0] as Box, over);
  };
  const sample = spreadOf(records).map((boxes) => (over.length > 0 ? cellsOf(boxes, over) : []));
  const width = commonest(sample.map(({ length }) => length));
  const headings = header ? byPlace(sample.find(({ length }) => length === width) ?? [], over) : over;
  const isHeaded = headings.length > 0 && (Boolean(width) || recipe.cells);

  const restOf = (boxes: Box[], cells: Box[]): Piece[] =>
    textsOf(cells).length === textsOf(boxes).length ? [] : boxes.flatMap((box) => piecesOutside(box, new Set(cells)));
  const hasRest = !isHeaded || spreadOf(records).some((boxes, place) => restOf(boxes, sample[place] ?? []).length > 0);
  const labels = recipe.labels
    ? new Set(recipe.labels)
    : hasRest
      ? repeatedLabels(records.map(([box]) => box as Box))
      : new Set<string>();
  const tiles = like?.tiles ?? { labels, names: new Map() };
  const fieldsOf = (boxes: Box[]): Field[] => {
    const taught = taughtFields(boxes, recipe);
    const isOwn = ({ box }: Piece): boolean => !taught.some(({ pieces }) => pieces.some((piece) => piece.box === box));
    const cells = isHeaded ? cellsOf(boxes, headings) : [];
    // Several lines of cells are an order's items.
    const byLine =
      boxes.length > 1 || cells.length <= headings.length
        ? [cells]
        : [...Map.groupBy(cells, ({ parent }) => parent).values()];
    const under = joinFields(placeCells(byLine).flatMap((own) => labelCells(own, headings)));
    const loose = restOf(boxes, cells).filter(isOwn);
    const rest = loose.length > 0 ? tileFields(boxes[0] as Box, loose, tiles, numberOf(boxes)) : [];
    return mergeFields([
      ...taught,
      ...rest.filter(({ label }) => label === 'Number'),
      ...under.filter(({ pieces }) => pieces.every(isOwn)),
      ...rest.filter(({ label }) => label !== 'Number'),
    ]);
  };
  const placeInList = (box: Box): number => box.number('aria-posinset') || indexOf(box);
  const rows = records.map((boxes) => ({
    boxes,
    index: placeInList(boxes[0] as Box),
    fields: once(() => fieldsOf(boxes)),
  }));
  const names = isHeaded ? headings.map(columnNameOf) : undefined;
  const claimed = new Set(records.flat());
  const holder = [...new Set(records.flatMap((boxes) => boxes.map(({ parent }) => parent as Box)))];
  const box = holder.reduce(commonAncestor, header?.box ?? (holder[0] as Box));
  const stated = first.number('aria-setsize') || (first.lineage.find(isGrid)?.number('aria-rowcount') ?? 0);
  return {
    box,
    columns: [...new Set([...(names ?? []), ...(hasRest ? columnsOf(rows) : [])])],
    headings: names,
    rows,
    unclaimed: holder.flatMap(({ children }) => children.filter((child) => !claimed.has(child))),
    statedRows: stated > 0 ? stated : undefined,
    claimed: [...claimed],
    tiles: hasRest ? tiles : undefined,
  };
}
