import { expose } from '../expose';
import { hideSecrets } from '../sensitive';
import { findEditors, hasCursor, isEditor, nameOf } from './editors';
import { insert } from './insert';

const NAME_LENGTH = 80;

/** With the address, because a helpdesk may keep one editor while it moves to another ticket. */
const listed = new Map<string, { editor: WeakRef<HTMLElement>; address: string }>();

function keyOf(editor: HTMLElement): string {
  for (const [key, known] of listed) {
    if (known.editor.deref() === editor && known.address === location.href) return key;
  }
  // Random, so that a key from before a reload fits nothing. `randomUUID` needs HTTPS.
  const key = Math.random().toString(36).slice(2);
  listed.set(key, { editor: new WeakRef(editor), address: location.href });
  return key;
}

function editorAt(key: string): HTMLElement {
  const known = listed.get(key);
  const editor = known?.editor.deref();
  if (!editor || !isEditor(editor) || known?.address !== location.href) {
    throw new Error('That editor has closed, or the page has moved on, so nothing was inserted.');
  }
  return editor;
}

export default expose('reply', {
  list: () =>
    findEditors().map((editor) => ({
      key: keyOf(editor),
      name: hideSecrets(nameOf(editor)).slice(0, NAME_LENGTH).toWellFormed(),
      hasCursor: hasCursor(editor),
    })),
  insert: ({ key, text }: { key: string; text: string }) => insert(editorAt(key), text),
});
