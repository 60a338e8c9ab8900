import Big from 'big.js';
import { addressAs, addressFrom, total } from './shop';
import { coded, connection } from './shopify-graphql';

const ADDRESS = 'firstName lastName company address1 address2 city provinceCode zip countryCode phone'.split(' ');
const LOCATION = { id: 'gid://shopify/Location/1', name: 'Leeds' };

const isShipped = (order) => Boolean(order.tracking || order.shipped);
const gid = (type: string, id) => `gid://shopify/${type}/${id}`;
const itemAt = (order, type: string, id: string) => order.items.find((item) => gid(type, item.id) === id);
const refused = (message: string, more = {}) => ({ ...more, userErrors: [{ message }] });

/** Variants whose SKUs begin alike are of one product. */
export const productOf = (sku: string) =>
  String(Buffer.from(sku.split('-')[0]).reduce((sum, byte) => sum * 7 + byte, 1));

function needs(shop, scope: string) {
  if (shop.lacks.includes(scope) || (shop.readOnly && scope.startsWith('write')))
    throw coded(`Access denied. Required access: \`${scope}\` access scope.`, 'ACCESS_DENIED');
}

const lineNode = (order, item) => ({
  ...item,
  id: gid('LineItem', item.id),
  product: { legacyResourceId: productOf(item.sku) },
  currentQuantity: item.quantity - item.refunded - (order.removed ? 1 : 0),
  refundableQuantity: item.quantity - item.refunded,
  unfulfilledQuantity: isShipped(order) ? 0 : item.quantity - item.refunded,
  restockable: true,
});

export function shippingAddress({ name, address }) {
  const { line1, city, postcode, country } = address;
  return {
    ...addressAs(ADDRESS, address),
    name,
    countryCodeV2: country,
    formatted: [line1, `${city} ${postcode}`, country],
  };
}

/** The fields of an order that changes read and alter. */
export function changeFields(shop, order) {
  const shipment = (status: string, displayStatus: string, number?: string) => ({
    id: gid('Fulfillment', order.serial),
    name: `#${order.number}-F1`,
    status,
    displayStatus,
    trackingInfo: number ? [{ company: order.carrier ?? 'UPS', number }] : [],
  });
  return {
    id: gid('Order', order.serial),
    cancelledAt: order.cancelled ? '2026-12-19T10:00:00Z' : null,
    cancellation: order.cancelled ? { staffNote: order.staffNote } : null,
    note: order.notes.join('\n\n') || null,
    displayFulfillmentStatus: isShipped(order) ? 'FULFILLED' : 'UNFULFILLED',
    lineItems: (page) =>
      connection(
        order.items.map((item) => lineNode(order, item)),
        page,
      ),
    fulfillments: [
      ...(order.cancelledTracking ? [shipment('CANCELLED', 'CANCELED', order.cancelledTracking)] : []),
      ...(isShipped(order) ? [shipment('SUCCESS', 'IN_TRANSIT', order.tracking)] : []),
    ],
    fulfillmentOrders(page) {
      needs(shop, 'write_merchant_managed_fulfillment_orders');
      const lines = order.items.map(({ name, sku, quantity, refunded }) => ({
        productTitle: name,
        sku,
        remainingQuantity: quantity - refunded,
      }));
      const status = isShipped(order) || order.cancelled ? 'CLOSED' : 'OPEN';
      return connection(
        [{ id: gid('FulfillmentOrder', order.serial), status, lineItems: (each) => connection(lines, each) }],
        page,
      );
    },
    returns(page) {
      needs(shop, 'read_returns');
      const nodes = order.returns.map(({ id, name, status, returnLineItems }) => ({
        id,
        name,
        status,
        returnLineItems: (each) =>
          connection(
            returnLineItems.map((line) => ({ ...line, __typename: 'ReturnLineItem' })),
            each,
          ),
      }));
      return connection(page.reverse ? nodes.reverse() : nodes, page);
    },
  };
}

export function suggestLines(order, lines, money) {
  const chosen = lines.map((line) => ({ ...line, item: itemAt(order, 'LineItem', line.lineItemId) }));
  const prices = chosen.map(({ item, quantity }) =>
    new Big(item.total).plus(item.tax).times(quantity).div(item.quantity).round(2),
  );
  return {
    amountSet: money(order, total(prices)),
    refundLineItems: chosen.map(({ item, quantity, restockType }) => ({
      lineItem: lineNode(order, item),
      quantity,
      restockType,
      location: restockType === 'NO_RESTOCK' ? null : LOCATION,
    })),
  };
}

/** Takes a refund's lines off the order, or says why not. */
export function takeLines(shop, order, lines): string | undefined {
  for (const { lineItemId, quantity, restockType, locationId } of lines) {
    const item = itemAt(order, 'LineItem', lineItemId);
    if (!item || quantity > item.quantity - item.refunded)
      return 'Quantity cannot refund more items than were purchased';
    if (restockType === 'NO_RESTOCK') continue;
    if (locationId !== LOCATION.id) return 'Location must be present to restock';
    if (restockType !== (isShipped(order) ? 'RETURN' : 'CANCEL'))
      return 'Restock type does not match what was fulfilled';
  }
  for (const { lineItemId, quantity, restockType } of lines) {
    const item = itemAt(order, 'LineItem', lineItemId);
    item.refunded += quantity;
    if (restockType !== 'NO_RESTOCK') shop.restock(item.sku, quantity);
  }
}

/** None of these takes an idempotency key. */
export function changeMutations(shop, { orderAt, paymentsOf, variants }) {
  const ownerOf = (type: string, id: string) => shop.orders.find(({ serial }) => gid(type, serial) === id);
  const returnable = (order, item) => (isShipped(order) ? item.quantity - item.refunded - item.returned : 0);

  async function cancel(order, { refundMethod, restock, staffNote }) {
    await shop.beforeJob();
    if (order.cancelled) return;
    Object.assign(order, { cancelled: true, staffNote });
    if (restock) for (const { sku, quantity, refunded } of order.items) shop.restock(sku, quantity - refunded);
    for (const { id: parentId, left } of refundMethod?.originalPaymentMethodsRefund ? paymentsOf(order) : []) {
      order.refunds.push({ id: 9500, parentId, amount: left.toFixed(), status: await shop.payOut(order, left) });
    }
  }

  return {
    orderCancel({ orderId, ...input }) {
      needs(shop, 'write_orders');
      const order = orderAt(orderId);
      const message =
        (order.cancelled && 'Cannot cancel an order that has already been canceled') ||
        (isShipped(order) && 'Cannot cancel an order that has outstanding fulfillments') ||
        (input.staffNote?.length > 255 && 'Staff note is too long (maximum is 255 characters)');
      if (message) return { orderCancelUserErrors: [{ message }] };
      cancel(order, input as never);
      return { jobResult: { status: 'STARTED', errors: [] }, orderCancelUserErrors: [] };
    },
    orderUpdate({ input: { id, note, shippingAddress: to } }) {
      needs(shop, 'write_orders');
      const order = orderAt(id);
      if (note?.length > 5000) return refused('Note is too long', { order: { id } });
      if (to?.countryCode === 'US' && !(to.provinceCode && /^\d{5}/.test(to.zip)))
        return refused('Enter a valid ZIP code and state', { order: { id } });
      if (to) order.address = addressFrom(ADDRESS, { ...to, zip: to.zip?.toUpperCase() });
      if (note !== undefined) order.notes = note.split('\n\n');
      return { order: { id }, userErrors: [] };
    },
    fulfillmentCreate({ fulfillment: { lineItemsByFulfillmentOrder, trackingInfo } }) {
      needs(shop, 'write_merchant_managed_fulfillment_orders');
      const order = ownerOf('FulfillmentOrder', lineItemsByFulfillmentOrder[0].fulfillmentOrderId);
      if (isShipped(order) || order.cancelled) return refused('Fulfillment order has an unfulfillable status= closed.');
      Object.assign(order, { tracking: trackingInfo.number, carrier: trackingInfo.company });
      return { fulfillment: { id: gid('Fulfillment', order.serial) }, userErrors: [] };
    },
    fulfillmentTrackingInfoUpdate({ fulfillmentId: id, trackingInfoInput: { number, company } }) {
      needs(shop, 'write_merchant_managed_fulfillment_orders');
      const order = ownerOf('Fulfillment', id);
      if (!order || !isShipped(order)) return refused('Fulfillment does not exist.');
      Object.assign(order, { tracking: number, carrier: company });
      return { fulfillment: { id }, userErrors: [] };
    },
    returnableFulfillments({ orderId, ...page }) {
      needs(shop, 'read_returns');
      const order = orderAt(orderId);
      const lines = order.items
        .map((item) => ({
          quantity: returnable(order, item),
          fulfillmentLineItem: { id: gid('FulfillmentLineItem', item.id), lineItem: lineNode(order, item) },
        }))
        .filter(({ quantity }) => quantity > 0);
      return connection(
        lines.length ? [{ returnableFulfillmentLineItems: (each) => connection(lines, each) }] : [],
        page as never,
      );
    },
    returnCreate({ returnInput: { orderId, returnLineItems, exchangeLineItems = [] } }) {
      needs(shop, 'write_returns');
      const order = orderAt(orderId);
      const lines = returnLineItems.map((line) => ({
        ...line,
        item: itemAt(order, 'FulfillmentLineItem', line.fulfillmentLineItemId),
      }));
      if (lines.some(({ item, quantity }) => !item || quantity > returnable(order, item)))
        return refused('Return line item has an invalid quantity.');
      if (lines.some(({ returnReasonNote }) => returnReasonNote.length > 255))
        return refused('Return reason note is too long.');
      const exchanges = exchangeLineItems.map(({ variantId }) => variants().find(({ id }) => id === variantId)?.sku);
      if (exchanges.includes(undefined)) return refused('Exchange line item variant was not found.');
      for (const { item, quantity } of lines) item.returned += quantity;
      const name = `#${order.number}-R${order.returns.length + 1}`;
      const id = gid('Return', `${order.serial}${order.returns.length}`);
      order.returns.push({ id, name, status: 'OPEN', returnLineItems, exchanges, lines });
      return { return: { name }, userErrors: [] };
    },
    returnCancel({ id }) {
      needs(shop, 'write_returns');
      const made = shop.orders.flatMap(({ returns }) => returns).find((each) => each.id === id);
      if (made?.status !== 'OPEN') return refused('Return is not cancelable.');
      for (const { item, quantity } of made.lines) item.returned -= quantity;
      made.status = 'CANCELED';
      return { return: { id }, userErrors: [] };
    },
  };
}
