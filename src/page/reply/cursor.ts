import { pause } from '../pause';
import { hasCursor, rootOf } from './editors';

/** Editors copy the page's selection into their own model after a delay, the slowest after 100 ms. */
const SELECTION_SYNC_MS = 150;

function focus(editor: HTMLElement): void {
  if (!hasCursor(editor)) editor.focus();
  if (document.hasFocus()) return;
  // While the popup holds the focus the browser sends none of these, and editors wait for them.
  editor.dispatchEvent(new FocusEvent('focus', { composed: true }));
  editor.dispatchEvent(new FocusEvent('focusin', { bubbles: true, composed: true }));
}

function selectionAround(editor: HTMLElement): Selection | null {
  // Chrome keeps a selection inside a shadow root on that root.
  return (rootOf(editor) as Partial<Document>).getSelection?.() ?? getSelection();
}

function endOf(editor: HTMLElement): [Node, number] {
  let node: Node = editor;
  for (;;) {
    const last = [...node.childNodes].findLast((child) =>
      child instanceof HTMLElement ? child.isContentEditable : child instanceof Text && !/^\s*\n\s*$/.test(child.data),
    );
    if (last instanceof Text) return [last, last.length];
    if (!last?.hasChildNodes())
      return [node, last?.nodeName === 'BR' ? node.childNodes.length - 1 : node.childNodes.length];
    node = last;
  }
}

/** Whether the editor holds words of the user's. A placeholder drawn inside it is not editable, so it does not count. */
function hasDraft(editor: HTMLElement): boolean {
  const texts = document.createTreeWalker(editor, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    if (texts.currentNode.parentElement?.isContentEditable && texts.currentNode.textContent?.trim()) return true;
  }
  return false;
}

/**
 * Leaves a plain cursor where the user had it, after any selection so that nothing is replaced, or else at the end.
 * Returns what must come first to keep the text apart from a draft that it merely follows.
 */
export async function placeCursor(editor: HTMLElement): Promise<string> {
  if (editor instanceof HTMLTextAreaElement) {
    const { value, selectionEnd } = editor;
    const isPlaced = hasCursor(editor) || (selectionEnd > 0 && selectionEnd < value.length);
    const place = isPlaced ? selectionEnd : value.length;
    focus(editor);
    // Moving the cursor ends the user's own run of typing, which one undo would otherwise take too.
    editor.setSelectionRange(0, 0);
    editor.setSelectionRange(place, place);
    return isPlaced || /(^|\n)$/.test(value) ? '' : '\n\n';
  }

  const selection = selectionAround(editor);
  const range = selection?.rangeCount ? selection.getRangeAt(0) : undefined;
  const isPlaced = range !== undefined && editor.contains(range.endContainer);
  const [node, offset] = isPlaced ? [range.endContainer, range.endOffset] : endOf(editor);
  const needsGap = !isPlaced && hasDraft(editor);
  focus(editor);
  // An editor may put back a selection of its own on gaining the focus.
  if (!isPlaced) await pause(SELECTION_SYNC_MS);
  if (node.isConnected) selection?.collapse(node, offset);
  else selection?.collapse(...endOf(editor));
  await pause(SELECTION_SYNC_MS);
  return needsGap ? '\n\n' : '';
}
