import * as z from 'zod/mini';
import { ToolError } from '../../agent/tool';
import type { Connection } from '../../store/settings/shops';
import { ServiceError } from '../http/request';
import { formatMoney } from '../money/amounts';
import { factIf, inUtc } from '../output/facts';
import { buyerFacts, digitsOf, IS_SAME, type Person, type PersonKey, personOf } from './person';
import {
  type BuyersOrder,
  every,
  inWords,
  joined,
  type OrderDetails,
  type OrderRef,
  type Payment,
  payableDecimals,
  quoted,
  refundedFact,
  type Shop,
  type ShopRecord,
} from './shop';
import { askStripe, fromMinorUnits, listStripe } from './stripe-api';

const NEEDED_ACCESS: Record<string, string> = {
  charges: 'Charges and Refunds',
  payment_intents: 'PaymentIntents',
  customers: 'Customers',
  subscriptions: 'Subscriptions',
  products: 'Products',
};

const text = z.nullish(z.string());
const seconds = z.nullish(z.number());
const metadata = z.nullish(z.record(z.string(), z.string()));
const currency = z.string().check(z.toUpperCase());
const charge = z.object({
  id: z.string(),
  status: z.string(),
  created: z.number(),
  livemode: z.boolean(),
  currency,
  amount: z.number(),
  amount_captured: z.number(),
  amount_refunded: z.number(),
  captured: z.boolean(),
  refunded: z.boolean(),
  presentment_details: z.nullish(z.object({ presentment_amount: z.number(), presentment_currency: currency })),
  disputed: z.boolean(),
  description: text,
  failure_message: text,
  receipt_email: text,
  payment_intent: text,
  metadata,
  billing_details: z.object({ name: text, email: text, phone: text }),
  shipping: z.nullish(z.object({ carrier: text, tracking_number: text })),
  payment_method_details: z.nullish(
    z.object({ type: z.string(), card: z.nullish(z.object({ brand: text, last4: text })) }),
  ),
});
type Charge = z.infer<typeof charge>;
export const intent = z.object({ id: z.string(), status: z.string(), latest_charge: text, metadata });
const customer = z.object({ id: z.string(), name: text, email: text, phone: text });
type Customer = z.infer<typeof customer>;
const price = z.object({
  product: z.string(),
  nickname: text,
  currency,
  unit_amount: z.nullish(z.number()),
  transform_quantity: z.nullish(z.object({ divide_by: z.number(), round: z.string() })),
  recurring: z.nullish(z.object({ interval: z.string(), interval_count: z.number(), usage_type: z.string() })),
});
const item = z.object({ current_period_end: seconds, quantity: z.nullish(z.number()), price });
const subscription = z.object({
  id: z.string(),
  status: z.string(),
  livemode: z.boolean(),
  currency,
  cancel_at: seconds,
  cancel_at_period_end: z.boolean(),
  ended_at: seconds,
  pause_collection: z.nullish(z.object({})),
  items: z.object({ data: z.array(item) }),
});

const at = (time: number | null | undefined): string | undefined => inUtc(time && time * 1000);

const link = (path: string, { id, livemode }: { id: string; livemode: boolean }): string =>
  `https://dashboard.stripe.com/${livemode ? '' : 'test/'}${path}/${id}`;

export const money = (amount: number, currency: string): string =>
  formatMoney(fromMinorUnits(amount, currency), currency);

const buyerOf = ({ billing_details: billing, receipt_email }: Charge): Person =>
  personOf(billing.name, billing.email ?? receipt_email, billing.phone);

function methodOf({ payment_method_details: method }: Charge): string {
  return method?.card
    ? `${inWords(method.card.brand ?? 'card')} ending ${method.card.last4}`
    : inWords(method?.type ?? '');
}

function priceOf({ quantity, price }: z.infer<typeof item>, billedIn: string): string | undefined {
  const { unit_amount, recurring, transform_quantity: pack } = price;
  if (!recurring) return undefined;
  const period = every(recurring.interval_count, recurring.interval);
  // Stripe leaves out tiers, and a price's amounts in its other currencies.
  if (typeof unit_amount !== 'number' || price.currency !== billedIn)
    return `see Stripe for the ${billedIn} amount ${period}`;
  const each = money(unit_amount, billedIn);
  if (recurring.usage_type === 'metered')
    return `${each} per ${pack ? `${pack.divide_by} units` : 'unit'} used, ${period}`;
  const count = Math[pack?.round === 'down' ? 'floor' : 'ceil']((quantity ?? 1) / (pack?.divide_by ?? 1));
  return `${count === 1 ? '' : `${count} × `}${each} ${period}`;
}

function describeSubscription(found: z.infer<typeof subscription>, products: Map<string, string>): ShopRecord {
  const items = found.items.data;
  const periodEnd = items[0]?.current_period_end;
  const end = found.ended_at ?? found.cancel_at ?? (found.cancel_at_period_end ? periodEnd : undefined);
  const renews =
    ['active', 'trialing'].includes(found.status) && !found.pause_collection && !(end && end <= (periodEnd ?? 0));
  const prices = items.map((each) => priceOf(each, found.currency));
  return {
    title: joined(...items.map(({ price }) => products.get(price.product) ?? price.nickname ?? price.product)),
    href: link('subscriptions', found),
    facts: [
      { label: 'Status', value: joined(inWords(found.status), found.pause_collection && 'payments paused') },
      ...factIf('Price', joined(...prices), { note: 'list price' }),
      ...factIf(renews ? 'Renews' : 'Period ends', found.ended_at ? undefined : at(periodEnd)),
      ...factIf(found.ended_at ? 'Ended' : 'Ends', at(end)),
    ],
  };
}

/** For `catch`: with this status, there is nothing to find. */
const noneIf =
  (status: number) =>
  (error: unknown): never[] => {
    if (error instanceof ServiceError && error.status === status) return [];
    throw error;
  };

export const getCharge = (connection: Connection, id: string, signal: AbortSignal): Promise<Charge> =>
  askStripe(connection, { path: `charges/${id}`, reply: charge, signal });

/** Stripe has no orders, so a charge stands for one. */
export class Stripe implements Shop {
  readonly blindSpot = 'Stripe finds an attempted payment by its pi_ or ch_ id, or by order_id in its metadata.';

  constructor(private readonly connection: Connection) {}

  async check(signal: AbortSignal): Promise<string[]> {
    const warnings = Object.entries(NEEDED_ACCESS).map(async ([path, name]) => {
      const request = { path, query: { limit: '1' }, reply: z.object({ data: z.array(z.unknown()) }), signal };
      const reply = await askStripe(this.connection, request).catch(noneIf(403));
      return 'data' in reply ? [] : [`The key may not read ${name}.`];
    });
    const lacking = (await Promise.all(warnings)).flat();
    if (lacking.length < warnings.length) return lacking;
    throw new ToolError('This key may read nothing in Stripe. Use a restricted key (rk_…) with the access listed.');
  }

  async searchOrders(number: string, signal: AbortSignal): Promise<OrderRef[]> {
    if (/^(ch|py)_\w+$/.test(number)) {
      return getCharge(this.connection, number, signal).then(({ id }) => [{ id, number: id }], noneIf(404));
    }
    const search = {
      path: 'payment_intents/search',
      query: { query: `metadata["order_id"]:${quoted(number)} OR metadata["order_id"]:${quoted(`#${number}`)}` },
    };
    const found = /^pi_\w+$/.test(number)
      ? await askStripe(this.connection, { path: `payment_intents/${number}`, reply: intent, signal }).catch(
          noneIf(404),
        )
      : await listStripe(this.connection, { ...search, reply: intent, signal });
    // Attempts that were declined or given up on count only while the order has no other.
    const live = [found].flat().filter(({ status }) => !['requires_payment_method', 'canceled'].includes(status));
    return (live.some(({ latest_charge }) => latest_charge) ? live : [found].flat()).flatMap(
      ({ id, latest_charge, metadata }) =>
        latest_charge ? [{ id: latest_charge, number: metadata?.order_id ?? id, alias: id }] : [],
    );
  }

  async searchByBuyer(key: PersonKey, value: string, signal: AbortSignal): Promise<BuyersOrder[]> {
    const orders: BuyersOrder[] = [];
    for (const { id, name, email, phone } of await this.customers(key, value, signal)) {
      const charges = await listStripe(this.connection, {
        path: 'charges',
        query: { customer: id },
        reply: charge,
        signal,
      });
      orders.push(
        ...charges.map((each) => ({
          id: each.id,
          number: each.metadata?.order_id ?? each.payment_intent ?? each.id,
          buyer: personOf(name, email, phone),
          placedAt: each.created * 1000,
        })),
      );
    }
    return orders;
  }

  async buyerGaps(): Promise<string[]> {
    return ['Stripe finds the payments of saved customers only, not those of guests.'];
  }

  async describeOrder(id: string, signal: AbortSignal): Promise<OrderDetails> {
    const found = await getCharge(this.connection, id, signal);
    const { currency, shipping, presentment_details: local } = found;
    const isPartial = found.captured && found.amount_captured > 0 && found.amount_captured < found.amount;
    const hold = found.refunded ? 'Released, never captured' : 'Authorised, not captured';
    const state = found.status === 'succeeded' && !found.captured ? hold : inWords(found.status);
    return {
      href: link('payments', found),
      buyer: buyerOf(found),
      facts: [
        { label: 'Payment', value: joined(state, found.disputed && 'disputed', found.failure_message) },
        ...factIf('Method', methodOf(found)),
        ...factIf('Placed', at(found.created)),
        ...buyerFacts(buyerOf(found)),
        { label: 'Total', value: money(found.amount, currency) },
        ...factIf('Captured', isPartial ? money(found.amount_captured, currency) : undefined),
        ...factIf('In local currency', local && money(local.presentment_amount, local.presentment_currency)),
        ...refundedFact(fromMinorUnits(found.amount_refunded, currency), currency),
        ...factIf('Description', found.description),
        ...factIf('Tracking', shipping?.tracking_number, { note: shipping?.carrier ?? undefined }),
      ],
    };
  }

  private async customers(key: PersonKey, value: string, signal: AbortSignal): Promise<Customer[]> {
    const list = (path: string, query: Record<string, string>): Promise<Customer[]> =>
      listStripe(this.connection, { path, query, reply: customer, signal });
    const query = key === 'phone' ? `phone~${quoted(digitsOf(value).slice(-4))}` : `${key}:${quoted(value)}`;
    const search = list('customers/search', { query });
    // The list is case-sensitive. The search is not, but it lags and some regions lack it.
    const found = await Promise.all(
      key === 'email' ? [list('customers', { email: value }), search.catch(noneIf(400))] : [search],
    );
    const theirs = found.flat().filter((match) => IS_SAME[key](match[key] ?? '', value));
    return [...new Map(theirs.map((match) => [match.id, match])).values()];
  }

  async findSubscriptions(email: string, signal: AbortSignal): Promise<ShopRecord[]> {
    const found: z.infer<typeof subscription>[] = [];
    for (const { id } of await this.customers('email', email, signal)) {
      const query = { customer: id, status: 'all' };
      found.push(...(await listStripe(this.connection, { path: 'subscriptions', query, reply: subscription, signal })));
    }
    const ids = [...new Set(found.flatMap(({ items }) => items.data.map(({ price }) => price.product)))];
    if (ids.length === 0) return [];
    const products = await listStripe(this.connection, {
      path: 'products',
      query: Object.fromEntries(ids.map((id, index) => [`ids[${index}]`, id])),
      reply: z.object({ id: z.string(), name: z.string() }),
      signal,
    }).catch(noneIf(403));
    const names = new Map(products.map(({ id, name }) => [id, name]));
    return found.map((each) => describeSubscription(each, names));
  }

  async getPayment(orderId: string, signal: AbortSignal): Promise<Payment> {
    const found = await getCharge(this.connection, orderId, signal);
    const { currency } = found;
    const paid = fromMinorUnits(found.status === 'succeeded' ? found.amount_captured : 0, currency);
    const refunded = fromMinorUnits(found.amount_refunded, currency);
    return {
      currency,
      // In three-decimal currencies the last digit must be zero.
      decimals: Math.min(2, payableDecimals(currency)),
      paid,
      refunded,
      sources: [{ id: orderId, gateway: 'stripe', label: methodOf(found), amount: paid.minus(refunded).toFixed() }],
    };
  }
}
