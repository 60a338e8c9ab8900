import { type Finding, inFact, inTable, type Kind } from './find';

const LINK = /\[([^[\]]*)\]\([^)]*\)/g;
const JSON_LINE = /^.*": ?["[{].*$/gm;
const JSON_STRING = /(?:"([^"\\]{1,40})": ?)?"((?:[^"\\]|\\.)*)"/g;
const QUOTED_LIST = /"[^"\n]*"(?:, "[^"\n]*")*/g;
const NOT_A_PERSON = /\b(orders?|service|support|details|information|history|portal|us)\b/i;
const PAIR = /^([^:|]{1,30})(?::| \|) (.{1,200})$/;
const LONGEST_LABEL = 30;
const LONGEST_VALUE = 200;
const LABEL_WORDS = 3;
const ADDRESS_LINES = 4;

const cellsOf = (row: string): string[] =>
  row
    .slice(1)
    .split('|')
    .map((cell) => cell.trim());

const kindUnder = (label: string): Kind | undefined => inFact({ label, value: '1 High Street 123456' })[0]?.[0];

/** Where a label may be just a word, only what looks the part counts: a menu's "Customers" is followed by "Products". */
function looksThePart(label: string, value: string): boolean {
  if (kindUnder(label) !== 'NAME' && /\d/.test(value)) return true;
  return /^\p{Lu}\S* (\S+ ){0,3}\p{Lu}\S*($|,)|^\p{Lo}{2}/u.test(value) && !NOT_A_PERSON.test(value);
}

function underLabel(label: string, following: string[]): Finding[] {
  const heading = label.replace(/^#+ |:$/g, '');
  if (heading.length > LONGEST_LABEL || /\d/.test(heading)) return [];
  const lines = following.slice(0, kindUnder(heading) === 'ADDRESS' ? ADDRESS_LINES : 1);
  const end = lines.findIndex((line) => !line || line.length > 120 || /^[#|<]/.test(line) || PAIR.test(line));
  return (end < 0 ? lines : lines.slice(0, end))
    .filter((line) => looksThePart(heading, line))
    .flatMap((value) => inFact({ label: heading, value }));
}

/** "Buyer: Zoë Will", or "Buyer Zoë Will" where a card sets its labels apart by style alone. */
function inCell(cell: string): Finding[] {
  const [, label, value] = PAIR.exec(cell) ?? [];
  if (label && value) return inFact({ label, value });
  if (cell.length > 120 || cell.startsWith('#')) return [];
  const words = cell.split(' ');
  // The longest label that fits: "Customer Name Zoë Will" is not about "Name Zoë Will".
  for (let count = Math.min(LABEL_WORDS, words.length - 1); count > 0; count--) {
    const fact = { label: words.slice(0, count).join(' '), value: words.slice(count).join(' ') };
    const endsInLabel = kindUnder(words[count - 1] ?? '') || !kindUnder(words.slice(0, count - 1).join(' '));
    if (endsInLabel && kindUnder(fact.label) && looksThePart(fact.label, fact.value)) return inFact(fact);
  }
  return [];
}

function inLine(line: string, following: string[]): Finding[] {
  const cells = line.replace(/^[|-] /, '').split(' | ');
  const found = cells.flatMap(inCell);
  if (found.length > 0) return found;
  const [label = '', value] = cells;
  if (value === undefined) return underLabel(line, following);
  return cells.length === 2 && label.length <= LONGEST_LABEL ? inFact({ label, value }) : underLabel(label, [value]);
}

function inLines(text: string): Finding[] {
  const found: Finding[] = [];
  const lines = text
    .replace(LINK, '$1')
    .split('\n')
    .map((line) => line.trim());
  let columns: string[] = [];
  for (const [index, line] of lines.entries()) {
    // A table goes on after rows that were left out.
    if (line.startsWith('|---') || line === '…') continue;
    if (lines[index + 1]?.startsWith('|---')) columns = cellsOf(line);
    else if (line.startsWith('|') && columns.length > 0) found.push(...inTable(columns, [cellsOf(line)]));
    else {
      columns = [];
      found.push(...inLine(line, lines.slice(index + 1, index + 1 + ADDRESS_LINES)), ...inNote(line));
    }
  }
  return found;
}

/** A tool's note or error quotes a column's name and then some of its cells, or spells out a row. */
function inNote(note: string): Finding[] {
  if (note.startsWith('In the row: ')) {
    return [...note.matchAll(/(?:^In the row: | · )([^:·]+): (.*?)(?= · [^:·]+: |$)/gs)].flatMap(
      ([, label = '', value = '']) => inFact({ label, value }),
    );
  }
  if (/\bcolumns( are|:) "/.test(note)) return [];
  const [name = '', ...lists] = note.match(QUOTED_LIST) ?? [];
  const label = name.slice(1, -1);
  if (label.length > LONGEST_LABEL * 2) return [];
  return lists.flatMap((list) => list.slice(1, -1).split('", "')).flatMap((value) => inFact({ label, value }));
}

function inJson(text: string): Finding[] {
  return [...text.matchAll(JSON_STRING)].flatMap(([, label, escaped = '']) => {
    const value = escaped.replace(/\\[nrt]/g, '\n').replace(/\\(["\\/])/g, '$1');
    if (!label) return inNote(value);
    return value.length > LONGEST_VALUE ? [] : inFact({ label: label.replaceAll('_', ' '), value });
  });
}

/** Labelled personal data in a result that has no card of records: JSON, a page as text, or an error. */
export function findInRecordText(text: string): Finding[] {
  return [...(text.match(JSON_LINE) ?? []).flatMap(inJson), ...inLines(text.replace(JSON_LINE, ''))];
}
