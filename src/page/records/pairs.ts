import { type Box, lineage, lookOf, signatureOf } from './box';
import { kindOf } from './kinds';
import type { Field } from './list';
import { type Piece, piecesOf } from './text';

const LABEL_TAG = /^(dt|th|label|legend)$/;
const WITH_COLON = /^([^:：\p{N}]{1,32}?)\s?(?::\s|：)\s*(.+)$/u;

export function isHeading(box: Box): boolean {
  return /^h[1-6]$/.test(box.tag) || box.role === 'heading';
}

function couldLabel({ text, isControl }: Piece): boolean {
  return (
    !isControl &&
    text.length <= 40 &&
    !WITH_COLON.test(text) &&
    /\p{L}/u.test(text) &&
    !/@|\p{N}{3}|\p{Sc}\s?\p{N}/u.test(text)
  );
}

/** The pieces that follow a label inside the smallest box that holds both. */
function valueAfter(pieces: Piece[], at: number): Piece[] {
  const [label, next] = [pieces[at], pieces[at + 1]];
  if (!label || !next) return [];
  const { control } = label.box.element as HTMLLabelElement;
  // An empty field has no text, and what follows it is not its value.
  if (
    control?.matches('textarea, input:not([type=checkbox], [type=radio])') &&
    (control.localName === 'textarea' || !(control as HTMLInputElement).value)
  )
    return [];
  const above = lineage(label.box);
  const path = lineage(next.box);
  const holder = path.find((box) => above.includes(box));
  // A label whose value is empty must not take the next one's.
  if (LABEL_TAG.test(next.box.tag) || (WITH_COLON.test(next.text) && above.indexOf(holder as Box) > 1)) return [];
  const branch = holder && path[path.indexOf(holder) - 1];
  if (!branch || (/:$/.test(label.text) && branch.display === 'inline')) return [next];
  let end = at + 1;
  while (pieces[end] && lineage((pieces[end] as Piece).box).includes(branch)) end++;
  return pieces.slice(at + 1, end);
}

function looksUnlike(first: Box, second: Box): boolean {
  if (first.tag !== second.tag || first.element.className !== second.element.className) return true;
  const [a, b] = [lookOf(first), lookOf(second)];
  return a.size !== b.size || a.weight !== b.weight || a.color !== b.color;
}

/** One of several like lines, of which another plainly holds a label and a figure. */
function isAmongPairs(holder: Box): boolean {
  const siblings = holder.parent?.children.slice(0, 40) ?? [];
  return siblings.some((line) => {
    if (line === holder || signatureOf(line) !== signatureOf(holder)) return false;
    const [label, value, more] = piecesOf(line);
    return label && value && !more && kindOf(label.text) === 'words' && kindOf(value.text) !== 'words';
  });
}

function isMarkedAsLabel({ text, box }: Piece): boolean {
  return (
    /[:：]$/.test(text) ||
    lineage(box)
      .slice(0, 3)
      .some(({ tag, role }) => LABEL_TAG.test(tag) || role === 'term')
  );
}

/** Without other records to compare with, a label shows by its tag, its colon, or by leading a box of two. */
function looksLikeLabel(pieces: Piece[], at: number): boolean {
  const [piece, next] = [pieces[at], pieces[at + 1]];
  if (!piece || !next || !couldLabel(piece)) return false;
  const above = lineage(piece.box);
  if (isMarkedAsLabel(piece)) return true;
  if (above.slice(0, 3).some(isHeading) || /\p{N}|[.!?]$/u.test(piece.text)) return false;
  const holder = lineage(next.box).find((box) => above.includes(box));
  if (!holder || holder === piece.box) return false;
  const value = valueAfter(pieces, at);
  const inside = piecesOf(holder);
  const isAlone = inside.length === value.length + 1 && inside[0]?.text === piece.text && value.length <= 4;
  const isFigure = kindOf(next.text) !== 'words';
  if (isAlone) return isFigure || holder.tag === 'tr' || looksUnlike(piece.box, next.box) || isAmongPairs(holder);
  // Labels and values may also alternate in one flat box.
  const twin = pieces[at + 2] ?? pieces[at - 2];
  const alternates =
    twin &&
    couldLabel(twin) &&
    signatureOf(twin.box) === signatureOf(piece.box) &&
    signatureOf(next.box) !== signatureOf(piece.box);
  return (
    Boolean(alternates) &&
    value.length === 1 &&
    piece.box.parent === holder &&
    twin?.box.parent === holder &&
    inside.length % 2 === 0
  );
}

function splitInline(piece: Piece, known: Set<string> | undefined): Field | undefined {
  const [, label, value] = WITH_COLON.exec(piece.text) ?? [];
  if (label && value && label.split(' ').length <= 4) return { label, pieces: [{ ...piece, text: value }] };
  const prefix = prefixOf(piece.text);
  if (!prefix || !known?.has(`${prefix} `)) return undefined;
  return { label: prefix, pieces: [{ ...piece, text: piece.text.slice(prefix.length).trim() }] };
}

/** The words before a value in "Order MS-2290" or "Ordered Nov 3". */
export function prefixOf(text: string): string | undefined {
  if (kindOf(text) === 'date' && /^\S+ \d\d?\b/.test(text)) return undefined;
  return /^([\p{Lu}\p{Ll}\p{Lo}][\p{Ll}\p{Lo}]+\.?(?: (?:\p{Ll}+|ID|No)\.?){0,2}) (?=.*\p{N})/u.exec(text)?.[1];
}

/**
 * Label and value pairs, in reading order; a value with no label has an empty one.
 * `known` holds the texts that similar cards repeat; prefixes in it end with a space.
 */
export function pairsOf(box: Box, known?: Set<string>, pieces = piecesOf(box)): Field[] {
  const fields: Field[] = [];
  for (let at = 0; at < pieces.length; at++) {
    const piece = pieces[at] as Piece;
    const isLabel = known
      ? couldLabel(piece) && (known.has(piece.text) || /[:：]$/.test(piece.text))
      : looksLikeLabel(pieces, at);
    const value = isLabel ? valueAfter(pieces, at) : [];
    const holdsLabels = value.some((each, offset) =>
      known
        ? known.has(each.text) && offset < value.length - 1
        : value.length > 2 && looksLikeLabel(pieces, at + 1 + offset),
    );
    if (value.length > 0 && !holdsLabels) {
      fields.push({ label: piece.text.replace(/\s?[:：]$/, ''), pieces: value });
      at += value.length;
    } else {
      const label = piece.box.element.getAttribute('data-label') ?? '';
      fields.push(splitInline(piece, known) ?? { label, pieces: [piece] });
    }
  }
  return fields;
}

/** Texts that most of these cards repeat as labels. */
export function sharedLabels(cards: Box[]): Set<string> {
  const candidates = cards.map((card) => {
    const pieces = piecesOf(card);
    return new Set(
      pieces.flatMap((piece, at) => {
        const prefix = prefixOf(piece.text);
        return looksLikeLabel(pieces, at) ? piece.text : prefix ? `${prefix} ` : [];
      }),
    );
  });
  const labels = new Set<string>();
  const everywhere = (text: string): boolean => candidates.every((own) => own.has(text));
  for (const [text, uses] of Map.groupBy(
    candidates.flatMap((own) => [...own]),
    (text) => text,
  )) {
    // A status can repeat too, but then other cards have something else in its place.
    if (everywhere(text) || (uses.length >= Math.min(3, cards.length / 2) && !hasRival(text, cards, everywhere)))
      labels.add(text);
  }
  return labels;
}

/** The tags between a card and one of its texts. */
export function tagsAbove({ box }: Piece, card: Box): string {
  const boxes = lineage(box);
  return String(boxes.slice(0, boxes.indexOf(card)).map(({ tag }) => tag));
}

export function pathOf({ box }: Piece, card: Box): string {
  const boxes = lineage(box);
  return boxes
    .slice(0, boxes.indexOf(card))
    .map((each) => `${each.tag}${each.parent?.children.indexOf(each)}`)
    .join('<');
}

function hasRival(text: string, cards: Box[], isLabel: (text: string) => boolean): boolean {
  const holds = (piece: Piece): boolean => piece.text === text || (text.endsWith(' ') && piece.text.startsWith(text));
  const paths = new Set(
    cards.flatMap((card) =>
      piecesOf(card)
        .filter(holds)
        .map((piece) => pathOf(piece, card)),
    ),
  );
  return cards.some(
    (card) =>
      !piecesOf(card).some(holds) &&
      piecesOf(card).some((piece) => !isLabel(piece.text) && paths.has(pathOf(piece, card)) && !isMarkedAsLabel(piece)),
  );
}
