import { isSensitiveField } from '../sensitive';
import {
  type Box,
  isBadge,
  isControl,
  isHeading,
  isPicture,
  isStruck,
  looksLikeButton,
  nearest,
  per,
  rectOf,
  styleOf,
} from './box';
import { hasLayout } from './shown';

/** A run of text that reads as one thing: a line, a badge, a link. */
export interface Piece {
  text: string;
  /** The innermost box that holds its first word. */
  box: Box;
  href?: string;
  /** Its text as the page's source has it, where that has line breaks. */
  source?: string;
  /** All of it is a link or button. */
  isControl: boolean;
}

/** In a box with more texts, its smaller boxes have seen to signs and initials. */
const MOST_TO_TIDY = 300;
const LEVELS_TO_A_HEADING = 4;
const TEXT_INPUT = /^(text|email|tel|number|date|datetime-local|url)$/;
const INVISIBLE = /[\u200b-\u200f\u202a-\u202e\u2066-\u2069\ue000-\uf8ff]/g;
const IS_TIDY = /^[!-~]+(?: [!-~]+)*$/;
const LONE_CURRENCY = /^(\p{Sc}|円|元|kr\.?|zł)$/u;
const CARET = /(?<=\S)\s*[▾▼⌄˅]\s*$/;

export const hasOwnText = per(({ nodes }: Box): boolean =>
  nodes.some((node) => typeof node === 'string' && node.trim()),
);

const textsIn = (box: Box): number =>
  box.children.reduce((sum, child) => sum + textsIn(child), Number(hasOwnText(box)));

/** A whole tile may be one link or button, and its texts are values all the same. */
const controlAround: (box: Box) => Box | false = per(
  (box: Box): Box | false => (box.parent && controlAround(box.parent)) || (isControl(box) && textsIn(box) <= 3 && box),
);

function fieldValue({ element }: Box): string {
  if (isSensitiveField(element)) return '';
  // Elsewhere a text area holds a draft; in a table's cell it is how a value is edited.
  if (element instanceof HTMLTextAreaElement) return element.closest('td') && element.rows === 1 ? element.value : '';
  if (element instanceof HTMLSelectElement) return element.selectedOptions[0]?.text ?? '';
  return element instanceof HTMLInputElement && TEXT_INPUT.test(element.type) ? element.value : '';
}

function isSetApart(left: Box, right: Box): boolean {
  if (left.display !== 'inline' || right.display !== 'inline') return true;
  const text = right.element.textContent;
  if (/[:：]/.test(text) && /^\p{L}[\p{L} ]{1,24}[:：]/u.test(text)) return true;
  if (!hasLayout(left.element)) return /[\p{L}\d]{2}$/u.test(left.element.textContent);
  const [before, after] = [styleOf(left), styleOf(right)];
  const gaps = [before.marginInlineEnd, before.paddingInlineEnd, after.marginInlineStart, after.paddingInlineStart];
  return gaps.some((gap) => Number.parseFloat(gap) > 1);
}

/** Within a line of prose, what is no part of its sentence (sylius-order). */
function breaksProse(node: Box, line: Box, before: string): boolean {
  if (node.display !== 'inline' && (isBadge(node) || looksLikeButton(node))) return true;
  if (!isControl(node) && node.tag !== 'small') return false;
  // "Ann Lee placed #1042", with the name and the number as links (activity-feed layouts).
  const links = node.tag === 'a' ? line.children.filter(({ tag }) => tag === 'a') : [];
  if (links.length > 1 && links.some(({ element }) => /^\S*\d{3}\S*$/.test(element.textContent.trim()))) return true;
  // A title's small print, or "Copy", after a number.
  if (!/\d{3}\S*\s*$/.test(before)) return false;
  if (node.tag === 'small') return /^h\d$/.test(line.tag) && node.element.textContent.trim().length > 6;
  const isLast = line.nodes.findLast((each) => typeof each !== 'string' || each.trim()) === node;
  return isLast && !/[\p{N}@]/u.test(node.element.textContent);
}

/** A currency sign in an element of its own still belongs to its amount. */
function joinCurrencySigns(pieces: Piece[]): Piece[] {
  return pieces.flatMap((_, at) => {
    const [before, piece, after] = [pieces[at - 1], pieces[at] as Piece, pieces[at + 1]];
    if (!LONE_CURRENCY.test(piece.text)) {
      const trails = after && LONE_CURRENCY.test(after.text) && !/^[\d.,\s]+$/.test(pieces[at + 2]?.text ?? '');
      return trails && /\d$/.test(piece.text) ? { ...piece, text: `${piece.text} ${after.text}` } : piece;
    }
    if (after && /^[\d.,\s]+$/.test(after.text)) pieces[at + 1] = { ...after, text: piece.text + after.text };
    else if (!before || !/\d$/.test(before.text)) return piece;
    return [];
  });
}

/** The initials in a round or square picture, before the name that they stand for (evergreen). */
function isAvatar({ text, box }: Piece, next: Piece | undefined): boolean {
  if (text.length > 2 || !next || !/^[\p{Lu}\p{Lo}]+$/u.test(text) || !hasLayout(box.element)) return false;
  if (next.text.length <= text.length || next.text[0]?.toUpperCase() !== text[0]) return false;
  if (text === next.text.replace(/(?<=^.).*\s(.)\S*$/u, '$1') && isBadge(box)) return true;
  return box.lineage.slice(0, 2).some((each) => {
    const { width, height } = rectOf(each);
    return each.element.ariaHidden === 'true' || (width >= 20 && Math.abs(width - height) < 1);
  });
}

const tidy = (text: string): string => text.replace(INVISIBLE, '').replace(CARET, '').replace(/\s+/g, ' ').trim();

function collect(root: Box, excluded?: Set<Box>, around?: Set<Box>): Piece[] {
  const pieces: Piece[] = [];
  let open: Piece | undefined;
  const close = (): void => {
    if (open && !IS_TIDY.test(open.text)) {
      if (open.text.includes('\n')) open.source = open.text;
      open.text = tidy(open.text);
    }
    if (open?.text) pieces.push(open);
    open = undefined;
  };
  const write = (text: string, box: Box): void => {
    if (text.trim()) {
      if (open && (isStruck(open.box) !== isStruck(box) || text[0] === '^')) close();
      const control = controlAround(box);
      open ??= { text: '', box, isControl: true };
      open.isControl &&= control !== false;
      if (control) open.href ??= control.element.getAttribute('href') ?? undefined;
    }
    if (open) open.text += text;
  };
  const visit = (box: Box): void => {
    const { tag } = box;
    if (isPicture(box)) return;
    if (tag === 'input' || tag === 'select' || tag === 'textarea') {
      if (box.parent?.tag === 'label' && fieldValue(box)) close();
      return void write(` ${fieldValue(box)} `, box);
    }
    const isProse = hasOwnText(box);
    let previous: Box | undefined;
    for (const node of box.nodes) {
      if (typeof node === 'string') {
        if (!isProse && previous && node) close();
        else write(node, box);
        continue;
      }
      if (excluded?.has(node)) {
        close();
        continue;
      }
      const isBlock = node.tag === 'br' || !/^(inline|contents)/.test(node.display);
      const isApart = isBlock || (isProse && breaksProse(node, box, open?.text ?? ''));
      if (isApart || (!isProse && open && previous && isSetApart(previous, node))) close();
      if (!isApart || around?.has(node)) visit(node);
      else for (const piece of piecesOf(node)) pieces.push(piece);
      if (isApart) close();
      previous = node;
    }
  };
  visit(root);
  close();
  // Only the shortest texts may be a currency sign or initials.
  if (pieces.length < 2 || pieces.length > MOST_TO_TIDY || pieces.every(({ text }) => text.length > 3)) return pieces;
  return joinCurrencySigns(pieces).filter((piece, at, all) => !isAvatar(piece, all[at + 1]));
}

export const piecesOf: (box: Box) => Piece[] = per(collect);

export function piecesOutside(root: Box, excluded: Set<Box>): Piece[] {
  const around = new Set<Box>();
  for (const box of excluded) for (let at = box.parent; at && !around.has(at); at = at.parent) around.add(at);
  return excluded.has(root) ? [] : collect(root, excluded, around);
}

/** As it is displayed, with what is struck out between "~~". */
export const shownText = ({ text, box }: Piece): string => (isStruck(box) ? `~~${text}~~` : text);

/** The same, with the line breaks that its style keeps, as in a mail's plain text. */
export function shownLines(piece: Piece): string {
  const { source, box } = piece;
  const isKept = source !== undefined && /^(preserve|break)/.test(styleOf(box).whiteSpaceCollapse);
  return shownText(isKept ? { ...piece, text: source.split('\n').map(tidy).filter(Boolean).join('\n') } : piece);
}

export const joinPieces = (pieces: Piece[]): string => pieces.map(shownText).join(' ');

export const textOf = (box: Box): string => joinPieces(piecesOf(box));

export const headingAround = ({ box }: Pick<Piece, 'box'>): Box | undefined =>
  nearest(box, LEVELS_TO_A_HEADING, isHeading);
