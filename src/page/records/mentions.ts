import { fold } from '../lexicon/fold';
import { EMAIL, kindOf } from '../lexicon/kinds';
import { NUMBER_WORD, ORDER_WORD, TRACKING_WORD } from '../lexicon/words';

const MOST_MENTIONS = 8;
const LONGEST_TEXT = 100_000;
const CHARACTERS_BEFORE_A_RUN = 12;
const LONGEST_CODE = 40;
const CHARACTERS_BEFORE_A_CODE = 24;
const WORDS_BEFORE_A_CODE = 3;
const MOST_DIGITS_IN_A_WORD = 2;
const MOST_DIGITS_IN_A_QUANTITY = 8;
const LONGEST_ABBREVIATION = 5;
const DIGITS_IGNORED_BESIDE_ORDERS = 2;
const DIGITS_IGNORED = 3;
const LONGEST_EMAIL = 200;
const CODE =
  /(?<![\w#@.,/$€£¥-])(?:# ?|[A-Z]{2,4} (?=\d{3}))?(?:[A-Za-z]{1,8}[-_/]){0,3}[A-Za-z]{0,16}\d[A-Za-z\d]*(?:[-_/][A-Za-z\d]+)*(?: \d{4}(?= \d{2,4}\b)(?: \d{2,4}\b)+)?(?![\w@%]|[.,:]\d| ?[€円])/g;
const UNIT =
  /^ ?(?:[-+*/×÷^=)]|(?:[A-Z]{3}|usd|eur|gbp|dollars|euros?|pounds|yen|orders|rows|items|words|km|miles|times|plus|minus)\b)/;

/** "1,042", "1,23,456.00" or "12,50". */
const ONE_NUMBER = /^\d{1,3}(?:,\d{2,3})*,\d{3}$|^\d+,\d\d?$/;

const introduces = (words: string): boolean =>
  [ORDER_WORD, TRACKING_WORD, NUMBER_WORD].some((word) => word.test(fold(words)));

/** Puts in the spaces that people leave out: "Order#1042", "no.1042", "1041,1042". */
function spacedOut(text: string): string {
  return text
    .replace(/(?<=[\w.,/])#(?= ?\w)/g, ' #')
    .replace(/(?<![\p{L}.])\p{L}{1,30}\.(?=\d)/gu, (word) => (introduces(word) ? `${word} ` : word))
    .replace(/(?<!\d)\d+(?:,\d+)+/g, (run, at: number, whole: string) => {
      const before = whole.slice(Math.max(0, at - CHARACTERS_BEFORE_A_RUN), at);
      // After "orders", "101,102" is two of them, while "1,042" is one.
      const isList =
        !ONE_NUMBER.test(run) || (/^(?:\d{2,3},)+\d{2,3}$/.test(run) && introduces(/\S* ?$/.exec(before)?.[0] ?? ''));
      return isList ? run.replaceAll(',', ', ') : run;
    })
    .replace(/(?<!\d),(?=\w)|,(?=[A-Za-z])/g, ', ');
}

/** What in a message or selection could name an order, likeliest first. Needs no page. */
export function mentionsIn(text: string): string[] {
  const plain = text
    .slice(0, LONGEST_TEXT)
    .normalize('NFKC')
    .replace(/[٠-٩۰-۹\u2010-\u2013]/g, fold)
    .replace(/https?:\/\/\S+/g, ' ');
  const namesOrders = ORDER_WORD.test(fold(plain));
  const codes = [...spacedOut(plain.replace(EMAIL, ' ')).matchAll(CODE)].flatMap(({ 0: query, index, input }) => {
    if (
      query.length > LONGEST_CODE ||
      /^(money|date)$/.test(kindOf(query)) ||
      /^\d+(st|nd|rd|th|am|pm|[kmc]?[gml]|x|s)$/i.test(query)
    )
      return [];
    const before = fold(input.slice(Math.max(0, index - CHARACTERS_BEFORE_A_CODE), index))
      .split(/\s+/)
      .slice(-WORDS_BEFORE_A_CODE)
      .join(' ');
    const isIntroduced = introduces(before);
    const digits = query.replace(/\D/g, '').length;
    // A bare number may be anything, so those marked by their form or by the words before them come first.
    const isSure =
      isIntroduced ||
      query.startsWith('#') ||
      (/[A-Za-z]/.test(query) && digits > MOST_DIGITS_IN_A_WORD) ||
      digits > MOST_DIGITS_IN_A_QUANTITY ||
      query === plain.trim();
    if (isSure || (digits > 1 && /[A-Z]/.test(query) && query.length > LONGEST_ABBREVIATION)) return { query, isSure };
    const isQuantity = /[-+*/×÷^=(] ?$/.test(before) || UNIT.test(input.slice(index + query.length));
    const isYear = /^(19|20)\d\d$/.test(query) && /\b(in|since|of|for|from|year|until|by) $|^$/.test(before);
    return digits > (namesOrders ? DIGITS_IGNORED_BESIDE_ORDERS : DIGITS_IGNORED) && !isQuantity && !isYear
      ? { query, isSure }
      : [];
  });
  const emails = (plain.match(EMAIL) ?? []).filter((address) => address.length <= LONGEST_EMAIL);
  const queries = (isSure: boolean): string[] =>
    codes.filter((code) => code.isSure === isSure).map(({ query }) => query);
  const keyOf = (query: string): string => fold(query).replace('#', '');
  const distinct = new Map([...queries(true), ...emails, ...queries(false)].map((query) => [keyOf(query), query]));
  return [...distinct.values()].slice(0, MOST_MENTIONS);
}
