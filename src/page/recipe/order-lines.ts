import { fold } from '../lexicon/fold';
import { leadingId } from '../lexicon/kinds';
import { ORDER_WORD } from '../lexicon/words';
import { isTotalLabel } from '../query/totals';
import { type Field, fieldNamed, joinRows, type Row, sampleOf, textOfField } from './list';

const SHARE_FILLED_AT_A_GLANCE = 0.8;
const SHARE_FILLED_IN_A_CONTINUATION = 0.6;

/** One field a column, with each line's own cell in it, and a spanned cell once. */
function byCell(fields: Field[]): Field[] {
  return [...Map.groupBy(fields, ({ label }) => label)].map(([label, same]) => {
    const cells = [...new Map(same.map((field) => [field.pieces[0], field])).values()];
    const pieces = cells.flatMap(({ pieces }, line) =>
      line < cells.length - 1
        ? pieces.map((piece) => (piece === pieces.at(-1) ? { ...piece, text: `${piece.text};` } : piece))
        : pieces,
    );
    return { label, pieces };
  });
}

/** Lines that share one order cell, through a row span, are one order (german-rowspan). */
export function joinSpannedRows(rows: Row[], idColumn: string | undefined): Row[] {
  const cellOf = (row: Row): unknown => fieldNamed(row.fields(), idColumn)?.pieces[0] ?? row;
  return [...Map.groupBy(rows, cellOf).values()].map((lines) => joinRows(lines, byCell));
}

/** An order's later items may take lines of their own, whose other cells are left empty. */
export function joinContinuations(rows: Row[]): Row[] {
  const filled = sampleOf(rows).map(
    ({ boxes: [line] }) => line?.children.filter(({ element }) => element.textContent.trim()).length ?? 0,
  );
  if (!filled.some((count) => count <= (filled[0] ?? 0) * SHARE_FILLED_AT_A_GLANCE)) return rows;
  const leading =
    rows[0]
      ?.fields()
      .slice(0, 2)
      .map(({ label }) => label) ?? [];
  const most = (rows[0]?.fields().length ?? 0) * SHARE_FILLED_IN_A_CONTINUATION;
  // An order may leave out only the date and customer that it shares with the one above.
  const standsForOrder = (field: Field): boolean =>
    leadingId(textOfField(field)) !== undefined &&
    (textOfField(field).startsWith('#') || ORDER_WORD.test(fold(field.label)));
  const continues = (row: Row): boolean =>
    row.fields().length > 0 &&
    row.fields().length <= most &&
    !row.fields().some((field) => isTotalLabel(textOfField(field)) || standsForOrder(field)) &&
    !leading.some((label) => fieldNamed(row.fields(), label));
  // A last line like that is a total.
  const model = sampleOf(rows.slice(0, -1)).find(continues);
  const isNumbered = (row: Row): boolean =>
    row
      .fields()
      .slice(0, 2)
      .some(({ pieces: [first] }) => /\d{3}/.test(leadingId(first?.text ?? '') ?? ''));
  const next = model && rows.slice(rows.indexOf(model)).find((row) => !continues(row));
  if (!model || !next || !isNumbered(next) || rows.some(({ index }) => index)) return rows;
  const item = model.fields()[0]?.label;
  const orders: Row[][] = [];
  for (const row of rows) {
    if (continues(row) && row.fields()[0]?.label === item) orders.at(-1)?.push(row);
    else orders.push([row]);
  }
  return orders.map((lines) => joinRows(lines, byCell));
}
