// All that a page holds: what recipes name, and what the rules propose for the rest.
import { fold } from '../lexicon/fold';
import { kindOf, leadingId } from '../lexicon/kinds';
import { hasDigit } from '../lexicon/unicode';
import { OTHER_NUMBER_WORD, STATUS_WORD } from '../lexicon/words';
import { apply, stacked, toList } from '../recipe/apply';
import { isUnnamed } from '../recipe/header';
import { couldNumber, idAmong, namesOrderNumber } from '../recipe/ids';
import { type List, type Rows, sampleOf } from '../recipe/list';
import { readOrder, type Subject } from '../recipe/order';
import type { Recipe } from '../recipe/schema';
import { pathOf, select } from '../recipe/select';
import { readTables } from '../recipe/split-tables';
import { type Box, branchOf, commonAncestor, isHeading } from '../view/box';
import { headingAround, type Piece, piecesOf, piecesOutside, textOf } from '../view/pieces';
import type { Work } from '../view/slices';
import { lookOver } from './look-over';
import { regionOf, showsAnOrder } from './region';
import { proposeRows } from './rows';
import { cutToNumber, type Numbered, subjectsAmong } from './subjects';

/** With fewer rows, and no header or word for "order", a list may be no more than a way to lay out other things. */
const FEWEST_TO_BE_SURE = 5;
const MOST_ITEMS = 200;
const LEVELS_TO_A_TITLE = 4;
const MOST_ROWS_IN_A_SHORT_LIST = 9;

export interface Page {
  /** Orders shown alone, and the lists that are no part of one. */
  records: List[];
  /** Every list, an order's line items too. */
  lists: List[];
  /** The texts that are in no list, and the boxes that were not read, or only in a sample. */
  outside: Piece[];
  unread: Box[];
  /** The evidence for the order that is shown alone is slight. */
  isOrderUnsure: boolean;
}

const isHeaded = ({ headings }: Rows): boolean => Boolean(headings?.some((label) => !isUnnamed(label)));

/** Tables with the same columns are one list, unless each has controls of its own under it. */
function stackAlike(tables: Rows[]): Rows[] {
  const follows = (above: Rows, table: Rows): boolean => {
    if (!isHeaded(table) || String(above.columns) !== String(table.columns)) return false;
    const holder = commonAncestor(above.box, table.box);
    const between = above.box.lineage.slice(0, above.box.depth - holder.depth).flatMap((box) => {
      const siblings = box.parent?.children ?? [];
      return siblings.slice(
        siblings.indexOf(box) + 1,
        box.parent === holder ? siblings.indexOf(branchOf(table.box, holder) as Box) : undefined,
      );
    });
    return !between.some((box) => !isHeading(box) && box.element.matches('a, button, :has(a, button, select)'));
  };
  const groups: Rows[][] = [];
  for (const table of tables) {
    const last = groups.at(-1);
    if (last && follows(last.at(-1) as Rows, table)) last.push(table);
    else groups.push([table]);
  }
  return groups.map(stacked);
}

function asList(table: Rows): List {
  const line = table.rows[0]?.boxes[0];
  const isTable = line ? line.tag === 'tr' : table.box.element.querySelector('tr') !== null;
  return toList(table, { kind: 'list', rows: `${pathOf(table.box)} ${isTable ? 'tr' : '[role=row]'}`.trim() });
}

function titleOf({ box }: List): string {
  const before = box.lineage
    .slice(0, LEVELS_TO_A_TITLE)
    .flatMap((each) => each.parent?.children.slice(0, each.parent.children.indexOf(each)).slice(-1) ?? []);
  const heading = before.find((each) => isHeading(each) || each.children.some(isHeading));
  return heading ? fold(textOf(heading)) : '';
}

/**
 * Beside an order's own page, whether a list is of other orders rather than of its items, payments or customers
 * (business-central-order).
 */
function isOfOrders(list: List, subjects: Numbered[]): boolean {
  const { idColumns, columns, rows, isTaught } = list;
  if (isTaught || namesOrderNumber(idColumns[0] ?? '')) return true;
  const isAlike = ({ id }: Numbered): boolean =>
    [id, id.replace('#', '')].some((each) => couldNumber(list, each)) &&
    (rows.length > MOST_ROWS_IN_A_SHORT_LIST ||
      /\D/.test(id) ||
      rows.some((row) => idAmong(row.fields(), idColumns) === id.replace('#', '')));
  const hasState = (): boolean =>
    columns.some((label) => STATUS_WORD.test(fold(label))) ||
    sampleOf(rows).some((row) =>
      row.fields().some(({ pieces }) => pieces.some(({ text }) => /^(money|date)$/.test(kindOf(text)))),
    );
  return idColumns.length > 0 && subjects.some(isAlike) && hasState() && !OTHER_NUMBER_WORD.test(titleOf(list));
}

function taughtOrder(recipe: Recipe, root: Box, menus: Box[]): Subject | undefined {
  const [region] = select(recipe.rows, root);
  const pieces = region ? (recipe.id ? select(recipe.id, region, region) : [region]).flatMap(piecesOf) : [];
  const piece = pieces.find(({ text }) => hasDigit(text));
  const id = piece && (leadingId(piece.text) ?? /\S*\d\S*/.exec(fold(piece.text))?.[0]);
  // Its label is not the page's, so it excuses no payment card number.
  return region && piece && id
    ? { id, label: 'Number', piece: cutToNumber(piece, id), region, furniture: new Set(menus) }
    : undefined;
}

export function* propose(root: Box, recipes: Recipe[] = []): Work<Page> {
  const taught = recipes
    .flatMap((recipe) => (recipe.kind === 'list' && apply(recipe, root)) || [])
    .map((list) => ({ ...list, isTaught: true }))
    .slice(0, 1);
  const { grids, menus, busyMenus, unread } = yield* lookOver(root, new Set(taught.flatMap(({ claimed }) => claimed)));
  yield;
  const isTaken = ({ box }: { box: Box }): boolean => taught.some(({ rows }) => rows[0]?.boxes[0]?.isIn(box));
  const tables = stackAlike(readTables(grids.filter((grid) => !isTaken(grid)))).map(asList);
  const isSure = (list: List): boolean =>
    isHeaded(list) || list.rows.length >= FEWEST_TO_BE_SURE || Boolean(list.isTaught);
  const textOutside = (lists: List[], skipped = menus): Piece[] =>
    piecesOutside(root, new Set([...skipped, ...unread, ...lists.flatMap(({ claimed }) => claimed)]));
  const sureTables = [...taught, ...tables.filter(isSure)];
  yield;
  const loose = textOutside(
    sureTables,
    menus.filter((box) => !busyMenus.includes(box)),
  );
  yield;
  const repeats = yield* proposeRows(loose, sureTables);
  const inRows = new Set(repeats.flatMap(({ claimed }) => claimed));
  const isInRow = ({ rows: [row] }: List): boolean => Boolean(row?.boxes[0]?.lineage.some((each) => inRows.has(each)));
  // A header with no rows of its own may be that of plain rows.
  const isHeader = ({ rows, columns }: List): boolean =>
    rows.length === 0 &&
    repeats.some((list) => list.columns.includes(columns.at(-1) ?? '') || list.columns.includes(columns[1] ?? ''));
  const lists = [...taught, ...tables.filter((table) => !isInRow(table) && !isHeader(table)), ...repeats];

  const isNamed = ({ idColumns: [label = ''], rows }: List): boolean =>
    namesOrderNumber(label) ||
    (label === 'Number' && rows.every((row) => /^\D/.test(idAmong(row.fields(), [label]) ?? '')));
  const sureRepeats = repeats.filter((list) => isSure(list) || isNamed(list));
  yield;
  const outside = sureRepeats.length + busyMenus.length > 0 ? textOutside([...sureTables, ...sureRepeats]) : loose;
  yield;
  const numbered = lists.filter(
    (list) =>
      list.idColumns.length > 0 &&
      (list.isTaught ||
        (list.tiles && !list.headings
          ? list.rows.length >= FEWEST_TO_BE_SURE
          : namesOrderNumber(list.idColumns[0] ?? ''))),
  );
  const given = recipes
    .flatMap((recipe) => (recipe.kind === 'order' && taughtOrder(recipe, root, menus)) || [])
    .slice(0, 1);
  const found =
    given.length > 0
      ? { subjects: [], isSure: true }
      : yield* subjectsAmong(
          outside,
          numbered.length > 0
            ? numbered
            : lists.filter(
                ({ idColumns, rows }) =>
                  idColumns.length > 0 &&
                  rows.length > MOST_ROWS_IN_A_SHORT_LIST &&
                  !outside.some((piece) => headingAround(piece) && /\d{3}/.test(piece.text)),
              ),
          lists.length > 0,
        );

  const others = lists.filter(
    (list) =>
      isOfOrders(list, found.subjects) &&
      !found.subjects.some(({ piece }) => list.rows.some(({ boxes }) => boxes.some((box) => piece.box.isIn(box)))),
  );
  const parts = lists.filter((list) => !others.includes(list) && list.rows.length <= MOST_ITEMS);
  const boxes = parts.filter(isHeaded).map(({ box }) => box);
  const subjects = found.subjects
    .map((number) => {
      const titles = outside.filter(
        (piece) =>
          headingAround(piece)?.tag === 'h1' &&
          /\d{3}/.test(piece.text) &&
          kindOf(piece.text) === 'code' &&
          !fold(piece.text).includes(number.id.replace('#', '')),
      );
      const rivals = [
        ...found.subjects.filter((other) => other !== number).map(({ piece }) => piece),
        ...titles,
        ...others,
      ].map(({ box }) => box);
      return regionOf(number, rivals, outside, boxes, menus);
    })
    .filter((subject) => showsAnOrder(subject, outside, boxes));
  const partsOf = ({ region, furniture }: Subject): List[] =>
    parts.filter(({ box }) => box.isIn(region) && !box.lineage.some((each) => furniture.has(each)));
  const orders = [...given, ...subjects].map((subject) => ({
    ...readOrder(subject, partsOf(subject)),
    isTaught: given.includes(subject),
  }));
  const absorbed = new Set([...given, ...subjects].flatMap(partsOf));
  return {
    records: [...orders, ...lists.filter((list) => !absorbed.has(list))],
    lists,
    outside,
    unread: [
      ...unread.filter((box) => !inRows.has(box)),
      ...busyMenus.filter((menu) => !lists.some(({ box }) => box.isIn(menu))),
    ],
    isOrderUnsure: orders.length > 0 && !found.isSure,
  };
}
