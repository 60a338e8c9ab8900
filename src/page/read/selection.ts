import { isSensitiveField } from '../sensitive';
import { secretsIn, without } from '../sensitive/printed';
import { namesOf } from '../view/controls';
import { ancestry, columnLabelOf, focusedElement, shadowRootOf, singleSpaced } from '../view/tree';

const CONTEXT_EACH_SIDE = 200;
const ENOUGH_CONTEXT = 40;

export interface Selected {
  text: string;
  context: string;
}

/** Secrets are looked for in the whole passage, so that selecting a part of one does not let it out. */
function excerpt(passage: string, first: number, last: number, label: string): Selected {
  const secrets = secretsIn(passage, label);
  const start = secrets.find((each) => each.start < first && first < each.end)?.start ?? first;
  const end = secrets.find((each) => each.start < last && last < each.end)?.end ?? last;
  const piece = (from: number, to: number): string => without(secrets, passage, from, to).toWellFormed();
  const text = piece(start, end);
  const before = piece(Math.max(0, start - CONTEXT_EACH_SIDE), start);
  const after = piece(end, end + CONTEXT_EACH_SIDE);
  const shown = text.length > CONTEXT_EACH_SIDE ? '[selection]' : text;
  return { text, context: (before + after).trim() ? singleSpaced(before + shown + after) : '' };
}

function inField(field: HTMLInputElement | HTMLTextAreaElement): Selected | undefined {
  const { value, selectionStart, selectionEnd } = field;
  // Email and number fields do not tell where their selection is.
  const text = selectionStart === null ? String(getSelection()) : value.slice(selectionStart, selectionEnd ?? 0);
  const start = selectionStart ?? value.indexOf(text);
  return text.trim() && start >= 0 ? excerpt(value, start, start + text.length, namesOf(field)[0] ?? '') : undefined;
}

/** Chrome reports a selection inside a shadow root as standing at its host. */
function anchorOf(selection: Selection): Element | null {
  const { anchorNode: node, anchorOffset } = selection;
  const child = node?.childNodes[anchorOffset];
  const root = child instanceof Element ? shadowRootOf(child) : null;
  const inner = (root as { getSelection?(): Selection | null } | null)?.getSelection?.();
  if (inner?.anchorNode && root?.contains(inner.anchorNode)) return anchorOf(inner);
  return node instanceof Element ? node : (node?.parentElement ?? null);
}

function inDocument(selection: Selection): Selected | undefined {
  const text = String(selection).trim();
  if (!text) return undefined;
  const anchor = anchorOf(selection);
  const above = [...ancestry(anchor)].filter((element) => element instanceof HTMLElement);
  if (above.some(isSensitiveField)) return undefined;
  const label = anchor ? columnLabelOf(anchor) : '';
  let found = { passage: text, start: 0 };
  for (const element of above) {
    // biome-ignore lint/performance/useDomNodeTextContent: hidden text must stay out of the context.
    const passage = element.innerText;
    // Each step up keeps to the occurrence found in the step below.
    const inner = passage.indexOf(found.passage);
    if (inner < 0 || Array.from(element.querySelectorAll('[contenteditable]')).some(isSensitiveField)) continue;
    found = { passage, start: inner + found.start };
    if (passage.length >= text.length + ENOUGH_CONTEXT || element.localName === 'tr') break;
  }
  return excerpt(found.passage, found.start, found.start + text.length, label);
}

export function readSelection(): Selected | 'sensitive' | undefined {
  const focused = focusedElement();
  if (focused && isSensitiveField(focused)) return 'sensitive';
  if (focused instanceof HTMLInputElement || focused instanceof HTMLTextAreaElement) {
    const selected = inField(focused);
    if (selected) return selected;
  }
  const selection = getSelection();
  if (!selection) return undefined;
  // A field that has lost the focus can still hold the page's selection.
  const holder = selection.isCollapsed ? selection.anchorNode?.childNodes[selection.anchorOffset] : undefined;
  return holder instanceof Element && isSensitiveField(holder) ? undefined : inDocument(selection);
}
