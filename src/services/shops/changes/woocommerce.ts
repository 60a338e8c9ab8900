import Big from 'big.js';
import * as z from 'zod/mini';
import { ToolError } from '../../../agent/tool';
import { escapeTags, messageOf, sameText } from '../../../shared/text';
import type { Connection } from '../../../store/settings/shops';
import { formatMoney, sum } from '../../money/amounts';
import { inWords } from '../shop';
import { ADDRESS_FIELDS, decimalsIn, getOrder, metaData, type Order, order, trackingOf } from '../woocommerce';
import { list, read, sendSigned, type WooRequest, wooErrorCode } from '../woocommerce-api';
import { type Address, draftAddress, fromFields, type ShopAddress, sameAddress, toFields } from './address';
import {
  byClaude,
  type Cancellation,
  type Changer,
  type Changers,
  DONE,
  type Outcome,
  type RefundRequest,
  TAG,
  type Tracking,
} from './change';
import { choose, counted } from './items';

/** Extensions add states of their own, such as "shipped", so only these are known to be before shipping. */
const UNSHIPPED = ['pending', 'on-hold', 'processing', 'failed'];
const ENDED = ['cancelled', 'refunded', 'failed', 'trash'];
const TRACKING_API = 'wc-shipment-tracking/v3';

const madeRefund = z.object({ id: z.number(), refunded_payment: z.boolean(), meta_data: metaData });
const refundedLines = z.object({ line_items: z.array(z.object({ quantity: z.number(), meta_data: metaData })) });

function outcomeOf({ id, refunded_payment }: z.infer<typeof madeRefund>): Outcome {
  if (refunded_payment) return { id: String(id), status: 'succeeded' };
  return { id: String(id), status: 'incomplete', detail: 'WooCommerce recorded it, but no money went back.' };
}

/** The key is the request's nonce, so WooCommerce refuses a repeat. */
async function write<Reply>(
  connection: Connection,
  request: WooRequest<Reply>,
  key: string,
  outcome: (reply: Reply) => Outcome = () => DONE,
): Promise<Outcome> {
  try {
    return outcome(await sendSigned(connection, request, key));
  } catch (error) {
    const code = wooErrorCode(error) ?? '';
    const detail = messageOf(error);
    if (code === 'woocommerce_rest_cannot_create_order_refund') {
      return { status: 'failed', detail: `${detail} If the gateway timed out, check there before trying again.` };
    }
    // A used nonce, which means that a first copy got in, shares its code with these.
    const turnedAway =
      code === 'woocommerce_rest_authentication_error' && /permissions|signature|timestamp/.test(detail);
    if (turnedAway || /_cannot_(create|edit)$|_invalid_|^rest_no_route$/.test(code))
      return { status: 'failed', detail };
    throw error;
  }
}

async function unshippedOrder(connection: Connection, id: string, signal: AbortSignal): Promise<Order> {
  const found = await getOrder(connection, id, signal);
  if (!UNSHIPPED.includes(found.status))
    throw new ToolError(`It is too late for that: the order is "${inWords(found.status)}".`);
  if (trackingOf(found).length) throw new ToolError('Shipping has begun on this order: it has a tracking number.');
  return found;
}

const refund = (connection: Connection): Changers['refund'] => ({
  send({ orderId, amount, reason, lines, restock = false }, key, signal) {
    const body = {
      amount,
      reason,
      api_refund: true,
      api_restock: restock,
      line_items: lines,
      meta_data: [{ key: TAG, value: key }],
    };
    return write(connection, { path: `orders/${orderId}/refunds`, body, reply: madeRefund, signal }, key, outcomeOf);
  },
  async find({ orderId }, key, signal) {
    const refunds = await list(connection, `orders/${orderId}/refunds`, {}, madeRefund, signal);
    const tagged = refunds.find(({ meta_data }) => meta_data.some((meta) => meta.key === TAG && meta.value === key));
    return tagged && outcomeOf(tagged);
  },
});

/** WooCommerce takes any quantity and any price for a line, so both are worked out here. */
const priceItems =
  (connection: Connection): Changers['priceItems'] =>
  async (orderId, items, restock, signal) => {
    const [found, refunds] = await Promise.all([
      getOrder(connection, orderId, signal),
      list(connection, `orders/${orderId}/refunds`, {}, refundedLines, signal),
    ]);
    const earlier = refunds.flatMap(({ line_items }) => line_items);
    const all = found.line_items.map((line) => {
      const own = earlier.filter(({ meta_data }) =>
        meta_data.some(({ key, value }) => key === '_refunded_item_id' && Number(value) === line.id),
      );
      return { ...line, available: own.reduce((left, { quantity }) => left - Math.abs(quantity), line.quantity) };
    });
    const chosen = choose(all, items, 'refunded');
    const lines = chosen.map(({ line, quantity }) => {
      const before = line.quantity - line.available;
      // Running totals, so that a line refunded one by one adds up to what was paid for it.
      const upTo = (total: string, count: number): Big =>
        new Big(total || 0).times(count).div(line.quantity).round(decimalsIn(found));
      const share = (total: string): number =>
        upTo(total, before + quantity)
          .minus(upTo(total, before))
          .toNumber();
      const refund_tax = line.taxes.map(({ id, total }) => ({ id, refund_total: share(total) }));
      return { id: line.id, quantity, refund_total: share(line.total), refund_tax };
    });
    return {
      amount: sum(
        lines.flatMap((line) => [line, ...line.refund_tax]).map(({ refund_total }) => refund_total),
      ).toFixed(),
      lines,
      facts: chosen.map((each) => ({
        label: 'Item',
        value: counted(each),
        note: restock ? 'restocked' : 'not restocked',
      })),
    };
  };

/** Its own cancelling moves no money, so the refund is a second request. */
const cancel = (connection: Connection): Changer<Cancellation, { orderId: string; refund?: RefundRequest }> => ({
  async draft(orderId, { reason, refund }, signal) {
    await unshippedOrder(connection, orderId, signal);
    return {
      request: { orderId, refund },
      facts: [
        { label: 'Stock', value: 'Restocked' },
        ...(refund ? [{ label: 'Status after', value: 'Refunded' }, ...byClaude('Reason', reason, 'refund')] : []),
      ],
    };
  },
  async send({ orderId, refund: money }, key, signal) {
    const request = { path: `orders/${orderId}`, body: { status: 'cancelled' }, reply: order, signal };
    const cancelled = await write(connection, request, `${key}cancel`);
    if (!money || cancelled.status === 'failed') return cancelled;
    const paid = await refund(connection).send(money, key, signal);
    return paid?.status === 'failed'
      ? { status: 'incomplete', detail: `The order is cancelled, but its refund failed. ${paid.detail}` }
      : paid;
  },
  async find({ orderId, refund: money }, key, signal) {
    if (money) return refund(connection).find(money, key, signal);
    return (await getOrder(connection, orderId, signal)).status === 'cancelled' ? DONE : undefined;
  },
  async findPart({ orderId }, signal) {
    if ((await getOrder(connection, orderId, signal)).status !== 'cancelled') return undefined;
    return { status: 'incomplete', detail: 'The order is cancelled, but no refund shows. Check it in WooCommerce.' };
  },
});

/** WooCommerce works the tax out again whenever an address is saved. */
function retaxed(before: string, { total, currency }: Order): Outcome {
  if (new Big(total).eq(before)) return DONE;
  const [was, now] = [before, total].map((amount) => formatMoney(amount, currency));
  return { ...DONE, detail: `The tax changed, so the total is now ${now}, not ${was}. No money moved.` };
}

const address = (connection: Connection): Changer<Address, { orderId: string; to: ShopAddress; total: string }> => ({
  async draft(orderId, asked, signal) {
    const { shipping, total, currency } = await unshippedOrder(connection, orderId, signal);
    const { request, facts, warning } = draftAddress(orderId, fromFields(ADDRESS_FIELDS, shipping), asked);
    const tax = { label: 'Total', value: formatMoney(total, currency), note: 'WooCommerce works out its tax again' };
    return { request: { ...request, total }, facts: [...facts, tax], warning };
  },
  send({ orderId, to, total }, key, signal) {
    const body = { shipping: toFields(ADDRESS_FIELDS, to) };
    return write(connection, { path: `orders/${orderId}`, body, reply: order, signal }, key, (saved) =>
      retaxed(total, saved),
    );
  },
  async find({ orderId, to, total }, _, signal) {
    const found = await getOrder(connection, orderId, signal);
    return sameAddress(fromFields(ADDRESS_FIELDS, found.shipping), to) ? retaxed(total, found) : undefined;
  },
});

/** A note is HTML, and WordPress drops its backslashes. */
const asHtml = (text: string): string => escapeTags(text).replaceAll('\\', '&#092;');

function note(connection: Connection): Changer<{ note: string }, { orderId: string; html: string }> {
  async function has(orderId: string, html: string, signal: AbortSignal): Promise<boolean> {
    // This list comes whole, with no pages.
    const notes = await read(connection, {
      path: `orders/${orderId}/notes`,
      reply: z.array(z.object({ note: z.string() })),
      signal,
    });
    return notes.some((each) => each.note === html);
  }
  return {
    async draft(orderId, { note: text }, signal) {
      const html = asHtml(text);
      if (await has(orderId, html, signal)) throw new ToolError('The order has this note already.');
      return { request: { orderId, html }, facts: byClaude('Note', text, 'order as a private note') };
    },
    send({ orderId, html }, key, signal) {
      const body = { note: html, customer_note: false, added_by_user: true };
      return write(
        connection,
        { path: `orders/${orderId}/notes`, body, reply: z.object({ id: z.number() }), signal },
        key,
      );
    },
    find: async ({ orderId, html }, _, signal) => ((await has(orderId, html, signal)) ? DONE : undefined),
  };
}

function tracking(connection: Connection): Changer<Tracking, Tracking & { orderId: string }> {
  const shipment = z.object({ tracking_number: z.string() });
  const route = (orderId: string): { api: string; path: string } => ({
    api: TRACKING_API,
    path: `orders/${orderId}/shipment-trackings`,
  });
  async function has(orderId: string, number: string, signal: AbortSignal): Promise<boolean> {
    const shipments = await read(connection, { ...route(orderId), reply: z.array(shipment), signal }).catch(
      (error: unknown) => {
        if (wooErrorCode(error) !== 'rest_no_route') throw error;
        throw new ToolError(
          'WooCommerce keeps tracking numbers only with the Shipment Tracking extension, which this site lacks.',
        );
      },
    );
    return shipments.some(({ tracking_number }) => sameText(tracking_number, number));
  }
  return {
    async draft(orderId, { tracking_number, carrier }, signal) {
      const [{ status }, isThere] = await Promise.all([
        getOrder(connection, orderId, signal),
        has(orderId, tracking_number, signal),
      ]);
      if (ENDED.includes(status)) throw new ToolError(`The order is "${inWords(status)}".`);
      if (isThere) throw new ToolError('The order has this tracking number already.');
      return {
        request: { orderId, tracking_number, carrier },
        facts: [{ label: 'Tracking', value: tracking_number, note: carrier }],
      };
    },
    send({ orderId, tracking_number, carrier }, key, signal) {
      // Its other field for a carrier takes only those on the extension's own list.
      const body = { tracking_number, custom_tracking_provider: carrier };
      return write(connection, { ...route(orderId), body, reply: shipment, signal }, key);
    },
    find: async ({ orderId, tracking_number }, _, signal) =>
      (await has(orderId, tracking_number, signal)) ? DONE : undefined,
  };
}

export const wooChangers = (connection: Connection): Changers => ({
  refund: refund(connection),
  priceItems: priceItems(connection),
  cancel: cancel(connection),
  address: address(connection),
  note: note(connection),
  tracking: tracking(connection),
});
