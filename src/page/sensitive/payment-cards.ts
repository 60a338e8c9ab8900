import { asciiDigits, fold } from '../lexicon/fold';
import { vocabulary } from '../lexicon/vocabulary';
import { isOwnNumber } from './own-number';
import { PAYMENT_CARD_WORD, spaced } from './words';

const DIGIT_RUN = /\p{Nd}(?:[\p{Zs}\p{Pd}\p{Cf}\t\n.·_−ー~]{0,3}\p{Nd}){11,}/gu;
const DIGIT_GROUP = /\p{Nd}+/gu;
const CLAUSE_BREAK = /\p{Nd}|[,;。、!?]|(?<=\p{L}{4})\. /u;
const EXPIRY_OR_CODE = /^[^\p{L}\p{N}|]*(?:(?:0[1-9]|1[0-2]) ?\/ ?(?:20)?[2-4]\d(?![\d/])|exp(?:ir|\b)|cv[vc])/iu;
const NEARBY_CHARACTERS = 48;
const SHORTEST_CARD = 12;
const LONGEST_CARD = 19;
/** One digit short of the shortest card in wide use. A product's barcode is shorter still. */
const SHORTEST_MISTYPED = 14;
/** An issuer's first digit, in one piece or in blocks. A date, or an order's "112-1234567-1234567", is neither. */
const CARD_LIKE = /^[2-6](?:\d+|\d{3}(?:\d{4})?(?: \d{3,})+ ?\d*)$/;
const FILLER = vocabulary('number', 'joining');
const ENDS_IN_CARD = new RegExp(`${PAYMENT_CARD_WORD.source}\\p{L}{0,8}$`, 'iu');

/** The prefixes and lengths that issuers use. */
const ISSUED = new RegExp(
  `^(?:${[
    '4(?:\\d{12}|\\d{15}|\\d{18})', // Visa
    '(?:5[0-8]|2[2-7])\\d{14}', // Mastercard, Maestro, Mir
    '3[47]\\d{13}', // American Express
    '3[0689]\\d{12}(?:\\d{2})?', // Diners Club
    '35\\d{14}', // JCB
    '(?:6[02-7]|8[12])\\d{14}', // Discover, UnionPay, RuPay, Elo
    '6[257]\\d{17}', // UnionPay, Maestro
  ].join('|')})$`,
);
const PRINTED_GROUPING = /^(?:\d+|4,4,4,[134]|4,4,4,4,3|4,6,[45])$/;

interface Group {
  start: number;
  end: number;
  digits: string;
}

export function passesLuhn(digits: string): boolean {
  const doubled = [...digits].reverse().map((digit, place) => Number(digit) * (1 + (place % 2)));
  return doubled.reduce((sum, value) => sum + (value > 9 ? value - 9 : value), 0) % 10 === 0;
}

/** Whether the clause before a number, or its label, speaks of a card. */
function isCalledCard(before: string, label: string): boolean {
  // Words in the table cell before this one say nothing about it.
  const words = spaced(before.slice(before.lastIndexOf('|') + 1).replaceAll('\n', ';'));
  const clause =
    words
      .replace(/[^\p{L}\p{N}]+$/u, '')
      .split(CLAUSE_BREAK)
      .at(-1) ?? '';
  return PAYMENT_CARD_WORD.test(clause) || namesPaymentCard(label.slice(-NEARBY_CHARACTERS));
}

/** How many groups from `first` on make a payment card number. Within a longer run, only the printed groupings count. */
function cardLength(groups: Group[], first: number, isAnnounced: boolean): number {
  const sizes: number[] = [];
  let digits = '';
  let longest = 0;
  for (const group of groups.slice(first, first + LONGEST_CARD)) {
    digits += group.digits;
    sizes.push(group.digits.length);
    if (digits.length > LONGEST_CARD) break;
    if (digits.length < SHORTEST_CARD) continue;
    const isWhole = sizes.length === groups.length;
    const isShaped = ISSUED.test(digits)
      ? isWhole || isAnnounced || PRINTED_GROUPING.test(sizes.join())
      : isWhole && isAnnounced;
    if (isShaped && passesLuhn(digits)) longest = sizes.length;
  }
  return longest;
}

/** Whether the last of these words, but for "number is", names a card. "Paid by card for order" does not. */
function endsInCard(words: string): boolean {
  const kept = spaced(words).split(/[^\p{L}\p{M}\p{N}|]+/u);
  const last = kept.findLastIndex((word) => FILLER.replace(fold(word), () => '') !== '');
  return ENDS_IN_CARD.test(kept.slice(0, last + 1).join(' '));
}

/** A card's number with a slip in it gives the rest away. No check vouches for it, so its shape and words must. */
function isMistyped(groups: Group[], before: string, after: string, label: string): boolean {
  const blocks = groups.map(({ digits }) => digits);
  const { length } = blocks.join('');
  if (length < SHORTEST_MISTYPED || length > LONGEST_CARD || !CARD_LIKE.test(blocks.join(' '))) return false;
  return EXPIRY_OR_CODE.test(after) || endsInCard(`${label.slice(-NEARBY_CHARACTERS)} ${before}`);
}

function* cardsInRun(text: string, run: RegExpExecArray, label: string): Generator<Group> {
  const groups = Array.from(run[0].matchAll(DIGIT_GROUP), ({ 0: shown, index }) => ({
    start: run.index + index,
    end: run.index + index + shown.length,
    digits: asciiDigits(shown),
  }));
  // The x stands for what is out of reach, so that the cut does not pass for the start of a line.
  const before = (at: number): string =>
    at > NEARBY_CHARACTERS ? `x${text.slice(at - NEARBY_CHARACTERS, at)}` : text.slice(0, at);
  let afterCard = 0;
  for (let first = 0; first < groups.length; first++) {
    const [group, previous] = [groups[first] as Group, groups[first - 1]];
    const end = groups.slice(first, first + cardLength(groups, first, true)).at(-1)?.end;
    if (end === undefined) continue;
    const isPaymentCard =
      EXPIRY_OR_CODE.test(text.slice(end, end + NEARBY_CHARACTERS)) || isCalledCard(before(group.start), label);
    if (!isPaymentCard && isOwnNumber(before(group.start), label)) continue;
    const gap = text.slice(previous?.end ?? group.start, group.start);
    // The middle of a longer number, such as an IBAN or a decimal fraction.
    const isInside = gap === '.' || (gap !== '\n' && previous?.digits.length === 4 && group.digits.length === 4);
    const isAnnounced = isPaymentCard || (first > 0 && isCalledCard(before(run.index), label));
    if (isInside && first > afterCard && !isAnnounced) continue;
    const card = groups.slice(first, first + cardLength(groups, first, isAnnounced));
    const last = card.at(-1);
    if (!last) continue;
    yield { start: group.start, end: last.end, digits: card.map(({ digits }) => digits).join('') };
    afterCard = first + card.length;
    first = afterCard - 1;
  }
  if (afterCard > 0 || isOwnNumber(before(run.index), label)) return;
  // An expiry date's month may have run on.
  const own = /^ ?\//.test(text.slice(run.index + run[0].length, run.index + run[0].length + 2))
    ? groups.slice(0, -1)
    : groups;
  const [digits, end = run.index] = [own.map((group) => group.digits).join(''), own.at(-1)?.end];
  if (isMistyped(own, before(run.index), text.slice(end, end + NEARBY_CHARACTERS), label))
    yield { start: run.index, end, digits };
}

/** Where the payment card numbers in a text stand. */
export function findPaymentCards(text: string, label = ''): Group[] {
  if (text.length < SHORTEST_CARD) return [];
  return Array.from(text.matchAll(DIGIT_RUN)).flatMap((run) => [...cardsInRun(text, run, label)]);
}

export function namesPaymentCard(label: string): boolean {
  return PAYMENT_CARD_WORD.test(spaced(label));
}
