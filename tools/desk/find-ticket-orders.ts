import * as z from 'zod/mini';
import { readTool } from '../../src/agent/tool';
import { ordersOutput } from '../../src/desk/tickets/orders-output';
import { ownTicket } from '../../src/desk/tickets/reading';
import { ordersOf, SEARCH_MS } from '../../src/desk/tickets/recent-orders';

export default readTool({
  name: 'find_ticket_orders',
  description: 'The orders that the open ticket names and its sender’s others, from saved order pages and shops.',
  input: z.object({}),
  isForTickets: true,
  timeLimitMs: 2 * SEARCH_MS,
  run: async (_, { tab, isAhead = false }) => ordersOutput(await ordersOf(await ownTicket(tab), isAhead)),
  lookAhead: async (_, { isOpening }) => (isOpening ? [{ input: {} }] : []),
});
