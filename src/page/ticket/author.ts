// Who wrote a message. It is never taken from its own text, where anyone may claim any address.
import { EMAIL } from '../lexicon/kinds';
import { hasDigit, hasLetter } from '../lexicon/unicode';
import type { Piece } from '../view/pieces';
import { singleSpaced } from '../view/tree';
import { valuesOf } from './labels';
import { isStamp, type Message } from './messages';
import { isFromLabel, isToLabel, says } from './words';

const LONGEST_NAME = 60;
const MOST_WORDS = 5;
const LONGEST_INITIALS = 2;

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

export function personIn(piece: Piece): Person {
  return { name: asName(piece.text), email: emailIn(piece.text) ?? emailBehind(piece) };
}

export const isSomeone = ({ name, email }: Person): boolean => Boolean(name ?? email);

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
