import pLimit from 'p-limit';
import * as z from 'zod/mini';
import { readTool, ToolError } from '../../src/agent/tool';
import { SignedOutError } from '../../src/desk/order-pages/spare-tab';
import { EXPIRED } from '../../src/desk/order-pages/visit';
import { readQueue } from '../../src/desk/tickets/in-tab';
import { withSources } from '../../src/desk/tickets/sources';
import { triageTicket } from '../../src/desk/tickets/triage';
import type { TriageRow } from '../../src/shared/card';
import { messageOf } from '../../src/shared/text';
import { hasGrant } from '../../src/store/grants';
import { ticketName } from '../../src/store/ticket-chats';
import { requireTab } from '../../src/tabs/access';

const AT_ONCE = 6;
const MOST_TICKETS = 50;

export default readTool({
  name: 'triage_tickets',
  description: 'Triage the page’s list of tickets, and draft a reply to each.',
  input: z.object({}),
  isForTickets: false,
  timeLimitMs: 10 * 60_000,
  startsJobs: true,
  async run(_, { tab, signal, runJob, progress }) {
    if (!runJob) throw new ToolError('Workers cannot triage.');
    const queue = await requireTab(tab);
    const listed = (await readQueue(queue)).filter(({ url }) => URL.parse(url)?.origin === queue.origin);
    if (listed.length === 0) throw new ToolError('This page shows no list of tickets with links to them.');
    if (!(await hasGrant([queue.origin])))
      throw new ToolError('Tabclerk needs access to this site to open its tickets in the background.', [queue.origin]);

    const rows = listed.slice(0, MOST_TICKETS).map((each): TriageRow => ({ name: ticketName(each), href: each.url }));
    let finished = 0;
    const show = (): void => progress(`${finished} of ${rows.length} done`, { type: 'triage', rows });
    show();
    await withSources(signal, (sources) =>
      pLimit(AT_ONCE).map(rows, async (row, at) => {
        rows[at] = await triageTicket(row.href, sources, { runJob, signal }).catch((error: unknown) => ({
          ...row,
          error: error instanceof SignedOutError ? EXPIRED : messageOf(error),
        }));
        finished += 1;
        show();
      }),
    );
    const failed = rows.filter(({ error }) => error).length;
    const notes = [
      ...(listed.length > rows.length ? [`Only the first ${rows.length} of ${listed.length} were triaged.`] : []),
      'Nothing was sent or changed. Open a ticket to see its draft.',
    ];
    // The rows stay out of the result: this chat is no one customer's.
    return { result: { drafted: rows.length - failed, failed, notes }, card: { type: 'triage', rows, notes } };
  },
});
