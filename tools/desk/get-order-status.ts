import * as z from 'zod/mini';
import { readTool, ToolError } from '../../src/agent/tool';
import { connectedShops } from '../../src/services/shops/connected';
import { ordersNumbered, ordersOfPerson, ordersOutput } from '../../src/services/shops/orders';
import type { Person } from '../../src/services/shops/person';

/** A person who was given in place of an order number. */
function personIn(text: string): Person | undefined {
  if (text.includes('@')) return { email: text };
  if (/^\s*(\+|\(\d)[\d\s().-]+$/.test(text)) return { phone: text };
  return /^\s*(?!order\b)\p{L}[\p{L}\p{M}'’.,-]*(\s+[\p{L}\p{M}'’.-]+)+\s*$/iu.test(text) ? { name: text } : undefined;
}

const text = z.optional(z.string());

export default readTool({
  name: 'get_order_status',
  description:
    "An order's status, payment, items and tracking from the connected shops, by its number or payment id. With no number, a customer's latest orders by email, else phone, else full name.",
  input: z.object({ order_id: text, email: text, phone: text, name: text }),
  isAvailable: async () => (await connectedShops()).length > 0,
  async run({ order_id = '', ...given }, { signal }) {
    const person = order_id.trim() ? personIn(order_id) : given;
    if (!person) return ordersOutput(await ordersNumbered(order_id, signal));
    const orders = await ordersOfPerson(person, signal);
    if (orders.shops.length) return ordersOutput(orders);
    throw new ToolError(
      orders.notes.join(' ') || 'No order number, email, phone number or name was given.',
      orders.grants,
    );
  },
});
