// biome-ignore-all assist/source/organizeImports: the set-up must come before what it mocks
import { context, hurry } from './setup';
import { beforeEach, describe, expect, test } from 'vitest';
import * as z from 'zod/mini';
import { recordOf } from '../../../src/services/output/facts';
import { refundCap, SHOP_CHANGES, shopChanges } from '../../../src/store/settings/shops';
import note from '../../../tools/desk/add-order-note';
import tracking from '../../../tools/desk/add-tracking-number';
import cancel from '../../../tools/desk/cancel-order';
import address from '../../../tools/desk/change-shipping-address';
import items from '../../../tools/desk/refund-items';
import returns from '../../../tools/desk/start-return';
import { mockShopify, mockStripe, mockWooCommerce, SHOP_MOCKS } from '../../mocks/shops';
import { commands, connect, loseAnswer, outcome } from './connect';

const KEY = '7b0e4f0c-52b1-4a53-9d55-0f6d1c1f3a10';
const ONE_APRON = [{ item: 'apron', quantity: 1 }];
const NEW_ADDRESS = { line1: '9 Elm Street', city: 'Salem', region: 'OR', postcode: '97301', country: 'us' };

/** For each change: a call, an order that allows it, and what the shop holds before and after. */
const CASES = {
  cancel: {
    tool: cancel,
    input: { refund: true, reason: 'Not needed' },
    read: (order) => order.cancelled,
    after: true,
  },
  address: {
    tool: address,
    input: NEW_ADDRESS,
    read: ({ address }) => Object.values(address).join(),
    after: 'Maya,Okafor,,9 Elm Street,,Salem,OR,97301,US,',
  },
  items: {
    tool: items,
    input: { items: ONE_APRON, restock: true, reason: 'Torn' },
    read: (order) => order.items[0].refunded,
    after: 1,
  },
  return: {
    tool: returns,
    input: { items: ONE_APRON, reason: 'Small' },
    seed: { shipped: true },
    read: (order) => order.items[0].returned,
    after: 1,
  },
  note: { tool: note, input: { note: 'Called back' }, read: (order) => order.notes.join(), after: 'Called back' },
  tracking: {
    tool: tracking,
    input: { tracking_number: '1Z42', carrier: 'DHL' },
    read: (order) => `${order.carrier} ${order.tracking}`,
    after: 'DHL 1Z42',
  },
};

async function propose(id: string, more = {}) {
  const { tool, input } = CASES[id];
  return JSON.parse(
    JSON.stringify(await tool.propose(z.parse(tool.input, { order_id: '1001', ...input, ...more }), context())),
  );
}
const run = (id: string, { plan }, key = KEY) => outcome(CASES[id].tool.run(plan, context(key)));
const recover = (id: string, { plan }) => outcome(CASES[id].tool.recover(plan, context(KEY)));
const make = async (id: string, more = {}) => CASES[id].tool.run((await propose(id, more)).plan, context());

async function shopWith(mock, seed = {}) {
  const shop = await connect(mock());
  return { shop, order: shop.addOrder({ number: '1001', ...seed }) };
}

beforeEach(async () => {
  await refundCap.set({ USD: 200 });
  await shopChanges.set(SHOP_CHANGES);
  hurry();
});

const ALL = Object.entries(SHOP_MOCKS).flatMap(([name, mock]) =>
  SHOP_CHANGES[name.toLowerCase()].map((id) => [id, name, mock]),
);

describe.each(ALL)('%s in %s', (id, name, mock) => {
  const { tool, seed, read, after } = CASES[id];
  let shop: ReturnType<typeof mockShopify>;
  let order: ReturnType<typeof shop.addOrder>;
  // Stripe cancels only what is not captured. WooCommerce's cancellation with a refund is two requests.
  const more = id === 'cancel' && name === 'WooCommerce' ? { refund: false } : {};
  beforeEach(async () => {
    ({ shop, order } = await shopWith(mock, { ...seed, unpaid: name === 'Stripe' }));
  });

  test('it shows the shop’s facts, and changes that order alone once it runs', async () => {
    const other = shop.addOrder({ number: '10011', ...seed });
    const before = JSON.stringify(other);
    const asked = await propose(id, more);
    expect(recordOf(asked.preview.facts)).toMatchObject({
      Customer: 'Maya Okafor, maya@example.com',
      Order: expect.stringContaining('1001'),
    });
    expect(asked.preview.about.done).toMatch(/ed .*1001/);
    expect(shop.writeRequests).toBe(0);
    expect(await run(id, asked)).toBe('succeeded');
    expect([read(order), JSON.stringify(other)]).toEqual([after, before]);
    expect(await run(id, asked, crypto.randomUUID())).toMatch(/^failed: No .* was sent/);
    expect(shop.writeRequests).toBe(1);
  });

  test('it is off until switched on, and stops if switched off while it waits', async () => {
    const asked = await propose(id, more);
    expect(await tool.isAvailable()).toBe(true);
    await shopChanges.set({ [shop.id]: SHOP_CHANGES[shop.id].filter((each) => each !== id) });
    expect(await tool.isAvailable()).toBe(false);
    await expect(propose(id, more)).rejects.toThrow('is off in Settings');
    expect(await run(id, asked)).toMatch(/^failed: .*is off in Settings/);
    expect(shop.writeRequests).toBe(0);
  });

  test('after a lost answer it is found, and not sent again', async () => {
    shop.interceptors.push(loseAnswer);
    const asked = await propose(id, more);
    expect(await run(id, asked)).toMatch(/^unknown/);
    expect(await recover(id, asked)).toBe('succeeded');
    expect([read(order), shop.writeRequests]).toEqual([after, 1]);
  });

  test('a request that never arrived is sent again only under an idempotency key', async () => {
    shop.interceptors.push(() => Response.error());
    const asked = await propose(id, more);
    expect(await run(id, asked)).toMatch(/^unknown/);
    const hasKey = name === 'Stripe' || (name === 'Shopify' && id === 'items');
    expect(await recover(id, asked)).toMatch(hasKey ? /^succeeded/ : /^unknown: .*not sent again/);
    expect(shop.writeRequests).toBe(hasKey ? 2 : 1);
  });

  test('a request that the browser silently repeats is never called failed', async () => {
    if (id === 'return') order.items[0].quantity = 1;
    shop.interceptors.push(async (proceed) => (await proceed()) && proceed());
    const asked = await propose(id, more);
    expect(await run(id, asked)).not.toMatch(/^failed/);
    expect(await recover(id, asked)).toBe('succeeded');
    expect(read(order)).toEqual(after);
    expect(shop.payouts.length).toBeLessThan(2);
  });

  test('a key that may not write fails plainly', async () => {
    const asked = await propose(id, more);
    shop.interceptors.push((proceed) => Object.assign(shop, { readOnly: true }) && proceed());
    expect(await run(id, asked)).toMatch(/^failed: The .* failed/);
    expect(read(order)).not.toEqual(after);
  });
});

describe.each([mockShopify, mockWooCommerce])('shop %#', (mock) => {
  test.each([
    ['cancel', { tracking: '1Z1' }, /Shipping has begun|too late/],
    ['cancel', { cancelled: true }, /cancelled/i],
    ['address', { shipped: true }, /Shipping has begun|too late/],
    ['address', { cancelled: true }, /cancelled/i],
    ['tracking', { cancelled: true }, /cancelled/i],
    ['tracking', { tracking: '1z42' }, /already/],
    ['items', { unpaid: true }, /Nothing is left to refund/],
  ])('%s is refused for an order with %o, when asked for and when run', async (id, state, reason) => {
    const { shop, order } = await shopWith(mock);
    const asked = await propose(id);
    Object.assign(order, state);
    await expect(propose(id)).rejects.toThrow(reason);
    expect(await run(id, asked)).toMatch(/^failed: No /);
    expect(shop.writeRequests).toBe(0);
  });

  test('a cancellation refunds all that is still paid, and restocks', async () => {
    const { shop } = await shopWith(mock);
    shop.refundByHand('1001', '8.00');
    const asked = await propose('cancel');
    expect(asked.preview).toMatchObject({
      title: expect.stringMatching(/with a refund of 140.00 USD$/),
      about: { amount: '140.00 USD' },
    });
    expect(await run('cancel', asked)).toBe('succeeded');
    expect([shop.payouts, shop.restocked]).toEqual([
      [{ order: '1001', amount: '140', currency: 'USD' }],
      { 'APRON-M': 2 },
    ]);
    expect(await recover('cancel', asked)).toBe('succeeded');
  });

  test('a cancellation that keeps the money says so, and one whose refund fails is not done', async () => {
    const { shop } = await shopWith(mock);
    shop.addOrder({ number: '2' });
    const kept = await propose('cancel', { order_id: '2', refund: false });
    expect(kept.preview.warning).toContain('148.00 USD');
    expect(await run('cancel', kept)).toBe('succeeded');
    shop.gateway = 'failed';
    expect((await make('cancel')).card.title).toBe('Cancellation not completed');
    expect(shop.payouts).toEqual([]);
  });

  test.each(['cancel', 'items'])('%s obeys the refund switch and the cap', async (id) => {
    const { shop } = await shopWith(mock);
    const asked = await propose(id);
    await refundCap.set({ USD: 71.99 });
    expect(await run(id, asked)).toContain('cap is 71.99 USD');
    await commands.allowRefunds({ shop: shop.id, refunds: false });
    await expect(propose(id)).rejects.toThrow('Refunds are off');
    expect(shop.writeRequests).toBe(0);
  });

  test.each([false, true])(
    'items are refunded with their tax, and restocked only if asked (shipped: %s)',
    async (shipped) => {
      const { shop } = await shopWith(mock, { shipped });
      expect((await make('items')).result.amount).toBe('72.00 USD');
      await expect(propose('items', { items: [...ONE_APRON, ...ONE_APRON] })).rejects.toThrow('Only 0 of Linen apron');
      await make('items', { restock: false });
      expect([shop.payouts.map(({ amount }) => amount), shop.restocked]).toEqual([['72', '72'], { 'APRON-M': 1 }]);
    },
  );

  test('an item is never guessed', async () => {
    const line = (size: string, total: string) => ({
      name: `Linen apron - ${size}`,
      sku: `APRON-${size}`,
      quantity: 1,
      total,
      tax: '0',
    });
    await shopWith(mock, { items: [line('M', '60.00'), line('XL', '70.00')] });
    await expect(propose('items')).rejects.toThrow('could be several items');
    const named = (item: string) => propose('items', { items: [{ item, quantity: 1 }] });
    await expect(named('apron L')).rejects.toThrow('The items are: Linen apron - M (APRON-M); Linen apron - XL');
    for (const item of ['apron-xl', 'XL apron']) expect((await named(item)).plan.amount).toBe('70.00 USD');
  });

  test('an address shows old and new, and another change to it stops the first', async () => {
    const { order } = await shopWith(mock);
    const asked = await propose('address', { name: 'Ana de Souza', phone: '+15035550100' });
    expect(asked.preview.facts).toContainEqual({
      label: 'Shipping address',
      value: 'Ana de Souza, 9 Elm Street, Salem, OR, 97301, US',
      was: 'Maya Okafor, Okafor Ltd, 12 Mill Road, Unit 4, Portland, OR, 97201, US',
    });
    expect(recordOf(asked.preview.facts).Phone).toBe('+15035550100');
    order.address.line1 = '1 Other Way';
    expect(await run('address', asked)).toContain('(Shipping address)');
    await expect(propose('address', { country: 'UK' })).rejects.toThrow('country code');
    expect((await propose('address', { country: 'GB' })).preview.warning).toContain('another country');
  });

  test('a note keeps the earlier ones, and is not added twice', async () => {
    const { order } = await shopWith(mock);
    order.notes.push('Leave at the door');
    await make('note');
    await expect(propose('note')).rejects.toThrow('already');
    expect(order.notes).toEqual(['Leave at the door', 'Called back']);
  });
});

describe('Shopify', () => {
  test('a cancellation is pending until its job has run', async () => {
    const { shop } = await shopWith(mockShopify);
    const job = { start() {} };
    shop.beforeJob = () => new Promise<void>((start) => Object.assign(job, { start }));
    const asked = await propose('cancel');
    expect(await run('cancel', asked)).toBe('pending');
    job.start();
    expect(await recover('cancel', asked)).toBe('succeeded');
  });

  test('an address that it refuses is failed, though the order comes back', async () => {
    await shopWith(mockShopify);
    expect(await run('address', await propose('address', { postcode: 'none' }))).toMatch(/^failed: .*valid ZIP/);
  });

  test('a note that someone else adds meanwhile is not overwritten', async () => {
    const { order } = await shopWith(mockShopify);
    const asked = await propose('note');
    order.notes.push('Gift');
    expect(await run('note', asked)).toContain('changed while the approval waited');
  });

  test('an exchange is for a variant in stock, of an item that has shipped', async () => {
    const { shop, order } = await shopWith(mockShopify);
    shop.products.push(
      { sku: 'APRON-L', name: 'Linen apron - L', quantity: 3 },
      { sku: 'APRON-S', name: 'Linen apron - S', quantity: 0 },
    );
    const swap = (item: string) => ({ exchange_for: [{ item, quantity: 1 }] });
    await expect(propose('return')).rejects.toThrow('Nothing on this order can be returned');
    order.shipped = true;
    await expect(propose('return', swap('APRON-S'))).rejects.toThrow('Only 0');
    expect((await propose('return', swap('apron L'))).preview.title).toBe('Start an exchange on order #1001');
    expect((await make('return', swap('apron L'))).result).toMatchObject({ status: 'succeeded', id: '#1001-R1' });
    expect([order.returns[0].exchanges, shop.payouts]).toEqual([['APRON-L'], []]);
    shop.lacks.push('read_returns');
    await expect(propose('return')).rejects.toThrow('read_returns');
  });

  test('a return that a dropped connection doubled has its copy cancelled', async () => {
    const { shop, order } = await shopWith(mockShopify, { shipped: true });
    shop.interceptors.push(async (proceed) => (await proceed()) && proceed());
    expect((await make('return')).result).toMatchObject({ status: 'succeeded', id: '#1001-R1' });
    expect(order.returns.map(({ status }) => status)).toEqual(['OPEN', 'CANCELED']);
  });

  test('a doubled return whose first was cancelled in the shop keeps its second', async () => {
    const { shop, order } = await shopWith(mockShopify, { shipped: true });
    shop.interceptors.push(async (proceed) => {
      const second = (await proceed()) && (await proceed());
      order.returns[0].status = 'CANCELED';
      return second;
    });
    expect((await make('return')).result).toMatchObject({ status: 'succeeded', id: '#1001-R2' });
    expect(order.returns.map(({ status }) => status)).toEqual(['CANCELED', 'OPEN']);
  });

  test('in a ticket’s chat, a change to someone else’s order carries a warning', async () => {
    await shopWith(mockShopify);
    const { tool, input } = CASES.cancel;
    const warningFor = async (email) => {
      const tab = { id: 1, ticket: { key: 'k', subject: '', sender: { email } } };
      return (await tool.propose({ order_id: '1001', ...input }, { ...context(), tab })).preview.warning ?? '';
    };
    expect(await warningFor('sam@example.com')).toContain('not the buyer');
    expect(await warningFor('Maya@example.com')).not.toContain('not the buyer');
  });

  test('a copy that Shopify will not cancel is named', async () => {
    const { shop, order } = await shopWith(mockShopify, { shipped: true });
    shop.interceptors.push(async (proceed) => {
      const second = (await proceed()) && (await proceed());
      order.returns[1].status = 'CLOSED';
      return second;
    });
    expect((await make('return')).card.notes).toEqual([expect.stringContaining('Cancel #1001-R2')]);
  });

  test('tracking goes on a shipment that lacks it, warns if it ships the order, and replaces none', async () => {
    const { order } = await shopWith(mockShopify);
    expect((await propose('tracking')).preview.warning).toContain('marks the items as shipped');
    order.shipped = true;
    expect((await propose('tracking')).preview.warning).toBeUndefined();
    await make('tracking');
    await expect(propose('tracking', { tracking_number: '1Z43' })).rejects.toThrow('No shipment');
    expect(order.tracking).toBe('1Z42');
  });
});

describe('WooCommerce', () => {
  test('a line refunded one by one adds up to what was paid', async () => {
    const { shop } = await shopWith(mockWooCommerce, {
      items: [{ name: 'Apron', sku: 'A', quantity: 3, total: '10.00', tax: '2.00' }],
    });
    for (let count = 0; count < 3; count++) await make('items');
    expect(shop.payouts.map(({ amount }) => amount)).toEqual(['4', '4', '4']);
  });

  test('a total that changes with the address is reported', async () => {
    await shopWith(mockWooCommerce);
    expect((await make('address', { country: 'CH' })).result.notes).toEqual([
      expect.stringContaining('124.00 USD, not 148.00 USD'),
    ]);
  });

  test('a note stays text', async () => {
    const { order } = await shopWith(mockWooCommerce);
    const asked = await propose('note', { note: '<a href=x>C:\\new</a> & co' });
    await run('note', asked);
    expect(order.notes).toEqual(['&lt;a href=x&gt;C:&#092;new&lt;/a&gt; &amp; co']);
    expect(await recover('note', asked)).toBe('succeeded');
  });

  test('tracking needs its extension', async () => {
    (await shopWith(mockWooCommerce)).shop.tracksShipments = false;
    await expect(propose('tracking')).rejects.toThrow('Shipment Tracking extension');
  });
});

test('Stripe cancels no captured payment, and is not asked about changes that it lacks', async () => {
  await shopWith(mockStripe);
  await expect(propose('cancel')).rejects.toThrow('authorised and not captured');
  await shopWith(mockShopify);
  expect((await propose('address')).plan.shop).toBe('shopify');
});

test('WooCommerce’s cancellation that is cut off before its refund says so', async () => {
  const { shop } = await shopWith(mockWooCommerce, CASES.cancel.seed);
  shop.interceptors.push(loseAnswer);
  const asked = await propose('cancel');
  expect(await run('cancel', asked)).toMatch(/^unknown/);
  expect(await recover('cancel', asked)).toBe('incomplete');
  expect(shop.payouts).toEqual([]);
});
