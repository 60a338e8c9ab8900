import * as z from 'zod/mini';
import { ToolError } from '../agent/tool';
import type script from '../page/read/script';
import file from '../page/read/script?iife';
import { clip } from '../shared/text';
import { grantsFor, notesOn, unreadableFrames } from './frames';
import { pageScript, type Target } from './script';

export const callRead = pageScript<typeof script>('read', file);

export const IS_PDF =
  'This tab shows a PDF, which browsers keep closed. Attach the file to a message, or select text in it and right-click "Ask Tabclerk about selection".';

const frameText = z.nullable(
  z.object({
    title: z.string(),
    url: z.string(),
    text: z.string(),
    partialLists: z.array(z.string()),
    isCut: z.boolean(),
    isPdf: z.boolean(),
  }),
);

export interface PageText {
  title: string;
  /** With its tokens removed. */
  url: string;
  /** Markdown-like: headings, lists and tables, with each readable frame after the page that holds it. */
  text: string;
  /** What the text does not hold: frames, and the rest of virtual or paged lists. */
  notes: string[];
  /** Origins whose grant would make a frame readable. */
  grants: string[];
}

/** The tab's page as text. `withRefs` marks controls and regions for the model; without it they are plain words. */
export async function pageAsText(target: Target, { withRefs = false, withNotes = true } = {}): Promise<PageText> {
  const [results, unread] = await Promise.all([
    callRead(target, 'text', { withRefs, withNotes }, frameText),
    withNotes ? unreadableFrames(target.tab) : [],
  ]);
  const frames = results.flatMap(({ value }) => value ?? []);
  const [top, ...inner] = frames;
  if (!top) throw new ToolError('The page is still loading.');
  if (top.isPdf) throw new ToolError(IS_PDF);
  const framed = inner
    .filter(({ text }) => text)
    .map(({ title, text }) => `## Frame: ${clip(title, 100) || 'untitled'}\n${text}`);
  const lists = [...new Set(frames.flatMap(({ partialLists }) => partialLists))].slice(0, 5);
  return {
    title: clip(top.title, 200),
    url: clip(top.url, 300),
    text: [top.text, ...framed].join('\n').trim(),
    notes: [
      ...lists,
      ...(frames.some(({ isCut }) => isCut) ? ['The page is too large to read whole, so its end is missing.'] : []),
      ...notesOn(unread),
    ],
    grants: grantsFor(unread),
  };
}
