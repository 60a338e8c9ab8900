// Labels and their values, where the page itself says which is which.
import { kindOf } from '../lexicon/kinds';
import { hasLetter } from '../lexicon/unicode';
import { areLevel, type Box, branchOf, commonAncestor, isBadge, nearest, placeOf } from '../view/box';
import { type Piece, piecesOf, textOf } from '../view/pieces';
import { hasLayout } from '../view/shown';
import { type Field, fieldNamed, mergeFields } from './list';

const LONGEST_LABEL = 60;
const MOST_WORDS_BEFORE_COLON = 5;
const LEVELS_TO_A_LABEL = 3;
const DEEPEST_SHARED_LABEL = 2;
const LONGEST_PREFIX = 25;
export const WITH_COLON = /^([^:：\d(（]{1,60}?)\s?(?::\s|：)\s*(.+)$/;
const ENDS_IN_COLON = /\s?[:：]$/;
/** What sets values apart within one line. */
export const BULLET = / [·•|] /;

export const labelOf = ({ text }: Piece): string => text.replace(ENDS_IN_COLON, '');

export function couldLabel({ text, box, isControl, href = '' }: Piece): boolean {
  return (
    text.length <= LONGEST_LABEL &&
    // A label may be a link to its own help, which leads nowhere.
    (!isControl || (box.tag === 'a' && /^(#|javascript:|$)/.test(href))) &&
    !/^(input|select|textarea)$/.test(box.tag) &&
    !/[@›»＞]|\d{3}/.test(text) &&
    !WITH_COLON.test(text) &&
    /^(words|code)$/.test(kindOf(text)) &&
    hasLetter(text)
  );
}

function isMarkedAsLabel(piece: Piece): boolean {
  const { text, box } = piece;
  if (!couldLabel(piece)) return false;
  if (ENDS_IN_COLON.test(text)) return true;
  if (nearest(box, LEVELS_TO_A_LABEL, ({ tag, role }) => /^(dt|th|label)$/.test(tag) || role === 'term'))
    return !isBadge(box);
  return hasLayout(box.element) && /^"[:：]/.test(getComputedStyle(box.element, '::after').content);
}

/** What follows a label inside the smallest box that holds both. None if the label ends something else instead. */
export function valueAfter(pieces: Piece[], at: number): Piece[] {
  const [label, next] = [pieces[at] as Piece, pieces[at + 1]];
  if (!next) return [];
  const { control } = (nearest(label.box, LEVELS_TO_A_LABEL, ({ tag }) => tag === 'label')?.element ??
    {}) as Partial<HTMLLabelElement>;
  if (control) return control === next.box.element ? [next] : [];
  const holder = commonAncestor(label.box, next.box);
  const [own, branch] = [branchOf(label.box, holder), branchOf(next.box, holder)];
  const hasColon = ENDS_IN_COLON.test(label.text);
  if (own && piecesOf(own).length > 1 && (!hasColon || label.box.depth - holder.depth > DEEPEST_SHARED_LABEL))
    return [];
  // The words beside an empty field or a switch explain it.
  if (branch?.element.querySelector('input[type=checkbox], textarea') && next.box.tag !== 'input') return [];
  if (branch?.display === 'inline' && hasColon) return [next];
  // With no box of its own, a value is the lines up to the next label.
  const belongs = ({ box, text }: Piece): boolean =>
    branch ? box.isIn(branch) : box === holder && !/[:：]/.test(text);
  let end = at + 2;
  while (pieces[end] && belongs(pieces[end] as Piece)) end++;
  return pieces.slice(at + 1, end);
}

/** Gives each label and each pair a piece of its own: a colon may stand apart, and a line may hold several pairs. */
function atColons(pieces: Piece[]): Piece[] {
  const hasColon = (at: number): boolean => at > 0 && /^[:：](?![)(DP])/.test(pieces[at]?.text ?? '');
  return pieces.flatMap((piece, at) => {
    const whole = (hasColon(at) ? piece.text.slice(1).trim() : piece.text) + (hasColon(at + 1) ? ':' : '');
    if (!/[:：]/.test(whole)) return whole === piece.text ? piece : whole ? { ...piece, text: whole } : [];
    return whole
      .split(BULLET)
      .flatMap((part) =>
        WITH_COLON.test(part) ? part.split(/(?<=\d\S*(?: \p{Sc})?),? (?=\p{L}{2,}(?: \p{Ll}+)?(?:：|: ))/u) : part,
      )
      .map((text) => (text === piece.text ? piece : { ...piece, text }));
  });
}

/** The words before a value in "Order MS-2290", "Ordered Nov 3" or "Store <b>Leeds</b>" (doudian-cards). */
export function prefixOf({ text, box }: Piece): string | undefined {
  if (!text.includes(' ') || /[:：] /.test(text)) return undefined;
  const line = piecesOf(box)[0]?.text === text ? box : box.parent;
  const [first, second, more] = line?.nodes.filter((node) => typeof node !== 'string' || node.trim()) ?? [];
  const lead = typeof first === 'string' ? first.trim() : first && textOf(first);
  if (
    second &&
    !more &&
    lead &&
    lead.length <= LONGEST_PREFIX &&
    kindOf(lead) === 'words' &&
    text.startsWith(`${lead} `)
  )
    return lead;
  if (!/\d/.test(text) || (kindOf(text) === 'date' && /^\S+ \d\d?\b/.test(text))) return undefined;
  return /^(\p{L}[\p{Ll}\p{Lo}]+\.?(?: (?:\p{Ll}+|ID|No)\.?){0,2}) (?=.*\d)/u.exec(text)?.[1];
}

function pairIn(piece: Piece, known?: Set<string>): Field | undefined {
  const [, label, value] = WITH_COLON.exec(piece.text) ?? [];
  if (label && value && label.split(' ').length <= MOST_WORDS_BEFORE_COLON)
    return { label, pieces: [{ ...piece, text: value }] };
  const prefix = known && prefixOf(piece);
  if (!prefix || !known.has(`${prefix} `)) return undefined;
  return { label: prefix, pieces: [{ ...piece, text: piece.text.slice(prefix.length).trim() }] };
}

/** The box that holds just these two. */
export function boxOfTwo(first: Piece, second: Piece | undefined): Box | undefined {
  const holder = second && commonAncestor(first.box, second.box);
  return holder && piecesOf(holder).length === 2 ? holder : undefined;
}

/**
 * Label and value pairs, in reading order; a value with no label has an empty one. A label is marked as one, or is
 * among the `known` texts that every tile repeats, where a prefix ends with a space.
 */
export function pairsOf(lines: Piece[], known?: Set<string>): Field[] {
  const pieces = atColons(lines);
  const isLabel = pieces.map((piece) => (known?.has(piece.text) && couldLabel(piece)) || isMarkedAsLabel(piece));
  const fields: Field[] = [];
  for (let at = 0; at < pieces.length; at++) {
    const [piece, next] = [pieces[at] as Piece, pieces[at + 1]];
    const run = isLabel[at] ? isLabel.indexOf(false, at) - at : 0;
    const beside = run > 1 ? pieces.slice(at + run, at + run * 2) : [];
    const isLevel = (value: Piece, line: number): boolean =>
      value.box !== piece.box && areLevel(placeOf(value.box), placeOf((pieces[at + line] as Piece).box));
    if (
      beside.length === run &&
      run > 1 &&
      !areLevel(placeOf(piece.box), placeOf((next as Piece).box)) &&
      beside.every(isLevel)
    ) {
      // A column of labels beside a column of values.
      fields.push(...beside.map((value, line) => ({ label: labelOf(pieces[at + line] as Piece), pieces: [value] })));
      at += run * 2 - 1;
      continue;
    }
    const value = isLabel[at] ? valueAfter(pieces, at) : [];
    // A label whose value is empty must not take the next pair, and a title over pairs is no label.
    const holdsPairs =
      value.some((each, offset) => isLabel[at + 1 + offset] && (offset < value.length - 1 || isMarkedAsLabel(each))) ||
      (value.length > 1 && value.every(({ text }) => WITH_COLON.test(text)));
    if (value.length > 0 && !holdsPairs) {
      fields.push({ label: labelOf(piece), pieces: value, labelBox: piece.box });
      at += value.length;
    } else if (next && known?.has(next.text) && /\d/.test(piece.text) && boxOfTwo(piece, next)) {
      // A figure may have its label underneath.
      fields.push({ label: next.text, pieces: [piece] });
      at++;
    } else
      fields.push(
        pairIn(piece, known) ?? { label: piece.box.element.getAttribute('data-label') ?? '', pieces: [piece] },
      );
  }
  return fields;
}

/** What an expansion or a note adds to its row. */
export function detailsIn(pieces: Piece[]): Field[] {
  return pairsOf(pieces).map(({ label, pieces }) => ({ label: label || 'Details', pieces }));
}

/** A cell of several lines such as "Buyer: Ann Lee" holds fields of its own. */
export function withInnerPairs(fields: Field[]): Field[] {
  const holdsPairs = ({ pieces }: Field): boolean =>
    pieces.length > 2 && pieces.some(({ text }) => /[:：]( |$)|：/.test(text));
  if (!fields.some(holdsPairs)) return fields;
  return mergeFields(
    fields.flatMap((field) => {
      const inner = holdsPairs(field) ? pairsOf(field.pieces) : [];
      const pairs = inner.filter(({ label }) => label);
      const pieces = inner.flatMap(({ label, pieces }) => (label ? [] : pieces));
      const isNew = pairs.every(({ label }) => !fieldNamed(fields, label));
      return pairs.length > 1 && pieces.length > 0 && isNew ? [{ ...field, pieces }, ...pairs] : field;
    }),
  );
}
