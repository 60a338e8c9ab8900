const PLAIN = '0123456789+-−()';
const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁽⁾';
const LOWERED = '₀₁₂₃₄₅₆₇₈₉₊₋₋₍₎';

const inForms = (text: string, forms: string): string =>
  text.replace(/[\d+\-−()]/g, (character) => forms.charAt(PLAIN.indexOf(character)));

const isNumber = (text: string): boolean => /^[\d+\-−(),\s]*$/.test(text);

/** A footnote mark or a power, written so that it cannot pass for more of the figure or word before it. */
export function raised(text: string): string {
  if (isNumber(text)) return inForms(text, RAISED);
  const isEnding = /^\s*(st|nd|rd|th|er|re|e|ème|o|[^\p{L}\d].*)\s*$/u.test(text);
  return isEnding ? text : text.replace(/\S(.*\S)?/s, '^($&)');
}

export const lowered = (text: string): string => (isNumber(text) ? inForms(text, LOWERED) : text);

/** A policy's old term is often struck out beside the new one. */
export const struck = (text: string): string => text.replace(/\S(.*\S)?/g, '~~$&~~');

export const tick = (isTicked: boolean): string => (isTicked ? '☑' : '☐');

const bare = (address: string): string => address.trim().replace(/^(https?:\/\/)?(www\.)?|\/$/g, '');

/** What follows a link's text: its web address, unless the text is that. */
export const addressAfter = (text: string, address = ''): string =>
  /^https?:/.test(address) && bare(address) !== bare(text) ? ` (${address})` : '';

const NUMERALS = Object.entries({
  m: 1000,
  cm: 900,
  d: 500,
  cd: 400,
  c: 100,
  xc: 90,
  l: 50,
  xl: 40,
  x: 10,
  ix: 9,
  v: 5,
  iv: 4,
  i: 1,
});

export function roman(number: number): string {
  if (number < 1 || number > 3999) return String(number);
  let rest = number;
  return NUMERALS.reduce((written, [numeral, value]) => {
    const times = Math.floor(rest / value);
    rest %= value;
    return written + numeral.repeat(times);
  }, '');
}
