import { fold, squash, wordsOf } from '../lexicon/fold';
import { EMAIL, idsIn, kindOf, serialOf, shapeOf } from '../lexicon/kinds';
import { hasLetter } from '../lexicon/unicode';
import { OTHER_NUMBER_WORD, POSTCODE_WORD, REMARK_WORD, TRACKING_WORD, withoutOrderWords } from '../lexicon/words';
import { couldNumber, firstIdOf, idOf } from '../recipe/ids';
import { type Field, type List, spreadOf } from '../recipe/list';

/** Exact matches put loose ones aside. */
export const NO_MATCH = 0;
const LOOSE = 1;
const EXACT = 2;

/** What the user is looking for. */
export interface Needle {
  /** A code belongs to one order, so a search may end at its first match. */
  kind: 'code' | 'email' | 'name';
  /** A quick test on raw text, which never rejects a row that would match. */
  mayBeIn(text: string): boolean;
  /** Whether a text holds it whole, whatever the text is about. */
  isIn(text: string): boolean;
  /** Whether a list shows values of its kind at all, and what those are called. */
  isOfKindIn(list: List): boolean;
  kindName: string;
  /** The running number in an order number, by which lists are often sorted. */
  serial?: number;
  match(field: Field, list: List): number;
  /** Whether a column with these values could hold it. */
  suits(label: string, values: string[], list: List): boolean;
  /** How to spell it for a list's search box, likeliest first. */
  terms(list: List): string[];
}

const SHORTEST_LONG_CODE = 10;
const LONGEST_PREFIX = 4;
const SHORTEST_DISTINCTIVE_CODE = 6;
const LENGTH_SLACK = 2;
const LONGEST_PLACEHOLDER = 3;
const LONGEST_COUNT = 2;
const MOST_WORDS_BESIDE_A_CODE = 4;
const ROWS_TO_FIND_NAMES_IN = 12;
const VALUES_PER_NAME = 3;
const ENOUGH_NAMES = 6;

/** What some rows from all over a list show, and the addresses that they link to. */
const textsIn = ({ rows }: List): string[] =>
  spreadOf(rows).flatMap((row) =>
    row
      .fields()
      .flatMap(({ pieces }) => pieces.flatMap(({ text, href }) => (href?.startsWith('mailto:') ? [text, href] : text))),
  );

const withoutZeros = (part: string): string => part.replace(/^0+(?=\d)/, '');
const partsOf = (text: string): string[] => (fold(text).match(/\p{L}+|\d+/gu) ?? []).map(withoutZeros);
const isNumber = (part: string): boolean => /^\d/.test(part);

function matchId(id: string, typed: string[], bare: string, serialPlace?: number): number {
  const parts = partsOf(id);
  const spellings = typed.map(partsOf);
  if (typed.some((text) => squash(text) === squash(id)) || spellings.some((own) => own.join() === parts.join()))
    return EXACT;
  const wanted = partsOf(bare);
  const numbers = parts.filter(isNumber);
  const serial = withoutZeros(serialOf(id, serialPlace));
  if (wanted.every(isNumber)) {
    // Digits scattered through a random code are no number.
    if (/\d[a-z]+\d/.test(id)) return NO_MATCH;
    if (withoutZeros(squash(bare)) === withoutZeros(id.replace(/\D/g, '')) || wanted.join() === numbers.join())
      return LOOSE;
    return wanted.join() === serial ? LOOSE : NO_MATCH;
  }
  // People leave out the year: "ZAM 1340" for ZAM/1340/2026.
  if (wanted.join() === [...parts.filter((part) => !isNumber(part)), serial].join()) return LOOSE;
  // The page may show a number without the prefix that emails give it.
  const [prefix = '', ...rest] = wanted;
  return parts.every(isNumber) && prefix.length <= LONGEST_PREFIX && rest.join() === parts.join() ? LOOSE : NO_MATCH;
}

function codeNeedle(query: string): Needle {
  const bare = withoutOrderWords(
    fold(query).replace(/(?<=\d)[a-z].*|[a-z]+\d+[a-z].*|(?<=[a-z] )[a-z]\d.*/, (code) => code.toUpperCase()),
  )
    .toLowerCase()
    .trim();
  const whole = squash(bare);
  const serial = withoutZeros(serialOf(bare));
  const digits = new RegExp([...serial].join('\\D*'));
  const isLong = whole.length >= SHORTEST_LONG_CODE;
  const isDistinctive = isLong || (whole.length >= SHORTEST_DISTINCTIVE_CODE && hasLetter(whole));
  const [dashed = ''] = idsIn(bare.replace(/\s+/g, '-'));
  const shape = shapeOf(dashed);
  // Among other words, a number that could be one of the list's own is another order's.
  const isMention = (text: string, label: string, list: List): boolean =>
    !TRACKING_WORD.test(fold(`${label} ${text}`)) && squash(firstIdOf(list) ?? '').length === whole.length;
  return {
    kind: 'code',
    mayBeIn: (text) => digits.test(fold(text)),
    isIn: (text) =>
      isLong
        ? squash(text).includes(whole)
        : !/^(money|date|phone)$/.test(kindOf(text)) || /\p{L}{4}/u.test(text)
          ? squash(text) === whole || idsIn(text).some((id) => matchId(id, [query, bare], bare))
          : false,
    isOfKindIn: (list) =>
      !isLong ||
      Math.abs(squash(firstIdOf(list) ?? whole).length - whole.length) <= LENGTH_SLACK ||
      list.columns.some((label) => TRACKING_WORD.test(fold(label))) ||
      textsIn(list).some(
        (text) =>
          kindOf(text) !== 'date' &&
          idsIn(text.replace(/(?<=\d) (?=\d)/g, '')).some(
            (id) => squash(id).length >= SHORTEST_LONG_CODE && !couldNumber(list, id),
          ),
      ),
    kindName: 'tracking numbers, nor others as long as this',
    serial: shape === 'mixed' || serial.length >= SHORTEST_LONG_CODE ? undefined : Number(serial),
    suits: (label, values, list) =>
      list.idColumns.includes(label) ||
      (isDistinctive &&
        !list.idShapes.has(shape) &&
        (isLong
          ? values.every(
              (value) =>
                !value ||
                (/^(code|phone)$/.test(kindOf(value)) && squash(value).length >= SHORTEST_LONG_CODE) ||
                (!/\d/.test(value) && value.length <= LONGEST_PLACEHOLDER),
            )
          : values.some((value) => kindOf(value) === 'code' && squash(value).length === whole.length))) ||
      (list.idColumns.length === 0 && values.some((value) => kindOf(value) === 'code')),
    terms(list) {
      const typed = bare.replace(/^\W+/, '').toUpperCase();
      if (isLong || shape === 'mixed') return [...new Set([typed.replace(/\s/g, ''), query.trim()])];
      const shown = firstIdOf(list);
      const model = serialOf(shown ?? '', list.serialPlace);
      const figures = [...whole.replace(/\D/g, '')];
      // "c262552" has all the digits of C26-2552, without its dash (grommet).
      if (
        shown &&
        /\d\D+\d/.test(shown) &&
        figures.length === serial.length &&
        figures.length === shown.replace(/\D/g, '').length
      )
        return [
          shown
            .replace(/\d/g, () => figures.shift() ?? '')
            .replace('#', '')
            .toUpperCase(),
          serial,
        ];
      // Spelt as the list spells its own numbers, for searches that want the whole of one.
      const respelt = shown?.replace(
        new RegExp(`(?<!\\d)${model}(?!\\d)`),
        model.startsWith('0') ? serial.padStart(model.length, '0') : serial,
      );
      return [...new Set([respelt?.replace('#', '').toUpperCase() ?? typed, serial])];
    },
    match({ label, pieces }, list) {
      if (list.idColumns.includes(label)) {
        const id = idOf({ pieces });
        const best = id ? matchId(id, [query, bare], bare, list.serialPlace) : NO_MATCH;
        if (best || !isLong) return best;
      }
      const folded = fold(label);
      const mayBeUntoldId =
        list.idColumns.length === 0 && whole.length > LONGEST_COUNT && !OTHER_NUMBER_WORD.test(folded);
      if (!isDistinctive && !mayBeUntoldId) return NO_MATCH;
      // Elsewhere in a row, something shaped like an order number refers to another order.
      if (couldNumber(list, dashed) && shape !== 'mixed' && shape !== '9' && !TRACKING_WORD.test(folded))
        return NO_MATCH;
      if (POSTCODE_WORD.test(folded) || REMARK_WORD.test(folded)) return NO_MATCH;
      const holds = ({ text }: { text: string }): boolean => {
        if (!squash(text).includes(whole) || /^(money|date|email)$/.test(kindOf(text))) return false;
        const words = wordsOf(text);
        if (list.idShapes.has(shape) && words.join('') !== whole && isMention(text, label, list)) return false;
        if (!isLong) return words.join('') === whole;
        // A carrier's name or a second parcel may stand beside a tracking number.
        const isRun = (start: number): boolean =>
          words.slice(start).some((_, length) => words.slice(start, start + length + 1).join('') === whole);
        return (
          words.filter((word) => !/\d/.test(word)).length <= MOST_WORDS_BESIDE_A_CODE &&
          words.some((_, start) => isRun(start))
        );
      };
      return pieces.some(holds) ? LOOSE : NO_MATCH;
    },
  };
}

function emailNeedle(address: string): Needle {
  return {
    kind: 'email',
    mayBeIn: (text) => fold(text).includes(address),
    isIn: (text) => Boolean(fold(text).match(EMAIL)?.includes(address)),
    isOfKindIn: (list) =>
      textsIn(list).some((text) => text.includes('@')) || list.box.element.querySelector('a[href^="mailto:"]') !== null,
    kindName: 'email addresses',
    suits: (_, values) => values.some((value) => value.includes('@')),
    terms: () => [address],
    match: ({ label, pieces }) =>
      !REMARK_WORD.test(fold(label)) &&
      pieces.some(({ text, href }) =>
        fold(`${text} ${href?.startsWith('mailto:') ? href : ''}`)
          .match(EMAIL)
          ?.includes(address),
      )
        ? EXACT
        : NO_MATCH,
  };
}

/** Müller, Mueller and Muller are one name, as are the two spellings of an Arabic ending. */
const plainLetters = (text: string): string =>
  text
    .replace(/([aou])e/g, '$1')
    .replaceAll('aa', 'a')
    .replaceAll('ة', 'ه')
    .replaceAll('ى', 'ي');
const nameWords = (text: string): string[] =>
  wordsOf(text.replace(/['’]/g, '').replace(/\s?(様|さん|님|先生|女士)$/, '')).map(plainLetters);

const INLINE_LABEL = /^[^:：]{1,32}[:：]\s*(?=\S)/;

function nameNeedle(query: string): Needle {
  const wanted = nameWords(query);
  const spaced = query.trim().replace(/\s+/g, ' ');
  const matchText = (text: string): number => {
    const words = nameWords(text).filter((word) => !/\d/.test(word));
    if (words.join('') === wanted.join('')) return EXACT;
    // Some scripts are typed with no space between the two names.
    const beginsWithIt = words.slice(0, 2).join('') === wanted.join('');
    if (!beginsWithIt && !wanted.every((word) => words.includes(word))) return NO_MATCH;
    if (words.length === wanted.length) return EXACT;
    // A middle name or title may be left out; a sentence around the name makes it a mention.
    const isSentence = text
      .split(' ')
      .some(
        (word) =>
          /^\p{Ll}{3,}/u.test(word) &&
          !/^(van|von|der|den|del|dos|bin|by)$/.test(word) &&
          !wanted.includes(nameWords(word)[0] ?? ''),
      );
    return words.length <= (beginsWithIt ? 2 : wanted.length) + 2 && !isSentence ? LOOSE : NO_MATCH;
  };
  return {
    kind: 'name',
    mayBeIn(text) {
      const letters = plainLetters(squash(text));
      return wanted.every((word) => letters.includes(word.replace(/^e/, '')));
    },
    isIn: (text) => wanted.length > 0 && wanted.every((word) => nameWords(text).includes(word)),
    isOfKindIn: (list) =>
      new Set(textsIn(list).filter((text) => kindOf(text.replace(/^\S*\d\S* /, '')) === 'words')).size >=
      Math.min(list.rows.length, ROWS_TO_FIND_NAMES_IN) / 2,
    kindName: 'names',
    suits(_, values) {
      const names = values.filter(
        (value) =>
          kindOf(value.replace(EMAIL, 'x')) === 'words' && nameWords(value).length >= Math.min(wanted.length, 2),
      );
      return new Set(names).size > Math.min(values.length / VALUES_PER_NAME, ENOUGH_NAMES);
    },
    // Many searches look in first and last names one at a time.
    terms: () => [...new Set([spaced, spaced.split(',')[0]?.split(' ').at(-1) ?? spaced])],
    match({ label, pieces }) {
      if (wanted.length === 0 || REMARK_WORD.test(fold(label))) return NO_MATCH;
      const texts = pieces
        .filter(({ text }) => !REMARK_WORD.test(fold(INLINE_LABEL.exec(text)?.[0] ?? '')))
        .map(({ text }) =>
          text
            .replace(INLINE_LABEL, '')
            .replace(EMAIL, ',')
            .replace(/^\S*\d\S* /, ''),
        );
      const segments = [texts.join(' '), ...texts, ...texts.flatMap((text) => text.split(/[,;(<·•|]| [-–—] /))];
      // A first and a last name may each have an element.
      const isSplit = texts.some((text, at) => at > 0 && matchText(`${texts[at - 1]} ${text}`) === EXACT);
      return isSplit ? EXACT : Math.max(...segments.map(matchText));
    },
  };
}

export function needleFor(query: string): Needle {
  const [address] = fold(query).match(EMAIL) ?? [];
  if (address) return emailNeedle(address.replace(/^'/, ''));
  return /\d/.test(fold(query)) ? codeNeedle(query) : nameNeedle(query);
}

export function matchRow(needle: Needle, fields: Field[], list: List): number {
  const best = Math.max(NO_MATCH, ...fields.map((field) => needle.match(field, list)));
  if (best || needle.kind !== 'name') return best;
  // First and last names may have a column each.
  const neighbours = fields.slice(1).flatMap(({ label, pieces }, place) => {
    const before = fields[place] as Field;
    return REMARK_WORD.test(fold(before.label)) ? [] : { label, pieces: [...before.pieces, ...pieces] };
  });
  return neighbours.some((pair) => needle.match(pair, list) === EXACT) ? EXACT : NO_MATCH;
}
