import Papa from 'papaparse';
import type { Section } from '../../../store/documents/passages';

const HEADER_SEARCH_ROWS = 20;
const SAMPLE_LENGTH = 100_000;

const filled = (row: string[]): string[] => row.filter(Boolean);

/** The separator under which most rows agree on a width. The parser's own guess is misled by a title row. */
function separatorOf(text: string): string {
  const agreement = (delimiter: string): number => {
    const { data, errors } = Papa.parse<string[]>(text.slice(0, SAMPLE_LENGTH), {
      delimiter,
      preview: HEADER_SEARCH_ROWS,
    });
    const widths = data.map((row) => row.length).filter((width) => width > 1);
    return Math.max(0, ...widths.map((width) => widths.filter((other) => other === width).length)) - errors.length;
  };
  const sample = ['\t', ';', ',', '|'].map((separator) => ({ separator, score: agreement(separator) }));
  return sample.reduce((best, next) => (next.score > best.score ? next : best)).separator;
}

/** Each row is a section of its own, with every value under its column's name. Rows above the header are kept as text. */
export function readCsv(csv: string): Section[] {
  const [hint = '', stated] = /^"?sep=(.)"?\s*\n/i.exec(csv) ?? [];
  const text = csv.slice(hint.length).replace(/\r\n?/g, '\n');
  const { data, errors } = Papa.parse<string[]>(text, {
    delimiter: stated ?? separatorOf(text),
    skipEmptyLines: 'greedy',
    transform: (cell) => cell.trim(),
  });
  const unclosed = errors.find(({ code }) => code === 'MissingQuotes');
  if (unclosed) throw new Error(`Row ${(unclosed.row ?? 0) + 1} opens a quotation mark that never closes.`);

  const widths = data.slice(0, HEADER_SEARCH_ROWS).map((row) => filled(row).length);
  const widest = Math.max(...widths);
  const start = widest > 1 ? widths.findIndex((width) => width > widest / 2) : data.length;
  const [header = [], ...rows] = data.slice(start);
  const above = rows.length > 0 ? data.slice(0, start) : data;
  return [
    { text: above.map((row) => filled(row).join(' | ')).join('\n') },
    ...rows.map((row) => ({
      heading: filled(row)[0]?.slice(0, 80).replace(/\s+/g, ' '),
      text: filled(row.map((cell, index) => (cell && header[index] ? `${header[index]}: ${cell}` : cell))).join('\n'),
    })),
  ];
}
