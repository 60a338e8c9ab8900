import Big from 'big.js';
import { shopState } from './shop';

const KEY = 'rk_test_mock';
const PERIOD_END = Date.UTC(2027, 1, 1) / 1000;
const UNITS = { JPY: 1, KRW: 1, KWD: 1000 };

const failure = (status: number, message: string, code?: string) =>
  Response.json({ error: { type: 'invalid_request_error', code, message } }, { status });
const missing = (id: string) => failure(404, `No such object: '${id}'`, 'resource_missing');

const unitsOf = (order) => UNITS[order.currency] ?? 100;
const minor = (order, amount) => new Big(amount).times(unitsOf(order)).toNumber();

/** The values that a search asks for in one field, or nothing if it is malformed. */
function searched(query: string, field: string) {
  const term = /([\w"[\]]+)[:~]"((?:[^"\\]|\\.)*)"/g;
  const terms = [...query.matchAll(term)];
  if (!/^( OR )*$/.test(query.replace(term, '')) || terms.some(([, name]) => name !== field)) return undefined;
  return terms.map(([, , value]) => value.replace(/\\(.)/g, '$1').toLowerCase());
}

export function mockStripe() {
  const shop = Object.assign(shopState(), {
    id: 'stripe' as const,
    name: 'Stripe',
    host: 'api.stripe.com',
    credentials: { address: '', client: '', secret: KEY },
    handle,
  });

  function customerOf({ email }) {
    const { serial, name, phone } = shop.orders.find((order) => order.email === email && !order.guest);
    return { id: `cus_Buyer${serial}`, name, email, phone };
  }

  const intentJson = (order) => ({
    id: `pi_Mock${order.serial}`,
    status: order.cancelled
      ? 'canceled'
      : order.declined
        ? 'requires_payment_method'
        : order.unpaid
          ? 'requires_capture'
          : 'succeeded',
    latest_charge: `ch_Mock${order.serial}`,
    metadata: { order_id: order.number },
  });

  const chargeJson = (order) => ({
    id: `ch_Mock${order.serial}`,
    status: order.declined ? 'failed' : 'succeeded',
    created: Date.parse(order.placed) / 1000,
    customer: order.guest ? null : customerOf(order).id,
    payment_intent: `pi_Mock${order.serial}`,
    metadata: { order_id: order.number },
    livemode: false,
    currency: order.currency.toLowerCase(),
    amount: minor(order, order.total),
    amount_captured: order.unpaid ? 0 : minor(order, order.captured ?? order.total),
    amount_refunded: minor(order, shop.refunded(order)),
    captured: !order.unpaid,
    refunded: order.cancelled || shop.refunded(order).eq(order.total),
    ...(order.inYen && { presentment_details: { presentment_amount: order.inYen, presentment_currency: 'jpy' } }),
    disputed: false,
    description: null,
    billing_details: { name: order.name, email: order.email },
    shipping: order.tracking ? { carrier: 'UPS', tracking_number: order.tracking } : null,
    payment_method_details: { type: 'card', card: { brand: 'visa', last4: '4242' } },
  });

  const refundJson = ({ id, status, metadata = {} }) => ({
    id: `re_Mock${id}`,
    status,
    metadata,
    ...(status === 'failed' && { failure_reason: 'expired_or_canceled_card' }),
  });

  const subscriptionJson = (
    { status, endsWithPeriod = false, currency = 'usd', quantity = 1, metered, price },
    index,
  ) => ({
    id: `sub_Mock${index}`,
    customer: `cus_Mock${index}`,
    status,
    livemode: false,
    currency,
    cancel_at: null,
    cancel_at_period_end: endsWithPeriod,
    ended_at: status === 'canceled' ? Date.UTC(2026, 5, 1) / 1000 : null,
    pause_collection: null,
    items: {
      data: [
        {
          current_period_end: PERIOD_END,
          ...(!metered && { quantity }),
          price: {
            product: `prod_Mock${index}`,
            nickname: null,
            currency: 'usd',
            unit_amount: 2900,
            transform_quantity: null,
            recurring: { interval: 'month', interval_count: 1, usage_type: metered ? 'metered' : 'licensed' },
            ...price,
          },
        },
      ],
    },
  });

  const orderOf = (id: string) => shop.orders.find(({ serial }) => id?.slice(3) === `Mock${serial}`);

  async function createRefund(form: URLSearchParams) {
    const order = orderOf(form.get('charge') ?? form.get('payment_intent'));
    if (!order) return missing(form.get('charge'));
    const { amount_captured, amount_refunded } = chargeJson(order);
    const left = amount_captured - amount_refunded;
    const amount = form.get('amount') ?? String(left);
    if (!/^[1-9]\d*$/.test(amount))
      return failure(400, `Invalid positive integer: ${amount}`, 'parameter_invalid_integer');
    if (Number(amount) > left)
      return failure(400, 'Refund amount is greater than unrefunded amount on charge', 'amount_too_large');
    const metadata = Object.fromEntries(
      [...form].flatMap(([name, value]) => (name.startsWith('metadata[') ? [[name.slice(9, -1), value]] : [])),
    );
    const major = new Big(amount).div(unitsOf(order)).toFixed();
    const refund = {
      id: 9000 + order.refunds.length,
      amount: major,
      metadata,
      status: await shop.payOut(order, major),
    };
    order.refunds.push(refund);
    return Response.json(refundJson(refund));
  }

  function cancel(id: string) {
    const order = orderOf(id);
    if (!order) return missing(id);
    const { status } = intentJson(order);
    if (['succeeded', 'canceled'].includes(status))
      return failure(
        400,
        `You cannot cancel this PaymentIntent because it has a status of ${status}.`,
        'payment_intent_unexpected_state',
      );
    order.cancelled = true;
    return Response.json(intentJson(order));
  }

  async function post(request: Request) {
    if (shop.readOnly)
      return failure(
        403,
        `The provided key '${KEY.slice(0, 8)}****${KEY.slice(-4)}' does not have the required permissions.`,
      );
    if (!request.headers.get('content-type').startsWith('application/x-www-form-urlencoded')) {
      return failure(400, 'Invalid request (check that your POST content type is application/x-www-form-urlencoded).');
    }
    const body = await request.text();
    const key = request.headers.get('idempotency-key') ?? Symbol();
    const earlier = shop.keys.get(key);
    if (earlier && earlier.body !== body)
      return failure(400, 'Keys for idempotent requests can only be used with the same parameters.');
    if (earlier)
      return (
        earlier.response?.clone() ??
        failure(409, 'There is currently another in-progress request using this key.', 'idempotency_key_in_use')
      );
    const use = { body, response: undefined };
    shop.keys.set(key, use);
    const [, intent] = /^\/v1\/payment_intents\/(\w+)\/cancel$/.exec(new URL(request.url).pathname) ?? [];
    use.response = intent ? cancel(intent) : await createRefund(new URLSearchParams(body));
    return use.response.clone();
  }

  function get({ pathname, searchParams: query }: URL) {
    const [, , resource, id] = pathname.split('/');
    const paged = (items) => {
      const start = Number(query.get('page') ?? items.findIndex((item) => item.id === query.get('starting_after')) + 1);
      const end = start + Math.min(100, Number(query.get('limit') ?? 10));
      const has_more = end < items.length;
      return Response.json({
        data: items.slice(start, end),
        has_more,
        ...(id === 'search' && { next_page: has_more ? String(end) : null }),
      });
    };
    const where = (name: string, value: string) => !query.has(name) || query.get(name) === value;
    const customers = [
      ...shop.subscriptions.map(({ email }, index) => ({ id: `cus_Mock${index}`, email })),
      ...shop.orders.filter(({ guest }) => !guest).map(customerOf),
    ];

    if (id === 'search') {
      const field =
        resource === 'customers' ? /^(email|name|phone)/.exec(query.get('query'))?.[0] : 'metadata["order_id"]';
      const values = searched(query.get('query'), field);
      if (!values) return failure(400, 'We were unable to parse your search query.');
      if (resource === 'customers')
        return paged(customers.filter((each) => values.some((value) => each[field]?.toLowerCase().includes(value))));
      return paged(shop.orders.filter(({ number }) => values.includes(number.toLowerCase())).map(intentJson));
    }
    const json = { charges: chargeJson, payment_intents: intentJson }[resource];
    if (json && !id) return paged(shop.orders.map(json).filter(({ customer }) => where('customer', customer)));
    if (json) return orderOf(id) ? Response.json(json(orderOf(id))) : missing(id);
    if (resource === 'refunds') return paged(orderOf(query.get('charge')).refunds.map(refundJson));
    if (resource === 'customers') return paged(customers.filter(({ email }) => where('email', email)));
    if (resource === 'products')
      return paged(shop.subscriptions.map(({ plan }, index) => ({ id: `prod_Mock${index}`, name: plan })));
    if (resource !== 'subscriptions') return failure(404, 'Unrecognized request URL.');
    const shown = ({ customer, status }) =>
      where('customer', customer) && (status !== 'canceled' || query.get('status') === 'all');
    return paged(shop.subscriptions.map(subscriptionJson).filter(shown));
  }

  async function answer(request: Request) {
    const key = request.headers.get('authorization')?.replace('Bearer ', '') ?? '';
    if (key.startsWith('pk_')) return failure(403, 'This API call cannot be made with a publishable API key.');
    if (key !== KEY) return failure(401, `Invalid API Key provided: ${key.slice(0, 8)}****${key.slice(-4)}`);
    if (request.headers.get('stripe-version') !== '2026-12-16.endive')
      return failure(400, 'Invalid Stripe API version.');
    if (shop.isThrottled()) return failure(429, 'Request rate limit exceeded.', 'rate_limit');
    return request.method === 'POST' ? post(request) : get(new URL(request.url));
  }

  async function handle(request: Request): Promise<Response> {
    return request.method === 'POST' ? shop.receiveWrite(request, answer) : answer(request);
  }

  return shop;
}
