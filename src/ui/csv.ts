import Papa from 'papaparse';
import { download } from './download';

/** What a spreadsheet would run. A plain signed number is not, and stays a number. */
const FORMULA = /^(?![-+]\d[\d.,]*$)(?:[\t\r]|\s*[=+\-@＝＋－＠])/;

/** CSV that is safe to open in a spreadsheet. The byte order mark makes Excel read it as UTF-8. */
export function toCsv(rows: string[][]): string {
  return `\uFEFF${Papa.unparse(rows, { escapeFormulae: FORMULA, quotes: true })}`;
}

export function downloadCsv(name: string, rows: string[][]): void {
  download(name, toCsv(rows), 'text/csv');
}

/** Doubts head a last column of their own, so that no row or column of the data moves. */
export function withDoubts([columns = [], ...rows]: string[][], doubts: string[]): string[][] {
  const width = rows.reduce((most, row) => Math.max(most, row.length), columns.length);
  const ending = (row: string[], last: string): string[] => [...row, ...Array(width - row.length).fill(''), last];
  return [ending(columns, `Partial: ${doubts.join(' ')}`), ...rows.map((row) => ending(row, ''))];
}

/** A table that was read from a page. With doubts, the file says that it is partial. */
export function downloadTable(title: string, rows: string[][], doubts: string[] = []): void {
  if (doubts.length > 0) downloadCsv(`${title} (partial).csv`, withDoubts(rows, doubts));
  else downloadCsv(`${title}.csv`, rows);
}
