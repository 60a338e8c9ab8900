import { countries } from 'countries-list';
import * as z from 'zod/mini';
import { ToolError } from '../../../agent/tool';
import { sameText } from '../../../shared/text';
import { joined } from '../shop';
import type { Draft } from './draft';

const part = z.string().check(z.trim(), z.maxLength(255));
const needed = part.check(z.minLength(1));

export const addressInput = {
  name: z.optional(part),
  company: z.optional(part),
  line1: needed,
  line2: z.optional(part),
  city: needed,
  region: z.optional(part.check(z.describe('State or province code'))),
  postcode: z.optional(part),
  country: needed.check(z.describe('Two-letter ISO code')),
  phone: z.optional(part),
};
export type Address = z.infer<z.ZodMiniObject<typeof addressInput>>;

const PARTS = [
  'firstName',
  'lastName',
  'company',
  'line1',
  'line2',
  'city',
  'region',
  'postcode',
  'country',
  'phone',
] as const;

/** An address as shops keep it. A part that it lacks is empty. */
export type ShopAddress = Record<(typeof PARTS)[number], string>;

/** What one shop's API calls each part. */
export type AddressFields = Record<keyof ShopAddress, string>;

export const fromFields = (names: AddressFields, fields: Record<string, string | null | undefined>): ShopAddress =>
  Object.fromEntries(PARTS.map((part) => [part, fields[names[part]] ?? ''])) as ShopAddress;

export const toFields = (names: AddressFields, address: ShopAddress): Record<string, string> =>
  Object.fromEntries(PARTS.map((part) => [names[part], address[part]]));

const nameOn = ({ firstName, lastName }: ShopAddress): string => `${firstName} ${lastName}`.trim();

export function addressText(to: ShopAddress): string {
  return joined(nameOn(to), to.company, to.line1, to.line2, to.city, to.region, to.postcode, to.country);
}

/** Shops tidy the spaces and case of postcodes and phone numbers. */
export function sameAddress(one: ShopAddress, other: ShopAddress): boolean {
  const tidy = (text: string): string => text.replace(/[\s()]/g, '');
  return PARTS.every((part) => sameText(tidy(one[part]), tidy(other[part])));
}

/** The addressee and their phone stay unless others are given. Every other part is replaced, or emptied. */
export function draftAddress(
  orderId: string,
  old: ShopAddress,
  asked: Address,
): Draft<{ orderId: string; to: ShopAddress }> {
  if (!old.line1) throw new ToolError('The order has no shipping address.');
  const { name, company = '', line1, line2 = '', city, region = '', postcode = '', phone } = asked;
  const country = asked.country.toUpperCase();
  if (!Object.hasOwn(countries, country))
    throw new ToolError(`"${country}" is not a two-letter country code such as GB.`);
  const words = name && name !== nameOn(old) ? name.split(/\s+/) : undefined;
  const { firstName, lastName } = words
    ? { firstName: words.slice(0, -1).join(' '), lastName: words.at(-1) ?? '' }
    : old;
  const to = { firstName, lastName, company, line1, line2, city, region, postcode, country, phone: phone || old.phone };
  if (sameAddress(old, to)) throw new ToolError('The order has this address already.');
  return {
    request: { orderId, to },
    facts: [
      { label: 'Shipping address', value: addressText(to), was: addressText(old) },
      ...(to.phone === old.phone ? [] : [{ label: 'Phone', value: to.phone, was: old.phone }]),
    ],
    warning: country === old.country ? undefined : 'This is another country. The charge for shipping stays as it is.',
  };
}
