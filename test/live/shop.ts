import assert from 'node:assert/strict';
import * as z from 'zod/mini';
import { ToolError } from '../../src/agent/tool';
import shops from '../../src/background/commands/shops';
import { ServiceError } from '../../src/services/http/request';
import { connectedShops } from '../../src/services/shops/connected';
import { exactOrders, orderNumber, ordersNumbered, ordersOfPerson } from '../../src/services/shops/orders';
import { askShopify } from '../../src/services/shops/shopify-api';
import {
  type Credentials,
  getConnection,
  refundCap,
  SHOP_CHANGES,
  type ShopId,
  shopChanges,
} from '../../src/store/settings/shops';
import note from '../../tools/desk/add-order-note';
import tracking from '../../tools/desk/add-tracking-number';
import cancel from '../../tools/desk/cancel-order';
import address from '../../tools/desk/change-shipping-address';
import refund from '../../tools/desk/issue-refund';
import items from '../../tools/desk/refund-items';
import returns from '../../tools/desk/start-return';

const { commands } = shops;
const reason = 'Live check of Tabclerk';

export const context = () => ({
  signal: AbortSignal.timeout(90_000),
  progress() {},
  tab: undefined,
  attachedTabs: [],
  idempotencyKey: crypto.randomUUID(),
});

async function isDevelopmentStore(): Promise<boolean> {
  const data = z.object({ shop: z.object({ plan: z.object({ partnerDevelopment: z.boolean() }) }) });
  const query = '{ shop { plan { partnerDevelopment } } }';
  return (await askShopify(await getConnection('shopify'), query, {}, data, context().signal)).shop.plan
    .partnerDevelopment;
}

/** Runs each change's reads, and sends none. The order's state may rule a change out, but the shop must answer. */
async function draftChanges(shop: ShopId, order_id: string, item: string): Promise<string> {
  const one = [{ item, quantity: 1 }];
  const calls = {
    cancel: [cancel, { refund: false, reason }],
    address: [address, { line1: '1 Check Street', city: 'Salem', region: 'OR', postcode: '97301', country: 'US' }],
    items: [items, { items: one, restock: true, reason }],
    return: [returns, { items: one, reason }],
    note: [note, { note: reason }],
    tracking: [tracking, { tracking_number: 'CHECK1', carrier: 'UPS' }],
  } as const;
  await shopChanges.set(SHOP_CHANGES);
  const states: string[] = [];
  for (const change of SHOP_CHANGES[shop]) {
    const [tool, input] = calls[change];
    const state = await tool.propose({ order_id, ...input } as never, context()).then(
      () => 'drafted',
      (error) => {
        if (error instanceof ServiceError || !(error instanceof ToolError)) throw error;
        return `ruled out (${error.message})`;
      },
    );
    states.push(`${change} ${state}`);
  }
  return states.join('; ');
}

async function refundOne(order_id: string, currency: string): Promise<string> {
  const { plan } = await refund.propose({ order_id, amount: '1', currency, reason }, context());
  const once = context();
  const [sent, found] = [await refund.run(plan, once), await refund.recover(plan, once)].map(
    (output) => Object(output).result,
  );
  assert.equal(found.refund_id, sent.refund_id, 'The refund was not found again by its key.');
  return `refunded ${sent.amount} (${sent.status})`;
}

/** Money moves only where the shop proves that it is not real: WooCommerce cannot, so nothing is changed there. */
export async function checkShop(shop: ShopId, credentials: Credentials, typed: string): Promise<string> {
  const warnings = await commands.connect({ shop, ...credentials });
  try {
    assert(
      shop !== 'shopify' || (await isDevelopmentStore()),
      'This is not a development store, so it was left alone.',
    );
    const { signal } = context();
    const { found } = await ordersNumbered(typed, signal);
    assert.equal(found.length, 1, `${found.length} orders have the number ${typed}.`);
    const [{ order, buyer }] = found;
    const theirs = await ordersOfPerson({ email: buyer.email }, signal);
    assert(theirs.by || shop === 'stripe', `No order was found by its buyer's email. ${theirs.notes.join(' ')}`);

    const [{ api }] = await connectedShops();
    const [{ id }] = await exactOrders(api, orderNumber(typed), signal);
    const { currency } = await api.getPayment(id, signal);
    await commands.allowRefunds({ shop, refunds: true });
    await refundCap.set({ [currency]: 1e9 });
    const item = /× ([^,(]+)/.exec(order.facts.find(({ label }) => label === 'Items')?.value ?? '')?.[1] ?? '';
    return [
      `found ${order.title}, and ${theirs.found.length} by email`,
      await draftChanges(shop, typed, item.trim()),
      shop === 'woocommerce' ? 'no change was sent' : await refundOne(typed, currency),
      ...warnings,
    ].join('; ');
  } finally {
    await commands.disconnect(shop);
  }
}
