import type { Labelled } from '../tool';
import { keyOf, withoutEscapes } from './aliases';
import type { Finding } from './labels';
import { personalKindUnder } from './labels';
import { phonesIn } from './phones';

const EMAIL = /(?<![A-Za-z\d])[\p{L}\p{N}_][\p{L}\p{M}\p{N}._%+&'’-]{0,63}@[\p{L}\p{N}-]+(?:\.[\p{L}\p{N}-]+)+/gu;
const DIGITS = /[+(]{0,2}\p{Nd}(?:[\p{Zs}\p{Pd}()./]{0,3}\p{Nd}){5,}/gu;
/** Anything longer is prose, whatever its label. */
const LONGEST_VALUE = 500;
const LOOKS_LIKE_A_NAME = /^\p{L}[\p{L}\p{M}'’.-]*(?:\s\p{L}[\p{L}\p{M}'’.-]*){0,4}$/u;

const SIGNED_AMOUNT =
  /(?<!\p{L})[A-Z]{0,3}\p{Sc} ?\d+(?:[.,'’]\d+)*(?: [A-Z]{3}$)?|(?<![\d.,])\d[\d.,'’]*\s?\p{Sc}(?! ?\d)/gmu;
const CURRENCY_WORDS = new Set([
  ...Intl.supportedValuesOf('currency'),
  ...'kr kr. Fr. zł Kč Ft lei руб 円 元 원'.split(' '),
]);
const LONE_NUMBER = /^([^\d\n]{0,4}?)-?\d[\d.,'’ \u00a0\u202f]{0,20}([^\d\n]{0,4})$/gmu;

/** "Shipping" labels a cost as often as an address. With no currency sign, an amount must have its line to itself. */
function withoutAmounts(text: string): string {
  return text.replace(SIGNED_AMOUNT, ',').replace(LONE_NUMBER, (line, before: string, after: string) => {
    const unit = (before + after).trim();
    return (unit ? CURRENCY_WORDS.has(unit) : /[.,]\d\d$/.test(line)) ? '' : line;
  });
}

/** The names, addresses and phone numbers in a value whose label says that it holds such. */
export function inFact({ label, value }: Labelled): Finding[] {
  if (value.length > LONGEST_VALUE) return [];
  const rest = value.includes('@') ? value.replace(EMAIL, ',') : value;
  // Under "Customer / Email", what stands beside the email is a name.
  const heading = rest === value ? label : label.replace(/e?-?mail([ _]?ad+res+e?)?(?!ing)/i, '');
  const kind = personalKindUnder(heading);
  if (!kind) return [];
  if (kind === 'PHONE') return (rest.match(DIGITS) ?? []).map((number) => [kind, number]);
  const parts = withoutAmounts(rest)
    .split(/[,;\n·|()<>[\]^]|~~/)
    .map((part) => part.trim());
  return parts.flatMap((part, index): Finding[] => {
    if (part.length < 2 || !/[\p{L}\p{N}]/u.test(part) || /^\d{1,3}$/.test(part)) return [];
    // An address often opens with its addressee.
    const isName = LOOKS_LIKE_A_NAME.test(part) && (kind === 'NAME' || (index === 0 && part.includes(' ')));
    if (!isName) return [[kind, part]];
    const words = part.split(/\s/).filter((word) => /^(\p{Lu}.{2,}|\p{Lo}{2,})$/u.test(word));
    return [part, ...words].map((name) => ['NAME', name]);
  });
}

/** Emails and phone numbers anywhere. */
export function findInText(raw: string): Finding[] {
  const text = withoutEscapes(raw).replace(/\\[nrt]/g, '\n');
  return [
    ...(text.match(EMAIL) ?? []).map((value): Finding => ['EMAIL', value]),
    ...phonesIn(text).map((value): Finding => ['PHONE', value]),
  ];
}

/** Letters outside ASCII count singly, since some scripts have no word edges. */
const wordsIn = (text: string): string[] => text.toLowerCase().match(/[a-z]+|\d+|[^\s!-~]/g) ?? [];

/**
 * What is personal among the values that a tool handed over, as far as its result holds them. It runs with masking
 * off too, since masking may be switched on later, so a long page's values are first sifted by their words.
 */
export function personalIn(content: string, labelled: Labelled[]): Finding[] | undefined {
  const text = keyOf(content);
  // In JSON, the letter of an escaped line break is not part of the next word.
  const words = new Set(wordsIn(`${text} ${text.replace(/\\[nrt]/g, ' ')}`));
  const isHeld = (word: string): boolean => words.has(word);
  const findings = labelled
    .filter(({ value }) => wordsIn(value).some(isHeld))
    .flatMap(inFact)
    .filter(([, value]) => wordsIn(value).every(isHeld));
  const distinct = new Map(findings.map((finding) => [keyOf(finding[1]), finding]));
  const held = [...distinct].filter(([key]) => text.includes(key)).map(([, finding]) => finding);
  return held.length > 0 ? held : undefined;
}
