import { lastOf } from '../agent/log';
import type { ToolOutput } from '../agent/tool';
import { formatMoney, sum } from '../services/money/amounts';
import type { Fact } from '../shared/card';
import { isDone, outcomeOf, sentenceOf, subjectOf, ticketOf } from '../store/action-words';
import { listActions } from '../store/actions';
import { listChats } from '../store/chat-list';
import { readEntries } from '../store/chats';
import type { Action } from '../store/database';

export const ASKS_FOR_SHIFT = /\bsum(mari[sz]e|mary of| up) my (shift|day)\b/i;

const REFUNDING = ['issue_refund', 'refund_items', 'cancel_order'];
const REPLYING = 'insert_reply';
/** A click or a move to another page need not have changed anything. */
const ON_PAGE = 'act_on_page';
const MOST_LISTED = 100;

interface WorkedChat {
  title: string;
  ticket?: Action['ticket'];
}

async function chatsSince(start: number): Promise<WorkedChat[]> {
  const chats = await listChats(({ updatedAt, title }) => updatedAt >= start && !ASKS_FOR_SHIFT.test(title));
  return Promise.all(
    chats
      .reverse()
      .map(async ({ id, title }) => ({ title, ticket: lastOf(await readEntries(id, 0, 3), 'user')?.tab?.ticket })),
  );
}

/** By currency. A page's own figures are left out, since nothing says that they are refunds. */
function refundedIn(actions: Action[]): string {
  const refunds = actions.filter((action) => REFUNDING.includes(action.tool) && isDone(action));
  const amounts = refunds.flatMap((action) => subjectOf(action).amount ?? []).map((amount) => amount.split(' '));
  const currencies = [...new Set(amounts.map(([, currency = '']) => currency))];
  const totalIn = (code: string): string =>
    formatMoney(sum(amounts.flatMap(([amount = '0', currency]) => (currency === code ? amount : []))), code);
  return currencies.map(totalIn).join(', ') || 'Nothing';
}

/**
 * The work done since `start`. Without `isItemised` it is figures alone. With it, the user gets each change and chat,
 * and the model their numbers: never a title or subject, which may hold anything of any customer's.
 */
export async function shiftOutput(start: number, isItemised: boolean): Promise<ToolOutput> {
  const [logged, chats] = await Promise.all([listActions(), chatsSince(start)]);
  const actions = logged.filter(({ at }) => at >= start).reverse();
  const replies = actions.filter((action) => action.tool === REPLYING && isDone(action));
  const changes = actions.filter(({ tool }) => tool !== REPLYING);
  const tickets = new Map(
    [...actions, ...chats].flatMap(({ ticket }) => (ticket ? [[ticket.key, ticket] as const] : [])),
  );
  const others = chats.filter(({ ticket }) => !ticket);
  const figures = {
    Since: new Date(start).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' }),
    Tickets: tickets.size,
    'Other chats': others.length,
    'Replies inserted': replies.length,
    'Changes made': changes.filter((change) => isDone(change) && change.tool !== ON_PAGE).length,
    'Steps taken on pages': changes.filter((change) => isDone(change) && change.tool === ON_PAGE).length,
    'Pending, failed or unknown': changes.filter((change) => !isDone(change)).length,
    'Refunded in connected shops': refundedIn(changes),
  };
  const facts = Object.entries(figures).map(([label, value]): Fact => ({ label, value: String(value) }));
  if (!isItemised) {
    const notes = [
      'Other customers stay out of a ticket’s chat. Ask away from a ticket, or open the action log, for the list.',
    ];
    return { result: { ...figures, notes }, card: { type: 'facts', title: 'Your shift', facts, notes } };
  }

  const latest = changes.slice(-MOST_LISTED);
  const worked = [...tickets.values()].slice(-MOST_LISTED).map((ticket) => ({
    ticket,
    isReplied: replies.some((reply) => reply.ticket?.key === ticket.key),
  }));
  const isCut = Math.max(changes.length, tickets.size, others.length) > MOST_LISTED;
  const notes = isCut ? [`Only the latest ${MOST_LISTED} of each are listed.`] : [];
  facts.push(
    ...latest.map((change) => ({
      label: new Date(change.at).toLocaleTimeString(undefined, { timeStyle: 'short' }),
      value: sentenceOf(change).slice(0, -1),
      note: isDone(change) ? undefined : outcomeOf(change),
    })),
    ...worked.map(({ ticket, isReplied }) => ({
      label: ticket.number ? `Ticket ${ticketOf({ ticket })}` : 'Ticket',
      value: ticket.subject,
      note: isReplied ? 'reply inserted' : undefined,
    })),
    ...others.slice(-MOST_LISTED).map(({ title }) => ({ label: 'Chat', value: title })),
  );
  return {
    result: {
      ...figures,
      changes: latest.map((change) => {
        const { order, amount } = subjectOf(change);
        return { tool: change.tool, status: outcomeOf(change), order, amount, ticket: change.ticket?.number };
      }),
      ticket_numbers: worked.flatMap(({ ticket }) => ticket.number ?? []),
      ...(isCut && { notes }),
    },
    card: { type: 'facts', title: 'Your shift', facts, notes },
  };
}
