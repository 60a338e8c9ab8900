// Puts back what an editor drops from pasted HTML: a link's address, or the break between the reply and the draft.

import type { Point } from '../editor/draft';
import { between, gapsAt, moveCursor, selectionAround } from './cursor';

/** Editors restyle spacing, so places are counted without it. */
export const visible = (text: string): string => text.replace(/[\s\p{Cf}]/gu, '');

function pointAfter(editor: HTMLElement, count: number): Point | undefined {
  const texts = editor.ownerDocument.createTreeWalker(editor, NodeFilter.SHOW_TEXT);
  for (let left = count; left > 0 && texts.nextNode(); ) {
    const node = texts.currentNode as Text;
    for (let at = 0; at < node.length; at++) if (visible(node.data.charAt(at)) && --left === 0) return [node, at + 1];
  }
  return undefined;
}

/** How much text stands before and after the cursor. */
export function textAroundCursor(editor: HTMLElement): [lead: number, trail: number] {
  const { focusNode = null, focusOffset = 0 } = selectionAround(editor) ?? {};
  const lead = visible((focusNode && between([editor, 0], [focusNode, focusOffset])?.toString()) ?? '').length;
  return [lead, visible(editor.textContent).length - lead];
}

export interface Link {
  words: string;
  address: string;
}

/** `write` types at the cursor. Returns whether the editor then has every address. */
export async function mend(
  editor: HTMLElement,
  links: Link[],
  [lead, trail]: [number, number],
  write: (text: string) => Promise<void>,
): Promise<boolean> {
  const shown = (): string => visible(editor.textContent);
  const has = ({ address }: Link): boolean =>
    shown().includes(visible(`(${address})`)) ||
    [...editor.querySelectorAll('a')].some((link) => link.getAttribute('href')?.includes(address));
  let hasMoved = false;
  async function writeAt(point: Point | undefined, text: string): Promise<void> {
    if (!point) return;
    await moveCursor(editor, point);
    await write(text);
    hasMoved = true;
  }

  let from = lead;
  for (const link of links) {
    const at = shown().indexOf(visible(link.words), from);
    from = at < 0 ? shown().length - trail : at + visible(link.words).length;
    if (!has(link)) await writeAt(pointAfter(editor, from), ` (${link.address})`);
  }
  const first = pointAfter(editor, lead);
  if (first && gapsAt(editor, first).after) await writeAt(first, '\n\n');
  const last = pointAfter(editor, shown().length - trail);
  if (last && gapsAt(editor, last).after) await writeAt(last, '\n\n');
  else if (last && hasMoved) await moveCursor(editor, last);
  return links.every(has);
}
