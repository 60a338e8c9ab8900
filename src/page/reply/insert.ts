import { pause } from '../pause';
import { placeCursor } from './cursor';
import { rootOf, textOf } from './editors';
import { offerInput, offerPaste } from './paste';

/** `altered`: the editor changed, but does not hold the whole text. */
type Outcome = 'inserted' | 'refused' | 'altered';

const ARRIVAL_MS = 1500;
const POLL_MS = 25;
/** An editor whose model missed a change wipes it at its next render. */
const SETTLE_MS = 150;

const squash = (text: string): string => text.replace(/[\s\p{Cf}]/gu, '');

/** Whether each line occurs more often than before. Editors restyle spacing and list marks, so those do not count. */
function hasGained(before: string, after: string, text: string): boolean {
  const [old, now] = [squash(before), squash(after)];
  const lines = new Set(text.split('\n').map((line) => squash(line.replace(/^\s*(?:-|\d+[.)]) (?=\S)/, ''))));
  return [...lines].every((line) => !line || now.split(line).length > old.split(line).length);
}

/** The browser's own typing, which keeps its undo history and tells the page through an `input` event. */
function type(editor: HTMLElement, text: string): boolean {
  // The command acts wherever the focus is, and the page may have moved that.
  return editor.contains(rootOf(editor).activeElement) && document.execCommand('insertText', false, text);
}

export async function insert(editor: HTMLElement, reply: string): Promise<Outcome> {
  const text = (await placeCursor(editor)) + reply;
  const before = textOf(editor);
  const isField = editor instanceof HTMLTextAreaElement;
  if (isField && editor.maxLength >= 0 && before.length + text.length > editor.maxLength) {
    const room = Math.max(0, editor.maxLength - before.length);
    throw new Error(`The editor has room for ${room} more characters, and the reply has ${text.length}.`);
  }

  // Editors with a model of their own take a paste into it. No key is pressed, so nothing can send the reply.
  for (const write of isField ? [type] : [offerPaste, offerInput, type]) {
    const deadline = performance.now() + (write(editor, text) ? ARRIVAL_MS : 0);
    while (textOf(editor) === before && performance.now() < deadline) await pause(POLL_MS);
    if (textOf(editor) === before) continue;
    await pause(SETTLE_MS);
    if (editor.isConnected && hasGained(before, textOf(editor), reply)) return 'inserted';
    return textOf(editor) === before ? 'refused' : 'altered';
  }
  return 'refused';
}
