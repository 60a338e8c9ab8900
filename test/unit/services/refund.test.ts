// biome-ignore-all assist/source/organizeImports: the set-up must come before what it mocks
import { context, hosts, hurry } from './setup';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { recordOf } from '../../../src/services/output/facts';
import { saveAction } from '../../../src/store/actions';
import { getConnection, refundCap, setConnection } from '../../../src/store/settings/shops';
import tool from '../../../tools/desk/issue-refund';
import { mockShopify, mockStripe, mockWooCommerce, SHOP_MOCKS } from '../../mocks/shops';
import { withNotices } from '../../mocks/shops/woocommerce';
import { commands, connect, loseAnswer, outcome } from './connect';

const KEY = '7b0e4f0c-52b1-4a53-9d55-0f6d1c1f3a10';
const ONE_PAYOUT = [{ order: '1001', amount: '19.99', currency: 'USD' }];

const propose = (input = {}) =>
  tool.propose({ order_id: '#1001', amount: 19.99, currency: 'usd', reason: 'Arrived torn', ...input }, context());
const plan = async (input = {}) => JSON.parse(JSON.stringify((await propose(input)).plan));

const run = (approved, key = KEY) => outcome(tool.run(approved, context(key)));
const recover = (approved) => outcome(tool.recover(approved, context(KEY)));

beforeEach(async () => {
  await refundCap.set({ USD: 100, JPY: 5000, ISK: 5000, KWD: 50, HUF: 5000 });
  hurry();
});

describe.each(Object.entries(SHOP_MOCKS))('%s', (name, mock) => {
  let shop: ReturnType<typeof mock>;
  beforeEach(async () => {
    shop = await connect(mock());
    shop.addOrder({ number: '1001' });
    shop.addOrder({ number: '10011', name: 'Someone Else' });
  });

  test('the approval shows what the shop says, and only running pays', async () => {
    shop.refundByHand('1001', '8.00');
    const { plan, preview, waiver } = await propose();
    expect(recordOf(preview.facts)).toMatchObject({
      Amount: '19.99 USD',
      Customer: 'Maya Okafor, maya@example.com',
      'Already refunded': '8.00 USD',
      Refundable: '140.00 USD (120.01 USD after this)',
    });
    expect(waiver).toBeUndefined();
    expect(JSON.stringify(plan)).not.toContain(shop.credentials.secret);
    expect(shop.writeRequests).toBe(0);
    expect(await run(plan)).toBe('succeeded');
    expect(shop.payouts).toEqual(ONE_PAYOUT);
  });

  test.each([
    ['JPY', '1480', '480'],
    ['ISK', '1480', '480'],
    ['HUF', '1480.00', '480.5'],
    ['KWD', '14.800', '4.81'],
    ['USD', '1.15', '1.15'],
  ])('an amount in %s is exact', async (currency, total, amount) => {
    shop.addOrder({ number: '2002', currency, total });
    expect(await run(await plan({ order_id: '2002', currency, amount }))).toBe('succeeded');
    expect(shop.payouts).toEqual([{ order: '2002', amount, currency }]);
  });

  test('what may not be refunded is refused before the user is asked', async () => {
    shop.addOrder({ number: '2', currency: 'EUR' });
    shop.addOrder({ number: '3', currency: 'JPY', total: '1480' });
    shop.addOrder({ number: '4', unpaid: true });
    for (const [input, reason] of [
      [{ amount: 100.01 }, 'cap is 100.00 USD'],
      [{ amount: 148.01 }, 'Only 148.00 USD'],
      [{ amount: 0 }, 'more than zero'],
      [{ amount: -5 }, 'more than zero'],
      [{ amount: '19.999' }, 'never rounded'],
      [{ amount: '19,99' }, 'not a plain amount'],
      [{ currency: 'EUR' }, 'paid in USD'],
      [{ order_id: '100' }, 'No order 100'],
      [{ order_id: '2', currency: 'EUR' }, 'No refund cap is set for EUR'],
      [{ order_id: '3', currency: 'JPY', amount: 10.5 }, 'never rounded'],
      [{ order_id: '4' }, 'Nothing is left to refund'],
    ] as const) {
      await expect(propose(input)).rejects.toThrow(reason);
    }
  });

  test('several refunds cannot add up past the cap, even while one is pending', async () => {
    shop.gateway = 'pending';
    await run(await plan({ amount: 60 }));
    await expect(propose({ amount: 40.01 })).rejects.toThrow('60.00 USD has been refunded');
    expect((await plan({ amount: 40 })).amount).toBe('40.00 USD');
  });

  test.each([
    ['the switch', () => commands.allowRefunds({ shop: shop.id, refunds: false }), 'Refunds are off'],
    ['the cap', () => refundCap.set({ USD: 10 }), 'cap is 10.00 USD'],
    ['the order', () => shop.refundByHand('1001', '19.99'), 'Already refunded'],
    [
      'the shop',
      async () => setConnection(shop.id, { ...(await getConnection(shop.id)), address: 'https://other.test' }),
      'no longer connected',
    ],
    ['the network', () => hosts.clear(), 'No refund was sent'],
  ])('nothing is sent if %s changes after the user is asked', async (_, change, reason) => {
    const approved = await plan();
    await change();
    expect(await run(approved)).toMatch(new RegExp(`^failed: .*${reason}`));
    expect(shop.writeRequests).toBe(0);
  });

  test('a refund that version 0.1.0 left waiting or under way is made once', async () => {
    const { asked, request, facts, ...where } = await plan();
    const flat = { ...where, ...request, refundedBefore: '0' };
    expect([await run(flat), await recover(flat)]).toEqual(['succeeded', 'succeeded']);
    expect(await run(flat, crypto.randomUUID())).toMatch(/^failed: .*Already refunded/);
    expect(shop.payouts).toEqual(ONE_PAYOUT);
  });

  test('two chats that approve the same refund at once pay once', async () => {
    const [first, second] = [await plan(), await plan()];
    expect(await Promise.all([run(first), run(second, crypto.randomUUID())])).toEqual([
      'succeeded',
      expect.stringContaining('Already refunded'),
    ]);
    expect(shop.payouts).toEqual(ONE_PAYOUT);
  });

  test.each([{ gateway: 'failed' }, { readOnly: true }])('with %o it is reported as failed', async (fault) => {
    Object.assign(shop, fault);
    expect(await run(await plan())).toMatch(/^failed: The refund failed/);
    expect(shop.payouts).toEqual([]);
  });

  test.each([
    ['is lost', loseAnswer],
    [
      'is a gateway time-out',
      async (proceed) => (await proceed()) && new Response('<h1>Timed out</h1>', { status: 504 }),
    ],
    ['is unreadable', async (proceed) => new Response(`Warning: ${await (await proceed()).text()}`)],
  ])('when the answer %s, the refund is found by its tag, though the key has expired', async (_, interceptor) => {
    shop.interceptors.push(interceptor);
    const approved = await plan();
    expect(await run(approved)).toMatch(/^unknown/);
    shop.keys.clear();
    expect(await recover(approved)).toBe('succeeded');
    expect([shop.writeRequests, shop.payouts]).toEqual([1, ONE_PAYOUT]);
  });

  test('a request that the browser silently repeats pays once', async () => {
    shop.interceptors.push(async (proceed) => (await proceed()) && proceed());
    const approved = await plan();
    expect(await run(approved)).not.toMatch(/^failed/);
    expect(await recover(approved)).toBe('succeeded');
    expect(shop.payouts).toEqual(ONE_PAYOUT);
  });

  test('a refund that the shop is still making is not made again, nor called failed', async () => {
    let finish: (value?: unknown) => void;
    const atGateway = new Promise<void>((reached) => {
      shop.duringRefund = () =>
        new Promise((resolve) => {
          finish = resolve;
          reached();
        });
    });
    shop.interceptors.push((proceed) => Promise.race([proceed(), atGateway.then(Response.error)]));
    const approved = await plan();
    expect(await run(approved)).toMatch(/^unknown/);
    expect(await recover(approved)).toMatch(/^unknown/);
    const recovering = recover(approved);
    setTimeout(finish, 1000);
    expect(await recovering).toBe('succeeded');
    expect(shop.payouts).toEqual(ONE_PAYOUT);
  });

  test('a request that never arrived is sent again only under a live idempotency key', async () => {
    shop.interceptors.push(() => Response.error());
    const approved = await plan();
    expect(await run(approved)).toMatch(/^unknown/);
    expect(await recover({ ...approved, proposedAt: Date.now() - 23.5 * 3_600_000 })).toMatch(
      /^unknown: .*not sent again/,
    );
    expect(shop.writeRequests).toBe(1);
    expect(await recover(approved)).toMatch(name === 'WooCommerce' ? /^unknown/ : /^succeeded/);
    expect(shop.payouts).toEqual(name === 'WooCommerce' ? [] : ONE_PAYOUT);
  });

  test('recovery that cannot see the shop says unknown, and the next approval warns of it', async () => {
    const { plan: approved, preview } = await propose();
    await commands.disconnect(shop.id);
    expect(await recover(approved)).toMatch(/^unknown/);
    await saveAction({
      id: KEY,
      at: 1,
      chatId: 'c',
      tool: tool.name,
      approval: 'asked',
      preview,
      outcome: 'unknown',
      detail: '',
    });
    await connect(shop);
    expect((await propose()).preview.warning).toContain('Refund 19.99 USD');
    expect((await propose({ order_id: '10011' })).preview.warning).toBeUndefined();
  });
});

test.each([mockShopify, mockStripe])('a pending refund is not reported as done (%#)', async (mock) => {
  const shop = await connect(Object.assign(mock(), { gateway: 'pending' }));
  shop.addOrder({ number: '1001' });
  const approved = await plan();
  expect(await tool.run(approved, context(KEY))).toMatchObject({
    result: { status: 'pending' },
    card: { title: 'Refund pending' },
  });
  expect(await recover(approved)).toBe('pending');
});

test('an order in several shops is never guessed, nor one that a silent shop may hold', async () => {
  const [shopify, woo] = [await connect(mockShopify(), { refunds: false }), await connect(mockWooCommerce())];
  for (const shop of [shopify, woo]) shop.addOrder({ number: '1001' });
  await expect(propose()).rejects.toMatchObject({
    message: 'Several orders match 1001, in Shopify and WooCommerce.',
    advice: expect.stringMatching(/shopify.*woocommerce/),
  });
  await expect(propose({ shop: 'shopify' })).rejects.toThrow('Refunds are off for Shopify');
  hosts.delete(shopify.host);
  await expect(propose()).rejects.toThrow('Shopify was not searched');
  expect(await run(await plan({ shop: 'woocommerce' }))).toBe('succeeded');
  expect([shopify.payouts, woo.payouts]).toEqual([[], ONE_PAYOUT]);
});

test('Shopify splits a refund over its payments, and half paid is not done', async () => {
  const shop = await connect(mockShopify());
  shop.addOrder({ number: '1001', giftCard: '15.00' });
  const { plan: approved, preview } = await propose();
  expect(recordOf(preview.facts)['Back to']).toBe('Gift card (15.00 USD); Shopify Payments (4.99 USD)');
  shop.duringRefund = async () => shop.payouts.length && Object.assign(shop, { gateway: 'failed' });
  expect(await run(approved)).toBe('incomplete');
});

test('Shopify repeats a refund that it throttled or whose token expired', async () => {
  const shop = await connect(mockShopify());
  shop.addOrder({ number: '1001' });
  shop.interceptors.push((proceed) => {
    shop.tokens.clear();
    shop.throttled = 1;
    return proceed();
  });
  expect(await run(await plan())).toBe('succeeded');
  expect([shop.writeRequests, shop.payouts]).toEqual([3, ONE_PAYOUT]);
});

test('a payment that no gateway can return is never marked as refunded', async () => {
  const [shopify, woo] = [await connect(mockShopify()), await connect(mockWooCommerce())];
  for (const shop of [shopify, woo]) shop.addOrder({ number: '1001', manual: true });
  await expect(propose({ shop: 'shopify' })).rejects.toThrow('by hand');
  await expect(propose({ shop: 'woocommerce' })).rejects.toThrow('by hand');
});

test('WooCommerce pays once when a signed read comes between a refund and its silent repeat', async () => {
  const shop = await connect(Object.assign(mockWooCommerce(), { dropsAuthorization: true }));
  shop.addOrder({ number: '1001' });
  vi.spyOn(Date, 'now').mockReturnValue(Date.now());
  onTestFinished(() => void vi.restoreAllMocks());
  shop.interceptors.push(async (proceed) => (await proceed()) && (await propose()) && proceed());
  await run(await plan());
  expect(shop.payouts).toEqual(ONE_PAYOUT);
});

test('Stripe refunds the payment that went through, not an attempt that was declined', async () => {
  const shop = await connect(mockStripe());
  shop.addOrder({ number: '1001', declined: true });
  shop.addOrder({ number: '1001' });
  expect((await plan()).orderId).toBe('ch_Mock2');
  await expect(propose({ order_id: 'pi_Mock1' })).rejects.toThrow('Nothing is left to refund');
});

test('a WooCommerce refund keeps its outcome after a PHP notice', async () => {
  const shop = await connect(mockWooCommerce());
  shop.addOrder({ number: '1001' });
  hosts.set(shop.host, withNotices(shop.handle));
  expect(await run(await plan())).toBe('succeeded');
  shop.gateway = 'failed';
  expect(await run(await plan(), crypto.randomUUID())).toMatch(/^failed/);
  expect(shop.payouts).toEqual(ONE_PAYOUT);
});
