// One ticket of a queue: opened out of sight, judged by a job, and left with a draft in a chat of its own.

import type { Entry } from '../../agent/log';
import { madeCalls } from '../../agent/look-ahead';
import { situation } from '../../agent/situation';
import { type ToolContext, ToolError } from '../../agent/tool';
import { fold } from '../../page/lexicon/fold';
import { STATUS_WORD } from '../../page/lexicon/words';
import type { BoundTab, TriageRow } from '../../shared/card';
import { pause } from '../../shared/pause';
import { clip } from '../../shared/text';
import { appendEntries } from '../../store/chats';
import { isToolAllowed } from '../../store/policy/tools';
import { standingInstructions } from '../../store/settings/chat';
import { DRAFT_A_REPLY } from '../../store/settings/prompts';
import { idOfTicket, newChatId, ticketName } from '../../store/ticket-chats';
import { bounded } from '../order-pages/bounded';
import type { SpareTabs } from '../order-pages/spare-tab';
import { ticketIn } from './binding';
import { boundTicketOf, type Ticket } from './in-tab';
import { findOrders, type TicketOrder } from './orders';
import { isInDoubt, ordersOutput } from './orders-output';
import { POLICY_QUERY, policyFor } from './policy';
import { ticketOutput } from './reading';
import type { Sources } from './sources';

const DRAW_MS = 8000;
const POLL_MS = 150;
/** Tickets wait their turn at a site's search. */
const ORDERS_MS = 90_000;
const CELL_LIMIT = 120;

const TASK = `Triage one support ticket. It follows, with its orders and any policy. Answer in just this form:
Intent: what the sender wants, in a few words
Next step: what the agent should do, in a few words

The reply to the sender, in their language and ready to send.`;

const HEAD_LINE = /^[\s*]*(Intent|Next step)[\s*]*:[\s*]*(.*)$/gim;

async function openTicket(url: string, spare: SpareTabs, signal: AbortSignal): Promise<[BoundTab, Ticket]> {
  const { tab } = await spare.open(url, 0, signal);
  try {
    let ticket = await ticketIn(tab);
    for (
      const start = Date.now();
      !ticket?.messages.length && Date.now() - start < DRAW_MS;
      ticket = await ticketIn(tab)
    )
      await pause(POLL_MS);
    if (!ticket) throw new ToolError('Its page showed no ticket.');
    return [{ ...tab, ticket: boundTicketOf(ticket) }, ticket];
  } finally {
    await spare.close(tab.id);
  }
}

/** From the order itself, never from the job. */
function stateOf({ order, tie }: TicketOrder): string {
  if (tie === 'stranger') return 'The sender is not the buyer';
  const states = order.facts.filter(({ label }) => STATUS_WORD.test(fold(label))).map(({ value }) => value);
  return [...new Set(states)].join(', ');
}

export async function triageTicket(
  url: string,
  sources: Sources,
  { runJob, signal }: Pick<Required<ToolContext>, 'runJob' | 'signal'>,
): Promise<TriageRow> {
  const [tab, ticket] = await openTicket(url, sources.spare, signal);
  const late = AbortSignal.any([signal, AbortSignal.timeout(ORDERS_MS)]);
  const [orders, policy, instructions] = await Promise.all([
    bounded(findOrders(ticket, sources, late), late),
    isToolAllowed('search_internal_documents').then((isAllowed) => (isAllowed ? policyFor(ticket) : undefined)),
    standingInstructions.get(),
  ]);
  const given = madeCalls([
    { name: 'read_ticket', input: {}, output: ticketOutput(ticket) },
    { name: 'find_ticket_orders', input: {}, output: ordersOutput(orders) },
    ...(policy ? [{ name: 'search_internal_documents', input: POLICY_QUERY, output: policy }] : []),
  ]);
  const [first] = orders.found;
  const row: TriageRow = {
    name: ticketName(ticket),
    href: url,
    order: first ? first.order.title + (isInDoubt(first) ? ' (buyer unconfirmed)' : '') : 'None found',
    state: first ? stateOf(first) : clip(orders.doubts[0] ?? '', CELL_LIMIT),
  };

  const task = [TASK, instructions.trim() && `The user's standing instructions:\n${instructions}`].join('\n\n');
  const { state, answer } = await runJob(task.trim(), () => {}, given);
  if (state !== 'done') return { ...row, error: answer };
  const head = new Map([...answer.matchAll(HEAD_LINE)].map(([, name = '', value = '']) => [fold(name), value]));
  const draft = answer.replace(HEAD_LINE, '').trim();
  const cell = (name: string): string => clip(head.get(name) ?? '', CELL_LIMIT);
  const judged = { ...row, intent: cell('intent'), next: cell('next step') };
  if (!draft) return { ...judged, error: 'The worker wrote no draft.' };

  const { text } = DRAFT_A_REPLY;
  const turn: Entry[] = [
    { kind: 'user', text, tab, content: [{ type: 'text', text }, situation(tab)] },
    ...given,
    { kind: 'assistant', content: [{ type: 'text', text: draft }] },
    { kind: 'end' },
  ];
  await appendEntries(newChatId(await idOfTicket(ticket)), turn);
  return judged;
}
