// What the interpreter makes of a page.
import type { Box } from '../view/box';
import { once } from '../view/once';
import { joinPieces, type Piece } from '../view/pieces';
import type { Recipe } from './schema';

/** One label and its value, as displayed. */
export interface Field {
  label: string;
  pieces: Piece[];
  /** Where the label stands, if it has a place of its own. */
  labelBox?: Box;
}

export interface Row {
  /** Several when the row is frozen in parts, spans lines or has an expansion. */
  boxes: Box[];
  /** Its place in the whole list, where the page states one; otherwise 0. */
  index: number;
  fields(): Field[];
}

export interface Rows {
  /** Holds the rows and their header. */
  box: Box;
  columns: string[];
  /** The header's labels, one for each cell of a row. Tiles have none. */
  headings?: string[];
  rows: Row[];
  /** The parts of the page that the list takes up. Other things may stand in `box` too. */
  claimed: Box[];
  /** What stands among the rows and is in none of them. */
  unclaimed: Box[];
  /** Those of them that were kept from the row above, because they read as orders of their own. */
  strays?: Box[];
  /** How many rows the markup says the whole list has. */
  statedRows?: number;
  /** The markup says that there are more columns than it holds. */
  lacksColumns?: boolean;
  /** An order may take several of these rows. */
  hasRowSpans?: boolean;
  /** For what stands under no heading: its labels, and the names given to unlabelled values by where they sit. */
  tiles?: { labels: Set<string>; names: Map<string, string> };
}

export interface Ids {
  /** The columns that number the orders, best first. */
  idColumns: string[];
  /** Nothing says which of them numbers the orders. */
  isIdUnsure?: boolean;
  /** Those of them whose numbers are as long as a payment card's, but look like one only by chance. */
  longIdColumns?: string[];
  idShapes: Set<string>;
  /** Which of the numbers in an id is the running one. */
  serialPlace?: number;
}

export interface List extends Rows, Ids {
  /** Reads the same list again, or another page of it. */
  recipe: Recipe;
  /** The recipe came from the user, the model or a file, so its words are not the page's. */
  isTaught?: boolean;
  /** For one order on a page or panel of its own: the fields that the page labels, its tables, and what is not its own. */
  order?: { facts(): Field[]; tables(): List[]; furniture: Set<Box>; grids: Box[] };
}

export const textOfField = (field: Field | undefined): string => joinPieces(field?.pieces ?? []);

export function fieldNamed(fields: Field[], label: string | undefined): Field | undefined {
  return fields.find((field) => field.label === label);
}

/** One field a label. */
export function joinFields(fields: Field[]): Field[] {
  const byLabel = Map.groupBy(fields, ({ label }) => label);
  if (byLabel.size === fields.length) return fields;
  return [...byLabel].map(([label, same]) => ({ label, pieces: same.flatMap(({ pieces }) => pieces) }));
}

/** The same, for readings that may overlap, as a cloned column does: a value that repeats is kept once. */
export function mergeFields(fields: Field[]): Field[] {
  const isRepeat = (field: Field, at: number): boolean =>
    fields.some(
      (other, place) => place < at && other.label === field.label && textOfField(other) === textOfField(field),
    );
  return joinFields(fields) === fields ? fields : joinFields(fields.filter((field, at) => !isRepeat(field, at)));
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

export const sampleOf = <Item>(items: Item[]): Item[] => items.slice(0, SAMPLE_SIZE);

/** The first items and some from all the way down, where other kinds of row may first appear. */
export function spreadOf<Item>(items: Item[], size = SAMPLE_SIZE): Item[] {
  const [half, step] = [size / 2, Math.ceil(items.length / (size / 2))];
  return items.length <= size ? items : items.filter((_, place) => place < half || place % step === step - 1);
}

export function commonest<Item>(items: Item[]): Item | undefined {
  return [...Map.groupBy(items, (item) => item)].sort((a, b) => b[1].length - a[1].length)[0]?.[0];
}
