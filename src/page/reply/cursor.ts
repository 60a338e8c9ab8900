// Where a reply goes in an editor: above any quote or signature, in paragraphs of its own.
import { pause } from '../../shared/pause';
import { type DraftLine, linesOf, NOT_OWN, type Point } from '../editor/draft';
import { hasCursor, isTextarea, rootOf } from '../editor/editors';

/** Editors copy the page's selection into their own model after a delay, the slowest after 100 ms. */
const SELECTION_SYNC_MS = 150;
const PARAGRAPH_BREAK = '\n\n';

/** The line breaks that keep the reply apart from what stands before and after it. */
export interface Gaps {
  before: string;
  after: string;
}

function focus(editor: HTMLElement): void {
  if (!hasCursor(editor)) editor.focus();
  if (document.hasFocus()) return;
  // While the popup holds the focus the browser sends none of these, and editors wait for them.
  editor.dispatchEvent(new FocusEvent('focus', { composed: true }));
  editor.dispatchEvent(new FocusEvent('focusin', { bubbles: true, composed: true }));
}

export function selectionAround(editor: HTMLElement): Selection | null {
  // Chrome keeps a selection inside a shadow root on that root.
  return (rootOf(editor) as Partial<Document>).getSelection?.() ?? editor.ownerDocument.getSelection();
}

/** The last line of the draft at the top, and the first of the quote or signature under it. */
function divide(lines: DraftLine[]): [draft: DraftLine | undefined, tail: DraftLine | undefined] {
  const at = lines.findIndex(({ kind }) => kind !== 'own');
  return at < 0 ? [lines.at(-1), undefined] : [lines[at - 1], lines[at]];
}

function placeInField(field: HTMLTextAreaElement): Gaps {
  const { value, selectionEnd } = field;
  const [draft, tail] = divide(linesOf(field));
  const isPlaced =
    (hasCursor(field) || (selectionEnd > 0 && selectionEnd < value.length)) && (!tail || selectionEnd <= tail.start[1]);
  const place = isPlaced ? selectionEnd : (draft?.end[1] ?? 0);
  focus(field);
  // Moving the cursor ends the user's own run of typing, which one undo would otherwise take too.
  field.setSelectionRange(0, 0);
  field.setSelectionRange(place, place);
  const gapBeside = (text: string, breaks: RegExp): string =>
    text.trim() ? PARAGRAPH_BREAK.slice(breaks.exec(text)?.[0].length) : '';
  return { before: gapBeside(value.slice(0, place), /\n{0,2}$/), after: gapBeside(value.slice(place), /^\n{0,2}/) };
}

/** Undefined if `to` comes before `from`. */
export function between(from: Point, to: Point): Range | undefined {
  const range = (from[0].ownerDocument as Document).createRange();
  range.setStart(...from);
  range.collapse(true);
  if (range.comparePoint(...to) < 0) return undefined;
  range.setEnd(...to);
  return range;
}

const areOnOneLine = (from: Point, to: Point): boolean =>
  between(from, to)?.cloneContents().querySelector('br, p, div, li, blockquote') === null;

const elementAt = ([node]: Point): Element | null =>
  node.nodeType === Node.ELEMENT_NODE ? (node as Element) : node.parentElement;

function isInQuote(editor: HTMLElement, point: Point): boolean {
  const holder = elementAt(point)?.closest(NOT_OWN);
  return Boolean(holder) && holder !== editor && editor.contains(holder as Element);
}

function startOf(node: Node): Point {
  const first = [...node.childNodes].find((child) =>
    child.nodeType === Node.TEXT_NODE
      ? !/^\s*\n\s*$/.test((child as Text).data)
      : (child as HTMLElement).isContentEditable && child.nodeName !== 'BR',
  );
  return first && node.firstChild?.nodeName !== 'BR' ? startOf(first) : [node, 0];
}

function endOfDraft(editor: HTMLElement): Point {
  const [draft] = divide(linesOf(editor));
  if (draft) return draft.end;
  if (!isInQuote(editor, startOf(editor))) return startOf(editor);
  // A cursor cannot stand before a quote that comes first.
  const line = editor.ownerDocument.createElement('p');
  line.append(editor.ownerDocument.createElement('br'));
  editor.prepend(line);
  return [line, 0];
}

export function gapsAt(editor: HTMLElement, point: Point): Gaps {
  const lines = linesOf(editor);
  const hasText = (from: Point, to: Point): boolean => Boolean(between(from, to)?.toString().trim());
  const follows = lines.some(
    ({ start, end }) => hasText(start, point) && (between(point, end) || areOnOneLine(end, point)),
  );
  const precedes = lines.some(
    ({ start, end }) => hasText(point, end) && (between(start, point) || areOnOneLine(point, start)),
  );
  return { before: follows ? PARAGRAPH_BREAK : '', after: precedes ? PARAGRAPH_BREAK : '' };
}

export async function moveCursor(editor: HTMLElement, point: Point): Promise<void> {
  selectionAround(editor)?.collapse(...point);
  await pause(SELECTION_SYNC_MS);
}

async function placeInRichText(editor: HTMLElement): Promise<Gaps> {
  const selection = selectionAround(editor);
  const range = selection?.rangeCount ? selection.getRangeAt(0) : undefined;
  const cursor: Point | undefined =
    range && editor.contains(range.endContainer) ? [range.endContainer, range.endOffset] : undefined;
  const [, tail] = divide(linesOf(editor));
  const isPlaced = cursor && !isInQuote(editor, cursor) && (!tail || between(cursor, tail.start));
  focus(editor);
  // An editor may put back a selection of its own on gaining the focus.
  if (!isPlaced) await pause(SELECTION_SYNC_MS);
  const point = isPlaced && cursor[0].isConnected ? cursor : endOfDraft(editor);
  const gaps = gapsAt(editor, point);
  await moveCursor(editor, point);
  return gaps;
}

/** Leaves a plain cursor where the user had it, after any selection so that nothing is replaced, or else after the draft. */
export async function placeCursor(editor: HTMLElement): Promise<Gaps> {
  return isTextarea(editor) ? placeInField(editor) : placeInRichText(editor);
}
