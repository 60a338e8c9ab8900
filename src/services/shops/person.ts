import { ToolError } from '../../agent/tool';
import type { Fact } from '../../shared/card';
import { sameText } from '../../shared/text';
import { factIf } from '../output/facts';

/** From the surest to the least sure. */
export const PERSON_KEYS = ['email', 'phone', 'name'] as const;
export type PersonKey = (typeof PERSON_KEYS)[number];
export type Person = Partial<Record<PersonKey, string>>;

export function personOf(name?: string | null, email?: string | null, phone?: string | null): Person {
  return { ...(name && { name }), ...(email && { email }), ...(phone && { phone }) };
}

export function buyerFacts({ name, email, phone }: Person): Fact[] {
  return [...factIf('Customer', name), ...factIf('Email', email), ...factIf('Phone', phone)];
}

/** Helpdesks show "Name <address>" or "Name (address)", and a sentence may end on one. */
export function onlyEmail(text: string): string {
  const [email, another] = text.match(/[^\s<>()[\]"':,;@][^\s<>()[\]":,;@]*@[\p{L}\p{N}.-]*[\p{L}\p{N}]/gu) ?? [];
  if (!email || another) throw new ToolError('That is not an email address.').advise('Give one whole email address.');
  return email;
}

const SHORTEST_PHONE = 7;
const LONGEST_COUNTRY_CODE = 3;

/** Without the zeros that dial out of a town or a country. */
export const digitsOf = (phone: string): string =>
  phone.normalize('NFKC').replace('(0)', '').replace(/\D/g, '').replace(/^0+/, '');

export const isWholePhone = (phone: string): boolean => digitsOf(phone).length >= SHORTEST_PHONE;

function samePhone(one: string, other: string): boolean {
  const [short = '', long = ''] = [one, other].map(digitsOf).sort((a, b) => a.length - b.length);
  const mayLackCode = [one, other].some((phone) => !/^\W*(\+|00)/.test(phone));
  return (
    isWholePhone(short) &&
    long.endsWith(short) &&
    long.length - short.length <= (mayLackCode ? LONGEST_COUNTRY_CODE : 0)
  );
}

const nameWords = (name: string): string =>
  (
    name
      .normalize('NFKD')
      .replace(/[\u0300-\u036f]/g, '')
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  )
    .sort()
    .join(' ');

/** Whether two values are the same person's, however each is written: "Okafor, Maya" is "Maya Okafor". */
export const IS_SAME: Record<PersonKey, (one: string, other: string) => boolean> = {
  email: sameText,
  phone: samePhone,
  name: (one, other) => nameWords(one) !== '' && nameWords(one) === nameWords(other),
};

export const notTheBuyer = (title: string): string => `The sender is not the buyer of order ${title}.`;
