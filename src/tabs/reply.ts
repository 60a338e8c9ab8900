import * as z from 'zod/mini';
import type { BoundTab } from '../agent/card';
import { ToolError } from '../agent/tool';
import type script from '../page/reply/script';
import file from '../page/reply/script?iife';
import { grantsFor, notesOn, unreadableFrames } from './frames';
import { plainText } from './plain-text';
import { pageScript } from './script';

const REPLY_LIMIT = 50_000;

const callReply = pageScript<typeof script>('reply', file);
const listing = z.array(z.object({ key: z.string(), name: z.string(), hasCursor: z.boolean() }));
const outcome = z.enum(['inserted', 'refused', 'altered']);

export interface Editor {
  /** Good until the editor closes or the page's address changes. */
  id: string;
  /** Its label on the page, numbered where several share one. */
  name: string;
}

/** The exact text that an answer becomes in an editor. */
export function replyText(markdown: string): string {
  if (markdown.length > REPLY_LIMIT) {
    throw new ToolError(`A reply can have up to ${REPLY_LIMIT.toLocaleString('en')} characters.`);
  }
  const text = plainText(markdown);
  if (!text.trim()) throw new ToolError('The reply is empty.');
  return text;
}

/** The tab's editors, and the one that is plainly meant: the only one, or the one with the cursor. */
export async function findEditors(tab: BoundTab | undefined): Promise<{ editors: Editor[]; obvious?: Editor }> {
  const frames = await callReply({ tab }, 'list', undefined, listing);
  const found = frames.flatMap(({ frameId, value }) => value.map((editor) => ({ ...editor, frameId })));
  if (found.length === 0) {
    const closed = await unreadableFrames(tab);
    const message = ['This page has no reply editor open. Open the reply box, then try again.', ...notesOn(closed)];
    throw new ToolError(message.join(' '), grantsFor(closed));
  }
  const editors = found.map((editor) => {
    const namesakes = found.filter(({ name }) => name === editor.name);
    const name = namesakes.length > 1 ? `${editor.name} ${namesakes.indexOf(editor) + 1}` : editor.name;
    return { id: `${editor.frameId}:${editor.key}`, name };
  });
  return { editors, obvious: editors[editors.length === 1 ? 0 : found.findIndex(({ hasCursor }) => hasCursor)] };
}

/** Writes at the editor's cursor, and throws unless the editor then holds the text. */
export async function insertText(tab: BoundTab | undefined, editorId: string, text: string): Promise<void> {
  const [frameId, key = ''] = editorId.split(':');
  const [result] = await callReply({ tab, frameId: Number(frameId) }, 'insert', { key, text }, outcome);
  if (result?.value === 'inserted') return;
  // Not a ToolError, which would say that nothing happened.
  if (result?.value === 'altered')
    throw new Error('The editor changed or cut the text. Check the draft before sending.');
  throw new ToolError('The editor did not accept the text. Copy the reply and paste it instead.');
}
