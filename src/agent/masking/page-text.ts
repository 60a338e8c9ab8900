// Reads the compact text that `src/page/text` writes, in which a label may be just a heading or the word before.
import type { Labelled } from '../tool';
import { type Kind, kindUnder, mayHoldLabel, personalKindUnder } from './labels';

const CONTROL = /\[([^[\]]*)\]\(([^)[]*)\)/g;
const BUTTON = /\[[^[\]]*\]\((?:\w+ )?button[^)[]*\)/g;
const HEADING = /^#+ /;
const PAIR = /^([^:：|]{1,40})(?:: |： ?)(.+)$/;
const NAME = /^\p{Lu}\S* (\S+ ){0,3}\p{Lu}\S*($|,)|^\p{Lo}{2}/u;
const NOT_A_PERSON =
  /\b(orders?|service|support|details|information|history|portal|us|address|edit|view|copy|same as|no(?=\s\D)|since|guest|spent)\b/i;
/** These head a carrier and a status as often as an address, and a plural heads a list. */
const VAGUE = /^(shipping|billing|livraison)\b(?! (to|addres))|(?<!addres|detail)s$/i;
const FEW_WORDS = /^\p{L}[^\s\d]*( [^\s\d]+){0,3}$/u;
/** Personal only in a person's section. */
const PLACE = /^(city|town|apt|apartment|suite|attn|c\/o|ort|stadt|ville|ciudad|cidade|città|plaats)\b/i;
const LONGEST_LABEL = 40;
const LONGEST_LINE = 160;
const LABEL_WORDS = 3;
const SECTION_LINES = 8;

/** A value keeps its brackets, since it is masked piece by piece in the text as it stands. */
const withBrackets = (cell: string): string => cell.replace(CONTROL, '[$1]');
const wordsOf = (cell: string): string => cell.replace(CONTROL, '$1').replaceAll('~~', '').trim();
const cellsOf = (line: string): string[] =>
  line
    .replace(/^[|-] ?/, '')
    .split(/ ?\|(?: |$)/)
    .map((cell) => cell.trim());
const labelled = (label: string, cell: string): Labelled => ({ label: wordsOf(label), value: withBrackets(cell) });

/** A line or cell as a label, without the "Edit" beside it. */
function asLabel(text: string): string {
  if (text.length > LONGEST_LINE) return '';
  const bare = text
    .replace(/^#+ |^- /, '')
    .replace(BUTTON, '')
    .trim();
  const label = wordsOf(bare.replace(CONTROL, (control, _text, _details, at) => (at ? '' : control))).replace(
    /[\s|:：]+$/,
    '',
  );
  return label.length > LONGEST_LABEL || /[\d|:]/.test(label) ? '' : label;
}

/** Where a label may be just a word, only what looks the part counts: a menu's "Customers" is followed by "Products". */
function guessedKind(cell: string): Kind | undefined {
  const words = wordsOf(cell);
  if (/^[+(]?\d[\d ()./-]{6,}$/.test(words)) return /^\d+([./-])\d\d?\1\d+$/.test(words) ? undefined : 'PHONE';
  if (words.length > LONGEST_LINE || NOT_A_PERSON.test(words)) return undefined;
  // One long code is a tracking number.
  if (/\d/.test(words)) return /^[\w-]{11,}$/.test(words) ? undefined : 'ADDRESS';
  return NAME.test(words) ? 'NAME' : undefined;
}

function ifItLooksThePart(label: string, cell: string): Labelled[] {
  const kind = personalKindUnder(label);
  const guess = kind && guessedKind(cell);
  return guess && (kind === guess || kind === 'ADDRESS') ? [labelled(guess === 'PHONE' ? guess : label, cell)] : [];
}

const isLabel = (line: string): boolean =>
  Boolean(kindUnder(asLabel(line))) && !guessedKind(line) && !line.endsWith(')');

/** The label and value of "City: Bern", or of a table's row that has just those. */
function pairIn(line: string): string[] {
  const cells = cellsOf(line);
  const isRow = cells.length === 2 && (PLACE.test(cells[0] ?? '') || isLabel(cells[0] ?? ''));
  return isRow ? cells : (PAIR.exec(withBrackets(line))?.slice(1) ?? []);
}

/** The lines after a label, up to the next lone label, heading, region or table. */
function sectionAfter(lines: string[], index: number): string[] {
  const following = lines.slice(index + 1, index + 1 + SECTION_LINES);
  const end = following.findIndex(
    (line, place) =>
      !line || /^[#<…]/.test(line) || lines[index + place + 2]?.startsWith('|---') || (place > 0 && isLabel(line)),
  );
  return end < 0 ? following : following.slice(0, end);
}

/** What follows a label that only the layout sets apart, up to the next pair. */
function underLabel(label: string, section: string[]): Labelled[] {
  const end = section.findIndex((line) => pairIn(line).length > 0);
  return (end < 0 ? section : section.slice(0, end))
    .flatMap(cellsOf)
    .filter((cell) => guessedKind(cell) || cell.replace(BUTTON, '').trim())
    .slice(0, personalKindUnder(label) === 'ADDRESS' ? undefined : 1)
    .flatMap((cell) => ifItLooksThePart(label, cell));
}

/** A heading also vouches for a name of one word and for a town, until a pair begins some other matter. */
function underHeading(heading: string, section: string[]): Labelled[] {
  let vouches = !VAGUE.test(heading);
  return section.flatMap((line) => {
    const [label, value] = pairIn(line);
    if (label && value) {
      vouches = false;
      return PLACE.test(label) ? [labelled('Address', value)] : [];
    }
    return cellsOf(line).flatMap((cell) => {
      const [guess, text] = [guessedKind(cell), cell.replace(BUTTON, '')];
      const isVouchedFor = vouches && FEW_WORDS.test(wordsOf(text)) && !NOT_A_PERSON.test(text);
      if (text.trim() && personalKindUnder(heading) !== 'ADDRESS') vouches = false;
      if (isVouchedFor) return [labelled(heading, text)];
      return guess ? [labelled(guess, cell)] : [];
    });
  });
}

/** "Buyer: Zoë Will", or "Buyer Zoë Will" where a tile sets its labels apart by style alone. */
function inCell(cell: string): Labelled[] {
  const fields = [...cell.matchAll(CONTROL)].flatMap(([, text = '', details = '']) => {
    const [, label, value = ''] = PAIR.exec(text) ?? [];
    const options = /\bselect\b.* of (.*?)( and \d+ more)?$/.exec(details)?.[1]?.split(' / ') ?? [];
    return label ? [labelled(label, value), ...options.flatMap((option) => ifItLooksThePart(label, option))] : [];
  });
  if (fields.length > 0) return fields;
  const [, label, value] = PAIR.exec(withBrackets(cell).replace(HEADING, '')) ?? [];
  if (label && value) return [labelled(label.replace(/[[\]]/g, ''), value)];
  if (cell.length > LONGEST_LINE || HEADING.test(cell)) return [];
  const words = cell.split(' ');
  const firstWords = (count: number): string => words.slice(0, count).join(' ');
  if (!kindUnder(firstWords(LABEL_WORDS))) return [];
  // The longest label that fits: "Customer Name Zoë Will" is not about "Name Zoë Will".
  for (let count = Math.min(LABEL_WORDS, words.length - 1); count > 0; count--) {
    const endsInLabel = personalKindUnder(words[count - 1] ?? '') || !personalKindUnder(firstWords(count - 1));
    const found = endsInLabel ? ifItLooksThePart(firstWords(count), words.slice(count).join(' ')) : [];
    if (found.length > 0) return found;
  }
  return [];
}

function inLine(lines: string[], index: number): Labelled[] {
  const line = lines[index] ?? '';
  if (!mayHoldLabel(wordsOf(line))) return [];
  const cells = cellsOf(line);
  const own = cells.flatMap((cell) => cell.split(/ · (?=[^:·]{1,40}: )/)).flatMap(inCell);
  const label = asLabel(line);
  if (personalKindUnder(label))
    return [...own, ...(HEADING.test(line) ? underHeading : underLabel)(label, sectionAfter(lines, index))];
  const beside = cells.slice(1).flatMap((cell, place) => {
    const before = asLabel(cells[place] ?? '');
    return cells.length === 2 && !isLabel(cell) ? [labelled(before, cell)] : ifItLooksThePart(before, cell);
  });
  const found = [...own, ...beside];
  // An address goes on in the lines below.
  const last = found.findLast((each) => personalKindUnder(each.label));
  const goesOn = last && personalKindUnder(last.label) === 'ADDRESS';
  const below = goesOn ? sectionAfter(lines, index).filter((next) => !next.includes('|')) : [];
  return [...found, ...underLabel('Address', below)];
}

/** The first row of a grid that has no table markup. */
function headerIn(cells: string[]): string[] | undefined {
  const labels = cells.map(asLabel);
  const personal = labels.filter(personalKindUnder).length;
  const isHeader = cells.length > 2 ? personal > 0 && !cells.some((cell) => /\d/.test(wordsOf(cell))) : personal === 2;
  return isHeader ? labels : undefined;
}

/** The values in a page's text, each under its label. */
export function labelledInPage(text: string): Labelled[] {
  const lines = text.split('\n').map((line) => line.trim());
  let columns: string[] = [];
  let guessed: string[] = [];
  return lines.flatMap((line, index) => {
    // A table goes on after rows that were left out.
    if (line.startsWith('|---') || line === '…') return [];
    const cells = cellsOf(line);
    if (lines[index + 1]?.startsWith('|---')) {
      columns = cells.map(wordsOf);
      return [];
    }
    if (line.startsWith('|') && columns.length > 0) {
      const inColumns = cells.flatMap((cell, place) =>
        mayHoldLabel(columns[place] ?? '') ? labelled(columns[place] ?? '', cell) : [],
      );
      return columns.some(personalKindUnder) ? inColumns : [...inColumns, ...inLine(lines, index)];
    }
    columns = [];
    const isRow = cells.length === guessed.length;
    const inColumns = isRow ? cells.flatMap((cell, place) => ifItLooksThePart(guessed[place] ?? '', cell)) : [];
    if (!isRow) guessed = headerIn(cells) ?? [];
    return [...inColumns, ...inLine(lines, index)];
  });
}
