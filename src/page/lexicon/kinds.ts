import { fold } from './fold';
import { perText } from './per-text';
import { unicodePattern } from './unicode';
import { NUMBER_WORD, ORDER_WORD, withoutOrderWords } from './words';

const MOST_WORDS_BEFORE_AN_ID = 3;
const MOST_WORDS_AFTER_AN_ID = 4;
const SCORE_PER_DISTINCT_VALUE = 100;
const DIGITS_A_DATE_COUNTS_FOR = 2.5;

export const EMAIL = /[\p{L}\d._%+'-]{1,64}@[\p{L}\d-]{1,63}(?:\.[\p{L}\d-]{1,63}){1,8}/gu;

const CODES =
  'usd|eur|gbp|jpy|chf|cad|aud|cny|inr|brl|mxn|sek|nok|dkk|pln|czk|aed|sar|try|kr|zl|kc|ft|rp|tl|lei|руб|грн|лв|vnd|krw|idr|thb|huf|ron|uah';
const MONEY = unicodePattern(
  `\\p{Sc} ?-?\\d|\\d ?(?:\\p{Sc}|[円元원]|ر\\.س|د\\.ا|ريال|(?:${CODES})(?![\\p{L}\\d]))|^(?:${CODES})\\.? \\d|^[-(]?\\d[\\d ,.']*[.,٫]\\d\\d\\)?$|^\\p{L}{1,2} ?\\d{1,3}(?:[ ,]?\\d{3})?\\.\\d\\d$|^\\d{1,3}(?:,\\d{3})+$|^-?\\d{1,3}(?:[ ,.']?\\d{3})*[.,]\\d\\d (?![ap]m|uhr)\\p{L}{2,4}\\.?$`,
);
const CODE_THEN_AMOUNT = new RegExp(` (?:${CODES})\\.? \\d`);
const MONTHS = 'jan|feb|fev|mar|apr|avr|abr|ma[iy]|ju[nil]|aug|aou|ago|sep|o[ck]t|nov|de[cz]|dic|ene';
const DATE = unicodePattern(
  `(?<![\\w-])(?:(?:19|20)\\d\\d([-/.])\\d\\d?\\1\\d\\d?|\\d\\d?([-/.])\\d\\d?\\2(?:\\d\\d){1,2}|\\d\\d?:\\d\\d)(?![\\d-])|\\b\\d\\d?\\. \\d\\d?\\. 20\\d\\d|\\b20\\d\\d\\. \\d\\d?\\. \\d|\\d ?[年月년]|\\b(?:${MONTHS})[a-z]*\\.? \\d\\d?\\b|\\b\\d\\d?\\.? (?:de )?(?:${MONTHS})|^\\d\\d?\\.? \\p{L}+\\.?,? 20\\d\\d`,
);
const HOLDS_EMAIL = unicodePattern(String.raw`\S@\S+\.\p{L}`);
const PHONE =
  /^\+\d[\d ().-]{6,}$|^\(\d{2,4}\) ?[\d -]{6,}$|^\d{3}[-. ]\d{3}[-. ]\d{4}$|^0\d{1,4}(?:[-. ]\d{2,4}){2,4}$/;

export type Kind = 'empty' | 'email' | 'money' | 'date' | 'phone' | 'code' | 'words';

/** What a value looks like, whatever its label says. A `code` is anything else with a digit in it. */
export const kindOf = perText((text: string): Kind => {
  if (!text) return 'empty';
  const folded = fold(text);
  if (folded.includes('@') && HOLDS_EMAIL.test(folded)) return 'email';
  if (!/\d/.test(folded)) return 'words';
  if (MONEY.test(folded)) return 'money';
  if (DATE.test(folded)) return 'date';
  return PHONE.test(folded) ? 'phone' : 'code';
});

/** Within a longer text, only a currency tells a price from a time or a length. */
export const holdsPrice = (text: string): boolean => kindOf(text) === 'money' || CODE_THEN_AMOUNT.test(fold(text));

const ID = unicodePattern(
  String.raw`(?<![\p{sc=Latin}\p{sc=Cyrillic}\d@])#?(?:[\p{sc=Latin}\p{sc=Cyrillic}]{1,12}[-_/]){0,3}[a-zа-я]{0,20}\d[a-z\d]*(?:[-_/.][a-z\d]+)*`,
);
const NUMERAL = unicodePattern(String.raw`\p{N}`);
const NUMBER_END = unicodePattern(String.raw`\p{N} `);
const LETTER = unicodePattern(String.raw`\p{L}`);
const LETTER_OR_DIGIT = unicodePattern(String.raw`[\p{L}\d]`);
const LONG_WORD = unicodePattern(String.raw`\p{L}{3}`);
const MARKED = unicodePattern(String.raw`^[#\p{L}]|\d{4}`);
const SENTENCE = unicodePattern(String.raw`^ \p{Ll}+ \p{Ll}+(?! \p{N}[\p{N}./-]{7})(?!\p{Ll})`);

/** Tokens that could be identifiers, folded. */
export function idsIn(text: string): string[] {
  return ID.all(fold(text));
}

/** The identifier that a value is, or begins with: "#1042 Ann Lee" and "Order SO 1042" have one, a sentence has none. */
export const leadingId = perText((text: string): string | undefined => {
  if (!NUMERAL.test(text)) return undefined;
  const [head = ''] = text.split(/ [·•|–—-] |, | \(/);
  // A prefix in capitals may stand apart from its number, and a number may be grouped.
  const joined = head
    .replace(/^([A-Z]{1,4}) (?=\d)/, '$1-')
    .replace(/(?<=^[\w#-]*\d(?: \d{3,})*) (?=\d{3,}( |$))/g, '-');
  const [id] = idsIn(joined);
  if (!id || kindOf(id) !== 'code') return undefined;
  const [before = '', after = ''] = fold(joined).split(id);
  if (before.trim().split(' ').length > MOST_WORDS_BEFORE_AN_ID) return undefined;
  if (LONG_WORD.test(before) && SENTENCE.test(head.slice(NUMBER_END.search(head) + 1))) return undefined;
  if (LETTER.test(before) && after.trim().split(' ').length > MOST_WORDS_AFTER_AN_ID) return undefined;
  const isMarked = MARKED.test(id);
  if (after.trim() && (!isMarked || /^,\d/.test(after))) return undefined;
  const leads =
    !before ||
    ((ORDER_WORD.test(before) || NUMBER_WORD.test(before)) && !LETTER_OR_DIGIT.test(withoutOrderWords(before)));
  return kindOf(head) === 'code' || (leads && isMarked && /^ \D/.test(after) && !/^ ?\S{1,3}$/.test(after))
    ? id
    : undefined;
});

/** "ord-1042" and "ord-977" share a shape. */
export function shapeOf(id: string): string {
  return /\d[a-z]+\d|^\d+[a-z]{2}|^[a-z\d]{12,}$/.test(id) && /[a-z]/.test(id) ? 'mixed' : id.replace(/\d+/g, '9');
}

/** Some shops give each order a prefix of random letters. */
export const roughShapeOf = (shape: string): string => shape.replace(/[a-z]/g, 'a');

const numbersIn = (id: string): string[] => id.match(/\d+/g) ?? [];

/**
 * Which of the numbers in ids such as "ZAM/1340/2026" is the running one: the one that varies most,
 * then one that is no year or day, then the longest.
 */
export function serialPlaceOf(ids: string[]): number {
  const all = ids.map(numbersIn);
  const scores = (all[0] ?? []).map(
    (number, place) =>
      new Set(all.map((numbers) => numbers[place])).size * SCORE_PER_DISTINCT_VALUE +
      (/^20[1-3]\d(\d\d){0,2}$/.test(number) ? DIGITS_A_DATE_COUNTS_FOR : number.length),
  );
  return Math.max(0, scores.lastIndexOf(Math.max(...scores)));
}

/** The running number of an id, at the place where its list has it (backmarket-cards). */
export function serialOf(id: string, place = serialPlaceOf([id])): string {
  const numbers = numbersIn(id);
  return numbers[place] ?? numbers.at(-1) ?? '';
}
