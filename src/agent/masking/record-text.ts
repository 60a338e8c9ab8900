import { type Finding, inFact, inTable } from './find';

const LINK = /\[([^[\]]*)\]\([^)]*\)/g;
const JSON_PAIR = /"([^"\\]{1,40})":"([^"\\]{1,200})"/g;
const PAIR = /^([^:|]{1,30})(?::| \|) (.{1,200})$/;
const LONGEST_LABEL = 30;
const ADDRESS_LINES = 4;

const cellsOf = (row: string): string[] =>
  row
    .slice(1)
    .split('|')
    .map((cell) => cell.trim());

/** Under a bare label, only what looks the part counts: a menu's "Customers" is followed by "Products". */
function underLabel(label: string, following: string[]): Finding[] {
  const heading = label.replace(/^#+ |:$/g, '');
  if (heading.length > LONGEST_LABEL || /\d/.test(heading)) return [];
  const isAddress = inFact({ label: heading, value: '1 High Street' })[0]?.[0] === 'ADDRESS';
  const lines = following.slice(0, isAddress ? ADDRESS_LINES : 1);
  const end = lines.findIndex((line) => !line || line.length > 120 || /^[#|<]/.test(line) || PAIR.test(line));
  return (end < 0 ? lines : lines.slice(0, end))
    .filter((line) => (isAddress && /\d/.test(line)) || /^\p{Lu}\S* (\S+ ){0,2}\p{Lu}\S*($|,)|^\p{Lo}{2}/u.test(line))
    .flatMap((value) => inFact({ label: heading, value }));
}

/** Labelled personal data in a result that has no card of records: JSON, or a page as text. */
export function findInRecordText(text: string): Finding[] {
  const found = [...text.matchAll(JSON_PAIR)].flatMap(([, label = '', value = '']) =>
    inFact({ label: label.replaceAll('_', ' '), value }),
  );
  const lines = text
    .replace(LINK, '$1')
    .split('\n')
    .map((line) => line.trim());
  let columns: string[] = [];
  for (const [index, line] of lines.entries()) {
    if (line.startsWith('|---')) continue;
    if (lines[index + 1]?.startsWith('|---')) columns = cellsOf(line);
    else if (line.startsWith('|') && columns.length > 0) found.push(...inTable(columns, [cellsOf(line)]));
    else {
      columns = [];
      const [, label, value] = PAIR.exec(line.replace(/^[|-] /, '')) ?? [];
      found.push(
        ...(label && value
          ? inFact({ label, value })
          : underLabel(line, lines.slice(index + 1, index + 1 + ADDRESS_LINES))),
      );
    }
  }
  return found;
}
