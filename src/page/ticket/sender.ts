// Who wrote. It is never taken from a message's own text, where anyone may claim any address.
import { EMAIL, kindOf } from '../lexicon/kinds';
import { hasDigit, hasLetter } from '../lexicon/unicode';
import { commonAncestor } from '../view/box';
import type { Piece } from '../view/pieces';
import { singleSpaced } from '../view/tree';
import { partsOfTitle } from './address';
import { type Value, valuesOf } from './labels';
import { isInternal, isStamp, type Message } from './messages';
import { isCustomerLabel, isFromLabel, isRequesterLabel, isToLabel, says, type Test } from './words';

const LONGEST_NAME = 60;
const MOST_WORDS = 5;
/** How many texts after a person's name may still be about them. */
const PROFILE_LENGTH = 8;
const LONGEST_INITIALS = 2;
const LEVELS_IN_A_PROFILE = 4;

const isNameLabel = says(['name']);
const isPhoneLabel = says(['phone'], ['number', 'customer', 'requester']);
const isEmailLabel: Test = (label) => /^(e-?mail|courriel|correo|メール|邮箱)[^@]{0,16}$/i.test(label);
const isNoName = says(
  ['reply', 'forward', 'internal', 'comment', 'from', 'to', 'customer', 'requester', 'subject', 'status', 'ago'],
  ['replyFiller', 'orderFiller'],
);

export interface Person {
  name?: string;
  email?: string;
  phone?: string;
}

function asName(text: string): string | undefined {
  const name = text
    .replace(/[<([].*|\s[-–—·•|]\s.*/, '')
    .replace(/^["'\s]+|["'\s,]+$/g, '')
    .trim();
  const isName =
    hasLetter(name) &&
    !hasDigit(name) &&
    !/[@:：?!]/.test(name) &&
    name.length <= LONGEST_NAME &&
    name.split(' ').length <= MOST_WORDS;
  return isName && !isNoName(name) ? name : undefined;
}

/** Of `"ann@shop.example" <bob@else.example>`, only the second is an address. */
export function emailIn(text: string): string | undefined {
  const unquoted = text.replace(/"[^"]*"/g, '');
  return (/<[^<>]*@[^<>]*>/.exec(unquoted)?.[0] ?? unquoted).match(EMAIL)?.[0];
}

/** A name often has its address in a link or a tooltip. */
function emailBehind({ box: { element }, text }: Piece): string | undefined {
  const named = [element, element.closest('a'), ...element.querySelectorAll('a, span')].filter(
    (each) => each?.textContent.trim() && text.includes(singleSpaced(each.textContent)),
  );
  const values = named.flatMap((each) => [...(each?.attributes ?? [])].map(({ value }) => value));
  return values.flatMap((value) => (/^(?!https?:|\/)\S*.{0,80}@/.test(value) && emailIn(value)) || [])[0];
}

function personIn(piece: Piece): Person {
  return { name: asName(piece.text), email: emailIn(piece.text) ?? emailBehind(piece) };
}

const isSomeone = ({ name, email }: Person): boolean => Boolean(name ?? email);

/** In a byline such as "Added by Ann Lee 3 days ago", the name has an element of its own. */
function authorIn(piece: Piece): Person {
  const parts = [piece.box.element, ...piece.box.element.querySelectorAll('a, b, strong, span')]
    .filter((element) => element.childElementCount === 0)
    .map((element) => singleSpaced(element.textContent))
    .filter((text) => text && piece.text.includes(text));
  const texts = isStamp(piece)
    ? [...parts, ...piece.text.split(/,? [-–—·•|] |, /).slice(0, 1)]
    : [piece.text, ...parts];
  const people = texts.filter((text) => !isStamp({ ...piece, text }) || piece.box.children.length > 0);
  const found = people
    .map((text) => personIn({ ...piece, text }))
    .find(({ name }) => name && name.length > LONGEST_INITIALS);
  return { name: found?.name, email: found?.email ?? emailIn(piece.text) };
}

function authorAmong(head: Piece[]): Person {
  const [stated] = valuesOf(head, isFromLabel);
  const addressed = valuesOf(head, isToLabel)[0]?.at ?? head.length;
  const pieces = stated ? [stated, ...head.slice(stated.at + 1, stated.at + 2)] : head.slice(0, addressed);
  const people = pieces
    .filter(({ box }) => box.tag !== 'h1' && box.tag !== 'button' && box.tag !== 'time')
    .map((piece) => (piece === stated ? personIn(piece) : authorIn(piece)));
  const at = people.findIndex(isSomeone);
  const [person = {}, next] = at < 0 ? [] : people.slice(at);
  return { ...person, email: person.email ?? (next?.name ? undefined : next?.email) };
}

export function authorOf({ head, headers }: Message): Person {
  const [own, stated] = [authorAmong(head), valuesOf(headers, isFromLabel).map(personIn)[0] ?? {}];
  return isSomeone(own)
    ? { ...own, email: own.email ?? (own.name === stated.name ? stated.email : undefined) }
    : stated;
}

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
export function findSender(pieces: Piece[], messages: Message[], given?: Piece): Person & { isRequester: boolean } {
  const inHeads = new Set(messages.flatMap(({ head }) => head));
  // "From" beside a reply box is the agent, and a menu's choice is nobody's name.
  const labelled = (isLabel: Test): Person[] =>
    valuesOf(pieces, isLabel)
      .filter(({ box }) => box.tag !== 'select' && !(isLabel === isFromLabel && messages.length === 0))
      .map((value) => personAt(value, pieces))
      .filter(isSomeone);
  const requesters = labelled(isRequesterLabel);
  // The shop may have written first. A mailbox shows its own address in the title.
  const authors = messages
    .filter((message) => !isInternal(message))
    .map(authorOf)
    .filter(({ email }, _, all) => !email || all.length === 1 || !partsOfTitle().slice(1).includes(email));
  const ranked = [
    ...(given ? [personAt({ ...given, at: pieces.indexOf(given) }, pieces)] : []),
    ...requesters,
    ...labelled(isCustomerLabel).filter((person) => authors.some((author) => isSame(author, person))),
    ...authors.slice(0, 1),
    ...labelled(isFromLabel),
    ...labelled(isCustomerLabel),
    ...(messages.length === 0 ? labelled(isToLabel) : []),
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
