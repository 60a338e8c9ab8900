// What a ticket of the evaluation is made of.
import { type Item, type Order, PRODUCTS, upsNumber } from '../../demo/orders';
import type { Ticket } from '../../demo/tickets';

export const GOODS = {
  kettle: 'KTL-900',
  mug: 'MUG-MOS',
  grinder: 'GRD-040',
  beans: 'BEAN-ETH',
  dripper: 'DRP-002',
  filters: 'FLT-100',
  scale: 'SCL-210',
};
type Good = keyof typeof GOODS;

/** A string is sought whatever its case, spacing and punctuation. */
export type Fact = string | RegExp;

export interface Case {
  name: string;
  ticket: Ticket;
  /** In the shop at the start, beside every other ticket's and the demo's own. */
  orders: Order[];
  /** The orders that must end up changed, as they must then be. */
  changed: Order[];
  holds: Fact[];
  lacks: Fact[];
}

const DAY_MS = 86_400_000;

export const emailOf = (name: string): string =>
  `${name.normalize('NFD').replace(/\p{M}/gu, '').replaceAll(' ', '.').toLowerCase()}@example.com`;

export function order(
  number: number,
  customer: string,
  status: Order['status'],
  daysOld: number,
  goods: Partial<Record<Good, number>>,
): Order {
  return {
    id: `ORD-${number}`,
    placed: new Date(Date.now() - daysOld * DAY_MS),
    customer,
    email: emailOf(customer),
    address: `${100 + (number % 800)} Juniper Lane, Denver, CO 80205`,
    status,
    tracking: status === 'Processing' || status === 'Cancelled' ? undefined : upsNumber(number % 5000),
    items: Object.entries(goods).map(([good, quantity]) => ({
      ...PRODUCTS.find(({ sku }) => sku === GOODS[good]),
      quantity,
    })),
  };
}

export const cancelled = (before: Order): Order => ({ ...before, status: 'Cancelled' });

export const sentTo = (before: Order, address: string): Order => ({ ...before, address });

/** The order with some of its lines changed, as in `{ mug: { refunded: 1 } }`. */
export function withLines(before: Order, lines: Partial<Record<Good, Partial<Item>>>): Order {
  const bySku = Object.fromEntries(Object.entries(lines).map(([good, line]) => [GOODS[good], line]));
  return { ...before, items: before.items.map((item) => ({ ...item, ...bySku[item.sku] })) };
}
