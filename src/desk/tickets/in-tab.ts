import browser from 'webextension-polyfill';
import * as z from 'zod/mini';
import { ToolError } from '../../agent/tool';
import type { Recipe } from '../../page/recipe/schema';
import type { QueuedTicket } from '../../page/ticket/queue';
import type { Ticket } from '../../page/ticket/read';
import type script from '../../page/ticket/script';
import file from '../../page/ticket/script?iife';
import type { BoundTab, BoundTicket } from '../../shared/card';
import { PageGoneError, pageScript } from '../../tabs/script';
import { recipesFor } from '../recipes';

export type { QueuedTicket, Ticket };

const callTicket = pageScript<typeof script>('ticket', file);

const maybe = z.optional(z.string());
export const ticket = z.object({
  key: z.string(),
  number: maybe,
  subject: z.string(),
  sender: z.object({ name: maybe, email: maybe, phone: maybe }),
  messages: z.array(z.object({ from: maybe, text: z.string(), isInternal: z.optional(z.literal(true)) })),
  draft: z.string(),
  url: z.string(),
});
const queue = z.array(z.object({ number: maybe, subject: z.string(), url: z.string() }));

export async function recipesOf(tab: BoundTab | undefined): Promise<Recipe[]> {
  const now = tab && (await browser.tabs.get(tab.id).catch(() => undefined));
  return recipesFor(now?.url ?? '');
}

/** A page that is closed to Tabclerk, or that is being replaced, shows nothing. */
export function orNothing(error: unknown): [] {
  if (error instanceof ToolError || error instanceof PageGoneError) return [];
  throw error;
}

/** The ticket or mail thread that a tab shows now. Its `url` may hold tokens, so it is not for the model. */
export async function readTicket(tab: BoundTab): Promise<Ticket | undefined> {
  const frames = await callTicket({ tab }, 'read', await recipesOf(tab), z.nullable(ticket)).catch(orNothing);
  return frames.find(({ value }) => value)?.value ?? undefined;
}

/** The tickets that a list has drawn and links to. Empty on any other page. */
export async function readQueue(tab: BoundTab): Promise<QueuedTicket[]> {
  const frames = await callTicket({ tab }, 'queue', await recipesOf(tab), queue).catch(orNothing);
  return frames.map(({ value }) => value).sort((a, b) => b.length - a.length)[0] ?? [];
}

/** What a turn keeps of its ticket, as `BoundTab.ticket`. */
export function boundTicketOf({ key, number, subject, sender }: Ticket): BoundTicket {
  const recipient = sender.name && sender.email ? `${sender.name} <${sender.email}>` : (sender.name ?? sender.email);
  return { key, number, subject, recipient, sender };
}
