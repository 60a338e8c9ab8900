import { isSensitiveField } from '../sensitive';
import { type Box, hasLayout, isBadge, lineage } from './box';
import { per } from './per';

/** A run of text that reads as one thing: a line, a badge, a link. */
export interface Piece {
  text: string;
  /** The innermost box that holds its first word. */
  box: Box;
  href?: string;
  /** All of it is a link or button. */
  isControl: boolean;
}

const TEXT_INPUT = /^(text|email|tel|number|date|datetime-local|url)$/;
const INVISIBLE = /[\u200b-\u200f\u202a-\u202e\u2066-\u2069\ue000-\uf8ff]/g;
const IS_TIDY = /^[!-~]+(?: [!-~]+)*$/;
const LONE_CURRENCY = /^(\p{Sc}|円|元|kr\.?|zł)$/u;
const CARET = /(?<=\p{L})\s*[▾▼⌄˅]\s*$/u;
/** What sets values apart within one line. */
export const BULLET = / [·•|] /;
const MOST_BOXES_IN_A_PAIR = 150;

export function isControl({ tag, role }: Box): boolean {
  return tag === 'a' || tag === 'button' || role === 'button' || role === 'link' || role === 'menuitem';
}

/** A menu or its button, whose text is the value that was chosen rather than something to do. */
export function showsChoice({ box: { element }, text }: Piece): boolean {
  if (element.closest('select, [role=combobox], [aria-haspopup=listbox]')) return true;
  const choices = [...(element.closest('button')?.nextElementSibling?.querySelectorAll('a, button, li') ?? [])];
  return (
    choices.length > 1 && choices.some((choice) => choice.textContent.trim() === text && !choice.checkVisibility())
  );
}

/** Its text may be a status as well as an action. */
export function opensMenu({ box }: Piece): boolean {
  return CARET.test(box.element.closest('button')?.textContent ?? '');
}

export const hasOwnText = per(({ nodes }: Box): boolean =>
  nodes.some((node) => typeof node === 'string' && node.trim()),
);

/** A whole card may be one link or button, and its texts are values all the same. */
function wrapsRecord(box: Box): boolean {
  const textsIn = (each: Box): number =>
    Number(hasOwnText(each)) + each.children.reduce((sum, child) => sum + textsIn(child), 0);
  return box.children.length > 0 && textsIn(box) > 3;
}

function fieldValue({ element }: Box): string {
  if (isSensitiveField(element)) return '';
  // Elsewhere a text area holds a draft; in a table's cell it is how a value is edited.
  if (element instanceof HTMLTextAreaElement) return element.closest('td') && element.rows === 1 ? element.value : '';
  if (element instanceof HTMLSelectElement) return element.selectedOptions[0]?.text ?? '';
  return element instanceof HTMLInputElement && TEXT_INPUT.test(element.type) ? element.value : '';
}

/** Icon fonts draw a word such as "more_vert" as a picture. */
function isIcon({ element, tag, role }: Box): boolean {
  if (role === 'img') return element.textContent.trim().length <= 2;
  if (tag !== 'i' && element.getAttribute('aria-hidden') !== 'true') return false;
  return element.childElementCount === 0 && /^(?:[a-z_]+|\p{So})$/u.test(element.textContent.trim());
}

function isSetApart(left: Box, right: Box): boolean {
  if (left.display !== 'inline' || right.display !== 'inline') return true;
  if (/^\p{L}[\p{L} ]{1,24}[:：]/u.test(right.element.textContent)) return true;
  if (!hasLayout(left.element)) return /[\p{L}\d]{2}$/u.test(left.element.textContent) && right.tag !== 'sup';
  const [before, after] = [getComputedStyle(left.element), getComputedStyle(right.element)];
  const gaps = [before.marginInlineEnd, before.paddingInlineEnd, after.marginInlineStart, after.paddingInlineStart];
  return gaps.some((gap) => Number.parseFloat(gap) > 1);
}

/** A button that looks like one, rather than like a link in a sentence. */
function looksLikeButton({ element }: Box): boolean {
  if (!hasLayout(element)) return false;
  const { borderTopWidth, backgroundColor } = getComputedStyle(element);
  return borderTopWidth !== '0px' || backgroundColor !== 'rgba(0, 0, 0, 0)';
}

/** "Ann Lee placed #1042", with the name and the number as links. */
function joinsLinks({ children }: Box): boolean {
  const links = children.filter(({ tag }) => tag === 'a');
  return links.length > 1 && links.some(({ element }) => /^\S*\d{3}\S*$/.test(element.textContent.trim()));
}

/** "Copy" after a number, or a title's small print. */
function followsNumber(before: string, node: Box, line: Box): boolean {
  const isSmallPrint = node.tag === 'small' && /^h\d$/.test(line.tag) && node.element.textContent.trim().length > 6;
  if ((!isSmallPrint && !isControl(node)) || !/\d{3}\S*\s*$/.test(before)) return false;
  const isLast = line.nodes.findLast((each) => typeof each !== 'string' || each.trim()) === node;
  return isSmallPrint || (isLast && !/[\p{N}@]/u.test(node.element.textContent));
}

function collect(root: Box): Piece[] {
  const pieces: Piece[] = [];
  let open: Piece | undefined;
  const write = (text: string, box: Box, control?: Box): void => {
    if (!text.trim()) {
      if (open) open.text += text;
      return;
    }
    if (!open) {
      open = { text: '', box, isControl: true };
      pieces.push(open);
    }
    open.text += text;
    open.isControl &&= control !== undefined;
    open.href ??= control?.element.getAttribute('href') ?? undefined;
  };
  const visit = (box: Box, outerControl?: Box): void => {
    const { tag } = box;
    if (isIcon(box)) return;
    if (tag === 'input' || tag === 'select' || tag === 'textarea') {
      if (box.parent?.tag === 'label' && fieldValue(box)) open = undefined;
      write(` ${fieldValue(box)} `, box);
      return;
    }
    const control = outerControl ?? (isControl(box) && !wrapsRecord(box) ? box : undefined);
    const isProse = hasOwnText(box);
    const { nodes } = box;
    const isFeedLine = isProse && nodes.length > 2 && joinsLinks(box);
    let previous: Box | undefined;
    for (const node of nodes) {
      if (typeof node === 'string') {
        if (isProse) write(node, box, control);
        else if (previous && node) open = undefined;
        else write(node, box);
        continue;
      }
      const isBlock =
        node.tag === 'br' ||
        !/^(inline|contents)/.test(node.display) ||
        (isFeedLine && node.tag === 'a') ||
        (open !== undefined && followsNumber(open.text, node, box)) ||
        (isProse && node.display !== 'inline' && (isBadge(node) || (node.tag === 'button' && looksLikeButton(node))));
      if (isBlock || (!isProse && open && previous && isSetApart(previous, node))) open = undefined;
      visit(node, control);
      if (isBlock) open = undefined;
      previous = node;
    }
  };
  visit(root);
  return pieces;
}

/** A currency sign in an element of its own still belongs to its amount. */
function joinCurrencySigns(pieces: Piece[]): Piece[] {
  return pieces.filter((piece, index) => {
    if (!LONE_CURRENCY.test(piece.text)) return true;
    const [before, after] = [pieces[index - 1], pieces[index + 1]];
    if (after && /^[\d.,\s]+$/.test(after.text)) after.text = piece.text + after.text;
    else if (before && /\d$/.test(before.text)) before.text += ` ${piece.text}`;
    else return true;
    return false;
  });
}

/** The initials in a round or square picture, before the name that they stand for. */
function isAvatar({ text, box }: Piece, next: Piece | undefined): boolean {
  if (text.length > 2 || !next || !/^[\p{Lu}\p{Lo}]+$/u.test(text) || !hasLayout(box.element)) return false;
  if (next.text.length <= text.length || next.text[0]?.toUpperCase() !== text[0]) return false;
  if (text === next.text.replace(/(?<=^.).*\s(.)\S*$/u, '$1') && isBadge(box)) return true;
  return [box, box.parent].some((each) => {
    if (each?.element.ariaHidden === 'true') return true;
    const { width = 0, height = 0 } = each?.element.getBoundingClientRect() ?? {};
    return width >= 20 && Math.abs(width - height) < 1;
  });
}

export const piecesOf = per((box: Box): Piece[] => {
  const pieces = collect(box);
  for (const piece of pieces)
    if (!IS_TIDY.test(piece.text))
      piece.text = piece.text.replace(INVISIBLE, '').replace(CARET, '').replace(/\s+/g, ' ').trim();
  // Only the shortest texts may be empty, a currency sign or initials.
  if (pieces.every(({ text }) => text.length > 3)) return pieces;
  return joinCurrencySigns(pieces.filter(({ text }) => text)).filter((piece, at, all) => !isAvatar(piece, all[at + 1]));
});

/** How many boxes it holds, counted no further than a pair could have. */
const sizeOf: (box: Box) => number = per(({ children }: Box): number => {
  let size = children.length;
  for (const child of children) {
    if (size > MOST_BOXES_IN_A_PAIR) break;
    size += sizeOf(child);
  }
  return size;
});

/** None for a large box, which is no label's and would be slow to read. */
export function fewPiecesOf(box: Box): Piece[] {
  return sizeOf(box) > MOST_BOXES_IN_A_PAIR ? [] : piecesOf(box);
}

export function joinPieces(pieces: Piece[]): string {
  return pieces.map(({ text }) => text).join(' ');
}

export function textOf(box: Box): string {
  return joinPieces(piecesOf(box));
}

export function piecesOutside(root: Box, excluded: Set<Box>): Piece[] {
  const around = new Set([...excluded].flatMap(lineage));
  const visit = (box: Box): Piece[] => {
    if (excluded.has(box)) return [];
    return around.has(box) ? box.children.flatMap(visit) : piecesOf(box);
  };
  return visit(root);
}
