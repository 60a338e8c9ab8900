import Big from 'big.js';
import { execute, NoDeprecatedCustomRule, parse, specifiedRules, validate } from 'graphql';
import { shopState, total } from './shop';
import { changeFields, changeMutations, productOf, shippingAddress, suggestLines, takeLines } from './shopify-changes';
import { coded, connection } from './shopify-graphql';
import { API_VERSION, shopifySchema } from './shopify-schema';

const HOST = 'acme.myshopify.com';
export const SHOPIFY_TOKEN = 'shpat_mock-admin-token';
const CLIENT = { client: 'mock-client-id', secret: 'shpss_mock-client-secret' };
const STATUSES = { succeeded: 'SUCCESS', pending: 'PENDING', failed: 'FAILURE' };

const legacyId = (order) => String(5_500_000_000_000 + order.serial);

/** As loose as the real search: a term matches any value that holds it, and a query it cannot read matches all. */
function matcher(query: string) {
  const words = [...query.matchAll(/"((?:[^"\\]|\\.)*)" ?/gy)].map(([, word]) => word.toLowerCase());
  if (words.length) return (fields) => words.every((word) => Object.values(fields).join().toLowerCase().includes(word));
  const term = /(\w+):(?:"((?:[^"\\]|\\.)*)"|(\d+))/g;
  if (!/^( OR )*$/.test(query.replace(term, ''))) return () => true;
  const terms = [...query.matchAll(term)].map(([, field, text, digits]) => [
    field,
    (text ?? digits).replace(/\\(.)/g, '$1'),
  ]);
  return (fields) => terms.some(([field, value]) => fields[field]?.toLowerCase().includes(value.toLowerCase()));
}

/** The Admin GraphQL API. Queries are validated and run against the official schema; deprecated fields are refused. */
export function mockShopify() {
  const schema = shopifySchema();
  let issued = 0;
  const shop = Object.assign(shopState(), {
    id: 'shopify' as const,
    name: 'Shopify',
    host: HOST,
    credentials: { address: HOST, ...CLIENT },
    /** Tokens from the client credentials grant. Clear it to let them expire. */
    tokens: new Set<string>(),
    withholdsCustomers: false,
    isForDevelopment: true,
    /** Scopes that the app was not given. */
    lacks: [] as string[],
    /** Cancellations are jobs, which wait for this. */
    beforeJob: async (): Promise<unknown> => undefined,
    handle,
  });

  // The shop keeps its books in another currency, which must never be shown or refunded.
  const money = (order, amount) => ({
    presentmentMoney: { amount: new Big(amount).toFixed().replace(/^\d+$/, '$&.0'), currencyCode: order.currency },
    shopMoney: { amount: new Big(amount).times(3).toFixed(), currencyCode: 'AED' },
  });

  function paymentsOf(order) {
    const card = {
      gateway: order.manual ? 'manual' : 'shopify_payments',
      amount: new Big(order.total).minus(order.giftCard ?? 0),
    };
    const payments = order.unpaid
      ? []
      : [...(order.giftCard ? [{ gateway: 'gift_card', amount: order.giftCard }] : []), card];
    return payments.map((payment, index) => {
      const id = `gid://shopify/OrderTransaction/${order.serial}${index}`;
      const own = order.refunds.filter(({ parentId = id, status }) => parentId === id && status !== 'failed');
      return { ...payment, id, left: new Big(payment.amount).minus(total(own.map(({ amount }) => amount))) };
    });
  }

  const transaction = (order, { amount, status }) => ({
    kind: 'REFUND',
    status: STATUSES[status],
    amountSet: money(order, amount),
  });

  function refundNode(order, id) {
    const parts = order.refunds.filter((part) => part.id === id);
    const transactions = (page) =>
      connection(
        parts.map((part) => transaction(order, part)),
        page,
      );
    return { legacyResourceId: String(id), note: parts[0]?.note, transactions };
  }

  const personal = (value) => () => {
    if (shop.withholdsCustomers)
      throw coded('This app is not approved to access the Customer object.', 'ACCESS_DENIED');
    return value;
  };

  function orderNode(order) {
    const settled = total(order.refunds.filter(({ status }) => status === 'succeeded').map(({ amount }) => amount));
    const payments = paymentsOf(order);
    return {
      legacyResourceId: legacyId(order),
      name: `#${order.number}`,
      email: personal(order.email),
      phone: personal(order.phone),
      billingAddress: personal({ name: order.name }),
      createdAt: order.placed,
      displayFinancialStatus: order.unpaid ? 'PENDING' : settled.gt(0) ? 'PARTIALLY_REFUNDED' : 'PAID',
      presentmentCurrencyCode: order.currency,
      totalPriceSet: money(order, order.total),
      currentTotalPriceSet: money(order, new Big(order.total).minus(order.removed ?? 0)),
      totalRefundedSet: money(order, settled),
      transactions: [
        ...payments.map(({ amount }) => ({ kind: 'SALE', status: 'SUCCESS', amountSet: money(order, amount) })),
        ...order.refunds.map((part) => transaction(order, part)),
      ],
      ...changeFields(shop, order),
      shippingAddress: personal(shippingAddress(order)),
      refunds: [...new Set(order.refunds.map(({ id }) => id))].map((id) => refundNode(order, id)),
      suggestedRefund: ({ refundLineItems = [] }) => ({
        ...suggestLines(order, refundLineItems, money),
        suggestedTransactions: payments.map(({ id, gateway, left }) => ({
          gateway,
          formattedGateway: gateway === 'gift_card' ? 'Gift card' : 'Shopify Payments',
          maximumRefundableSet: money(order, left),
          parentTransaction: { id, manualPaymentGateway: gateway === 'manual' },
        })),
      }),
    };
  }

  const customerId = ({ email }) => String(7_000_000 + shop.orders.findIndex((order) => order.email === email));
  const visible = () => shop.orders.filter(({ old }) => !old);
  const orderAt = (id: string) => visible().find((order) => id === `gid://shopify/Order/${legacyId(order)}`);
  const refusal = (message: string) => ({ refund: null, userErrors: [{ message }] });

  async function createRefund({ orderId, currency, note, transactions = [], refundLineItems = [] }) {
    const order = orderAt(orderId);
    if (!order) return refusal('Order does not exist');
    if (currency !== order.currency) return refusal('Currency must match the presentment currency');
    for (const { parentId, gateway, amount, kind } of transactions) {
      const parent = paymentsOf(order).find((payment) => payment.id === parentId && payment.gateway === gateway);
      if (!parent || kind !== 'REFUND') return refusal('Unable to find parent transaction');
      if (parent.left.lt(amount)) return refusal('Refund amount is greater than net payment received');
    }
    const fault = takeLines(shop, order, refundLineItems);
    if (fault) return refusal(fault);
    const id = 9000 + order.refunds.length;
    for (const { parentId, amount } of transactions) {
      order.refunds.push({ id, note, parentId, amount, status: await shop.payOut(order, amount) });
    }
    return { refund: refundNode(order, id), userErrors: [] };
  }

  const variants = () =>
    shop.products.map(({ sku, name, quantity }, index) => ({
      id: `gid://shopify/ProductVariant/${index + 1}`,
      sku,
      displayName: name,
      product_id: productOf(sku),
      price: '60.00',
      availableForSale: quantity !== 0,
      inventoryQuantity: quantity ?? 0,
      inventoryPolicy: 'DENY',
      inventoryItem: {
        tracked: quantity !== null,
        inventoryLevels: (page) =>
          connection([{ location: { name: 'Leeds' }, quantities: [{ quantity: quantity ?? 0 }] }], page),
      },
    }));

  const rootValue = {
    currentAppInstallation: () => ({
      accessScopes: [
        shop.readOnly ? 'read_orders' : 'write_orders',
        'read_customers',
        'read_products',
        'read_inventory',
        'read_locations',
      ].map((handle) => ({ handle })),
    }),
    orders(page) {
      const matches = matcher(page.query);
      const found = visible().filter((order) =>
        matches({
          name: `#${order.number}`,
          id: legacyId(order),
          email: order.email,
          customer_id: customerId(order),
          text: order.name,
        }),
      );
      return connection(found.reverse().map(orderNode), page);
    },
    shop: () => ({
      shopAddress: { countryCodeV2: 'US' },
      currencyCode: 'AED',
      plan: { partnerDevelopment: shop.isForDevelopment },
    }),
    customers: (page) =>
      connection(
        shop.orders
          .filter(({ phone }) => matcher(page.query)({ phone }))
          .map((order) => ({
            legacyResourceId: customerId(order),
            defaultPhoneNumber: order.phone && { phoneNumber: order.phone },
          })),
        page,
      ),
    order: ({ id }) => orderAt(id) && orderNode(orderAt(id)),
    productVariants: (page) => connection(variants().filter(matcher(page.query)), page),
    productVariant: ({ id }) => variants().find((variant) => variant.id === id),
    ...changeMutations(shop, { orderAt, paymentsOf, variants }),
    async refundCreate({ input }, variables, { fieldNodes }) {
      if (shop.readOnly) throw coded('Access denied for refundCreate field.', 'ACCESS_DENIED');
      const argument = fieldNodes[0].directives.find(({ name }) => name.value === 'idempotent')?.arguments[0].value;
      const key = argument?.value ?? variables[argument?.name.value];
      if (!key) throw coded('The @idempotent directive is required for this mutation.', 'BAD_REQUEST');
      const earlier = shop.keys.get(key);
      if (earlier && earlier.input !== JSON.stringify(input)) {
        return refusal('The same idempotency key cannot be used with different operation parameters.');
      }
      if (earlier) return earlier.result ?? refusal('This request is currently in progress, please try again.');
      const use = { input: JSON.stringify(input), result: undefined };
      shop.keys.set(key, use);
      use.result = await createRefund(input);
      return use.result;
    },
  };

  async function grantToken(request: Request) {
    const form = new URLSearchParams(await request.text());
    const expected = { grant_type: 'client_credentials', client_id: CLIENT.client, client_secret: CLIENT.secret };
    if (Object.entries(expected).some(([name, value]) => form.get(name) !== value)) {
      return Response.json(
        { error: 'invalid_client', error_description: 'Client authentication failed' },
        { status: 400 },
      );
    }
    const access_token = `shpat_granted-${++issued}`;
    shop.tokens.add(access_token);
    return Response.json({ access_token, scope: 'write_orders', expires_in: 86_399 });
  }

  async function answer(request: Request) {
    const token = request.headers.get('x-shopify-access-token');
    if (token !== SHOPIFY_TOKEN && !shop.tokens.has(token)) {
      return Response.json(
        { errors: '[API] Invalid API key or access token (unrecognized login or wrong password)' },
        { status: 401 },
      );
    }
    if (shop.isThrottled()) {
      const throttleStatus = { maximumAvailable: 2000, currentlyAvailable: 10, restoreRate: 100 };
      return Response.json({
        errors: [coded('Throttled', 'THROTTLED')],
        extensions: { cost: { requestedQueryCost: 12, throttleStatus } },
      });
    }
    const { query, variables } = await request.json();
    const document = parse(query);
    const errors = validate(schema, document, [...specifiedRules, NoDeprecatedCustomRule]);
    if (errors.length) return Response.json({ errors });
    return Response.json(
      await execute({ schema, document, rootValue, variableValues: variables, contextValue: variables }),
    );
  }

  async function handle(request: Request): Promise<Response> {
    const route = `${request.method} ${new URL(request.url).pathname}`;
    if (route === 'POST /admin/oauth/access_token') return grantToken(request);
    if (route !== `POST /admin/api/${API_VERSION}/graphql.json`)
      return Response.json({ errors: 'Not Found' }, { status: 404 });
    if (request.headers.get('content-type') !== 'application/json') return new Response('', { status: 415 });
    return (await request.clone().text()).includes('mutation') ? shop.receiveWrite(request, answer) : answer(request);
  }

  return shop;
}
