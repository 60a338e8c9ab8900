// biome-ignore-all assist/source/organizeImports: the set-up must come before what it mocks
import { hosts, hurry, requests, resultOf, use, withoutGrant } from './setup';
import { describe, expect, test } from 'vitest';
import * as z from 'zod/mini';
import { askShopify } from '../../../src/services/shops/shopify-api';
import { getConnection, shopAddress } from '../../../src/store/settings/shops';
import inventory from '../../../tools/desk/check-inventory';
import status from '../../../tools/desk/get-order-status';
import refund from '../../../tools/desk/issue-refund';
import subscription from '../../../tools/desk/lookup-user-subscription';
import { mockShopify, mockStripe, mockWooCommerce, SHOP_MOCKS } from '../../mocks/shops';
import { SHOPIFY_TOKEN } from '../../mocks/shops/shopify';
import { PHP_NOTICE, withNotices } from '../../mocks/shops/woocommerce';
import { commands, connect } from './connect';

const find = (order_id: string) => resultOf(status, { order_id });

test('a tool is declared only when a connected shop can serve it', async () => {
  const available = () => Promise.all([status, inventory, subscription, refund].map((tool) => tool.isAvailable()));
  expect(await available()).toEqual([false, false, false, false]);
  await connect(mockStripe(), { refunds: false });
  expect(await available()).toEqual([true, false, true, false]);
  await commands.disconnect('stripe');
  await connect(mockShopify());
  expect(await available()).toEqual([true, true, false, true]);
});

test.each([
  ['shopify', 'Acme', 'https://acme.myshopify.com'],
  ['shopify', ' https://admin.shopify.com/store/acme/orders/1 ', 'https://acme.myshopify.com'],
  ['shopify', 'acme.myshopify.com/admin', 'https://acme.myshopify.com'],
  ['woocommerce', 'Shop.test/', 'https://shop.test'],
  ['woocommerce', 'https://shop.test/store/wp-admin/admin.php?page=wc-orders', 'https://shop.test/store'],
] as const)('the %s address %s is %s', (shop, typed, address) => {
  expect(shopAddress(shop, typed)).toBe(address);
});

test.each([
  ['shopify', 'acme.myshopify.com.other.test'],
  ['shopify', 'www.acme.test'],
  ['shopify', 'admin.shopify.com'],
  ['woocommerce', 'http://shop.test'],
  ['woocommerce', '*.test'],
  ['woocommerce', ''],
] as const)('the %s address "%s" is refused', (shop, typed) => {
  expect(() => shopAddress(shop, typed)).toThrow('Enter the');
});

describe.each(Object.entries(SHOP_MOCKS))('%s', (name, mock) => {
  test('an order is found by its exact number, however it is typed, past pages of loose matches', async () => {
    const shop = await connect(mock());
    shop.addOrder({ number: 'A-1042', tracking: '1Z999AA10123456784' });
    for (let index = 0; index < 120; index++) shop.addOrder({ number: `A-1042${index}`, name: 'Someone Else' });
    for (const typed of ['A-1042', ' order # a-1042 ', '#Ａ－１０４２']) {
      const { result, card } = await use(status, { order_id: typed });
      expect(result).toMatchObject({
        status: 'found',
        orders: [
          {
            Customer: 'Maya Okafor',
            Total: '148.00 USD',
            Placed: '2026-12-18 09:30 UTC',
            Tracking: expect.stringContaining('1Z999AA10123456784'),
          },
        ],
      });
      expect(card.orders[0].source).toEqual({ name, href: expect.stringMatching(/^https:/) });
      expect(card.orders[0].facts.find(({ label }) => label === 'Tracking').href).toBe(
        'https://www.ups.com/track?tracknum=1Z999AA10123456784',
      );
    }
    for (const typed of ['104', 'x" OR name:"A', '\\', '../orders']) {
      expect(await find(typed)).toMatchObject({ status: 'not_found', searched: { complete: true } });
    }
  });

  test('throttling is waited out', async () => {
    const shop = await connect(mock());
    shop.addOrder({ number: '1001' });
    shop.throttled = 2;
    hurry();
    expect((await find('1001')).status).toBe('found');
  });

  test('a wrong secret is neither stored nor quoted', async () => {
    const error = await connect(mock(), { secret: 'rk_live_wrongSECRET' }).catch((thrown) => thrown);
    expect(error.message).toMatch(new RegExp(`${name}.*failed`));
    expect(error.message).not.toMatch(/rk_live|CRET/);
    expect(await status.isAvailable()).toBe(false);
  });

  test('connecting again turns refunds off', async () => {
    const shop = await connect(mock());
    expect(await commands.connect({ shop: shop.id, ...shop.credentials })).toEqual([]);
    expect(await refund.isAvailable()).toBe(false);
  });
});

test('a shop that cannot be searched is named, and never passes for "not found"', async () => {
  const [shopify, woo] = [await connect(mockShopify()), await connect(mockWooCommerce())];
  for (const shop of [shopify, woo]) shop.addOrder({ number: '1001' });
  expect(await find('1001')).toMatchObject({
    status: 'multiple',
    orders: [{ Shop: 'Shopify' }, { Shop: 'WooCommerce' }],
  });
  withoutGrant.add(woo.host);
  expect(await use(status, { order_id: '1001' })).toMatchObject({
    result: { status: 'found', searched: { shops: ['Shopify'], complete: false } },
    grants: ['https://woo.test'],
  });
  hosts.clear();
  await expect(find('1001')).rejects.toThrow(/Shopify was not searched.*WooCommerce was not searched/);
});

describe('Shopify', () => {
  test('an admin token works, and an expired granted token is renewed', async () => {
    const shop = await connect(mockShopify(), { client: '', secret: SHOPIFY_TOKEN });
    shop.addOrder({ number: '1001' });
    expect((await find('5500000000001')).orders[0].Order).toBe('#1001');
    await connect(shop);
    shop.tokens.clear();
    expect((await find('1001')).status).toBe('found');
  });

  test('its limits are stated: scopes, old orders and withheld customers', async () => {
    const shop = await connect(mockShopify());
    shop.addOrder({ number: '900', old: true });
    shop.addOrder({ number: '1001' });
    Object.assign(shop, { readOnly: true, withholdsCustomers: true });
    expect(await commands.test('shopify')).toEqual([expect.stringContaining('write_orders')]);
    expect((await find('900')).notes.join()).toContain('60 days');
    expect((await find('1001')).orders[0]).toMatchObject({ Total: '148.00 USD' });
  });

  test('removed items and cancelled shipments do not pass for current ones', async () => {
    const shop = await connect(mockShopify());
    shop.addOrder({ number: '1001', removed: '74.00', cancelledTracking: '1ZOLD', tracking: '1ZNEW' });
    expect((await find('1001')).orders[0]).toMatchObject({
      Total: '148.00 USD',
      'Total after changes': '74.00 USD',
      Items: '2 × Linen apron (1 removed or refunded)',
      Shipment: 'In transit',
      Tracking: '1ZNEW (UPS)',
    });
  });

  test.each([
    ['{ orders(first: 1) { nodes { trackingNumber } } }', 'Cannot query field'],
    ['mutation { refundCreate(input: { orderId: "1" }) { refund { id } } }', '@idempotent'],
  ])('the mock refuses %s', async (query, reason) => {
    await connect(mockShopify());
    const asked = askShopify(await getConnection('shopify'), query, {}, z.unknown(), new AbortController().signal);
    await expect(asked).rejects.toThrow(reason);
  });
});

describe('WooCommerce', () => {
  test.each([PHP_NOTICE.repeat(3), '\nWarning: Undefined array key "[a]" in /srv/a.php on line 3\n', '\uFEFF \n'])(
    'an answer is read after what PHP printed (%#)',
    async (before) => {
      const shop = mockWooCommerce();
      shop.addOrder({ number: '1001' });
      await connect({ ...shop, handle: withNotices(shop.handle, before) });
      expect(JSON.stringify(await find('1001'))).toContain('Maya Okafor');
      hosts.set(shop.host, withNotices(shop.handle, before, PHP_NOTICE));
      await expect(commands.test('woocommerce')).rejects.toThrow('PHP printed an error');
    },
  );

  test('an id is not a number', async () => {
    const shop = await connect(mockWooCommerce());
    shop.addOrder({ number: '57', id: 1001, name: 'Someone Else' });
    shop.addOrder({ number: '1001', id: 2044 });
    expect((await find('1001')).orders).toMatchObject([{ Customer: 'Maya Okafor' }]);
  });

  test('a host that drops the Authorization header works, with no secret in a URL', async () => {
    const shop = await connect(Object.assign(mockWooCommerce(), { dropsAuthorization: true }));
    shop.addOrder({ number: "É(1)'*" });
    expect((await find("É(1)'*")).status).toBe('found');
    expect(requests.filter(({ url }) => url.includes(shop.credentials.secret))).toEqual([]);
  });

  test('a short number is found by its id, however many orders mention it', async () => {
    const shop = await connect(mockWooCommerce());
    for (let index = 0; index < 1100; index++) shop.addOrder({ number: `12${index || ''}` });
    expect((await find('12')).status).toBe('found');
    await expect(find('2')).rejects.toThrow('too many to check');
  });
});

test('a publishable Stripe key does not connect', async () => {
  await expect(connect(mockStripe(), { secret: 'pk_test_mock' })).rejects.toThrow('may read nothing');
});

test('Stripe finds a payment by its ids too', async () => {
  (await connect(mockStripe())).addOrder({ number: '1001', total: '1480', currency: 'JPY' });
  for (const id of ['pi_Mock1', 'ch_Mock1']) expect((await find(id)).orders).toMatchObject([{ Total: '1480 JPY' }]);
  expect((await find('pi_Other')).status).toBe('not_found');
});

test('Stripe shows a partial capture, and what the customer paid in their own currency', async () => {
  const shop = await connect(mockStripe());
  shop.addOrder({ number: '1001', captured: '100.00' });
  shop.addOrder({ number: '1002', inYen: 23_270 });
  expect((await find('1001')).orders).toMatchObject([{ Total: '148.00 USD', Captured: '100.00 USD' }]);
  const [local] = (await find('1002')).orders;
  expect(local['In local currency']).toBe('23270 JPY');
  expect(local).not.toHaveProperty('Captured');
});

test.each([
  [{ quantity: 3 }, '3 × 29.00 USD every month'],
  [{ quantity: 12, price: { transform_quantity: { divide_by: 5, round: 'up' } } }, '3 × 29.00 USD every month'],
  [{ quantity: 9, price: { transform_quantity: { divide_by: 5, round: 'down' } } }, '29.00 USD every month'],
  [{ metered: true }, '29.00 USD per unit used, every month'],
  [{ currency: 'eur' }, 'see Stripe for the EUR amount every month'],
  [{ price: { unit_amount: null } }, 'see Stripe for the USD amount every month'],
])('a Stripe subscription with %j costs %s', async (terms, price) => {
  (await connect(mockStripe())).subscriptions.push({
    email: 'jo@example.com',
    plan: 'Pro',
    status: 'active',
    ...terms,
  });
  expect((await resultOf(subscription, { email: 'jo@example.com' })).matches[0].Price).toBe(`${price} (list price)`);
});

test.each([mockShopify, mockWooCommerce])(
  'stock is for the exact SKU, and untracked is not zero (%#)',
  async (mock) => {
    (await connect(mock())).products.push(
      { sku: 'APRON-1', name: 'Apron', quantity: 0 },
      { sku: 'APRON-10', name: 'Long apron', quantity: 7 },
      { sku: 'GIFT', name: 'Gift wrap', quantity: null },
    );
    expect((await resultOf(inventory, { sku: ' apron-1 ' })).matches).toMatchObject([
      { product: 'Apron', Available: '0' },
    ]);
    expect((await resultOf(inventory, { sku: 'GIFT' })).matches).toMatchObject([{ Available: 'Not tracked' }]);
    expect((await resultOf(inventory, { sku: 'APRON' })).status).toBe('not_found');
  },
);

test('subscriptions are found whatever the case of the address, ended ones too', async () => {
  const [woo, stripe] = [await connect(mockWooCommerce()), await connect(mockStripe())];
  stripe.subscriptions.push(
    { email: 'Maya@Example.com', plan: 'Pro', status: 'active', endsWithPeriod: true },
    { email: 'maya@example.com', plan: 'Basic', status: 'canceled' },
    { email: 'amaya@example.com', plan: 'Other', status: 'active' },
  );
  const { matches } = await resultOf(subscription, { email: 'Maya Okafor <MAYA@example.com>' });
  expect(matches).toMatchObject([
    { product: 'Pro', Status: 'Active', Ends: '2027-02-01 00:00 UTC', Price: '29.00 USD every month (list price)' },
    { product: 'Basic', Status: 'Canceled', Ended: '2026-06-01 00:00 UTC' },
  ]);
  expect(matches[0]).not.toHaveProperty('Renews');
  woo.subscriptions.push(
    { email: 'jo@example.com', plan: 'Coffee', status: 'active' },
    { email: 'mojo@example.com', plan: 'Tea', status: 'active' },
  );
  expect((await resultOf(subscription, { email: 'jo@example.com' })).matches).toMatchObject([
    { shop: 'WooCommerce', product: 'Coffee', Renews: '2027-02-01 00:00 UTC' },
  ]);
});

test.each(["Maya (o'kafor@example.com)", "o'kafor@example.com.", `"o'kafor@example.com"`, "'o'kafor@example.com'"])(
  'a subscription is found by %s',
  async (email) => {
    (await connect(mockStripe())).subscriptions.push({ email: "o'kafor@example.com", plan: 'Pro', status: 'active' });
    expect((await resultOf(subscription, { email })).status).toBe('found');
  },
);
