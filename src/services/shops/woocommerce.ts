import Big from 'big.js';
import * as z from 'zod/mini';
import type { Fact } from '../../shared/card';
import { messageOf, sameText } from '../../shared/text';
import type { Connection } from '../../store/settings/shops';
import { formatMoney, sum } from '../money/amounts';
import { factIf, inUtc } from '../output/facts';
import { type AddressFields, addressText, fromFields } from './changes/address';
import { buyerFacts, digitsOf, type Person, type PersonKey, personOf } from './person';
import {
  type BuyersOrder,
  every,
  inWords,
  joined,
  type OrderDetails,
  type OrderRef,
  type Payment,
  payableDecimals,
  refundedFact,
  type Shop,
  type ShopRecord,
  TooManyMatches,
} from './shop';
import { list, read, sendSigned, wooErrorCode } from './woocommerce-api';

/** Bank transfer, cheque and cash on delivery: no gateway can send these back. */
const MANUAL_METHODS = ['bacs', 'cheque', 'cod'];

const STOCK_STATUSES: Record<string, string> = {
  instock: 'In stock',
  outofstock: 'Out of stock',
  onbackorder: 'On backorder',
};

export const ADDRESS_FIELDS: AddressFields = {
  firstName: 'first_name',
  lastName: 'last_name',
  company: 'company',
  line1: 'address_1',
  line2: 'address_2',
  city: 'city',
  region: 'state',
  postcode: 'postcode',
  country: 'country',
  phone: 'phone',
};

const text = z.nullish(z.string());
export const metaData = z.array(z.object({ key: z.string(), value: z.unknown() }));
const orderRef = z.object({ id: z.number(), number: z.coerce.string() });
const billing = z.object({ first_name: text, last_name: text, email: text, phone: text });
const buyersOrder = z.extend(orderRef, { date_created_gmt: text, billing });
const purchase = {
  id: z.number(),
  status: z.string(),
  currency: z.string(),
  total: z.string(),
  billing,
  line_items: z.array(z.object({ name: z.string(), quantity: z.number() })),
};
export const order = z.object({
  ...purchase,
  shipping: z.record(z.string(), z.catch(text, '')),
  line_items: z.array(
    z.object({
      id: z.number(),
      name: z.string(),
      sku: text,
      quantity: z.number(),
      total: z.string(),
      taxes: z.array(z.object({ id: z.number(), total: z.string() })),
    }),
  ),
  date_created_gmt: text,
  date_paid_gmt: text,
  payment_method: text,
  payment_method_title: text,
  refunds: z.array(z.object({ total: z.string() })),
  meta_data: metaData,
});
export type Order = z.infer<typeof order>;
const subscription = z.object({
  ...purchase,
  billing_period: z.string(),
  billing_interval: z.coerce.string(),
  next_payment_date_gmt: text,
  end_date_gmt: text,
});
const product = z.object({
  name: z.string(),
  sku: z.string(),
  stock_status: z.string(),
  stock_quantity: z.nullish(z.number()),
  backorders_allowed: z.optional(z.boolean()),
});

/** As the Shipment Tracking extensions store it. WooCommerce itself has no tracking. */
const shipments = z.array(
  z.object({
    tracking_number: z.string(),
    tracking_provider: text,
    custom_tracking_provider: text,
    custom_tracking_link: text,
  }),
);

// These dates are in UTC but do not say so.
const gmt = (time: string | null | undefined): string | undefined => inUtc(time && `${time}Z`);

const nameOf = (who: Order['billing']): string => `${who.first_name ?? ''} ${who.last_name ?? ''}`.trim();

const buyerOf = ({ billing }: Pick<Order, 'billing'>): Person =>
  personOf(nameOf(billing), billing.email, billing.phone);

/** Its search looks for the very text in the addresses, where a phone number is as the customer typed it. */
function searchesFor(key: PersonKey, value: string): string[] {
  if (key === 'email') return [value];
  if (key === 'name')
    return [
      value
        .split(/\s*,\s*/)
        .reverse()
        .join(' ')
        .replace(/\s+/g, ' '),
    ];
  const end = digitsOf(value).slice(-4);
  return [end, `${end.slice(0, 2)} ${end.slice(2)}`, `${end.slice(0, 1)} ${end.slice(1)}`];
}

const refundedOf = ({ refunds }: Order): Big => sum(refunds.map(({ total }) => total)).abs();

export function trackingOf({ meta_data }: Order): Fact[] {
  const stored = meta_data.find(({ key }) => key === '_wc_shipment_tracking_items')?.value;
  return (z.safeParse(shipments, stored).data ?? []).flatMap((shipment) =>
    factIf('Tracking', shipment.tracking_number, {
      note: shipment.tracking_provider || shipment.custom_tracking_provider || undefined,
      href: shipment.custom_tracking_link || undefined,
    }),
  );
}

/** For `catch`: an error with this code means that there is nothing to find. */
const noneIf =
  (code: string) =>
  (error: unknown): never[] => {
    if (wooErrorCode(error) === code) return [];
    throw error;
  };

export const getOrder = (connection: Connection, id: string, signal: AbortSignal): Promise<Order> =>
  read(connection, { path: `orders/${id}`, reply: order, signal });

/** The shop rounds to its own number of decimals, which its totals show. */
export const decimalsIn = ({ currency, total }: Order): number =>
  Math.min(payableDecimals(currency), total.split('.')[1]?.length ?? 0);

export class WooCommerce implements Shop {
  constructor(private readonly connection: Connection) {}

  private link(id: string | number): string {
    return `${this.connection.address}/wp-admin/post.php?post=${id}&action=edit`;
  }

  async check(signal: AbortSignal): Promise<string[]> {
    const request = { path: 'orders', query: { per_page: '1', _fields: 'id' }, reply: z.array(z.unknown()), signal };
    await read(this.connection, request);
    return sendSigned(this.connection, request).then(
      () => [],
      (error) => [`Changes need signed requests, which this site refused. ${messageOf(error)}`],
    );
  }

  async searchOrders(number: string, signal: AbortSignal): Promise<OrderRef[]> {
    const query = { _fields: 'id,number' };
    // Extensions renumber orders, so the one with this id is only a candidate.
    const byId = /^\d+$/.test(number)
      ? read(this.connection, { path: `orders/${number}`, query, reply: orderRef, signal }).catch(
          noneIf('woocommerce_rest_shop_order_invalid_id'),
        )
      : [];
    const searched = list(this.connection, 'orders', { ...query, search: number }, orderRef, signal).catch(
      async (error) => {
        // A short number is in thousands of addresses, which must not hide the order that has it.
        if (error instanceof TooManyMatches && [await byId].flat()[0]?.number === number) return [];
        throw error;
      },
    );
    return (await Promise.all([byId, searched])).flat().map(({ id, number }) => ({ id: String(id), number }));
  }

  async searchByBuyer(key: PersonKey, value: string, signal: AbortSignal): Promise<BuyersOrder[]> {
    const _fields = Object.keys(buyersOrder.shape).join();
    const lists = searchesFor(key, value).map((search) =>
      list(this.connection, 'orders', { _fields, search }, buyersOrder, signal),
    );
    const found = new Map((await Promise.all(lists)).flat().map((each) => [each.id, each]));
    return [...found.values()].map((each) => ({
      id: String(each.id),
      number: each.number,
      buyer: buyerOf(each),
      placedAt: Date.parse(`${each.date_created_gmt}Z`) || 0,
    }));
  }

  async buyerGaps(key: PersonKey): Promise<string[]> {
    return key === 'phone' ? ['WooCommerce can miss a phone number that was typed in another way.'] : [];
  }

  async describeOrder(id: string, signal: AbortSignal): Promise<OrderDetails> {
    const found = await getOrder(this.connection, id, signal);
    return {
      href: this.link(id),
      buyer: buyerOf(found),
      facts: [
        { label: 'Status', value: inWords(found.status) },
        { label: 'Payment', value: joined(found.date_paid_gmt ? 'Paid' : 'Not paid', found.payment_method_title) },
        ...factIf('Placed', gmt(found.date_created_gmt)),
        ...buyerFacts(buyerOf(found)),
        ...factIf('Shipping address', addressText(fromFields(ADDRESS_FIELDS, found.shipping))),
        { label: 'Total', value: formatMoney(found.total, found.currency) },
        ...refundedFact(refundedOf(found), found.currency),
        ...factIf('Items', joined(...found.line_items.map(({ name, quantity }) => `${quantity} × ${name}`))),
        ...trackingOf(found),
      ],
    };
  }

  async findStock(sku: string, signal: AbortSignal): Promise<ShopRecord[]> {
    const found = await list(this.connection, 'products', { sku }, product, signal);
    return found
      .filter((item) => sameText(item.sku, sku))
      .map(({ name, stock_status, stock_quantity, backorders_allowed }) => ({
        title: name,
        facts: [
          { label: 'Available', value: String(stock_quantity ?? 'Not tracked') },
          { label: 'Status', value: STOCK_STATUSES[stock_status] ?? stock_status },
          { label: 'Backorders', value: backorders_allowed ? 'Allowed' : 'Not allowed' },
        ],
      }));
  }

  async findSubscriptions(email: string, signal: AbortSignal): Promise<ShopRecord[]> {
    // The route exists only with the WooCommerce Subscriptions extension.
    const found = await list(this.connection, 'subscriptions', { search: email }, subscription, signal).catch(
      noneIf('rest_no_route'),
    );
    return found
      .filter(({ billing }) => sameText(billing.email ?? '', email))
      .map((item) => ({
        title: joined(...item.line_items.map(({ name }) => name)) || `Subscription ${item.id}`,
        href: this.link(item.id),
        facts: [
          { label: 'Status', value: inWords(item.status) },
          {
            label: 'Price',
            value: `${formatMoney(item.total, item.currency)} ${every(Number(item.billing_interval), item.billing_period)}`,
          },
          ...factIf('Renews', gmt(item.next_payment_date_gmt)),
          ...factIf('Ends', gmt(item.end_date_gmt)),
        ],
      }));
  }

  async getPayment(orderId: string, signal: AbortSignal): Promise<Payment> {
    const found = await getOrder(this.connection, orderId, signal);
    const paid = new Big(found.date_paid_gmt ? found.total : 0);
    const refunded = refundedOf(found);
    const gateway = found.payment_method ?? '';
    const source = {
      id: orderId,
      gateway,
      label: found.payment_method_title || gateway,
      amount: paid.minus(refunded).toFixed(),
    };
    return {
      currency: found.currency,
      decimals: decimalsIn(found),
      paid,
      refunded,
      sources: MANUAL_METHODS.includes(gateway) ? [] : [source],
    };
  }
}
