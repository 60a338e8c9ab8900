import { squash } from '../lexicon/fold';
import type { Address } from './address';
import type { Person } from './author';
import type { TicketNumber } from './number';

const FIRST_LETTERS = 40;

interface Contents {
  subject: string;
  sender: Person;
  messages: { text: string }[];
}

/** 64-bit FNV-1a. `crypto.subtle` needs HTTPS. */
function hashOf(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const letter of text) hash = BigInt.asUintN(64, (hash ^ BigInt(letter.codePointAt(0) ?? 0)) * 0x100000001b3n);
  return hash.toString(36);
}

/** A number that is not surely the ticket's own is joined by what the ticket says. */
export function keyOf(address: Address, number: TicketNumber | undefined, ticket: Contents): string {
  const desk = `${location.origin}/${address.desk && hashOf(address.desk)}#`;
  // Where the address has another id, the number may be one that the sender wrote as the subject.
  const isOther = address.ticketId && !address.ids.includes(number?.text.toLowerCase() ?? '');
  if (number?.isOwn) return desk + number.text + (isOther ? `~${hashOf(address.ticketId ?? '')}` : '');
  const { subject, sender, messages } = ticket;
  const text = squash(messages[0]?.text ?? '');
  const marks = [
    number?.text,
    address.threadId,
    subject.replace(/^(\p{L}{2,3}: )+/u, ''),
    sender.email ?? sender.name,
    // An earlier message may be folded to its first words.
    address.threadId ? text.slice(0, FIRST_LETTERS) : text,
  ];
  return `${desk}~${hashOf(marks.map((mark) => squash(mark ?? '')).join())}`;
}
