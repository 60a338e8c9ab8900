import { firstFew, isBlank, quote } from './cells';
import type { Column } from './columns';
import type { TableReading } from './reading';

/** A few of a column's values, for a message. */
export function quoteCells({ name }: Column, values: string[], { quoted }: TableReading, limit?: number): string {
  quoted.cells.push(...firstFew(values, limit).map((value) => ({ label: name, value })));
  return quote(values, limit);
}

/** Says which of these rows' cells held something that was left out. */
export function doubtLeftOut(column: Column, rows: number[], reading: TableReading): void {
  const causes = {
    unreadable: rows.filter((row) => !isBlank(column.cells[row] ?? '')),
    'struck out': rows.filter(column.isStruck),
  };
  for (const [cause, affected] of Object.entries(causes)) {
    if (affected.length === 0) continue;
    const cells = quoteCells(column, affected.map(column.shownAt), reading);
    reading.doubts.add(`Left out ${affected.length} ${cause} in ${quote([column.name])}: ${cells}.`);
  }
}
