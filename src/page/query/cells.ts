import { asciiDigits, fold } from '../lexicon/fold';

const QUOTED_CHARACTERS = 60;
const VALUES_QUOTED = 3;
export const UNITS_QUOTED = 8;

/** A cell with ASCII digits, spaces and minus signs, and no direction marks (filament-orders). */
export function plain(cell: string): string {
  if (/^[ -~]*$/.test(cell)) return cell.trim();
  return asciiDigits(cell.normalize('NFKC'))
    .replace(/\p{Cf}/gu, '')
    .replace(/[−‐‒–—]/g, '-')
    .replace(/\s+/g, ' ')
    .trim();
}

/** What two spellings of one value share: folded, with no word separators or leading icon. */
export function comparable(cell: string): string {
  return fold(plain(cell))
    .replaceAll('\ufe0f', '')
    .replace(/^[\p{So}•·\s]+(?=[\p{L}\p{N}])/u, '')
    .replace(/(?<=\p{L})[-_](?=\p{L})|\s+/gu, ' ');
}

export function isBlank(cell: string): boolean {
  return /^(?:[-–—\s]*|n\/a|null)$/i.test(cell);
}

/** Lists repeat their values, so each is read once. */
export function remembering<Value>(read: (cell: string) => Value): (cell: string) => Value {
  const known = new Map<string, Value>();
  return (cell) => {
    if (!known.has(cell)) known.set(cell, read(cell));
    return known.get(cell) as Value;
  };
}

/** The values that a message has room for, as it gives them. */
export function firstFew(values: string[], limit = VALUES_QUOTED): string[] {
  return [...new Set(values)].slice(0, limit).map((value) => value.slice(0, QUOTED_CHARACTERS));
}

/** A few of the values, for a message. A column's own go through `quoteCells`. */
export function quote(values: string[], limit = VALUES_QUOTED): string {
  const rest = new Set(values).size - limit;
  const shown = firstFew(values, limit).map((value) => JSON.stringify(value));
  return shown.join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}

/** Chrome has no formats for these languages. All write numbers and dates as German does. */
const LIKE_GERMAN = /^(?:az|be|bs|fo|hy|is|ka|kk|lb|mk|sq)\b.*/i;

/** A page's `lang` as a tag that Intl accepts (gridview-orders). */
export function localeOf(lang = ''): string | undefined {
  try {
    return Intl.NumberFormat.supportedLocalesOf(lang.trim().replace('_', '-').replace(LIKE_GERMAN, 'de'))[0];
  } catch {
    return undefined;
  }
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item>(items: Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}
