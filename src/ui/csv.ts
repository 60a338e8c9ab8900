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
