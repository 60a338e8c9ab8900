// Keeps the window on the chat of the ticket in front.
import { batch, signal } from '@preact/signals';
import type ticketCommands from '../../../background/commands/tickets';
import type { OpenTicket, Sight } from '../../../background/commands/tickets';
import { remote } from '../../worker';
import { draft, editDraft } from './draft';
import { toast } from './screen';
import { chooseChat, chosenAt } from './session';
import { shelf } from './shelf';
import { activeTab, activeTabId } from './tab';

/** A helpdesk may change ticket with no event at all. A page that is slow to read is asked less often. */
const POLL_MS = 600;
const REST_PER_MS_OF_READING = 30;
const PATIENCE_MS = 500;

export const tickets = remote<typeof ticketCommands>('tickets');

/** The ticket in the tab in front. */
export const openTicket = signal<OpenTicket>();

/** False until it is known which chat to show. */
export const isPlaced = signal(false);

/** Under way after a sign that the tab has changed. What is typed meanwhile is meant for whatever it finds. */
export let looking: Promise<void> | undefined;
let typedBefore = '';

function arriveAt(ticket: OpenTicket | undefined): void {
  const { text } = draft.value;
  const meanwhile = looking && text.startsWith(typedBefore) ? text.slice(typedBefore.length) : '';
  if (meanwhile) editDraft({ text: typedBefore });
  shelf.value = ticket?.id;
  if (meanwhile) editDraft({ text: draft.value.text + meanwhile });
  if (ticket?.newest && ticket.newest.createdAt > chosenAt(ticket.id)) chooseChat(ticket.newest.id);
  if (isPlaced.value) toast.value = undefined;
}

let latest: Promise<void>;
let poll: ReturnType<typeof setTimeout>;

function look(): Promise<void> {
  const start = Date.now();
  clearTimeout(poll);
  const mine: Promise<void> = activeTabId().then(async (tabId = -1) => {
    // If the worker dies meanwhile, the next look asks again.
    const { ticket, isLoading } = await tickets.look(tabId).catch((): Sight => ({ isLoading: true }));
    if (latest !== mine) return latest;
    const last = openTicket.value;
    batch(() => {
      // One ticket has several pages, and shows on none while the next loads.
      if (!(isLoading && last?.tab.id === tabId)) {
        if (ticket?.id !== last?.id) arriveAt(ticket);
        if (JSON.stringify(ticket) !== JSON.stringify(last)) openTicket.value = ticket;
      }
      isPlaced.value = true;
    });
    looking = undefined;
    const rest = isLoading ? 0 : Math.min(Date.now() - start, PATIENCE_MS) * REST_PER_MS_OF_READING;
    poll = setTimeout(() => document.hidden || look(), POLL_MS + (ticket ? 0 : rest));
  });
  latest = mine;
  return mine;
}

function lookNow(): Promise<void> {
  if (!looking) typedBefore = draft.peek().text;
  looking = look();
  return looking;
}

/** For what is plainly about the tab, whichever chat was opened from History. */
export async function returnToTab(): Promise<void> {
  await lookNow();
  shelf.value = openTicket.value?.id;
}

export function followTicket(): void {
  let seen: string | undefined;
  activeTab.subscribe((tab) => {
    // The first look needs no tab, and the tab that then arrives is no news.
    if (!tab || seen) lookNow();
    seen = tab && JSON.stringify(tab);
  });
  for (const type of ['focus', 'visibilitychange']) addEventListener(type, () => looking ?? lookNow());
  setTimeout(() => {
    isPlaced.value = true;
  }, PATIENCE_MS);
}
