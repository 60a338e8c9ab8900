import * as z from 'zod/mini';
import { readTool } from '../../src/agent/tool';
import { ownTicket, ticketOutput } from '../../src/desk/tickets/reading';

export default readTool({
  name: 'read_ticket',
  description: 'The open ticket: its sender, its messages, and what the user has typed in its reply box.',
  input: z.object({}),
  isForTickets: true,
  run: async (_, { tab }) => ticketOutput(await ownTicket(tab)),
  async lookAhead(_, { tab, isOpening }) {
    const ticket = await ownTicket(tab, 0);
    const mustWait = isOpening && ticket.messages.length === 0;
    return [{ input: {}, output: mustWait ? undefined : ticketOutput(ticket), isOnlyNews: !isOpening }];
  },
});
