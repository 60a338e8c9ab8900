import { isSensitiveField } from '../sensitive';
import { isShown } from '../view/shown';
import { shadowRootOf } from '../view/tree';

const NOT_FOR_REPLIES =
  ':disabled, [readonly], [aria-readonly=true], [aria-disabled=true], [aria-multiline=false], [role=searchbox], [inert] *';
const SMALLEST_SIDE_PX = 8;

/** By its tag, since a frame's elements are of that frame's classes. */
export const isTextarea = (element: Element): element is HTMLTextAreaElement => element.localName === 'textarea';

/** Some editors are a frame whose whole body is editable. The page around it writes there, since that has the ticket. */
function framedEditor(element: Element): HTMLElement | undefined {
  const body = element.localName === 'iframe' ? (element as HTMLIFrameElement).contentDocument?.body : undefined;
  return body?.isContentEditable ? body : undefined;
}

/** What takes the text, for an element that `isEditor`. */
export const editorIn = (element: Element): HTMLElement => framedEditor(element) ?? (element as HTMLElement);

export function isEditor(element: Element): boolean {
  const isEditable =
    isTextarea(element) ||
    framedEditor(element) !== undefined ||
    (element instanceof HTMLElement &&
      element.isContentEditable &&
      (element === document.body
        ? frameElement === null
        : element.hasAttribute('contenteditable') && !element.parentElement?.isContentEditable));
  if (!isEditable || element.matches(NOT_FOR_REPLIES) || isSensitiveField(element)) return false;
  // Editors keep tiny or off-screen fields of their own, for the clipboard and for measuring.
  const { width, height, right } = element.getBoundingClientRect();
  return (
    isShown(element) &&
    Math.min(width, innerWidth, innerHeight, element === document.body ? width : height) >= SMALLEST_SIDE_PX &&
    right + scrollX > 0
  );
}

/** The places in this frame where a reply can be written, in page order. */
export function findEditors(root: Document | ShadowRoot = document): Element[] {
  const editors: Element[] = [];
  for (const element of root.querySelectorAll('*')) {
    const shadow = shadowRootOf(element);
    if (shadow) editors.push(...findEditors(shadow));
    // An editor's widgets may hold editable parts, such as a caption.
    if (isEditor(element) && !editors.at(-1)?.contains(element)) editors.push(element);
  }
  return editors;
}

export function rootOf(element: Element): Document | ShadowRoot {
  return element.getRootNode() as Document | ShadowRoot;
}

const frameOf = (element: Element): Element | null => element.ownerDocument.defaultView?.frameElement ?? null;

/** Whether typing would go here. `:focus` cannot tell, as it lapses while the popup holds the focus. */
export function hasCursor(editor: Element): boolean {
  if (!editor.contains(rootOf(editor).activeElement)) return false;
  // A frame keeps an active element of its own when the focus is elsewhere.
  for (let frame = frameOf(editor); frame; frame = frameOf(frame)) {
    if (rootOf(frame).activeElement !== frame) return false;
  }
  return editor !== document.body || window === top || document.hasFocus();
}

export function editorNameOf(editor: Element): string {
  const labelledBy = editor.getAttribute('aria-labelledby')?.split(/\s+/) ?? [];
  const names = [
    labelledBy.map((id) => rootOf(editor).getElementById(id)?.textContent ?? '').join(' '),
    editor.getAttribute('aria-label'),
    isTextarea(editor) ? editor.labels[0]?.textContent : '',
    ...['placeholder', 'aria-placeholder', 'data-placeholder', 'title'].map((name) => editor.getAttribute(name)),
    frameElement?.getAttribute('title'),
    editor.closest('[aria-label]')?.getAttribute('aria-label'),
    editor.getAttribute('name'),
  ];
  return names.map((name) => name?.replace(/\s+/g, ' ').trim()).find(Boolean) ?? 'Text box';
}

export function editorTextOf(editor: HTMLElement): string {
  return isTextarea(editor) ? editor.value : editor.textContent;
}
