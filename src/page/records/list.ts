import type { Box } from '../view/box';
import { joinPieces, type Piece } from '../view/pieces';

/** One label and its value, as displayed. */
export interface Field {
  label: string;
  pieces: Piece[];
}

export interface Row {
  /** Several when the row is frozen in parts, spans lines or has an expansion. */
  boxes: Box[];
  /** Its place in the whole list, where the page states one; otherwise 0. */
  index: number;
  fields(): Field[];
}

/** What a reader makes of some markup. */
export interface Rows {
  /** Holds the rows and their header. */
  box: Box;
  columns: string[];
  rows: Row[];
  /** How many rows the markup says the whole list has. */
  statedRows?: number;
  /** The markup says that there are more columns than it holds. */
  lacksColumns?: boolean;
  /** What repeated rows share, so that a later reading recognises even one of them. */
  template?: Template;
}

export interface Template {
  signature: string;
  /** Where a row's first text sits in it. */
  lead: string;
  /** The header's labels, for rows that have one. */
  columns?: string[];
  /** The line within each card whose cells stand under a header. */
  body?: { signature: string; columns: string[] };
  /** The form and place of the numbers by which alone the cards were found. */
  numberSetting?: string;
  /** Texts that every card repeats. Absent for rows under a header. */
  labels?: Set<string>;
  /** Names given to unlabelled values, by where they sit in a card. */
  names?: Map<string, string>;
}

export interface List extends Rows {
  /** The columns that number the orders, best first. */
  idColumns: string[];
  /** Those of them whose numbers are as long as a payment card's, but look like one only by chance. */
  longIdColumns?: string[];
  idShapes: Set<string>;
  /** Which of the numbers in an id is the running one. */
  serialPlace?: number;
  /** One order on a page or panel of its own. */
  isDetail?: boolean;
}

/** The parts of the page that a list takes up. Repeats may share their parent with other things. */
export function boxesOf({ template, rows, box }: Rows): Box[] {
  return template ? rows.flatMap(({ boxes }) => boxes) : [box];
}

export function textOfField({ pieces }: Field): string {
  return joinPieces(pieces);
}

export function fieldNamed(fields: Field[], label: string | undefined): Field | undefined {
  return fields.find((field) => field.label === label);
}

/** One field a label. A value that repeats, as in a cloned column, is kept once. */
export function mergeFields(fields: Field[]): Field[] {
  const merged = new Map<string, Field[]>();
  for (const field of fields) {
    const same = merged.get(field.label);
    if (!same) merged.set(field.label, [field]);
    else if (!same.some((other) => textOfField(other) === textOfField(field))) same.push(field);
  }
  return [...merged].map(([label, same]) => ({ label, pieces: same.flatMap(({ pieces }) => pieces) }));
}

export function once<Value>(compute: () => Value): () => Value {
  let value: Value | undefined;
  return () => {
    value ??= compute();
    return value;
  };
}

export function joinRows(rows: Row[], merge: (fields: Field[]) => Field[] = mergeFields): Row {
  return {
    boxes: rows.flatMap(({ boxes }) => boxes),
    index: rows[0]?.index ?? 0,
    fields: once(() => merge(rows.flatMap((row) => row.fields()))),
  };
}

export const LONG_LIST = 1000;
const SAMPLE_SIZE = 12;

export function sampleOf<Item>(items: Item[]): Item[] {
  return items.slice(0, SAMPLE_SIZE);
}

/** The first items and some from further on, where optional parts may first appear. */
export function spreadOf<Item>(items: Item[]): Item[] {
  const step = Math.ceil(items.length / SAMPLE_SIZE);
  return items.filter((_, place) => place < SAMPLE_SIZE || place % step === 0);
}

export function commonest<Item>(items: Item[]): Item | undefined {
  return [...Map.groupBy(items, (item) => item)].sort((a, b) => b[1].length - a[1].length)[0]?.[0];
}
