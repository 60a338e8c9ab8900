import { kindOf } from '../lexicon/kinds';
import {
  type Box,
  branchOf,
  commonAncestor,
  hasLayout,
  isBadge,
  lineage,
  lookOf,
  nearest,
  signatureOf,
} from '../view/box';
import { per, perPiece } from '../view/per';
import { fewPiecesOf, type Piece } from '../view/pieces';

const LABEL_TAG = /^(dt|th|label|legend)$/;
const FARTHEST_TWIN = 12;
export const WITH_COLON = /^([^:：\p{N}(（]{1,32}?)\s?(?::\s|：)\s*(.+)$/u;
export const ENDS_IN_COLON = /\s?[:：]$/;

export function isHeading(box: Box): boolean {
  return /^h[1-6]$/.test(box.tag) || box.role === 'heading';
}

const isInHeading = per((box: Box): boolean => nearest(box, 3, isHeading) !== undefined);

/** A label may be a link to its own help, which leads nowhere. */
function isAction({ isControl, href, box }: Piece): boolean {
  if (!isControl || box.tag !== 'a') return isControl;
  if (href === undefined && hasLayout(box.element) && getComputedStyle(box.element).cursor !== 'pointer') return false;
  return !/^(#|javascript:|$)/.test(href ?? '') || !isGrey(box);
}

export const couldLabel = perPiece((piece: Piece): boolean => {
  const { text } = piece;
  return (
    text.length <= 40 &&
    !/^(input|select|textarea)$/.test(piece.box.tag) &&
    !WITH_COLON.test(text) &&
    /\p{L}/u.test(text) &&
    !/[@›»＞]|\p{N}{3}|\p{Sc}\s?\p{N}/u.test(text) &&
    !isAction(piece)
  );
});

const channelsOf = per((box: Box): number[] => {
  return (
    lookOf(box)
      .color.match(/^rgba?\((.*)\)/)?.[1]
      ?.split(',')
      .map(Number) ?? []
  );
});

function isGrey(box: Box): boolean {
  const channels = channelsOf(box).slice(0, 3);
  return channels.length > 0 && Math.max(...channels) - Math.min(...channels) < 48;
}

/** How far a text's colour is from mid grey, which makes it stand out on light and dark pages alike. */
function contrastOf(box: Box): number {
  const [red = 0, green = 0, blue = 0, alpha = 1] = channelsOf(box);
  return isGrey(box) ? Math.abs((red + green + blue) / 3 - 140) * alpha : 140;
}

/** Smaller or paler, as labels are beside their values. */
function isQuieter(box: Box, other: Box): boolean {
  const [own, others] = [lookOf(box).size, lookOf(other).size];
  return own <= others && (own < others || contrastOf(box) < contrastOf(other) - 30);
}

export const styleOf = per((box: Box): string => {
  const { size, weight, color } = lookOf(box);
  return `${box.tag} ${box.element.getAttribute('class')} ${size} ${weight} ${color}`;
});

/** A caption under one thing also stands before the next, but shares its branch with the first. */
export function standsAlone(piece: Piece, next: Piece): boolean {
  const holder = commonAncestor(piece.box, next.box);
  const branch = branchOf(piece.box, holder);
  return branch ? fewPiecesOf(branch).length === 1 : fewPiecesOf(piece.box).length === 2 && next.box !== holder;
}

/** The pieces that follow a label inside the smallest box that holds both. */
export function valueAfter(pieces: Piece[], at: number): Piece[] {
  const [label, next] = [pieces[at], pieces[at + 1]];
  if (!label || !next) return [];
  const { control } = label.box.element as HTMLLabelElement;
  // An empty field has no text, and what follows it is not its value.
  if (
    control?.matches('textarea, input:not([type=checkbox], [type=radio])') &&
    (control.localName === 'textarea' || !(control as HTMLInputElement).value)
  )
    return [];
  const holder = commonAncestor(label.box, next.box);
  const isFar = label.box.depth - holder.depth > 1;
  // A label whose value is empty must not take the next one's.
  if (LABEL_TAG.test(next.box.tag) || ENDS_IN_COLON.test(next.text) || (WITH_COLON.test(next.text) && isFar)) return [];
  const branch = branchOf(next.box, holder);
  if (branch?.display === 'inline' && ENDS_IN_COLON.test(label.text)) return [next];
  // With no box of its own, a value is the lines up to the next label.
  const belongs = (piece: Piece): boolean =>
    branch
      ? lineage(piece.box).includes(branch)
      : piece.box === holder && ENDS_IN_COLON.test(label.text) && !/[:：]/.test(piece.text);
  let end = at + 2;
  while (pieces[end] && belongs(pieces[end] as Piece)) end++;
  return pieces.slice(at + 1, end);
}

const likeLines = per((holder: Box): Piece[][] => {
  return (holder.parent?.children.slice(0, 40) ?? [])
    .filter((line) => signatureOf(line) === signatureOf(holder))
    .map(fewPiecesOf)
    .filter(({ length }) => length === 2);
});

/** One of several like lines, of which another plainly holds a label and a figure. */
function isAmongPairs(holder: Box): boolean {
  return likeLines(holder).some(([label, value]) => kindOf(label?.text ?? '') === 'words' && isFigure(value));
}

const isFigure = (piece: Piece | undefined): boolean => !/^(words|empty)$/.test(kindOf(piece?.text ?? ''));

export const isMarkedAsLabel = perPiece(({ text, box }: Piece): boolean => {
  return (
    ENDS_IN_COLON.test(text) ||
    nearest(box, 3, ({ tag, role }) => LABEL_TAG.test(tag) || role === 'term') !== undefined ||
    (hasLayout(box.element) && /^"[:：]/.test(getComputedStyle(box.element, '::after').content))
  );
});

/** One of a row of tiles that show a figure first, and what it is underneath. */
export function isTile(value: Piece, label: Piece | undefined): boolean {
  if (!label || !couldLabel(label) || kindOf(label.text) !== 'words') return false;
  const holder = commonAncestor(value.box, label.box);
  if (fewPiecesOf(holder).length !== 2 || !isQuieter(label.box, value.box) || isMarkedAsLabel(value)) return false;
  const tiles = likeLines(holder);
  return (
    tiles.length > 1 && tiles.some(([first, second]) => kindOf(first?.text ?? '') === 'money' && !isFigure(second))
  );
}

/** Words in a style of their own, before something in another. */
function leadsValue(pieces: Piece[], at: number): boolean {
  const [piece, next] = [pieces[at], pieces[at + 1]];
  if (!piece || !next || /\p{N}|[.!?]$/u.test(piece.text) || !couldLabel(piece) || !standsAlone(piece, next))
    return false;
  return styleOf(piece.box) !== styleOf(next.box) && next.box.tag !== 'button';
}

/** Set like other words nearby that each lead a value too, and either quieter than those values or before several kinds. */
function isSetAsLabel(pieces: Piece[], at: number): boolean {
  if (!leadsValue(pieces, at)) return false;
  const { box, text } = pieces[at] as Piece;
  const style = styleOf(box);
  const from = Math.max(0, at - FARTHEST_TWIN);
  const alike: number[] = [];
  for (let place = from; place < Math.min(at + FARTHEST_TWIN, pieces.length); place++) {
    const other = (pieces[place] as Piece).box;
    if (other.tag === box.tag && styleOf(other) === style) alike.push(place);
  }
  const twins = alike.filter((place) => place !== at && pieces[place]?.text !== text && leadsValue(pieces, place));
  if (twins.length === 0 || twins.length < (alike.length - 1) / 3) return false;
  const isQuiet = (place: number): boolean => isQuieter((pieces[place] as Piece).box, (pieces[place + 1] as Piece).box);
  // Names over their addresses, or products over their codes, would all lead the same kind of thing.
  const kinds = new Set([at, ...twins].map((place) => kindOf((pieces[place + 1] as Piece).text)));
  return kinds.size > 2 || (isQuiet(at) && twins.some(isQuiet));
}

/** A label by its markup or its type, rather than merely by standing first. */
export function isPlainlyLabel(pieces: Piece[], at: number): boolean {
  const piece = pieces[at];
  if (!piece || !pieces[at + 1] || !couldLabel(piece)) return false;
  return isMarkedAsLabel(piece) || (!isInHeading(piece.box) && isSetAsLabel(pieces, at));
}

/** Labels and values may alternate in one flat box. */
function alternates(pieces: Piece[], at: number, holder: Box): boolean {
  const buildOf = (piece: Piece | undefined): string | undefined => {
    const branch = piece && branchOf(piece.box, holder);
    return branch && signatureOf(branch);
  };
  const build = buildOf(pieces[at]);
  const twins = [pieces[at + 2], pieces[at - 2]].filter((twin) => twin && couldLabel(twin) && buildOf(twin) === build);
  if (twins.length === 0 || buildOf(pieces[at + 1]) === build) return false;
  // Values alternate as well, but come second, after any title.
  const builds = holder.children.filter((child) => fewPiecesOf(child).length > 0).map(signatureOf);
  return builds.find((each) => builds.indexOf(each) !== builds.lastIndexOf(each)) === build;
}

/** Without other records to compare with, a label shows by its markup, its type, or by leading a box of two. */
export function looksLikeLabel(pieces: Piece[], at: number): boolean {
  const [piece, next] = [pieces[at], pieces[at + 1]];
  if (!piece || !next || !couldLabel(piece)) return false;
  if (isPlainlyLabel(pieces, at)) return true;
  if (isInHeading(piece.box) || /\p{N}|[.!?]$/u.test(piece.text)) return false;
  const holder = commonAncestor(piece.box, next.box);
  if (holder === piece.box && !standsAlone(piece, next)) return false;
  const value = valueAfter(pieces, at);
  const inside = fewPiecesOf(holder);
  const isAlone = inside.length === value.length + 1 && inside[0]?.text === piece.text && value.length <= 4;
  if (!isAlone) return value.length === 1 && standsAlone(piece, next) && alternates(pieces, at, holder);
  // A product over its code, or a name over its address.
  if (isQuieter(next.box, piece.box) && !isBadge(next.box) && !/^(money|date)$/.test(kindOf(next.text))) return false;
  if (isBadge(piece.box) && isBadge(next.box)) return false;
  return isFigure(next) || holder.tag === 'tr' || styleOf(piece.box) !== styleOf(next.box) || isAmongPairs(holder);
}
