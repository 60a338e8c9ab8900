import * as z from 'zod/mini';
import { readTool } from '../../src/agent/tool';
import { ASKS_FOR_SHIFT, shiftOutput } from '../../src/desk/shift';

const ifAsked = (text: string): { hours?: number }[] => (ASKS_FOR_SHIFT.test(text) ? [{}] : []);

export default readTool({
  name: 'summarise_shift',
  description: "The user's work today, or in the last hours.",
  input: z.object({ hours: z.optional(z.number()) }),
  run({ hours = 0 }, { tab }) {
    const start = hours > 0 ? Math.max(0, Date.now() - hours * 3_600_000) : new Date().setHours(0, 0, 0, 0);
    // With no tab, this may be a job that drafts for a ticket.
    return shiftOutput(start, tab !== undefined && !tab.ticket);
  },
  lookAhead: async (text) => ifAsked(text).map((input) => ({ input })),
  directInput: ifAsked,
});
