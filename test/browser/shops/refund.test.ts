import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import {
  type AppWithClaude,
  ask,
  gate,
  launchWithClaude,
  send,
  turnEnd,
  until,
  untilStored,
  type View,
} from '../../harness';
import { call, resultsIn } from '../../mocks/anthropic';
import { SHOP_MOCKS } from '../../mocks/shops';
import { WORLD_KEYS, WORLD_MOCKS } from '../../mocks/world';
import { connectShops, fillShopForm } from './setup';

const shops = Object.values(SHOP_MOCKS).map((mock) => mock());
let app: AppWithClaude;
let tab: View;
let popup: View;
let orders = 1000;

const lastResults = () => resultsIn(app.claude.requests.at(-1)).map(({ value }) => value);

async function newChat() {
  app.claude.reset();
  popup = await app.openPopup(tab);
  await popup.click('button', 'New chat');
}

/** Gets as far as the approval, for a new order. Returns a way to read that order's payouts. */
async function askForRefund(shop, reason = 'Arrived torn') {
  const { number } = shop.addOrder({ number: String(++orders) });
  await newChat();
  app.claude.script([call('issue_refund', { order_id: `#${number}`, amount: '19.99', currency: 'USD', reason })]);
  await send(popup, 'Refund the torn apron');
  await popup.find('button', 'Approve');
  return () => shop.payouts.filter(({ order }) => order === number).map(({ amount }) => amount);
}

beforeAll(async () => {
  app = await launchWithClaude();
  await connectShops(app, shops);
  tab = await app.openTab(app.serveHtml('desk.test', '<!doctype html><title>Ticket</title><h1>Torn apron</h1>'));
});
afterEach(() => {
  expect(app.claude.rejections).toEqual([]);
  for (const { credentials } of shops) expect(JSON.stringify(app.claude.requests)).not.toContain(credentials.secret);
});
afterAll(() => app.close());

describe.each(shops)('$name', (shop) => {
  test('a double click on Approve pays once', async () => {
    const payouts = await askForRefund(shop);
    expect(await popup.text('log')).toMatch(/19\.99 USD.*Maya Okafor.*Refundable\s+148\.00 USD/s);
    expect(payouts()).toEqual([]);
    const before = shop.writeRequests;
    // In one task, so that both clicks reach the worker before the button is disabled.
    await (await popup.find('button', 'Approve')).evaluate((button) => {
      button.click();
      button.click();
    });
    expect(await turnEnd(popup)).toContain('Refund made');
    expect(lastResults()).toMatchObject([{ status: 'succeeded', shop: shop.name }]);
    expect([payouts(), shop.writeRequests - before]).toEqual([['19.99'], 1]);
  });

  test('a worker killed while the gateway works pays once, and learns the outcome', async () => {
    const payouts = await askForRefund(shop);
    const finishers = [];
    shop.duringRefund = () => new Promise((finish) => finishers.push(finish));
    await popup.click('button', 'Approve');
    await until('the gateway', () => finishers.length);
    let isLooking = false;
    app.serve(shop.host, (request) => shop.handle(request).finally(() => (isLooking = true)));
    await app.killWorker();
    await until('the new worker to ask the shop', () => isLooking);
    shop.duringRefund = async () => {};
    for (const finish of finishers) finish();
    expect(await turnEnd(popup)).toContain('Refund made');
    expect(payouts()).toEqual(['19.99']);
  });
});

test('Deny sends nothing', async () => {
  const before = shops[0].writeRequests;
  await askForRefund(shops[0]);
  await popup.click('button', 'Deny');
  await turnEnd(popup);
  expect(lastResults()).toEqual([expect.stringContaining('denied')]);
  expect(shops[0].writeRequests).toBe(before);
});

test('a pending refund is pending in the chat, the action log and its exports', async () => {
  const stripe = Object.assign(shops[2], { gateway: 'pending' });
  await askForRefund(stripe, '=1+1, "torn"');
  await popup.click('button', 'Approve');
  expect(await turnEnd(popup)).toContain('Refund pending');

  const settings = await app.openSettings('#actions');
  await settings.waitForText(`Refund 19.99 USD on order ${orders}`);
  expect(await settings.axe()).toEqual([]);
  const csv = await app.download(() => settings.click('button', 'Export CSV'));
  const { data: rows } = Papa.parse(readFileSync(csv.path, 'utf8'), { header: true });
  expect(rows[0]).toMatchObject({
    Tool: 'issue_refund',
    Outcome: 'pending',
    Details: expect.stringContaining('Reason: =1+1, "torn"'),
  });
  const json = await app.download(() => settings.click('button', 'Export JSON'));
  expect(JSON.parse(json.text).map(({ id }) => id)).toEqual(rows.map(({ ID }) => ID));
  expect(rows).toHaveLength(shops.flatMap(({ payouts }) => payouts).length);
  await settings.close();
});

test('a cancellation outlives a killed worker, and joins the open log and the shift', async () => {
  const [shopify] = shops;
  const order = shopify.addOrder({ number: String(++orders), total: '48.00' });
  const settings = await app.openSettings('#shops');
  await settings.click('switch', 'Cancelling in Shopify');
  await untilStored(settings, 'shopChanges', 'cancel');
  await settings.screenshot('settings-shop-changes', { fullPage: true });
  await settings.click('link', 'Action log');
  await settings.waitForText('Refunded 19.99 USD');

  await newChat();
  const arrived = gate();
  const killed = gate();
  shopify.interceptors.push(async (proceed) => {
    const answer = await proceed();
    arrived.open();
    await killed.opened;
    return answer;
  });
  const before = shopify.writeRequests;
  app.claude.script([call('cancel_order', { order_id: order.number, refund: true, reason: 'Ordered twice' })]);
  await send(popup, 'Cancel it');
  await popup.find('button', 'Approve');
  await popup.screenshot('approve-cancellation');
  await popup.click('button', 'Approve');
  await arrived.opened;
  await app.killWorker();
  killed.open();
  expect(await turnEnd(popup)).toContain('Order cancelled');
  expect([order.cancelled, shopify.refunded(order).toFixed(), shopify.writeRequests - before]).toEqual([true, '48', 1]);

  const sentence = `Cancelled order #${order.number} with a refund of 48.00 USD`;
  await newChat();
  expect(await ask(popup, 'Summarise my shift')).toContain(sentence);
  expect(app.claude.requests).toHaveLength(1);
  await popup.screenshot('shift');
  await settings.page.bringToFront();
  await settings.waitForText(sentence);
  await settings.evaluate(() => document.querySelector('details').toggleAttribute('open'));
  await settings.screenshot('settings-action-log');
  expect(await settings.text()).not.toContain('{"');
  await settings.close();
});

test('orders and world data show as cards, and a stored key brings its tool', async () => {
  for (const [host, handler] of Object.entries(WORLD_MOCKS)) app.serve(host, handler);
  shops[0].addOrder({ number: '5005', tracking: '1Z999AA10123456784' });
  const settings = await app.openSettings('#world');
  await settings.fill('textbox', 'Twelve Data key', ` ${WORLD_KEYS.twelveData} `);
  await settings.click('button', 'Save the Twelve Data key');
  await settings.waitForText('The key is stored');
  expect(await settings.axe()).toEqual([]);
  await settings.close();

  await newChat();
  app.claude.script(
    [call('get_order_status', { order_id: '5005' }), call('fetch_country_info', { country: 'Türkei' })],
    (body) => [
      call('fetch_city_info', {
        city: resultsIn(body).find(({ value }) => value.Capital).value.Capital,
        country: 'TR',
      }),
    ],
    [call('get_stock_price', { ticker_symbol: 'AAPL' }), call('calculate', { expression: '0.1 + 0.2' })],
  );
  const shown = await ask(popup, 'Tell me everything');
  for (const text of ['1Z999AA10123456784', '85,878,556', 'World Bank', '3,517,182', '243.85001 USD'])
    expect(shown).toContain(text);
  expect(lastResults()).toContainEqual({ value: '0.3', exact: true });
});

test('a wrong key is explained and not stored, and only the shops’ own hosts are granted', async () => {
  const woo = shops[1];
  const settings = await app.openSettings('#shops');
  await settings.click('button', 'Disconnect WooCommerce');
  await settings.click('button', 'Disconnect');
  await fillShopForm(settings, woo, { ...woo.credentials, secret: 'cs_wrong' });
  await settings.click('button', 'Test and connect');
  await settings.waitForText('Consumer secret is invalid');
  expect(await settings.has('switch', 'Allow refunds in WooCommerce')).toBe(false);
  expect(await settings.axe()).toEqual([]);
  const granted = await settings.evaluate(async () => {
    const { origins } = await chrome.permissions.getAll();
    return origins.filter((origin) => !chrome.runtime.getManifest().host_permissions.includes(origin));
  });
  expect(granted.sort()).toEqual(shops.map(({ host }) => `https://${host}/*`).sort());
});
