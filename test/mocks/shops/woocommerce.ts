import { createHmac } from 'node:crypto';
import Big from 'big.js';
import { addressAs, addressFrom, shopState } from './shop';

const HOST = 'woo.test';
const KEY = { client: 'ck_mock_consumer_key', secret: 'cs_mock_consumer_secret' };

const ADDRESS = 'first_name last_name company address_1 address_2 city state postcode country phone'.split(' ');
const STATUSES = 'pending processing on-hold completed cancelled refunded failed'.split(' ');

const failure = (status: number, code: string, message: string) =>
  Response.json({ code, message, data: { status } }, { status });
const unauthorised = (message: string) => failure(401, 'woocommerce_rest_authentication_error', message);

const rawUrlEncode = (text: string) =>
  [...Buffer.from(text)]
    .map((byte) =>
      /[\w.~-]/.test(String.fromCharCode(byte))
        ? String.fromCharCode(byte)
        : `%${byte.toString(16).toUpperCase().padStart(2, '0')}`,
    )
    .join('');

const idOf = (order) => order.id ?? (/^\d+$/.test(order.number) ? Number(order.number) : 7000 + order.serial);

/** The REST API, version 3. */
export function mockWooCommerce() {
  const shop = Object.assign(shopState(), {
    id: 'woocommerce' as const,
    name: 'WooCommerce',
    host: HOST,
    credentials: { address: HOST, ...KEY },
    dropsAuthorization: false,
    /** Whether the Shipment Tracking extension is installed. */
    tracksShipments: true,
    handle,
  });

  function checkSignature(method: string, { origin, pathname, searchParams: query }: URL) {
    if (query.get('oauth_consumer_key') !== KEY.client) return unauthorised('Consumer key is invalid.');
    query.sort();
    const pairs = [...query].filter(([name]) => name !== 'oauth_signature');
    const joined = pairs
      .map(([name, value]) => rawUrlEncode(`${rawUrlEncode(name)}=${rawUrlEncode(value)}`))
      .join('%26');
    const hash = query.get('oauth_signature_method').replace('HMAC-', '');
    const expected = createHmac(hash, `${KEY.secret}&`)
      .update(`${method}&${rawUrlEncode(origin + pathname)}&${joined}`)
      .digest('base64');
    if (query.get('oauth_signature') !== expected)
      return unauthorised('Invalid signature - provided signature does not match.');
    if (!(Math.abs(Number(query.get('oauth_timestamp')) - Date.now() / 1000) < 900))
      return unauthorised('Invalid timestamp.');
    if ([...shop.keys.values()].includes(query.get('oauth_nonce')))
      return unauthorised('Invalid nonce - nonce has already been used.');
    // As in older WooCommerce releases, a nonce displaces any other of the same second.
    shop.keys.set(query.get('oauth_timestamp'), query.get('oauth_nonce'));
  }

  function refuse({ method, headers, url }: Request) {
    const basic = shop.dropsAuthorization ? undefined : headers.get('authorization')?.replace('Basic ', '');
    const [client, secret] = atob(basic ?? '').split(':');
    if (client === KEY.client) return secret === KEY.secret ? undefined : unauthorised('Consumer secret is invalid.');
    if (url.includes('oauth_signature=')) return checkSignature(method, new URL(url));
    return failure(401, 'woocommerce_rest_cannot_view', 'Sorry, you cannot list resources.');
  }

  const billing = ({ name = '', email, phone = '' }) => ({
    first_name: name.split(' ')[0],
    last_name: name.split(' ')[1],
    email,
    phone,
  });

  function statusOf(order) {
    if (shop.refunded(order).eq(order.total)) return 'refunded';
    if (order.cancelled) return 'cancelled';
    return order.unpaid ? 'on-hold' : order.tracking || order.shipped ? 'completed' : 'processing';
  }

  const orderJson = (order) => ({
    id: idOf(order),
    number: order.number,
    status: statusOf(order),
    currency: order.currency,
    total: order.total,
    date_created_gmt: order.placed.replace('Z', ''),
    date_paid_gmt: order.unpaid ? null : '2026-12-18T09:31:00',
    payment_method: order.manual ? 'bacs' : 'stripe',
    payment_method_title: order.manual ? 'Direct bank transfer' : 'Credit card',
    billing: billing(order),
    shipping: addressAs(ADDRESS, order.address),
    line_items: order.items.map(({ id, name, sku, quantity, total, tax }) => ({
      id,
      name,
      sku,
      quantity,
      total,
      taxes: [
        { id: 1, total: tax },
        { id: 2, total: '' },
      ],
    })),
    refunds: order.refunds.map(({ id, amount }) => ({ id, total: `-${amount}` })),
    meta_data: order.tracking
      ? [
          {
            id: 1,
            key: '_wc_shipment_tracking_items',
            value: [{ tracking_provider: 'ups', custom_tracking_link: '', tracking_number: order.tracking }],
          },
        ]
      : [],
  });

  const refundJson = ({ id, amount, paid = false, meta_data = [], lines = [] }) => ({
    id,
    amount,
    line_items: lines.map(({ id, quantity }) => ({
      quantity: -quantity,
      meta_data: [{ key: '_refunded_item_id', value: String(id) }],
    })),
    refunded_payment: paid,
    meta_data,
  });

  /** In WooCommerce's order: the record is saved, the gateway is called, and only then is the metadata stored. */
  async function createRefund(order, { amount, api_refund = true, api_restock = true, line_items = [], meta_data }) {
    const cannot = (message: string) => failure(500, 'woocommerce_rest_cannot_create_order_refund', message);
    if (typeof amount !== 'string') return failure(400, 'rest_invalid_param', 'Invalid parameter(s): amount');
    if (new Big(order.total).minus(shop.refunded(order)).lt(amount)) return cannot('Invalid refund amount.');
    if (api_refund && order.manual)
      return cannot('The payment gateway for this order does not support automatic refunds.');
    // It passes over a line that it does not know, and checks no quantity.
    const lines = line_items.filter(({ id }) => order.items.some((item) => item.id === id));
    const refund = { id: 9000 + order.refunds.length, amount, lines };
    order.refunds.push(refund);
    if (api_refund && (await shop.payOut(order, amount)) === 'failed') {
      order.refunds.splice(order.refunds.indexOf(refund), 1);
      return cannot('An error occurred while attempting to create the refund using the payment gateway API.');
    }
    for (const { id, quantity } of lines) {
      const item = order.items.find((each) => each.id === id);
      item.refunded += quantity;
      if (api_restock) shop.restock(item.sku, quantity);
    }
    return Response.json(refundJson(Object.assign(refund, { paid: api_refund, meta_data })), { status: 201 });
  }

  function update(order, { status, shipping }) {
    if (status && !STATUSES.includes(status)) return failure(400, 'rest_invalid_param', 'Invalid parameter(s): status');
    if (Object.values(shipping ?? {}).some((part) => typeof part !== 'string'))
      return failure(400, 'rest_invalid_param', 'Invalid parameter(s): shipping');
    if (status === 'cancelled' && !order.cancelled) {
      order.cancelled = true;
      for (const { sku, quantity, refunded } of order.items) shop.restock(sku, quantity - refunded);
    }
    if (shipping) {
      // Parts that are left out stay. The totals are worked out again, and exports bear no tax here.
      order.address = addressFrom(ADDRESS, shipping, order.address);
      if (order.address.country !== 'US')
        order.total = order.items.reduce((left, { tax }) => left.minus(tax), new Big(order.total)).toFixed(2);
    }
    return Response.json(orderJson(order));
  }

  function notes(order, body) {
    if (!body) return Response.json(order.notes.map((note) => ({ note })));
    if (!body.note) return failure(400, 'rest_missing_callback_param', 'Missing parameter(s): note');
    // WordPress unslashes a comment, and shows it as HTML.
    return Response.json({ id: order.notes.push(body.note.replace(/\\(.?)/g, '$1')) }, { status: 201 });
  }

  function trackings(order, body) {
    if (!body) return Response.json(order.tracking ? [{ tracking_number: order.tracking }] : []);
    if (!body.tracking_number)
      return failure(400, 'rest_missing_callback_param', 'Missing parameter(s): tracking_number');
    Object.assign(order, { tracking: body.tracking_number, carrier: body.custom_tracking_provider });
    return Response.json({ tracking_number: order.tracking }, { status: 201 });
  }

  async function answer(request: Request) {
    if (shop.isThrottled())
      return new Response('<h1>Too Many Requests</h1>', { status: 429, headers: { 'retry-after': '0' } });
    const refusal = refuse(request);
    if (refusal) return refusal;
    const { pathname, searchParams: query } = new URL(request.url);
    const body = request.method === 'POST' ? await request.json() : undefined;
    if (body && shop.readOnly) return unauthorised('The API key provided does not have write permissions.');
    const [, resource, id, part] =
      /^\/wp-json\/wc\/v3\/(\w+)(?:\/(\d+))?(?:\/(refunds|notes))?$/.exec(pathname) ??
      (shop.tracksShipments
        ? /^\/wp-json\/wc-shipment-tracking\/v3\/(orders)\/(\d+)\/(shipment-trackings)$/.exec(pathname)
        : null) ??
      [];
    const fields = query.get('_fields')?.split(',');
    const picked = (item) => (fields ? Object.fromEntries(fields.map((field) => [field, item[field]])) : item);
    const paged = (items) => {
      const size = Number(query.get('per_page') ?? 10);
      const end = size * Number(query.get('page') ?? 1);
      if (size > 100) return failure(400, 'rest_invalid_param', 'Invalid parameter(s): per_page');
      return Response.json(items.slice(end - size, end).map(picked), { headers: { 'x-wp-total': items.length } });
    };
    const holds = (...values) =>
      values
        .join(' ')
        .toLowerCase()
        .includes((query.get('search') ?? '').toLowerCase());

    if (resource === 'orders' && !id) {
      return paged(
        shop.orders
          .filter((order) => holds(order.number, order.name, order.email, order.phone))
          .reverse()
          .map(orderJson),
      );
    }
    if (resource === 'orders') {
      const order = shop.orders.find((each) => idOf(each) === Number(id));
      if (!order) return failure(404, 'woocommerce_rest_shop_order_invalid_id', 'Invalid ID.');
      if (!part) return body ? update(order, body) : Response.json(picked(orderJson(order)));
      if (part === 'refunds') return body ? createRefund(order, body) : paged(order.refunds.map(refundJson));
      return (part === 'notes' ? notes : trackings)(order, body);
    }
    if (resource === 'products') {
      const skus = query.get('sku').toLowerCase().split(',');
      return paged(
        shop.products
          .filter(({ sku }) => skus.includes(sku.toLowerCase()))
          .map(({ sku, name, quantity }) => ({
            sku,
            name,
            stock_quantity: quantity,
            stock_status: quantity === 0 ? 'outofstock' : 'instock',
            backorders_allowed: false,
          })),
      );
    }
    // With no subscriptions, the mock is a shop without that extension.
    if (resource === 'subscriptions' && shop.subscriptions.length) {
      return paged(
        shop.subscriptions
          .filter(({ email }) => holds(email))
          .map(({ email, plan, status }, index) => ({
            id: 8000 + index,
            status,
            currency: 'USD',
            total: '29.00',
            billing: billing({ email }),
            line_items: [{ name: plan, quantity: 1 }],
            billing_period: 'month',
            billing_interval: '1',
            next_payment_date_gmt: status === 'active' ? '2027-02-01T00:00:00' : '',
            end_date_gmt: '',
          })),
      );
    }
    return failure(404, 'rest_no_route', 'No route was found matching the URL and request method.');
  }

  async function handle(request: Request): Promise<Response> {
    return request.method === 'POST' ? shop.receiveWrite(request, answer) : answer(request);
  }

  return shop;
}

export const PHP_NOTICE = `<br />
<b>Deprecated</b>:  Creation of dynamic property Gift_Wrap::$fee is deprecated in <b>/srv/shop/wp-content/plugins/gift-wrap/main.php</b> on line <b>31</b><br />
`;

/** A site that prints its PHP notices. They send the headers early, so every reply is HTTP 200. */
export const withNotices =
  (handle, before = PHP_NOTICE, after = '') =>
  async (request: Request) =>
    new Response(before + (await (await handle(request)).text()) + after);
