// biome-ignore-all assist/source/organizeImports: the set-up must come before what it mocks
import { hosts, resultOf } from './setup';
import { describe, expect, test } from 'vitest';
import { ordersOfPerson } from '../../../src/services/shops/orders';
import { IS_SAME } from '../../../src/services/shops/person';
import status from '../../../tools/desk/get-order-status';
import { mockShopify, mockStripe, mockWooCommerce, SHOP_MOCKS } from '../../mocks/shops';
import { connect } from './connect';

const { signal } = new AbortController();
const MAYA = { name: 'Maya Okafor', email: 'maya@example.com', phone: '+14155550132' };
const numbers = ({ found }) => found.map(({ order }) => order.title.replace('#', ''));

describe.each(Object.values(SHOP_MOCKS))('shop %#', (mock) => {
  test.each([
    ['email', { email: 'Maya <MAYA@example.com>', name: 'Amaya Okafor' }],
    ['phone', { email: 'maya@work.test', phone: '(415) 555-0132' }],
    ['name', { email: 'maya@work.test', phone: '+44 20 7946 0132', name: 'maya okafor' }],
  ])('orders are found by %s, newest first, and no near match with them', async (by, person) => {
    const shop = await connect(mock());
    shop.addOrder({ number: '1002', ...MAYA, placed: '2026-12-20T10:00:00Z' });
    shop.addOrder({ number: '1001', ...MAYA });
    shop.addOrder({ number: '1003', name: 'Amaya Okafor', email: 'amaya@example.com', phone: '+12125550132' });
    const orders = await ordersOfPerson(person, signal);
    expect(numbers(orders)).toEqual(['1002', '1001']);
    expect(orders).toMatchObject({ by, summary: `2 orders, found by ${by}` });
    expect(orders.found[0].buyer).toEqual(MAYA);
    expect(orders.found[0].order.facts).toContainEqual({ label: 'Total', value: '148.00 USD' });
  });

  test('a person given as the order number is searched for as a person', async () => {
    (await connect(mock())).addOrder({ number: '1001', ...MAYA });
    for (const order_id of Object.values(MAYA)) expect((await resultOf(status, { order_id })).status).toBe('found');
    expect((await resultOf(status, { email: MAYA.email })).status).toBe('found');
    await expect(resultOf(status, {})).rejects.toThrow('No order number');
    await expect(resultOf(status, { phone: '0132' })).rejects.toThrow('must be whole');
  });
});

test('the latest orders of all shops are merged, and the rest are counted', async () => {
  const shops = [await connect(mockShopify()), await connect(mockWooCommerce())];
  for (let day = 11; day < 18; day++) shops[day % 2].addOrder({ number: `${day}`, placed: `2026-12-${day}T10:00:00Z` });
  const orders = await ordersOfPerson(MAYA, signal);
  expect(numbers(orders)).toEqual(['17', '16', '15', '14', '13']);
  expect(orders).toMatchObject({ summary: 'The latest 5 of 7 orders, found by email', complete: false });
});

test('"none" is complete only where the shop could have found every order', async () => {
  const none = (person) => ordersOfPerson(person, signal);
  const gap = (words: string) => ({
    found: [],
    complete: false,
    notes: expect.arrayContaining([expect.stringContaining(words)]),
  });
  expect(await none(MAYA)).toMatchObject(gap('No shop'));
  const woo = await connect(mockWooCommerce());
  expect(await none({ email: MAYA.email })).toMatchObject({
    complete: true,
    summary: 'No order found by email in WooCommerce.',
  });
  expect(await none(MAYA)).toMatchObject(gap('typed in another way'));
  (await connect(mockStripe())).addOrder({ number: '1', guest: true });
  expect(await none({ email: MAYA.email })).toMatchObject(gap('guests'));
  const shopify = await connect(mockShopify());
  expect(await none({ email: MAYA.email })).toMatchObject(gap('60 days'));
  Object.assign(shopify, { withholdsCustomers: true }).addOrder({ number: '2' });
  expect(await none({ email: MAYA.email })).toMatchObject(gap('cannot be checked'));
  hosts.delete(woo.host);
  expect(await none({ email: MAYA.email })).toMatchObject(gap('WooCommerce was not searched'));
});

test.each([
  ['phone', '020 7946 0132', '+44 (0)20 7946 0132', true],
  ['phone', '+1 207 946 0132', '+44 20 7946 0132', false],
  ['phone', '+20 7946 0132', '+44 20 7946 0132', false],
  ['phone', '0132', '0132', false],
  ['name', 'Okafor, Maya', 'maya  okafor', true],
  ['name', 'José Núñez', 'Jose Nunez', true],
  ['name', 'Maya', 'Maya Okafor', false],
])('the %s %s and %s are the same: %s', (key, one, other, same) => {
  expect(IS_SAME[key](one, other)).toBe(same);
});
