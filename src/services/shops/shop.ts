import type Big from 'big.js';
import { ToolError } from '../../agent/tool';
import type { Fact } from '../../shared/card';
import { formatMoney } from '../money/amounts';
import type { Person, PersonKey } from './person';

/** What a shop's loose search found. `number` is what people call it; `alias` is another exact name for it. */
export interface OrderRef {
  id: string;
  number: string;
  alias?: string;
}

/** An order, product or subscription, ready to show. */
export interface ShopRecord {
  title: string;
  facts: Fact[];
  href?: string;
}

/** What a shop's loose search for a person found. */
export interface BuyersOrder extends OrderRef {
  buyer: Person;
  placedAt: number;
}

export interface OrderDetails {
  facts: Fact[];
  href: string;
  buyer: Person;
}

/** One payment on an order that money can go back to. */
export interface Source {
  id: string;
  label: string;
  gateway: string;
  amount: string;
}

export interface Payment {
  currency: string;
  /** The finest unit that can be refunded. */
  decimals: number;
  paid: Big;
  /** By anyone, pending refunds included. */
  refunded: Big;
  /** Each with what it can still take. */
  sources: Source[];
}

export interface Shop {
  /** Proves the credentials, and returns what they will not be able to do. */
  check(signal: AbortSignal): Promise<string[]>;
  searchOrders(number: string, signal: AbortSignal): Promise<OrderRef[]>;
  /** Why an order that exists may not be found. */
  blindSpot?: string;
  searchByBuyer(key: PersonKey, value: string, signal: AbortSignal): Promise<BuyersOrder[]>;
  /** Which of a person's orders that search can miss. */
  buyerGaps(key: PersonKey, signal: AbortSignal): Promise<string[]>;
  describeOrder(id: string, signal: AbortSignal): Promise<OrderDetails>;
  findStock?(sku: string, signal: AbortSignal): Promise<ShopRecord[]>;
  findSubscriptions?(email: string, signal: AbortSignal): Promise<ShopRecord[]>;
  getPayment(orderId: string, signal: AbortSignal): Promise<Payment>;
}

export const PAGE_SIZE = 100;
const PAGE_LIMIT = 10;

export class TooManyMatches extends ToolError {}

/** A whole list or an error, because part of one would pass for "not found". */
export async function allPages<Item, Cursor>(
  page: (cursor: Cursor | undefined) => Promise<{ items: Item[]; next: Cursor | undefined }>,
): Promise<Item[]> {
  const all: Item[] = [];
  let cursor: Cursor | undefined;
  for (let count = 0; count < PAGE_LIMIT; count++) {
    const { items, next } = await page(cursor);
    all.push(...items);
    if (next === undefined) return all;
    cursor = next;
  }
  throw new TooManyMatches(`The search gave ${PAGE_SIZE * PAGE_LIMIT} loose matches or more, too many to check.`);
}

/** A value inside Shopify's or Stripe's search syntax. */
export const quoted = (value: string): string => `"${value.replace(/["\\]/g, '\\$&')}"`;

/** "PARTIALLY_REFUNDED" as "Partially refunded". */
export function inWords(code: string): string {
  return code.charAt(0).toUpperCase() + code.slice(1).toLowerCase().replace(/[_-]/g, ' ');
}

export const joined = (...parts: (string | null | undefined | false)[]): string => parts.filter(Boolean).join(', ');

export const every = (count: number, period: string): string => `every ${count === 1 ? period : `${count} ${period}s`}`;

export function refundedFact(amount: Big, currency: string): Fact[] {
  return amount.gt(0) ? [{ label: 'Refunded', value: formatMoney(amount, currency) }] : [];
}

const WHOLE_UNITS = 'BIF CLP DJF GNF ISK JPY KMF KRW MGA PYG RWF UGX VND VUV XAF XOF XPF'.split(' ');
const THOUSANDTHS = 'BHD JOD KWD OMR TND'.split(' ');

/** As card networks count them, which is not always as `Intl` does. */
export function payableDecimals(currency: string): number {
  if (WHOLE_UNITS.includes(currency)) return 0;
  return THOUSANDTHS.includes(currency) ? 3 : 2;
}
