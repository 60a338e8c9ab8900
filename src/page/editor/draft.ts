// What an editor holds: the agent's own words, and then a signature or a quoted message.
import { isTextarea } from './editors';

const QUOTE = 'blockquote, [class*=quote], [type=cite]';
const SIGNATURE = '[class*=signature], [id*=signature], [data-signature]';
export const NOT_OWN = `${QUOTE}, ${SIGNATURE}`;
/** "----- Original Message -----", or the rule over a mail's headers. */
const DIVIDER = /^(-{2,} ?\S.* ?-{2,}|_{10,})$/;
const WROTE = /(wrote|écrit|escribió|escreveu|scritto|(schrieb|schreef) .*) ?:$/;

/** A node, and an offset in it. A text area's are in its value. */
export type Point = [Node, number];

export interface DraftLine {
  text: string;
  start: Point;
  end: Point;
  kind: 'own' | 'attribution' | 'quote' | 'signature';
}

function rawLines(editor: HTMLElement): DraftLine[] {
  const lines: DraftLine[] = [];
  let open: DraftLine | undefined;
  const write = (node: Node, text: string, keepsBreaks: boolean): void => {
    const inner = (selector: string): boolean => {
      const found = node.parentElement?.closest(selector);
      return Boolean(found) && found !== editor && editor.contains(found as Element);
    };
    let at = 0;
    for (const [place, part] of (keepsBreaks ? text.split('\n') : [text]).entries()) {
      if (place > 0) open = undefined;
      if (!open && (keepsBreaks || part.trim())) {
        const kind = inner(SIGNATURE) ? 'signature' : inner(QUOTE) ? 'quote' : 'own';
        open = { text: '', start: [node, at], end: [node, at], kind };
        lines.push(open);
      }
      if (open) Object.assign(open, { text: open.text + part, end: [node, at + part.length] });
      at += part.length + 1;
    }
  };
  const visit = (element: HTMLElement): void => {
    const { display, whiteSpace } = getComputedStyle(element);
    const isBlock = !display.startsWith('inline') || element.localName === 'br';
    // A placeholder drawn inside an editor is not editable.
    if (display === 'none' || (element.isContentEditable === false && !element.closest(NOT_OWN))) return;
    if (isBlock) open = undefined;
    for (const node of element.childNodes) {
      if (node.nodeType === Node.TEXT_NODE) write(node, (node as Text).data, /^(pre|break)/.test(whiteSpace));
      if (node.nodeType === Node.ELEMENT_NODE) visit(node as HTMLElement);
    }
    if (isBlock) open = undefined;
  };
  if (isTextarea(editor)) write(editor, editor.value, true);
  else visit(editor);
  return lines;
}

/** The lines that hold text. */
export function linesOf(editor: HTMLElement): DraftLine[] {
  const lines = rawLines(editor).filter(({ text }) => /[^\s\u200b\u2060\ufeff]/.test(text));
  let below: DraftLine['kind'] | undefined;
  for (const [at, line] of lines.entries()) {
    const text = line.text.trim();
    const isHeader = /^\p{L}{2,9} ?: .*@/u.test(text) && /^\p{L}{2,9} ?: .*\d:\d\d/u.test(lines[at + 1]?.text ?? '');
    const previous = lines[at - 1]?.text.trim() ?? '';
    const isUnmarked = line.kind === 'own' && !text.startsWith('>') && /\d/.test(previous) && WROTE.test(previous);
    if (DIVIDER.test(text) || isHeader || isUnmarked) below = 'quote';
    else if (text === '--' && below !== 'quote') below = 'signature';
    if (text.startsWith('>')) line.kind = 'quote';
    else if (below && line.kind === 'own') line.kind = below;
  }
  // "On Monday, Ann wrote:" stands over the quote, and may be wrapped.
  const first = lines.findIndex(({ kind }) => kind === 'quote');
  const over = [first, first - 1].find(
    (at) => /[:：]\s*$/.test(lines[at]?.text ?? '') && lines[at + 1]?.kind === 'quote',
  );
  const [wrapped, last] = over === undefined ? [] : [lines[over - 1], lines[over]];
  if (wrapped && last && /\d:\d\d/.test(wrapped.text) && !/\d:\d\d|\d{4}/.test(last.text)) wrapped.kind = 'attribution';
  if (last && (/[\d@]/.test(last.text) || WROTE.test(last.text.trim()) || wrapped?.kind === 'attribution'))
    last.kind = 'attribution';
  return lines;
}

export function draftIn(editor: HTMLElement): { draft: string; quote: string; attribution: string } {
  const lines = linesOf(editor);
  const textOf = (wanted: DraftLine['kind']): string =>
    lines.flatMap(({ kind, text }) => (kind === wanted ? text.replaceAll('\u00a0', ' ').trim() : [])).join('\n');
  return { draft: textOf('own'), quote: textOf('quote').replace(/^> ?/gm, ''), attribution: textOf('attribution') };
}
