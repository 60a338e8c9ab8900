import Papa from 'papaparse';
import type { Block } from './blocks';
import { labelled } from './passages';
import { isFigure, isHeader, isSureHeader, namesOf } from './table';

const HEADER_SEARCH_ROWS = 20;
const TITLE_LENGTH = 80;
/** The comma is last, so that a decimal comma loses a tie. */
const SEPARATORS = ['\t', ';', '|', ','];

/** Lines of one cell above the table. */
const TITLES = /^(?:[^,;\t|"\n]*\n)*/;

const filled = (row: string[]): string[] => row.filter(Boolean);

/** Two stray quotes make one valid cell of the rows between them. Its lines then still look like whole rows. */
function swallowsRows(row: string[], others: string[][], delimiter: string): boolean {
  if (!row.some((cell) => cell.includes('\n'))) return false;
  const lines = row
    .join(delimiter)
    .split('\n')
    .map((line) => line.split(delimiter));
  const sample = others.slice(0, HEADER_SEARCH_ROWS);
  const width = sample.reduce((most, cells) => Math.max(most, cells.length), 0);
  const holdsFigure = (_: string, column: number): boolean => lines.every((cells) => isFigure(cells[column] ?? ''));
  return width > 1 && lines.every((cells) => cells.length === width) && (lines[0] ?? []).some(holdsFigure);
}

function rowsOf(csv: string): string[][] {
  const titles = TITLES.exec(csv)?.[0] ?? '';
  const text = csv.slice(titles.length);
  const { data, errors, meta } = Papa.parse<string[]>(text, {
    delimitersToGuess: SEPARATORS,
    // Excel's line that names the separator.
    comments: 'sep=',
    skipEmptyLines: 'greedy',
  });
  const strayAt = (index: number): Error => {
    const line = (titles + text.slice(0, index)).split('\n').length;
    return new Error(
      `Line ${line} has a stray quotation mark, which would merge rows. Remove it, or save the file from a spreadsheet.`,
    );
  };
  const stray = errors.find(({ type }) => type === 'Quotes');
  if (stray) throw strayAt(stray.index ?? 0);
  const merged = data.find((row) => swallowsRows(row, data, meta.delimiter))?.find((cell) => cell.includes('\n'));
  if (merged) throw strayAt(text.indexOf(merged.replaceAll('"', '""')));
  // Where nothing divides the rows alike, each is kept as it is written.
  const isUndivided = errors.some(({ type }) => type === 'Delimiter');
  const rows = [...(titles.match(/\S.*/g) ?? []).map((title) => [title]), ...data];
  return rows.map((row) => (isUndivided ? [row.join(meta.delimiter)] : row).map((cell) => cell.trim()));
}

/** Groups over names, or names over units. A spreadsheet saves a merged cell's text in its first column alone. */
function twoRowNames([groups = [], names = [], ...rows]: string[][]): string[] | undefined {
  const hasGroup =
    groups.some((group, column) => column > 0 && group) && names.some((name, at) => at > 0 && name && !groups[at]);
  const leansOnIt = !groups[0] || !names[0] || new Set(names).size < names.length;
  const holdsUnits =
    !names[0] &&
    filled(groups).length > filled(names).length &&
    names.every(
      (unit, column) =>
        !unit ||
        (/^\D{1,6}$/.test(unit) && rows.slice(0, HEADER_SEARCH_ROWS).every((row) => isFigure(row[column] || '0'))),
    );
  if (!((hasGroup && leansOnIt) || (holdsUnits && isHeader(groups, rows))) || !isHeader(names, rows)) return undefined;
  const above = names.map(
    (name, column) => groups[column] || (name && groups.slice(1, column).findLast(Boolean)) || '',
  );
  // A repeated name with no group over it shows that the groups do not begin where their text is.
  const isAdrift = names.some((name, column) => name && !above[column] && names.lastIndexOf(name) > column);
  return isAdrift ? undefined : namesOf([above, names]);
}

const record = (row: string[], text: string): Block => ({
  kind: 'record',
  title: filled(row)[0]?.slice(0, TITLE_LENGTH) ?? '',
  text,
});

/** Each row stands alone, with every value under its column's name if the columns have names. */
export function readCsv(csv: string): Block[] {
  const all = rowsOf(csv.replace(/\r\n?/g, '\n'));
  const top = all.slice(0, HEADER_SEARCH_ROWS);
  const widest = Math.max(...top.map((row) => filled(row).length));
  const wide = widest > 1 ? top.findIndex((row) => filled(row).length > Math.max(1, widest / 2)) : all.length;
  const start = wide > 0 && twoRowNames(all.slice(wide - 1)) ? wide - 1 : wide;
  const titles = all.slice(0, start).map((row): Block => ({ kind: 'paragraph', text: filled(row).join(' | ') }));
  const table = all.slice(start);
  const [first = [], ...below] = table;

  const twoRows = twoRowNames(table);
  const names = twoRows ?? first;
  const rows = twoRows ? below.slice(1) : below;
  const isHeaderless = !twoRows && isHeader(first, below) === false;
  if (isHeaderless) return [...titles, ...table.map((row) => record(row, row.join(' | ')))];
  const isNamed = twoRows || (isSureHeader(first, below) && !isSureHeader(below[0] ?? [], below.slice(1)));
  const isAllNamed = rows.every((row) => row.every((cell, column) => !cell || column === 0 || names[column]));
  if (isNamed && isAllNamed) return [...titles, ...rows.map((row) => record(row, labelled(row, names)))];
  return table.length > 0 ? [...titles, { kind: 'table', rows: [names, ...rows] }] : titles;
}
