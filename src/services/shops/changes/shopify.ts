import { ToolError } from '../../../agent/tool';
import type { Fact } from '../../../shared/card';
import { sameText } from '../../../shared/text';
import type { Connection } from '../../../store/settings/shops';
import { ServiceError } from '../../http/request';
import { formatMoney, sum } from '../../money/amounts';
import { factIf } from '../../output/facts';
import { allPages, inWords, joined, quoted } from '../shop';
import { hasFailed, orderGid, pageOf } from '../shopify';
import { askShopify, hasErrorCode } from '../shopify-api';
import type { Operation } from '../shopify-queries';
import {
  type Address,
  type AddressFields,
  draftAddress,
  fromFields,
  type ShopAddress,
  sameAddress,
  toFields,
} from './address';
import {
  byClaude,
  type Cancellation,
  type Changer,
  type Changers,
  DONE,
  KEY_LIFE_MS,
  type Outcome,
  type Return,
  type Tracking,
} from './change';
import { choose, counted, type Item } from './items';
import * as queries from './shopify-queries';

const NOTE_LIMIT = 5000;

/** Any other state means that something has shipped, or that a warehouse has begun. */
const UNSHIPPED = ['UNFULFILLED', 'OPEN', 'ON_HOLD', 'SCHEDULED', 'REQUEST_DECLINED', 'FULFILLMENT_NOT_REQUIRED'];

const ADDRESS_FIELDS: AddressFields = {
  firstName: 'firstName',
  lastName: 'lastName',
  company: 'company',
  line1: 'address1',
  line2: 'address2',
  city: 'city',
  region: 'provinceCode',
  postcode: 'zip',
  country: 'countryCode',
  phone: 'phone',
};

const tagged = (text: string, key: string): string => `${text} [Tabclerk ${key}]`;
const hasTag = (text: string | null | undefined, key: string): boolean => text?.endsWith(`[Tabclerk ${key}]`) ?? false;
const sentences = (errors: { message: string }[]): string => errors.map(({ message }) => message).join(' ');

function outcomeOf({ legacyResourceId: id, transactions: { nodes } }: queries.Refund): Outcome {
  if (nodes.length === 0) return { id, status: 'incomplete', detail: 'Shopify shows no payment for it.' };
  if (nodes.every(({ status }) => status === 'SUCCESS')) return { id, status: 'succeeded' };
  const parts = nodes.map(
    ({ status, amountSet }) => `${formatMoney(amountSet.amount, amountSet.currencyCode)}: ${inWords(status)}.`,
  );
  const detail = parts.join(' ');
  if (nodes.every(hasFailed)) return { id, status: 'failed', detail };
  return { id, status: nodes.some(hasFailed) ? 'incomplete' : 'pending', detail };
}

/** One order's queries and mutations, within one call's time. */
class Admin {
  constructor(
    private readonly connection: Connection,
    private readonly orderId: string,
    private readonly signal: AbortSignal,
  ) {}

  ask<Data>({ query, data }: Operation<Data>, variables: object = {}): Promise<Data> {
    return askShopify(this.connection, query, { id: orderGid(this.orderId), ...variables }, data, this.signal);
  }

  async mutate<Made>(
    mutation: queries.Mutation<Made>,
    variables: object,
    outcome: (made: Made) => Outcome | undefined = () => DONE,
  ): Promise<Outcome | undefined> {
    try {
      const { made, userErrors } = (await this.ask(mutation, variables)).change;
      // An update that is refused still answers with the order.
      if (made && userErrors.length === 0) return outcome(made);
      const detail = sentences(userErrors);
      // These errors carry no code, and one of them means that an earlier copy of this request is running.
      if (!detail || /(request|cancel\w*) .*in progress|being (processed|cancel)|idempoten/i.test(detail))
        throw new ServiceError(detail);
      return { status: 'failed', detail };
    } catch (error) {
      if (!(error instanceof ServiceError)) throw error;
      const turnedAway = [401, 402, 403, 404, 423, 429].includes(error.status ?? 0);
      if (turnedAway || hasErrorCode(error, 'THROTTLED') || hasErrorCode(error, 'ACCESS_DENIED')) {
        return { status: 'failed', detail: error.message };
      }
      throw error;
    }
  }

  async state(): Promise<State> {
    const { order } = await this.ask(queries.STATE);
    return { ...order, fulfillments: order.fulfillments.filter(({ status }) => status !== 'CANCELLED') };
  }

  async liveState(): Promise<State> {
    const order = await this.state();
    if (order.cancelledAt) throw new ToolError('The order is cancelled.');
    return order;
  }

  async unshippedState(): Promise<State> {
    const order = await this.liveState();
    if (UNSHIPPED.includes(order.displayFulfillmentStatus) && order.fulfillments.length === 0) return order;
    throw new ToolError(
      `Shipping has begun on this order: Shopify shows it as "${inWords(order.displayFulfillmentStatus)}".`,
    );
  }

  async address(): Promise<ShopAddress> {
    return fromFields(ADDRESS_FIELDS, (await this.ask(queries.ADDRESS)).order.shippingAddress ?? {});
  }
}

type State = (typeof queries.STATE extends Operation<infer Data> ? Data : never)['order'];
type Open = (orderId: string, signal: AbortSignal) => Admin;

const refund = (open: Open): Changers['refund'] => ({
  remembersKeyMs: KEY_LIFE_MS,
  send({ orderId: id, currency, reason, sources, lines }, key, signal) {
    const orderId = orderGid(id);
    const transactions = sources.map(({ id, gateway, amount }) => ({
      orderId,
      parentId: id,
      gateway,
      amount,
      kind: 'REFUND',
    }));
    const input = { orderId, currency, note: tagged(reason, key), notify: false, transactions, refundLineItems: lines };
    return open(id, signal).mutate(queries.CREATE_REFUND, { input, key }, outcomeOf);
  },
  async find({ orderId }, key, signal) {
    const made = (await open(orderId, signal).ask(queries.REFUNDS)).order.refunds.find(({ note }) => hasTag(note, key));
    return made && outcomeOf(made);
  },
});

const priceItems =
  (open: Open): Changers['priceItems'] =>
  async (orderId, items, restock, signal) => {
    const admin = open(orderId, signal);
    const all = await allPages(async (after?: string) =>
      pageOf((await admin.ask(queries.LINES, { after })).order.lineItems),
    );
    const chosen = choose(
      all.map((line) => ({ ...line, available: line.refundableQuantity })),
      items,
      'refunded',
    );
    const wanted = chosen.flatMap(({ line, quantity }) => {
      const unshipped = Math.min(quantity, line.unfulfilledQuantity);
      const shares =
        restock && line.restockable ? { CANCEL: unshipped, RETURN: quantity - unshipped } : { NO_RESTOCK: quantity };
      return Object.entries(shares).flatMap(([restockType, quantity]) =>
        quantity ? { lineItemId: line.id, quantity, restockType } : [],
      );
    });
    // Shopify works out the discounts and tax, and where each item goes back to.
    const { amountSet, refundLineItems } = (await admin.ask(queries.PRICE_LINES, { lines: wanted })).order
      .suggestedRefund;
    return {
      amount: amountSet.amount,
      lines: refundLineItems.map(({ lineItem, quantity, restockType, location }) => ({
        lineItemId: lineItem.id,
        quantity,
        restockType,
        locationId: restockType === 'NO_RESTOCK' ? undefined : location?.id,
      })),
      facts: refundLineItems.map(({ lineItem: line, quantity, restockType, location }) => ({
        label: 'Item',
        value: counted({ line, quantity }),
        note:
          restockType === 'NO_RESTOCK'
            ? 'not restocked'
            : joined(
                restockType === 'CANCEL' && 'not shipped',
                location ? `restocked at ${location.name}` : 'restocked',
              ),
      })),
    };
  };

const refundsOf = ({ transactions }: State): State['transactions'] =>
  transactions.filter(({ kind }) => kind === 'REFUND');

const cancel = (
  open: Open,
): Changer<Cancellation, { orderId: string; reason: string; amount?: string; earlierRefunds: number }> => ({
  async draft(orderId, { reason, refund }, signal) {
    const earlierRefunds = refundsOf(await open(orderId, signal).unshippedState()).length;
    return {
      request: { orderId, reason, amount: refund?.amount, earlierRefunds },
      facts: [{ label: 'Stock', value: 'Restocked' }, ...byClaude('Reason', reason, 'order')],
    };
  },
  send: ({ orderId, reason, amount }, key, signal) =>
    open(orderId, signal).mutate(
      queries.CANCEL,
      { refund: Boolean(amount), note: tagged(reason, key) },
      ({ status, errors }) => (status === 'FAILED' ? { status: 'failed', detail: sentences(errors) } : undefined),
    ),
  async find({ orderId, amount, earlierRefunds }, key, signal) {
    const order = await open(orderId, signal).state();
    if (!order.cancelledAt || !hasTag(order.cancellation?.staffNote, key)) return undefined;
    const refunds = refundsOf(order).slice(earlierRefunds);
    const paidBack = sum(refunds.flatMap(({ status, amountSet }) => (status === 'SUCCESS' ? amountSet.amount : [])));
    if (!amount || paidBack.gte(amount)) return DONE;
    return refunds.some(hasFailed)
      ? { status: 'incomplete', detail: 'The order is cancelled, but its refund failed.' }
      : { status: 'pending', detail: 'The order is cancelled, and Shopify does not show its refund as paid.' };
  },
});

const address = (open: Open): Changer<Address, { orderId: string; to: ShopAddress }> => ({
  async draft(orderId, asked, signal) {
    const admin = open(orderId, signal);
    const [old] = await Promise.all([admin.address(), admin.unshippedState()]);
    return draftAddress(orderId, old, asked);
  },
  send: ({ orderId, to }, _, signal) =>
    open(orderId, signal).mutate(queries.UPDATE, {
      input: { id: orderGid(orderId), shippingAddress: toFields(ADDRESS_FIELDS, to) },
    }),
  find: async ({ orderId, to }, _, signal) =>
    sameAddress(await open(orderId, signal).address(), to) ? DONE : undefined,
});

const hasParagraph = (whole: string | null | undefined, text: string): boolean =>
  `\n\n${whole ?? ''}\n\n`.includes(`\n\n${text}\n\n`);

/** An order has one note, which an update overwrites. */
const note = (open: Open): Changer<{ note: string }, { orderId: string; added: string; whole: string }> => ({
  async draft(orderId, { note: added }, signal) {
    const { note: old } = await open(orderId, signal).state();
    if (hasParagraph(old, added)) throw new ToolError('The order has this note already.');
    const whole = old ? `${old}\n\n${added}` : added;
    if (whole.length > NOTE_LIMIT)
      throw new ToolError(`The order's notes would pass Shopify's ${NOTE_LIMIT} characters.`);
    return {
      request: { orderId, added, whole },
      facts: [
        ...factIf('Note so far', old, { note: 'kept' }),
        ...byClaude('Note', added, 'order, whose note a theme or packing slip may show'),
      ],
    };
  },
  send: ({ orderId, whole }, _, signal) =>
    open(orderId, signal).mutate(queries.UPDATE, { input: { id: orderGid(orderId), note: whole } }),
  find: async ({ orderId, added }, _, signal) =>
    hasParagraph((await open(orderId, signal).state()).note, added) ? DONE : undefined,
});

const hasTracking = ({ fulfillments }: State, number: string): boolean =>
  fulfillments.some(({ trackingInfo }) => trackingInfo.some((info) => sameText(info.number ?? '', number)));

interface TrackingRequest {
  orderId: string;
  info: { number: string; company: string };
  /** A shipment that has no number yet, or else the items that are still to ship. */
  target: { shipment: string } | { unshipped: string };
}

const tracking = (open: Open): Changer<Tracking, TrackingRequest> => ({
  async draft(orderId, { tracking_number: number, carrier: company }, signal) {
    const admin = open(orderId, signal);
    const order = await admin.liveState();
    if (hasTracking(order, number)) throw new ToolError('The order has this tracking number already.');
    const info = { number, company };
    const added = { label: 'Tracking', value: number, note: company };
    const [shipment, ...more] = order.fulfillments.filter(({ trackingInfo }) => trackingInfo.length === 0);
    if (shipment && more.length === 0) {
      return {
        request: { orderId, info, target: { shipment: shipment.id } },
        facts: [added, { label: 'Shipment', value: shipment.name }],
      };
    }
    const groups = shipment ? [] : (await admin.ask(queries.UNSHIPPED)).order.fulfillmentOrders.nodes;
    const [ready, ...others] = groups.filter(({ status }) => ['OPEN', 'IN_PROGRESS'].includes(status));
    if (shipment || others.length)
      throw new ToolError('The order has several shipments that this number could be for. Add it in Shopify.');
    if (!ready) throw new ToolError('No shipment on this order lacks a tracking number, and nothing is ready to ship.');
    const items = ready.lineItems.nodes.flatMap(({ productTitle: name, sku, remainingQuantity: quantity }) =>
      quantity ? counted({ line: { name, sku }, quantity }) : [],
    );
    return {
      request: { orderId, info, target: { unshipped: ready.id } },
      facts: [added, { label: 'Marked as shipped', value: joined(...items) }],
      warning: 'This also marks the items as shipped.',
    };
  },
  send({ orderId, info, target }, _, signal) {
    const admin = open(orderId, signal);
    if ('shipment' in target) return admin.mutate(queries.TRACK, { id: target.shipment, input: info });
    const lineItemsByFulfillmentOrder = [{ fulfillmentOrderId: target.unshipped }];
    return admin.mutate(queries.SHIP, {
      input: { lineItemsByFulfillmentOrder, trackingInfo: info, notifyCustomer: false },
    });
  },
  find: async ({ orderId, info }, _, signal) =>
    hasTracking(await open(orderId, signal).state(), info.number) ? DONE : undefined,
});

interface ReturnRequest {
  orderId: string;
  reason: string;
  lines: { fulfillmentLineItemId: string; quantity: number }[];
  exchanges: { variantId: string; quantity: number }[];
}

/** Any variant by its SKU, or by its name another variant of a product that comes back. */
async function exchangesFor(
  admin: Admin,
  wanted: Item[],
  products: string[],
): Promise<{ variantId: string; quantity: number; fact: Fact }[]> {
  const search = [...wanted.map(({ item }) => `sku:${quoted(item)}`), ...products.map((id) => `product_id:${id}`)].join(
    ' OR ',
  );
  const [variants, { shop }] = await Promise.all([
    allPages(async (after?: string) => pageOf((await admin.ask(queries.VARIANTS, { search, after })).productVariants)),
    admin.ask(queries.CURRENCY),
  ]);
  const offered = variants.map((variant) => ({ ...variant, available: variant.availableForSale ? Infinity : 0 }));
  return choose(offered, wanted, 'sent in exchange').map(({ line, quantity }) => ({
    variantId: line.id,
    quantity,
    fact: {
      label: 'Exchange for',
      value: counted({ line, quantity }),
      note: `listed at ${formatMoney(line.price, shop.currencyCode)} each`,
    },
  }));
}

function returns(open: Open): Changer<Return, ReturnRequest> {
  async function find({ orderId }: ReturnRequest, key: string, signal: AbortSignal): Promise<Outcome | undefined> {
    const admin = open(orderId, signal);
    const made = (await admin.ask(queries.RETURNS)).order.returns.nodes
      .filter(({ returnLineItems }) => hasTag(returnLineItems.nodes[0]?.returnReasonNote, key))
      .reverse();
    // If someone has cancelled the first already, the copy is the return.
    const [first = made[0], ...copies] = made.filter(({ status }) => status !== 'CANCELED');
    // This mutation takes no key, and a browser repeats a POST whose connection drops.
    const left: string[] = [];
    for (const { id, name } of copies) {
      const cancelled = await admin.mutate(queries.CANCEL_RETURN, { id }).catch(() => undefined);
      if (cancelled?.status !== 'succeeded') left.push(name);
    }
    const copy = left.length > 0 ? `Cancel ${left.join(' and ')} there.` : 'The copy was cancelled.';
    const detail = made.length > 1 ? `The connection dropped, and Shopify opened it twice. ${copy}` : undefined;
    return first && { ...DONE, id: first.name, detail };
  }
  return {
    find,
    async draft(orderId, { items, exchange_for, reason }, signal) {
      const admin = open(orderId, signal);
      const [shipments, { order }] = await Promise.all([
        allPages(async (after?: string) =>
          pageOf((await admin.ask(queries.RETURNABLE, { after })).returnableFulfillments),
        ),
        admin.ask(queries.RETURNS),
      ]);
      const returnable = shipments
        .flatMap(({ returnableFulfillmentLineItems }) => returnableFulfillmentLineItems.nodes)
        .map(({ quantity, fulfillmentLineItem: { id, lineItem } }) => ({ id, ...lineItem, available: quantity }));
      if (returnable.length === 0)
        throw new ToolError(
          'Nothing on this order can be returned: it has not shipped, or is returned or refunded already.',
        );
      const chosen = choose(returnable, items, 'returned');
      const products = chosen.flatMap(({ line }) => line.product?.legacyResourceId ?? []);
      const exchanges = exchange_for ? await exchangesFor(admin, exchange_for, products) : [];
      const earlier = order.returns.nodes.map(({ name, status }) => `${name} (${inWords(status).toLowerCase()})`);
      return {
        request: {
          orderId,
          reason,
          lines: chosen.map(({ line, quantity }) => ({ fulfillmentLineItemId: line.id, quantity })),
          exchanges: exchanges.map(({ variantId, quantity }) => ({ variantId, quantity })),
        },
        facts: [
          ...chosen.map((each) => ({ label: 'Coming back', value: counted(each) })),
          ...exchanges.map(({ fact }) => fact),
          { label: 'Earlier returns', value: joined(...earlier) || 'None' },
          { label: 'Money', value: 'None moves until the return is processed in Shopify' },
          ...byClaude('Reason', reason, 'return'),
        ],
      };
    },
    async send(request, key, signal) {
      const { orderId, reason, lines, exchanges } = request;
      const returnLineItems = lines.map((line) => ({ ...line, returnReasonNote: tagged(reason, key) }));
      const input = { orderId: orderGid(orderId), returnLineItems, exchangeLineItems: exchanges };
      const sent = await open(orderId, signal).mutate(queries.CREATE_RETURN, { input }, ({ name }) => ({
        ...DONE,
        id: name,
      }));
      return (sent?.id && (await find(request, key, signal).catch(() => undefined))) || sent;
    },
  };
}

export function shopifyChangers(connection: Connection): Changers {
  const open: Open = (orderId, signal) => new Admin(connection, orderId, signal);
  return {
    refund: refund(open),
    priceItems: priceItems(open),
    cancel: cancel(open),
    address: address(open),
    return: returns(open),
    note: note(open),
    tracking: tracking(open),
  };
}
