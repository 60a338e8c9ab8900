import { comparable, remembering } from './cells';

/** A date as one cell writes it, as sortable "2026-03-04T15:20:00" text, in each order that fits it. */
export interface WrittenDate {
  dayFirst?: string;
  monthFirst?: string;
  /** It had no year, or was "today" or "yesterday". */
  isRelative?: boolean;
}

const LANGUAGES = 'en de fr es it pt nl sv da nb pl tr ru ar'.split(' ');
const LONGEST_CELL = 80;
const TIME =
  /(?:(am|pm|午前|午後|上午|下午|오전|오후) ?)?(?:(?<=\d)t)?(\d{1,2}):(\d\d)(?::(\d\d)(?:\.\d+)?)?(?: ?([ap])\.? ?m\b\.?| ?([صم])(?!\p{L}))?(?: ?(?:z\b|(?:gmt|utc)?[+-]\d\d?:?(?:\d\d)?))?/u;
/** A time with no colon, in the same groups: "4pm", "4.30 p.m.", "16h30", "16 Uhr", "午後4時". */
const HOUR =
  /(?:(午前|午後|上午|下午|오전|오후) ?)?(?<![\d./-])(\d{1,2})(?:[.h](\d\d))?()(?: ?([ap])\.? ?m\b\.?| ?(?:h|uhr)\b|(?<=h\d\d)|[時时点시](?!\p{L}| ?\d))/u;
const YEAR_FIRST = /^\D*(\d{4}) ?(?:[-/.年]|년) ?(\d\d?)(?: ?(?:[-/.月]|월) ?(\d\d?))?\D*$/;
const YEAR_LAST = /^\D*(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)\D*$/;
const BUDDHIST_ERA = 543;
const DAY_MS = 86_400_000;
const FIRST_SHORT_YEAR_OF_THE_1900S = 70;
const LATEST_GREGORIAN_YEAR = 2400;
const EARLIEST_YEAR = 1800;
const MOST_WORDS_IN_A_DAYS_NAME = 2;

const wordsOf = (text: string): string[] => text.match(/[\p{L}\p{M}][\p{L}\p{M}.]*/gu)?.map(withoutDots) ?? [];
const withoutDots = (word: string): string => word.replaceAll('.', '');
const pad = (number: number): string => String(number).padStart(2, '0');

const monthNames = remembering((locale): Map<string, number> => {
  const names = new Map([['sept', 9]]);
  for (const options of [{}, { day: 'numeric' }] as const) {
    for (const month of ['long', 'short'] as const) {
      const format = new Intl.DateTimeFormat(locale, { ...options, month, calendar: 'gregory' });
      for (let index = 0; index < 12; index++) {
        // Hebrew joins a preposition to the name, so it is taken as the whole word that holds it.
        const date = new Date(2026, index, 15);
        const [name = ''] = wordsOf(
          comparable(format.formatToParts(date).find(({ type }) => type === 'month')?.value ?? ''),
        );
        const word = wordsOf(comparable(format.format(date))).find((part) => name && part.endsWith(name));
        if (word) names.set(word, index + 1);
      }
    }
  }
  return names;
});

const nearDays = remembering((locale): string[] => {
  const format = new Intl.RelativeTimeFormat(locale, { numeric: 'auto' });
  return [0, -1].map((days) => comparable(format.format(days, 'day')));
});

function keyOf(year: number, month: number, day: number | undefined, time: string): string | undefined {
  const fullYear =
    year < 100
      ? year + (year < FIRST_SHORT_YEAR_OF_THE_1900S ? 2000 : 1900)
      : year > LATEST_GREGORIAN_YEAR
        ? year - BUDDHIST_ERA
        : year;
  if (fullYear < EARLIEST_YEAR || new Date(fullYear, month - 1, day ?? 1).getMonth() !== month - 1) return undefined;
  return `${fullYear}-${pad(month)}${day === undefined ? '' : `-${pad(day)}${time}`}`;
}

function timeOf([, before, hour, minute, second, after, arabic]: RegExpExecArray): string {
  const half = before ?? after ?? arabic;
  const hours = half ? (Number(hour) % 12) + (/p|後|下|후|م/.test(half) ? 12 : 0) : Number(hour);
  return `T${pad(hours)}:${minute ?? '00'}${second ? `:${second}` : ''}`;
}

function certain(key: string | undefined, isRelative = false): WrittenDate | undefined {
  return key ? { dayFirst: key, monthFirst: key, isRelative } : undefined;
}

function readNamedMonth(text: string, time: string, locale: string | undefined): WrittenDate | undefined {
  const words = wordsOf(text);
  const numbers = text.match(/\d+/g) ?? [];
  // The "ago" of "2 days ago" would pass for August in Spanish.
  if (words.length === 0 || numbers.length > 2 || /\d ?(?!de )\p{L}+ ago\b/u.test(text)) return undefined;
  const now = new Date();
  for (const language of locale ? [locale, ...LANGUAGES] : LANGUAGES) {
    if (numbers.length === 0) {
      const daysAgo = nearDays(language).findIndex((word) => text.startsWith(word));
      if (daysAgo < 0 || (words.length > MOST_WORDS_IN_A_DAYS_NAME && !time)) continue;
      const date = new Date(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo);
      return certain(keyOf(date.getFullYear(), date.getMonth() + 1, date.getDate(), time), true);
    }
    // The last name, since a weekday comes first and may spell a month: Spanish "mar" is also Tuesday.
    const month = words.map((word) => monthNames(language).get(word)).findLast(Boolean);
    if (!month) continue;
    const [day, year] = (numbers[0]?.length === 4 ? [numbers[1], numbers[0]] : numbers).map((n) => n && Number(n));
    // The 4 of "Mar 3 at 4" is no year.
    const [, wordBefore = ''] = /(\p{L}+)\P{L}*?\d+\D*$/u.exec(text) ?? [];
    const followsDate = /^(?:del?|st|nd|rd|th)$/.test(wordBefore) || monthNames(language).has(wordBefore);
    if (typeof year === 'number' && year < 100 && (numbers[1]?.length !== 2 || !followsDate)) return undefined;
    if (typeof year === 'number') return certain(keyOf(year, month, day || undefined, time));
    const isAhead = new Date(now.getFullYear(), month - 1, Number(day)).getTime() > now.getTime() + DAY_MS;
    return certain(keyOf(now.getFullYear() - Number(isAhead), month, Number(day), time), true);
  }
  return undefined;
}

export function readDate(cell: string, locale: string | undefined): WrittenDate | undefined {
  if (cell.length > LONGEST_CELL) return undefined;
  const folded = comparable(cell);
  const clock = TIME.exec(folded) ?? HOUR.exec(folded);
  const time = clock ? timeOf(clock) : '';
  const text = (clock ? folded.replace(clock[0], ' ') : folded).trim();

  const ymd = YEAR_FIRST.exec(text);
  if (ymd) {
    const isDecimal = !ymd[3] && text.includes('.');
    return isDecimal ? undefined : certain(keyOf(Number(ymd[1]), Number(ymd[2]), Number(ymd[3]) || undefined, time));
  }
  const [, first, separator, second, year] = YEAR_LAST.exec(text) ?? [];
  if (!year) return readNamedMonth(text, time, locale);
  const dayFirst = keyOf(Number(year), Number(second), Number(first), time);
  const monthFirst = keyOf(Number(year), Number(first), Number(second), time);
  if (separator === '.' && dayFirst) return certain(dayFirst);
  return (dayFirst ?? monthFirst) ? { dayFirst, monthFirst } : undefined;
}
