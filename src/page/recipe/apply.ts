// The one interpreter, whoever wrote the recipe.
import { fold } from '../lexicon/fold';
import { ACTION_WORD } from '../lexicon/words';
import { type Box, commonAncestor, isGrid, isRow, nearest } from '../view/box';
import { once } from '../view/once';
import type { Piece } from '../view/pieces';
import { type Grid, splitGrid } from './grid';
import { isUnnamed } from './header';
import { idsOf, namesOrderNumber } from './ids';
import { type Field, fieldNamed, type Ids, type List, LONG_LIST, type Rows, spreadOf } from './list';
import { joinContinuations, joinSpannedRows } from './order-lines';
import { withInnerPairs } from './pairs';
import { readRepeats } from './repeats';
import type { Recipe } from './schema';
import { select } from './select';
import { readTables } from './split-tables';

/** How far above a row its grid may begin. */
const MOST_WRAPPERS = 12;
const MOST_ROWS_BY_CHANCE = 4;

/** Takes out links and buttons that every row repeats, such as "Edit". */
function actionRemover(sample: Field[][]): (fields: Field[]) => Field[] {
  const isVerb = (piece: Piece): boolean => piece.isControl && !/[\p{N}@]/u.test(piece.text);
  const verbs = sample.map((fields) => fields.flatMap(({ pieces }) => pieces.filter(isVerb).map(({ text }) => text)));
  const repeated = new Set(
    verbs.length > 1 ? verbs[0]?.filter((text) => verbs.every((own) => own.includes(text))) : [],
  );
  return (fields) =>
    fields.flatMap((field) => {
      if (!field.pieces.some(isVerb)) return field;
      const isForActions = isUnnamed(field.label) || ACTION_WORD.test(fold(field.label));
      const pieces = field.pieces.filter((piece) => !isVerb(piece) || !(isForActions || repeated.has(piece.text)));
      if (pieces.length > 0) return { ...field, pieces };
      return isForActions || /^Text( \d+)?$/.test(field.label) ? [] : field;
    });
}

/** Works out which rows make an order, and what numbers it. `like` is an earlier reading, which may have seen more. */
export function toList(read: Rows, recipe: Recipe, like?: List): List {
  const lines = !read.claimed.every(isGrid) || read.hasRowSpans ? read.rows : joinContinuations(read.rows);
  const sample = spreadOf(lines).map((row) => row.fields());
  // An order's lines share its cell.
  const spanned =
    read.hasRowSpans && read.columns.find((label) => idsOf([label], byCell(sample, label)).idColumns.length > 0);
  const given = read.columns.find((label) => label === recipe.idColumn);
  const isKnown = like?.idColumns.length && like.columns.some((label) => read.columns.includes(label));
  const { idColumns, isIdUnsure, longIdColumns, idShapes, serialPlace }: Ids = isKnown
    ? { ...like, idColumns: [...new Set([...like.idColumns, ...read.columns.filter(namesOrderNumber)])] }
    : idsOf(read.columns, spanned ? byCell(sample, spanned) : sample, given);
  const rows = read.hasRowSpans ? joinSpannedRows(lines, idColumns[0] ?? read.columns[0]) : lines;
  const isOfOrders = idColumns.length > 0 && (like !== undefined || rows.length > MOST_ROWS_BY_CHANCE) && read.headings;
  const withoutActions = actionRemover(sample);
  return {
    ...read,
    ...{ idColumns, isIdUnsure, longIdColumns, idShapes, serialPlace },
    rows: rows.map(({ boxes, index, fields }) => {
      const own = (): Field[] => (isOfOrders ? withInnerPairs(withoutActions(fields())) : withoutActions(fields()));
      return { boxes, index, fields: rows.length > LONG_LIST ? own : once(own) };
    }),
    recipe: like?.recipe ?? {
      ...recipe,
      ...(read.headings && { columns: read.headings }),
      ...(read.tiles && { labels: [...read.tiles.labels] }),
    },
    isTaught: like?.isTaught,
  };
}

const byCell = (sample: Field[][], label: string): Field[][] => [
  ...new Map(sample.map((fields) => [fieldNamed(fields, label)?.pieces[0] ?? fields, fields])).values(),
];

/** One list of several tables, such as one for each day. */
export function stacked(tables: Rows[]): Rows {
  const [first, second] = tables as [Rows, Rows?];
  if (!second) return first;
  return {
    ...first,
    box: tables.map(({ box }) => box).reduce(commonAncestor),
    rows: tables.flatMap(({ rows }) => rows.map((row) => ({ ...row, index: 0 }))),
    unclaimed: tables.flatMap(({ unclaimed }) => unclaimed),
    strays: tables.flatMap(({ strays = [] }) => strays),
    statedRows: undefined,
    hasRowSpans: tables.some(({ hasRowSpans }) => hasRowSpans),
    claimed: tables.flatMap(({ claimed }) => claimed),
  };
}

/**
 * The outermost grids that these lines are in: one may keep its header and its parts in tables of their own
 * (element-table-v2).
 */
function gridsOf(lines: Box[]): Grid[] {
  const gridAround = (box: Box): Grid | undefined => {
    const own = nearest(
      box,
      MOST_WRAPPERS,
      (each) => /^t[dh]$/.test(each.tag) || each.tag === 'table' || splitGrid(each) !== undefined,
    );
    const outer =
      own?.parent && own.tag === 'table'
        ? nearest(own.parent, MOST_WRAPPERS, ({ tag, role }) => tag === 'td' || /grid|table|cell/.test(role))
        : undefined;
    return (outer && splitGrid(outer)) ?? (own && splitGrid(own));
  };
  const grids = [
    ...new Set([...new Set(lines.map(({ parent }) => parent as Box))].flatMap((parent) => gridAround(parent) ?? [])),
  ];
  return grids.filter(({ box }) => !grids.some((other) => other.box !== box && box.isIn(other.box)));
}

/** The list that a recipe names within `scope`. */
export function apply(recipe: Recipe, scope: Box, like?: List): List | undefined {
  const matched = select(recipe.rows, scope);
  const known = recipe.columns ?? [];
  const grids =
    matched[0] && isRow(matched[0]) && !recipe.id && !recipe.fields && !recipe.cells ? gridsOf(matched) : [];
  if (grids.length === 0) {
    const read = readRepeats(matched, recipe, like);
    return read && toList(read, recipe, like);
  }
  const shared = ({ columns }: Rows): number => columns.filter((label) => known.includes(label)).length;
  const tables = readTables(grids, known).sort((a, b) => shared(b) - shared(a));
  const [best] = tables;
  // A grid that scrolls sideways may show none of its earlier columns.
  if (!best || (shared(best) < Math.min(known.length, best.columns.length) / 2 && scope.element !== like?.box.element))
    return undefined;
  return toList(stacked(tables.filter(({ columns }) => String(columns) === String(best.columns))), recipe, like);
}
