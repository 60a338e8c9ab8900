import { pause } from '../../shared/pause';
import { linesOf } from '../editor/draft';
import { editorTextOf, isTextarea, rootOf } from '../editor/editors';
import { placeCursor } from './cursor';
import { type Link, mend, textAroundCursor, visible } from './mend';
import { type Content, offerInput, offerPaste } from './paste';

export interface Reply extends Content {
  /** The addresses that `text` gives in brackets after their words, and `html` as links. */
  links: Link[];
}

/** `altered`: the editor changed, but does not hold the whole text. `quoted`: it holds it within the quote. */
type Outcome = 'inserted' | 'refused' | 'altered' | 'quoted';

const ARRIVAL_MS = 1500;
const POLL_MS = 25;
/** An editor whose model missed a change wipes it at its next render. */
const SETTLE_MS = 150;
const EMPTY_PARAGRAPH = '<p><br></p>';

/** The browser's own typing, which keeps its undo history and tells the page through an `input` event. */
function type(editor: HTMLElement, { text, html }: Content): boolean {
  // The command acts wherever the focus is, and the page may have moved that.
  return (
    editor.contains(rootOf(editor).activeElement) &&
    editor.ownerDocument.execCommand(html ? 'insertHTML' : 'insertText', false, html ?? text)
  );
}

/** Editors with a model of their own take a paste into it. No key is pressed, so nothing can send the reply. */
const WAYS = [offerPaste, offerInput, type];

/** Whether the editor's text changed. `check` runs in the same task as each attempt, so the page cannot move between. */
async function write(editor: HTMLElement, content: Content, check: () => void): Promise<boolean> {
  const before = editorTextOf(editor);
  for (const attempt of isTextarea(editor) ? [type] : WAYS) {
    check();
    const deadline = performance.now() + (attempt(editor, content) ? ARRIVAL_MS : 0);
    while (editorTextOf(editor) === before && performance.now() < deadline) await pause(POLL_MS);
    if (editorTextOf(editor) === before) continue;
    await pause(SETTLE_MS);
    return editorTextOf(editor) !== before;
  }
  return false;
}

/** `check` throws if the editor is no longer the one that was meant. */
export async function insert(editor: HTMLElement, reply: Reply, check: () => void): Promise<Outcome> {
  const { before, after } = await placeCursor(editor);
  const text = before + reply.text + after;
  const takesHtml = !isTextarea(editor) && editor.contentEditable !== 'plaintext-only';
  const html =
    takesHtml && reply.html ? (before && EMPTY_PARAGRAPH) + reply.html + (after && EMPTY_PARAGRAPH) : undefined;
  if (isTextarea(editor) && editor.maxLength >= 0 && editor.value.length + text.length > editor.maxLength) {
    const room = Math.max(0, editor.maxLength - editor.value.length);
    throw new Error(`The editor has room for ${room} more characters, and the reply has ${text.length}.`);
  }

  // Editors restyle spacing, list marks and links, so those do not count.
  const bare = (shown: string): string =>
    visible(reply.links.reduce((rest, { address }) => rest.replaceAll(`(${address})`, ''), shown));
  const lines = reply.text.split('\n').flatMap((line) => bare(line.replace(/^\s*(?:-|\d+[.)]) (?=\S)/, '')) || []);
  const quote = (): string =>
    bare(
      linesOf(editor)
        .flatMap(({ kind, text }) => (kind === 'quote' ? text : []))
        .join(''),
    );
  const hasGained = (old: string, now: string) => (line: string) => now.split(line).length > old.split(line).length;

  const [oldText, oldQuote] = [bare(editorTextOf(editor)), quote()];
  const around = html && textAroundCursor(editor);
  if (!(await write(editor, { text, html }, check))) return 'refused';
  if (!editor.isConnected || !lines.every(hasGained(oldText, bare(editorTextOf(editor))))) return 'altered';
  if (oldQuote && lines.every(hasGained(oldQuote, quote()))) return 'quoted';
  if (!around) return 'inserted';
  // Should the page move on now, the reply is already in it.
  const isWhole = await mend(editor, reply.links, around, async (more) => {
    check();
    WAYS.some((attempt) => attempt(editor, { text: more }));
    await pause(SETTLE_MS);
  }).catch(() => false);
  return isWhole ? 'inserted' : 'altered';
}
