import * as z from 'zod/mini';
import type { Fact } from '../../src/agent/card';
import { readTool } from '../../src/agent/tool';
import { carrierLink } from '../../src/page/records/carriers';
import { recordOf } from '../../src/services/facts';
import { askShops, connectedShops } from '../../src/services/shops/connected';
import { exactOrders, notFound, orderNumber } from '../../src/services/shops/orders';
import type { Shop, ShopRecord } from '../../src/services/shops/shop';

/** A shop often knows the number and the carrier, but no address. */
function withCarrierLink(fact: Fact): Fact {
  const link = fact.label === 'Tracking' && !fact.href && carrierLink(fact.label, fact.value, fact.note ?? '');
  return link ? { ...fact, href: link.href } : fact;
}

async function describeOrders(api: Shop, number: string, signal: AbortSignal): Promise<ShopRecord[]> {
  const records: ShopRecord[] = [];
  for (const order of await exactOrders(api, number, signal)) {
    const record = await api.describeOrder(order.id, signal);
    records.push({ title: order.number, ...record, facts: record.facts.map(withCarrierLink) });
  }
  return records;
}

export default readTool({
  name: 'get_order_status',
  description: "An order's status, payment, items and tracking from the connected shops, by its number or payment id.",
  input: z.object({ order_id: z.string() }),
  isAvailable: async () => (await connectedShops()).length > 0,
  async run({ order_id }, { signal }) {
    const number = orderNumber(order_id);
    const answers = await askShops(
      await connectedShops(),
      (api, limited) => describeOrders(api, number, limited),
      signal,
    );
    const { found, searched, failures, grants } = answers;
    const { summary, notes: hints } = found.length
      ? { summary: found.length === 1 ? '1 order found' : `${found.length} orders have this number`, notes: [] }
      : notFound(number, answers);
    const notes = [...failures, ...hints];
    return {
      result: {
        status: ['not_found', 'found'][found.length] ?? 'multiple',
        orders: found.map(({ shop, item }) => ({ Order: item.title, Shop: shop.name, ...recordOf(item.facts) })),
        searched: { shops: searched.map(({ name }) => name), complete: failures.length === 0 },
        ...(notes.length > 0 && { notes }),
      },
      card: {
        type: 'orders',
        orders: found.map(({ shop, item: { title, facts, href } }) => ({
          title,
          facts,
          source: { name: shop.name, href },
        })),
        summary,
        notes,
      },
      grants,
    };
  },
});
