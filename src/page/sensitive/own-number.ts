// The one excuse for a valid payment card number: it is an order's own number, or a tracking number.
import { fold } from '../lexicon/fold';
import { vocabulary } from '../lexicon/vocabulary';
import { spaced } from './words';

const SUBJECT = vocabulary('order', 'tracking', 'parcel');
const NUMBER = vocabulary('number');
const FILLER = vocabulary('number', 'joining');
const LONGEST_ENDING = 3;

const CLAUSE_BREAK = /[\n|·,;!?。、，；！？]|(?<=\S{4})\. (?=\p{Lu})/u;
/** As in ORD-4000…, written without a gap. */
const PREFIX = /(?<![A-Za-z])(?:[A-Z]{1,8}-|[A-Z]{1,4})$/;
/** A label speaks for a number after a carrier or a badge, but not in a sentence, or after another label or id. */
const OTHER_MATTER = /(?<!\S)(?:\p{Ll}+|[#\w-]{0,9}\d\d)\s|\p{Lo}{6}|[:：]/u;

const isInflected = (word: string): boolean =>
  SUBJECT.test(word) && !SUBJECT.test(word.replace(/s$/, '').slice(0, -LONGEST_ENDING - 1));

/** A stem also begins compounds: "Bestellung" and "Bestellnummer" name the number, but "Bestellnotiz" does not. */
function isPlainSubject(word: string): boolean {
  return [...word].some((_, at) => isInflected(word.slice(0, at + 1)) && !FILLER.replace(word.slice(at + 1), () => ''));
}

/** Folded words, with `S` for each that means an order or tracking. */
function marked(words: string): string {
  return SUBJECT.replace(fold(spaced(words)), (word) => (isPlainSubject(word) ? 'S' : word));
}

function saysOnlyThat(words: string): boolean {
  return /^S+$/.test(FILLER.replace(marked(words), () => '').replace(/[^\p{L}\p{N}]/gu, ''));
}

/** A label may also say whose number it is: "Marketplace order ID", "Tracking (Canada Post)". */
function namesOwnNumber(label: string): boolean {
  const name = label.replace(/\(.*\)/, '');
  return saysOnlyThat(name) || /S\W*N\W*$/.test(NUMBER.replace(marked(name), () => 'N'));
}

/** Judges by the label, or with none by the words from the start of the line, cell or clause up to the number. */
export function isOwnNumber(before: string, label: string): boolean {
  const lead = before.split(CLAUSE_BREAK).at(-1) ?? '';
  const isAnnounced = saysOnlyThat(lead.replace(PREFIX, ''));
  return label ? namesOwnNumber(label) && (isAnnounced || !OTHER_MATTER.test(before)) : isAnnounced;
}
