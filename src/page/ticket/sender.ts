// Which of the people on a ticket's page is the customer.
import { kindOf } from '../lexicon/kinds';
import { commonAncestor } from '../view/box';
import type { Piece } from '../view/pieces';
import type { Address } from './address';
import { authorOf, emailIn, isSomeone, type Person, personIn } from './author';
import { type Value, valuesOf } from './labels';
import { isInternal, type Message } from './messages';
import { shopsSide } from './shops-side';
import { isCustomerLabel, isFromLabel, isRequesterLabel, isToLabel, says, type Test } from './words';

/** How many texts after a person's name may still be about them. */
const PROFILE_LENGTH = 8;
const LEVELS_IN_A_PROFILE = 4;

const isNameLabel = says(['name']);
const isPhoneLabel = says(['phone'], ['number', 'customer', 'requester']);
const isEmailLabel: Test = (label) => /^(e-?mail|courriel|correo|メール|邮箱)[^@]{0,16}$/i.test(label);

/** The texts from a person's name on, within their profile. */
function profileOf({ at, box }: Pick<Value, 'at' | 'box'>, pieces: Piece[]): Piece[] {
  const profile = pieces.slice(at, at + PROFILE_LENGTH);
  const end = profile.findIndex(
    (piece, place) =>
      place > 0 &&
      (box.depth - commonAncestor(box, piece.box).depth > LEVELS_IN_A_PROFILE ||
        /^(cc|bcc|to|an)\b:?/i.test(piece.text)),
  );
  return end < 0 ? profile : profile.slice(0, end);
}

/** What a profile says of someone. An address counts if it follows their name, or is labelled as no more than that. */
function personAt(value: Value, pieces: Piece[]): Person {
  const profile = [value, ...profileOf(value, pieces).slice(1)];
  const person = personIn(
    isNameLabel(value.text) ? (profile[1] ?? value) : (valuesOf([value], isNameLabel)[0] ?? value),
  );
  const [, second] = profile;
  const addresses = [
    ...valuesOf(profile, isEmailLabel),
    ...(second && /^[<(]?[^\s:]+$/.test(second.text) ? [second] : []),
  ];
  const phones = [...valuesOf(profile, isPhoneLabel), ...profile.filter(({ text }) => kindOf(text) === 'phone')];
  return {
    name: person.name,
    email: person.email ?? addresses.flatMap(({ text }) => emailIn(text) ?? [])[0],
    phone: phones.find(({ text }) => /^[+(\d][\d ()./-]{5,}$/.test(text))?.text,
  };
}

function isSame(one: Person, other: Person): boolean {
  const [field] = (['email', 'name'] as const).filter((each) => one[each] && other[each]);
  return field !== undefined && one[field]?.toLowerCase() === other[field]?.toLowerCase();
}

/** `pieces` are the texts outside the messages' bodies; `given` is where a recipe says the sender stands. */
export function findSender(
  pieces: Piece[],
  messages: Message[],
  address: Address,
  given?: Piece,
): Person & { isRequester: boolean } {
  const inHeads = new Set(messages.flatMap(({ head }) => head));
  // "From" beside a reply box is the agent, and a menu's choice is nobody's name.
  const labelled = (isLabel: Test): Person[] =>
    valuesOf(pieces, isLabel)
      .filter(({ box }) => box.tag !== 'select' && !(isLabel === isFromLabel && messages.length === 0))
      .map((value) => personAt(value, pieces))
      .filter(isSomeone);
  const requesters = labelled(isRequesterLabel);
  const written = messages.map((message) => ({ message, author: authorOf(message) }));
  const isShops = shopsSide(written, address);
  const sent = written.filter(({ message }) => !isInternal(message));
  const authors = sent.map(({ author }) => author).filter((author) => !isShops(author));
  const addressed = sent
    .filter(({ author }) => isShops(author))
    .flatMap(({ message: { head } }) => valuesOf(head, isToLabel).map(personIn));
  const ranked = [
    ...(given ? [personAt({ ...given, at: pieces.indexOf(given) }, pieces)] : []),
    ...requesters,
    ...labelled(isCustomerLabel).filter((person) => authors.some((author) => isSame(author, person))),
    ...authors.slice(0, 1),
    ...labelled(isFromLabel).filter((person) => !isShops(person)),
    ...labelled(isCustomerLabel),
    ...(messages.length === 0 ? labelled(isToLabel) : addressed.filter((person) => !isShops(person))),
    // Staff write to the helpdesk too.
    ...sent.slice(0, 1).map(({ author }) => author),
  ].filter(isSomeone);
  const [first = {}] = ranked;
  const profiles = pieces.flatMap((piece, at) =>
    !inHeads.has(piece) && [first.name, first.email].includes(piece.text) ? personAt({ ...piece, at }, pieces) : [],
  );
  // The same person's other mentions fill in what this one lacks.
  const sender = [...ranked, ...profiles, ...authors].reduce<Person>(
    (known, other) =>
      isSame(known, other)
        ? { name: known.name ?? other.name, email: known.email ?? other.email, phone: known.phone ?? other.phone }
        : known,
    first,
  );
  return { ...sender, isRequester: requesters.length > 0 };
}
