import type { CountryCode } from 'libphonenumber-js';

const GAP = String.raw`[ \u00a0.\u2011-]`;
const shaped = (...shapes: string[]): RegExp =>
  new RegExp(String.raw`(?<![\w#.-]|\d:)(?:${shapes.join('|')})(?![\w-])`, 'g');

/** A `+`, a leading 0 or the North American grouping marks a phone number, even a mistyped one. */
const MARKED = shaped(
  String.raw`\+\d{1,3}(?:(?:${GAP}|/)?\(?\d\)?){6,13}`,
  String.raw`(?:1${GAP})?(?:\(\d{3}\) ?|\d{3}${GAP})\d{3}${GAP}\d{4}`,
  String.raw`(?:\(0\d{1,4}\) ?|0\d{1,4}(?:${GAP}| ?/ ?))(?:\d{1,8}${GAP}){0,4}\d{2,8}`,
);
/** Groups of digits that only a country's numbering plan can tell from an id or an amount. */
const GROUPED = shaped(
  String.raw`(?<![\d$£¥€] ?)(?:(?:[78] ?)?\(\d{2,3}\) ?\d{3,5}|(?:[78] )?\d{2,3}[ -]\d{2,4}|\d{5}(?= \d{5}))(?:[ -]\d{2,5}){1,3}(?![.,:]\d| ?[\d$£¥€₽])`,
);
/** Large markets whose numbers are written with no leading 0. */
const PLANS: CountryCode[] = ['ES', 'IT', 'PT', 'PL', 'CZ', 'GR', 'DK', 'NO', 'RU', 'BR', 'MX', 'CO', 'IN', 'CN'];
const DATE = /^\d\d([.-])\d\d\1(?:(?:19|20)\d\d(?!\d)|\d\d )/;

function isDialled(number: string): boolean {
  // An import would be evaluated at every start of the worker; a required module waits for its first use.
  const { isValidPhoneNumber }: typeof import('libphonenumber-js') = require('libphonenumber-js/min');
  return PLANS.some((country) => isValidPhoneNumber(number, country));
}

/** Phone numbers with no label, as people write them. */
export function phonesIn(text: string): string[] {
  const matching = (shape: RegExp, within: string): string[] =>
    [...new Set(within.match(shape))].filter((number) => /(\d\D*){8}/.test(number) && !DATE.test(number));
  // What the first shape takes whole needs no second opinion.
  const rest = text.replace(MARKED, (number, at: number) =>
    /\d $/.test(text.slice(Math.max(0, at - 2), at)) ? number : ';',
  );
  return [...matching(MARKED, text), ...matching(GROUPED, rest).filter(isDialled)];
}
