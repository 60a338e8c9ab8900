// What tells rows apart, and what only holds their place.
import { idAmong, idsOfRows } from '../recipe/ids';
import { fieldNamed, type List, LONG_LIST, type Row, textOfField } from '../recipe/list';

const SECONDS = /\b\d+ ?(?:s|secs?|seconds?)\b/g;
export const LOADING = /^(?:loading\b.{0,30}|\p{L}+(?: \p{L}+){0,2} ?(?:…|\.\.\.))$/iu;

export const isValue = (text: string): boolean => /[\p{L}\p{N}]/u.test(text) && !/^loading\W*$/i.test(text);

export const cellOf = (row: Row, label: string): string => textOfField(fieldNamed(row.fields(), label));

/** Without what counts seconds. */
export const textOfRow = (row: Row): string => row.fields().map(textOfField).join('\t').replace(SECONDS, '');

/** Its id, which outlasts a change in its other cells, or else its text. */
export function rowNameOf(row: Row | undefined, { idColumns }: List): string {
  return row ? (idAmong(row.fields(), idColumns) ?? textOfRow(row)) : '';
}

/** False for a list with a row for each line of an order. */
export function hasOwnIds({ rows, idColumns }: List): boolean {
  const ids = idsOfRows(rows.slice(0, LONG_LIST), idColumns);
  return new Set(ids).size === ids.length;
}

/** Skeletons, dashes and padding. Scrolled past its ids, a real row may show only dashes too. */
export function isPlaceholder(row: Row, { columns, idColumns: [id] }: List): boolean {
  const fields = row.fields();
  if (id && !columns.includes(id)) return fields.length === 0;
  const first = textOfField(fields[0]);
  return fields.every((field) => !isValue(textOfField(field)) || (textOfField(field) === first && LOADING.test(first)));
}

export function realRows(list: List): Row[] {
  return list.rows.length > LONG_LIST ? list.rows : list.rows.filter((row) => !isPlaceholder(row, list));
}

/** Changes when a list shows other rows. */
export function fingerprintOf(list: List): string {
  const rows = realRows(list);
  return `${rows.length} ${rowNameOf(rows[0], list)} ${rowNameOf(rows.at(-1), list)}`;
}

/** Whether it shows rows, and others than it did (gridjs). */
export const hasOtherRows = (list: List, before: string): boolean =>
  realRows(list).length > 0 && fingerprintOf(list) !== before;
