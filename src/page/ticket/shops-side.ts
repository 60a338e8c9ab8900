// Who in a thread writes for the shop, which may have written first. Test pages: SHOP_FIRST.
import { type Address, partsOfTitle } from './address';
import { type Person, personIn } from './author';
import { valuesOf } from './labels';
import { isInternal, type Message } from './messages';
import { isToLabel, says } from './words';

const isStaffMark = says(['staff']);
const TAKES_NO_REPLIES = /^(do[-_.]?)?not?[-_.]?reply\b/i;

const domainOf = (email = ''): string | undefined => email.toLowerCase().split('@')[1];

interface Written {
  message: Message;
  author: Person;
}

/** A writer chooses their own name, so that is no badge. Nor is "To: Admin", or "Agent:" before another's name. */
function hasBadge({ message: { head }, author }: Written, all: Written[]): boolean {
  const addressees = valuesOf(head, isToLabel).map(({ at }) => at);
  return head.some(({ text, isControl }, at) => {
    if (isControl || text === author.name || addressees.includes(at) || !isStaffMark(text)) return false;
    const next = head[at + 1];
    const name = next && personIn(next).name;
    const isLabel = /[:：]$/.test(text) || all.some((other) => name && other.author.name === name);
    return !isLabel || name === author.name;
  });
}

function isOwnAddress(email: string, { isOfMail, isOfTickets }: Address): boolean {
  // A mailbox shows its owner in the title, and shares its domain with customers.
  const isOfThisSite = !isOfMail && `.${location.hostname}`.endsWith(`.${domainOf(email)}`);
  // A helpdesk's title names the customer instead.
  const owners = isOfTickets ? [] : partsOfTitle().slice(1);
  return isOfThisSite || TAKES_NO_REPLIES.test(email) || owners.some((part) => part.toLowerCase() === email);
}

export function shopsSide(written: Written[], address: Address): (person: Person) => boolean {
  const idOf = ({ email, name }: Person): string | undefined => (email ?? name)?.toLowerCase();
  const isMarked = (each: Written): boolean => isInternal(each.message) || hasBadge(each, written);
  const staff = new Set(written.filter(isMarked).flatMap(({ author }) => idOf(author) ?? []));
  // A contact form mails the shop from such an address, at the shop's own domain.
  const domains = written.flatMap(
    ({ author: { email = '' } }) => (TAKES_NO_REPLIES.test(email) && domainOf(email)) || [],
  );
  return (person) =>
    staff.has(idOf(person) ?? '') ||
    domains.includes(domainOf(person.email) ?? '') ||
    Boolean(person.email && isOwnAddress(person.email.toLowerCase(), address));
}
