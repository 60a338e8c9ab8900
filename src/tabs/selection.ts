import * as z from 'zod/mini';
import { ToolError } from '../agent/tool';
import type { Selected } from '../page/read/selection';
import { asUnreadable, grantsFor, notesOn, surveyFrames } from './frames';
import { callRead, IS_PDF } from './page-text';
import type { Target } from './script';

const frameSelection = z.object({
  path: z.string(),
  focusedPath: z.nullable(z.string()),
  selected: z.nullable(z.union([z.literal('sensitive'), z.object({ text: z.string(), context: z.string() })])),
  isPdf: z.boolean(),
});

/** Each frame keeps a selection of its own, so the one in the focused frame wins. Null if nothing is selected. */
export async function selectedText(target: Target): Promise<Selected | null> {
  const frames = (await callRead(target, 'selection', undefined, frameSelection)).map(({ value }) => value);
  if (frames[0]?.isPdf) throw new ToolError(IS_PDF);
  let focused = frames.slice(0, 1);
  let path = '';
  for (;;) {
    const inner = focused.find(({ focusedPath }) => focusedPath)?.focusedPath;
    if (!inner) break;
    path = inner;
    focused = frames.filter((frame) => frame.path === inner);
  }
  const selected = [...focused, ...frames].find((frame) => frame.selected)?.selected ?? null;

  if (!focused.some((frame) => frame.selected)) {
    const { skipped } = await surveyFrames(target.tab);
    const unread = skipped.filter((frame) => frame.path === path).map(asUnreadable);
    if (unread.length > 0) {
      throw new ToolError(`The cursor is in a frame. ${notesOn(unread).join(' ')}`, grantsFor(unread));
    }
  }
  if (selected === 'sensitive') throw new ToolError('The cursor is in a password or card field, which is never read.');
  return selected;
}
