import * as z from 'zod/mini';
import { ToolError } from '../../agent/tool';
import type { Control } from '../../page/act/control';
import { grantsFor, notesOn, unreadableFrames } from '../frames';
import type { Target } from '../script';
import { callAct } from './call';

const CANDIDATES_SHOWN = 8;

const candidates = z.array(z.object({ ref: z.string(), description: z.string() }));
const found = z.object({
  exact: candidates,
  count: z.number(),
  similar: candidates,
  difference: z.optional(z.string()),
  isStale: z.boolean(),
});

export class MissingError extends ToolError {}

function list(items: { description: string }[]): string {
  return items
    .slice(0, CANDIDATES_SHOWN)
    .map(({ description }) => `\n${description}`)
    .join('');
}

/** The one control that a ref, a whole name or a description stands for. */
export async function locate(
  page: Target,
  target: string | Control,
  wantsValue: boolean,
): Promise<{ frameId: number; ref: string }> {
  if (target === '') throw new ToolError('No control was named.').advise('Give a ref from read_page, or a name.');
  const name = typeof target === 'string' ? target : target.name;
  const frames = await callAct(page, 'find', { target, wantsValue }, found);
  if (frames.some(({ value }) => value.isStale))
    throw new ToolError('That control has changed or gone since the page was read.').advise('Read it again.');
  const exact = frames.flatMap(({ frameId, value }) => value.exact.map((it) => ({ frameId, ...it })));
  if (exact.length > 1) {
    const count = frames.reduce((sum, { value }) => sum + value.count, 0);
    throw new ToolError(`"${name}" is ambiguous: ${count} controls have that name.`).advise(`Use a ref:${list(exact)}`);
  }
  if (exact[0]) return exact[0];
  const unread = await unreadableFrames(page.tab);
  const similar = list(frames.flatMap(({ value }) => value.similar));
  const why = frames.find(({ value }) => value.difference)?.value.difference ?? `No control is called "${name}".`;
  throw new MissingError([why, ...notesOn(unread)].join(' '), grantsFor(unread)).advise(
    similar ? `Similar:${similar}` : 'Use read_page to see the controls.',
  );
}
