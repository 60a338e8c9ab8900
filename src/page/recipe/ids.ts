// Which column numbers the orders.
import { fold } from '../lexicon/fold';
import { kindOf, leadingId, serialOf, serialPlaceOf, shapeOf } from '../lexicon/kinds';
import {
  DOCUMENT_WORD,
  NUMBER_WORD,
  ORDER_WORD,
  OTHER_NUMBER_WORD,
  POSTCODE_WORD,
  REMARK_WORD,
  TRACKING_WORD,
  withoutOrderWords,
} from '../lexicon/words';
import { namesPaymentCard, passesLuhn } from '../sensitive/payment-cards';
import { isUnnamed } from './header';
import { type Field, fieldNamed, type Ids, type List, type Row, textOfField } from './list';

const WEIGHTS = {
  namedOrderNumber: 8,
  orderWord: 5,
  numberWord: 2,
  amongFirstColumns: 1,
  linked: 1,
  inSequence: 1,
  standsAlone: 1,
  prefixed: 0.5,
  /** A row's own count passes for a number, and so do a tile's odds and ends. */
  countsRows: -4,
};
/** A column that leads by less could as well be the other one. */
const CLEAR_LEAD = 1;
const FIRST_COLUMNS = 4;
const SHARE_DISTINCT = 0.7;
const SHARE_NUMBERED = 0.6;
const FEWEST_ROWS_TO_TRUST_A_LATER_LINE = 3;
const STEPS_COMPARED = 5;
const FEWEST_LONG_IDS = 4;
const IDS_PER_CHANCE_PASS = 3;
const RANGE_SLACK = 0.1;

export function idOf(field: Pick<Field, 'pieces'> | undefined): string | undefined {
  const [first, second] = field?.pieces.flatMap(({ text }) => leadingId(text) ?? []) ?? [];
  // A row's own count may stand before the order's number.
  return second && /^\d{1,3}$/.test(first ?? '') && /^\D/.test(second) ? second : first;
}

/** A record's own number. */
export const idAmong = (fields: Field[], idColumns: string[]): string | undefined =>
  idOf(fieldNamed(fields, idColumns[0]));

export const idsOfRows = (rows: Row[], idColumns: string[]): string[] =>
  rows.flatMap((row) => idAmong(row.fields(), idColumns) ?? []);

export function firstIdOf({ rows, idColumns }: List): string | undefined {
  const numbered = idColumns.length > 0 ? rows.find((row) => idAmong(row.fields(), idColumns)) : undefined;
  return numbered && idAmong(numbered.fields(), idColumns);
}

export const areAlike = (id: string, other: string): boolean =>
  shapeOf(id) === shapeOf(other) && Math.abs(id.length - other.length) <= 1;

/** An article, a house or a year may have a number of an order's form, but seldom one of about the same size. */
export function isInRangeOf(id: string, others: string[]): boolean {
  const [own = 0, ...serials] = [id, ...others].map((each) => Number(serialOf(each)));
  return own >= Math.min(...serials) * (1 - RANGE_SLACK) && own <= Math.max(...serials) * (1 + RANGE_SLACK);
}

/** Whether an id has the form of a list's own. */
export function couldNumber(list: List, id: string): boolean {
  return list.idShapes.has(shapeOf(id)) && Math.abs((firstIdOf(list) ?? '').length - id.length) <= 1;
}

/** "Order no." and "N° de commande", but not "Order date". */
export function namesOrderNumber(label: string): boolean {
  const folded = fold(label);
  return ORDER_WORD.test(folded) && !/\p{L}{2}/u.test(withoutOrderWords(folded));
}

/** "#1042 Ann Lee" and "Order 1042" give an order's own number. "Invoice #1042" and "March 2026" do not. */
export function opensWithNumber(text: string): boolean {
  const id = leadingId(text);
  const [lead = ''] = fold(text).split(id?.match(/^#?[\p{L}\d]+/u)?.[0] ?? '');
  return id !== undefined && !/\p{L}{2}/u.test(withoutOrderWords(lead));
}

/** A label under which a number is plainly something else (stripe-payments). */
export function namesOtherNumber(label: string): boolean {
  const folded = fold(label);
  return (
    [OTHER_NUMBER_WORD, POSTCODE_WORD, TRACKING_WORD, REMARK_WORD].some((word) => word.test(folded)) ||
    namesPaymentCard(label)
  );
}

/** However short the list, two of its orders may share a number that `isMarked` as theirs. */
export const areMostlyDistinct = (ids: unknown[], isMarked: boolean): boolean =>
  new Set(ids).size >= Math.min(ids.length * SHARE_DISTINCT, ids.length - Number(isMarked));

/** Undefined if it cannot be the one. */
function evidenceFor(
  label: string,
  place: number,
  sample: Field[][],
): Partial<Record<keyof typeof WEIGHTS, boolean>> | undefined {
  const cells = sample.map((fields) => fieldNamed(fields, label));
  const ids = cells.flatMap((cell) => idOf(cell) ?? []);
  if (ids.length === 0 || label === 'Details') return undefined;
  if (namesOrderNumber(label)) return { namedOrderNumber: true, amongFirstColumns: place < FIRST_COLUMNS };
  // Orders that have no number yet all say the same, such as "Draft".
  const standIns = new Set(cells.filter((cell) => !idOf(cell)).map(textOfField));
  if (ids.length < (cells.length - 1) * SHARE_NUMBERED && (standIns.size > 1 || standIns.has('') || ids.length < 2))
    return undefined;
  const folded = fold(label);
  const [orderWord, numberWord] = [ORDER_WORD.test(folded), NUMBER_WORD.test(folded) || DOCUMENT_WORD.test(folded)];
  // "Order / Customer" and "Code and date" head cells of two lines.
  const hasDates = (): boolean =>
    cells.every((cell) => cell?.pieces.some(({ text }, line) => line > 0 && kindOf(text) === 'date'));
  const isShared = (orderWord && /[/&]/.test(label)) || ((orderWord || numberWord) && hasDates());
  if ((namesOtherNumber(label) && !isShared) || !areMostlyDistinct(ids, orderWord || numberWord)) return undefined;
  const isShort = ids.every((id) => /^\d\d?$/.test(id));
  // In a row or two, a number further down a cell is as likely to be part of an address.
  const isInText =
    cells.length < FEWEST_ROWS_TO_TRUST_A_LATER_LINE && !cells.every((cell) => leadingId(cell?.pieces[0]?.text ?? ''));
  if ((isShort || isInText) && !orderWord && !numberWord) return undefined;
  const serials = ids.map((id) => Number(serialOf(id)));
  const steps = serials.slice(1).map((serial, at) => serial - (serials[at] as number));
  const countsRows =
    (isShort || isUnnamed(label)) &&
    ids.every((id) => /^[1-9]\d*$/.test(id)) &&
    steps.slice(0, STEPS_COMPARED).every((step) => step === 1);
  if (countsRows && !numberWord) return undefined;
  return {
    orderWord,
    numberWord: numberWord && !orderWord,
    amongFirstColumns: place < FIRST_COLUMNS,
    linked: cells.every((cell) => !idOf(cell) || cell?.pieces.some(({ isControl }) => isControl)),
    inSequence: steps.length > 1 && new Set(steps.map(Math.sign)).size === 1,
    standsAlone: cells.every((cell) => !idOf(cell) || cell?.pieces.some(({ text }) => fold(text) === idOf(cell))),
    prefixed: ids.every((id) => /^\D/.test(id)),
    countsRows,
  };
}

/** Numbers of one length, of which no more pass for a payment card's than chance would have. */
function hasLongIds(label: string, sample: Field[][]): boolean {
  const ids = sample
    .map((fields) => idOf(fieldNamed(fields, label))?.replaceAll('-', '') ?? '')
    .filter((id) => /^\d{12,19}$/.test(id));
  const passing = ids.filter(passesLuhn);
  return (
    ids.length >= FEWEST_LONG_IDS &&
    new Set(ids.map(({ length }) => length)).size === 1 &&
    passing.length <= ids.length / IDS_PER_CHANCE_PASS
  );
}

export const weigh = <Name extends string>(
  evidence: Partial<Record<Name, boolean>>,
  weights: Record<Name, number>,
): number => (Object.keys(evidence) as Name[]).reduce((sum, name) => sum + (evidence[name] ? weights[name] : 0), 0);

/** `given` is the column that a recipe names. */
export function idsOf(columns: string[], sample: Field[][], given?: string): Ids {
  const scored = columns.flatMap((label, place) => {
    const evidence = evidenceFor(label, place, sample);
    return evidence ? { label, evidence, score: weigh(evidence, WEIGHTS) } : [];
  });
  const [best, ...others] = scored.sort((a, b) => b.score - a.score);
  const rivals =
    given || !best
      ? []
      : others.filter(({ score }) => best.score - score < CLEAR_LEAD && best.score < WEIGHTS.orderWord);
  // An order may have other numbers too, such as a marketplace's or its invoice's.
  const aliases = scored.filter(
    ({ evidence: has }) =>
      !has.countsRows && (has.namedOrderNumber || has.orderWord || (has.numberWord && has.amongFirstColumns)),
  );
  const idColumns = [
    ...new Set([given ?? best?.label ?? [], ...[...rivals, ...aliases].map(({ label }) => label)].flat()),
  ];
  const ids = sample.flatMap((fields) => idAmong(fields, idColumns) ?? []);
  return {
    idColumns,
    isIdUnsure: rivals.length > 0,
    longIdColumns: aliases.map(({ label }) => label).filter((label) => hasLongIds(label, sample)),
    idShapes: new Set(ids.map(shapeOf)),
    serialPlace: serialPlaceOf(ids),
  };
}
