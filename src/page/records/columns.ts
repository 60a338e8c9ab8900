import { fold } from '../lexicon/fold';
import { kindOf, leadingId, serialPlaceOf, shapeOf } from '../lexicon/kinds';
import {
  ACTION_WORD,
  DOCUMENT_WORD,
  NUMBER_WORD,
  ORDER_WORD,
  OTHER_NUMBER_WORD,
  POSTCODE_WORD,
  REMARK_WORD,
  TRACKING_WORD,
  withoutOrderWords,
} from '../lexicon/words';
import { hideCardNumbers, namesCard } from '../sensitive';
import type { Piece } from '../view/pieces';
import { isUnnamed } from './header';
import { type Field, fieldNamed, type List, LONG_LIST, once, type Rows, sampleOf } from './list';
import { withLostLabels } from './lost-labels';
import { joinContinuations, joinSpannedRows } from './order-lines';
import { withInnerPairs } from './pairs';

export function idOf(field: Pick<Field, 'pieces'> | undefined): string | undefined {
  const [first, second] = field?.pieces.flatMap(({ text }) => leadingId(text) ?? []) ?? [];
  // A row's own count may stand before the order's number.
  return second && /^\d{1,3}$/.test(first ?? '') && /^[#\p{L}]/u.test(second) ? second : first;
}

/** A record's own number. */
export const idAmong = (fields: Field[], idColumns: string[]): string | undefined =>
  idOf(fieldNamed(fields, idColumns[0]));

export const firstIdOf = ({ rows, idColumns }: List): string | undefined => idAmong(rows[0]?.fields() ?? [], idColumns);

/** Whether an id has the form of a list's own. */
export function couldNumber(list: List, id: string): boolean {
  return list.idShapes.has(shapeOf(id)) && Math.abs((firstIdOf(list) ?? '').length - id.length) <= 1;
}

/** "Order no." and "N° de commande", but not "Order date". */
export function namesOrderNumber(label: string): boolean {
  const folded = fold(label);
  return ORDER_WORD.test(folded) && !/\p{L}{2}/u.test(withoutOrderWords(folded));
}

function isRowCounter(ids: string[]): boolean {
  return ids.every((id, index) => /^[1-9]\d*$/.test(id) && Number(id) === Number(ids[0]) + index);
}

function hasDatesToo(label: string, sample: Field[][]): boolean {
  return sample.every((fields) =>
    fieldNamed(fields, label)?.pieces.some(({ text }, line) => line > 0 && kindOf(text) === 'date'),
  );
}

/** How surely a column numbers the orders: 0 is not at all, 2 is by its values alone. */
function idScore(label: string, sample: Field[][]): number {
  const ids = sample.flatMap((fields) => idOf(fieldNamed(fields, label)) ?? []);
  if (ids.length === 0 || ids.length < (sample.length - 1) * 0.6) return 0;
  if (namesOrderNumber(label)) return 5;
  if (namesCard(label)) return 0;
  const folded = fold(label);
  const isOrder = ORDER_WORD.test(folded);
  if (POSTCODE_WORD.test(folded) || TRACKING_WORD.test(folded) || REMARK_WORD.test(folded)) return 0;
  // "Order / Customer" and "Code and date" head cells of two lines.
  const isShared =
    (isOrder && /[/&]/.test(label)) || ((isOrder || NUMBER_WORD.test(folded)) && hasDatesToo(label, sample));
  if (OTHER_NUMBER_WORD.test(folded) && !isShared) return 0;
  if (new Set(ids).size < ids.length * 0.7) return 0;
  const isShort = ids.every((id) => /^\d\d?$/.test(id));
  if (isRowCounter(ids) && (isShort || isUnnamed(label))) return NUMBER_WORD.test(folded) ? 1 : 0;
  if (isOrder) return 4;
  if (NUMBER_WORD.test(folded) || DOCUMENT_WORD.test(folded)) return 3;
  // In a row or two, a number further down a cell is as likely to be part of an address.
  const leadsCells = sample.every((fields) => leadingId(fieldNamed(fields, label)?.pieces[0]?.text ?? ''));
  return isShort || (sample.length < 3 && !leadsCells) ? 0 : 2;
}

function idColumnsOf(columns: string[], sample: Field[][]): string[] {
  const scored = columns.map((label, place) => ({ label, place, score: idScore(label, sample) }));
  // A card's odds and ends have digits too.
  const candidates = scored.filter(({ score, label }) => score > 0 && label !== 'Details');
  // Orders are numbered near the start of a row; a number further on needs a label that says so.
  const rank = ({ score, place }: (typeof scored)[number]): number => (score === 3 && place > 3 ? 2 : score);
  const [best, ...others] = candidates.sort((a, b) => rank(b) - rank(a));
  return best ? [best, ...others.filter((other) => rank(other) >= 3)].map(({ label }) => label) : [];
}

/** Numbers of one length, of which no more pass for a payment card's than chance would have. */
function hasLongIds(label: string, sample: Field[][]): boolean {
  const ids = sample
    .map((fields) => idOf(fieldNamed(fields, label))?.replaceAll('-', '') ?? '')
    .filter((id) => /^\d{12,19}$/.test(id));
  const passing = ids.filter((id) => hideCardNumbers(id, 'card') !== id);
  return ids.length > 3 && new Set(ids.map(({ length }) => length)).size === 1 && passing.length <= ids.length / 3;
}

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
      const isUnlabelled = /^Text( \d+)?$/.test(field.label);
      const pieces = field.pieces.filter((piece) => !isVerb(piece) || !(isForActions || repeated.has(piece.text)));
      if (pieces.length > 0) return { ...field, pieces };
      return isForActions || isUnlabelled ? [] : field;
    });
}

/** Works out what the columns are for. `like` is an earlier reading of the same list, which may have seen more. */
export function toList(lines: Rows & { hasRowSpans?: boolean }, like?: List): List {
  const named = withLostLabels(lines, like);
  const read = named.template?.labels || named.hasRowSpans ? named : { ...named, rows: joinContinuations(named.rows) };
  const sample = sampleOf(read.rows).map((row) => row.fields());
  const isKnown = like?.idColumns.length && like.columns.some((label) => read.columns.includes(label));
  const distinct = (label: string): Field[][] => [
    ...new Map(sample.map((fields) => [fieldNamed(fields, label)?.pieces[0] ?? fields, fields])).values(),
  ];
  const firstSpanned = read.hasRowSpans ? read.columns.find((label) => idScore(label, distinct(label)) > 1) : undefined;
  const idColumns = isKnown
    ? [...new Set([...like.idColumns, ...read.columns.filter(namesOrderNumber)])]
    : idColumnsOf(read.columns, firstSpanned ? distinct(firstSpanned) : sample);
  const ids = sample.flatMap((fields) => idAmong(fields, idColumns) ?? []);
  const isOfOrders = idColumns.length > 0 && (like !== undefined || read.rows.length > 4) && !read.template?.labels;
  const withoutActions = actionRemover(sample);
  const rows = read.hasRowSpans ? joinSpannedRows(read.rows, idColumns[0] ?? read.columns[0]) : read.rows;
  return {
    ...read,
    rows: rows.map(({ boxes, index, fields }) => {
      const own = (): Field[] => (isOfOrders ? withInnerPairs(withoutActions(fields())) : withoutActions(fields()));
      return { boxes, index, fields: rows.length > LONG_LIST ? own : once(own) };
    }),
    idColumns,
    longIdColumns: isKnown
      ? like.longIdColumns
      : idColumns.filter((label) => hasLongIds(label, sample) && idScore(label, sample) > 2),
    idShapes: isKnown ? like.idShapes : new Set(ids.map(shapeOf)),
    serialPlace: isKnown ? like.serialPlace : serialPlaceOf(ids),
  };
}
