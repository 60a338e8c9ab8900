import * as z from 'zod/mini';
import { readTool, ToolError, type ToolOutput } from '../../src/agent/tool';
import { screened } from '../../src/desk/tickets/screening';
import { recordOf } from '../../src/services/output/facts';
import { connectedShops } from '../../src/services/shops/connected';
import { ordersNumbered, ordersOfPerson, type ShopOrders } from '../../src/services/shops/orders';
import type { Person } from '../../src/services/shops/person';
import type { BoundTab } from '../../src/shared/card';

/** A person who was given in place of an order number. */
function personIn(text: string): Person | undefined {
  if (text.includes('@')) return { email: text };
  if (/^\s*(\+|\(\d)[\d\s().-]+$/.test(text)) return { phone: text };
  return /^\s*(?!order\b)\p{L}[\p{L}\p{M}'’.,-]*(\s+[\p{L}\p{M}'’.-]+)+\s*$/iu.test(text) ? { name: text } : undefined;
}

function toOutput(answer: ShopOrders, tab: BoundTab | undefined): ToolOutput {
  const { found, by, summary, shops, complete, grants } = answer;
  const orders = found.map(({ order }) => order);
  const { told, warnings, notes: cautions } = screened(orders, tab);
  const notes = [...cautions, ...answer.notes];
  return {
    result: {
      status: ['not_found', 'found'][orders.length] ?? 'multiple',
      ...(by && { summary }),
      orders: told.map(({ title, source, facts }) => ({ Order: title, Shop: source?.name, ...recordOf(facts) })),
      searched: { shops, complete },
      ...(notes.length > 0 && { notes }),
    },
    card: { type: 'orders', orders, summary, notes, ...(warnings.length > 0 && { warnings }) },
    grants,
  };
}

const text = z.optional(z.string());

export default readTool({
  name: 'get_order_status',
  description:
    "An order's status, payment, items and tracking from the connected shops, by its number or payment id. With no number, a customer's latest orders by email, else phone, else full name.",
  input: z.object({ order_id: text, email: text, phone: text, name: text }),
  isAvailable: async () => (await connectedShops()).length > 0,
  async run({ order_id = '', ...given }, { signal, tab }) {
    const person = order_id.trim() ? personIn(order_id) : given;
    if (!person) return toOutput(await ordersNumbered(order_id, signal), tab);
    const orders = await ordersOfPerson(person, signal);
    if (orders.shops.length) return toOutput(orders, tab);
    throw new ToolError(
      orders.notes.join(' ') || 'No order number, email, phone number or name was given.',
      orders.grants,
    );
  },
});
