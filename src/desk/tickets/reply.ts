import * as z from 'zod/mini';
import { ToolError } from '../../agent/tool';
import { toReply } from '../../formats/reply';
import type { Reply } from '../../page/reply/insert';
import type script from '../../page/reply/script';
import type { Place } from '../../page/reply/script';
import file from '../../page/reply/script?iife';
import type { BoundTab, BoundTicket } from '../../shared/card';
import { pause } from '../../shared/pause';
import { clip } from '../../shared/text';
import { grantsFor, notesOn, unreadableFrames } from '../../tabs/frames';
import { pageScript } from '../../tabs/script';
import { boundTicketOf, orNothing, recipesOf, ticket } from './in-tab';

const REPLY_LIMIT = 50_000;
const OPENING_MS = 10_000;
const POLL_MS = 300;
const LONGEST_SUBJECT = 80;

const callReply = pageScript<typeof script>('reply', file);
const listing = z.object({
  ticket: z.optional(ticket),
  places: z.array(
    z.object({
      key: z.string(),
      name: z.string(),
      hasCursor: z.boolean(),
      kind: z.enum(['box', 'other', 'opener']),
      audience: z.optional(z.enum(['public', 'internal'])),
    }),
  ),
});
const outcome = z.enum(['inserted', 'refused', 'altered', 'quoted']);

export interface Editor extends Omit<Place, 'key'> {
  /** Good until the editor closes, turns from reply to note, or the page moves on. */
  id: string;
}

export interface Editors {
  /** What the page shows now. */
  ticket: BoundTicket | undefined;
  /** Named by their labels, numbered where several share one. */
  editors: Editor[];
  /** The one that is plainly meant. */
  obvious: Editor | undefined;
}

export interface Placement {
  ticket?: BoundTicket;
  editor: Editor;
  reply: Reply;
}

/** What an answer becomes in an editor. */
export function replyOf(markdown: string): Reply {
  if (markdown.length > REPLY_LIMIT) {
    throw new ToolError(`A reply can have up to ${REPLY_LIMIT.toLocaleString('en')} characters.`);
  }
  const reply = toReply(markdown);
  if (!reply.text.trim()) throw new ToolError('The reply is empty.');
  return reply;
}

export const titleOf = ({ number, subject }: BoundTicket): string =>
  [number && `#${number}`, clip(subject, LONGEST_SUBJECT)].filter(Boolean).join(' ') || 'Untitled ticket';

/** Throws unless the page shows the ticket that a reply was written for, or no ticket if it was written for none. */
export function requireTicket(wanted: BoundTicket | undefined, shown: BoundTicket | undefined): void {
  if (wanted?.key === shown?.key) return;
  const [own, now] = [wanted, shown].map((each) => (each ? `“${titleOf(each)}”` : 'no ticket'));
  throw new ToolError(
    `Nothing was inserted: this reply was written for ${own}, and the page now shows ${own === now ? 'another ticket' : now}.`,
  ).advise('Do not try again until the user has opened that ticket.');
}

const only = (editors: Editor[]): Editor | undefined => (editors.length === 1 ? editors[0] : undefined);

/** On a ticket: its reply boxes, and a way to open one if none is for the customer. Other editors only failing those. */
function chooseOnTicket(all: Editor[]): Omit<Editors, 'ticket'> {
  const boxes = all.filter(({ kind }) => kind === 'box');
  const outward = boxes.filter(({ audience }) => audience !== 'internal');
  const isOpen = outward.length > 0;
  const editors = [...boxes, ...all.filter(({ kind }) => kind === 'opener' && !isOpen)];
  const obvious =
    boxes.find(({ hasCursor }) => hasCursor) ??
    only(outward.filter(({ audience }) => audience === 'public')) ??
    only(outward) ??
    (isOpen ? undefined : (editors.find(({ kind }) => kind === 'opener') ?? only(boxes)));
  return { editors: editors.length > 0 ? editors : all, obvious };
}

async function listEditors(tab: BoundTab | undefined): Promise<Editors> {
  const frames = await callReply({ tab, context: await recipesOf(tab) }, 'list', undefined, listing);
  const shown = frames.find(({ value }) => value.ticket)?.value.ticket;
  const found = frames.flatMap(({ frameId, value }) =>
    value.places.map(({ key, ...place }) => ({ ...place, id: `${frameId}:${key}` })),
  );
  const editors = found.map((editor) => {
    const namesakes = found.filter(({ name, kind }) => name === editor.name && kind === editor.kind);
    return namesakes.length > 1 ? { ...editor, name: `${editor.name} ${namesakes.indexOf(editor) + 1}` } : editor;
  });
  if (shown) return { ticket: boundTicketOf(shown), ...chooseOnTicket(editors) };
  return { ticket: undefined, editors, obvious: only(editors) ?? editors.find(({ hasCursor }) => hasCursor) };
}

/** Throws if there are none, or if the tab has left the ticket that it is bound to. */
export async function findEditors(tab: BoundTab | undefined): Promise<Editors> {
  const found = await listEditors(tab);
  if (tab?.ticket) requireTicket(tab.ticket, found.ticket);
  if (found.editors.length > 0) return found;
  const closed = await unreadableFrames(tab);
  const message = ['This page has no reply editor open. Open the reply box, then try again.', ...notesOn(closed)];
  throw new ToolError(message.join(' '), grantsFor(closed));
}

async function targetOf(tab: BoundTab | undefined, { id }: Editor) {
  const [frameId, key = ''] = id.split(':');
  return { target: { tab, frameId: Number(frameId), context: await recipesOf(tab) }, key };
}

/** Presses "Reply", which may load another page, and waits for the same ticket's box. */
async function open(tab: BoundTab | undefined, opener: Editor, wanted: BoundTicket | undefined): Promise<Editor> {
  const { target, key } = await targetOf(tab, opener);
  await callReply(target, 'open', key, z.any()).catch((error: unknown) =>
    error instanceof ToolError ? Promise.reject(error) : orNothing(error),
  );
  let last: Editor | undefined;
  for (const deadline = Date.now() + OPENING_MS; Date.now() < deadline; await pause(POLL_MS)) {
    const [now] = await listEditors(tab).then((found) => [found], orNothing);
    const box = now?.ticket?.key === wanted?.key ? now?.obvious : undefined;
    // A rich editor takes the place of a plain one as its page loads.
    if (box?.kind === 'box' && box.audience !== 'internal' && box.id === last?.id) return box;
    last = box;
  }
  throw new ToolError(
    `“${opener.name}” was pressed, but no reply box for this ticket opened in this tab, so nothing was inserted.`,
  );
}

/** Writes into the editor, opening it first if need be, and throws unless it then holds the reply. Returns the box. */
export async function insertReply(
  tab: BoundTab | undefined,
  { ticket: wanted, editor, reply }: Placement,
): Promise<Editor> {
  // The editor's own frame checks again as it writes, but the ticket may be in another.
  requireTicket(wanted, (await listEditors(tab)).ticket);
  const box = editor.kind === 'opener' ? await open(tab, editor, wanted) : editor;
  const { target, key } = await targetOf(tab, box);
  const [result] = await callReply(target, 'insert', { key, reply }, outcome);
  if (result?.value === 'inserted') return box;
  // Not ToolErrors, which would say that nothing happened.
  if (result?.value === 'altered')
    throw new Error('The editor changed or cut the text. Check the draft before sending.');
  if (result?.value === 'quoted')
    throw new Error('The editor put the text inside the quoted message. Move it out before sending.');
  throw new ToolError('The editor did not accept the text. Copy the reply and paste it instead.');
}

/** "Public reply", or the box's own name where the page does not say who reads it. */
export function boxName({ kind, audience, name }: Editor): string {
  if (kind === 'opener' || (kind === 'box' && audience === 'public')) return 'Public reply';
  return audience === 'internal' ? 'Internal note' : name;
}
