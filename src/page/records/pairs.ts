import { fold } from '../lexicon/fold';
import { kindOf } from '../lexicon/kinds';
import { REMARK_WORD } from '../lexicon/words';
import { namesCard } from '../sensitive';
import { type Box, commonAncestor } from '../view/box';
import { perPiece } from '../view/per';
import { BULLET, fewPiecesOf, type Piece, piecesOf, textOf } from '../view/pieces';
import {
  couldLabel,
  ENDS_IN_COLON,
  isMarkedAsLabel,
  isTile,
  looksLikeLabel,
  styleOf,
  valueAfter,
  WITH_COLON,
} from './labels';
import { type Field, fieldNamed, mergeFields } from './list';

const nameOf = ({ text }: Piece): string => text.replace(ENDS_IN_COLON, '');

/** A label's colon may have an element of its own, or begin the value's. */
function joinColons(pieces: Piece[]): Piece[] {
  const hasColon = (at: number): boolean => at > 0 && /^[:：](?!\p{P})/u.test(pieces[at]?.text ?? '');
  return pieces.flatMap((piece, at) => {
    if (!hasColon(at) && !hasColon(at + 1)) return piece;
    const text = (hasColon(at) ? piece.text.slice(1).trim() : piece.text) + (hasColon(at + 1) ? ':' : '');
    return text ? { ...piece, text } : [];
  });
}

/** "3 May · Store: Leeds" ends in a pair. */
function splitBeforeLabels(piece: Piece): Piece | Piece[] {
  const parts = piece.text.split(BULLET);
  const hasLabel = parts.slice(1).some((text) => WITH_COLON.test(text) || ENDS_IN_COLON.test(text));
  return hasLabel ? parts.map((text) => ({ ...piece, text })) : piece;
}

/** "Order: 1042 Date: 3 May" is two pairs. */
function splitRun(piece: Piece): Piece[] {
  if (!WITH_COLON.test(piece.text)) return [piece];
  return piece.text
    .split(/(?<=\p{N}\S*(?: \p{Sc})?),? (?:[|·•] )?(?=\p{L}{2,}(?: \p{Ll}+)?(?:：|: ))/u)
    .map((text) => ({ ...piece, text }));
}

function splitInline(piece: Piece, known: Set<string> | undefined): Field | undefined {
  const [, label, value] = WITH_COLON.exec(piece.text) ?? [];
  if (label && value && label.split(' ').length <= 4) return { label, pieces: [{ ...piece, text: value }] };
  const prefix = known && prefixOf(piece);
  if (!prefix || !known?.has(`${prefix} `)) return undefined;
  return { label: prefix, pieces: [{ ...piece, text: piece.text.slice(prefix.length).trim() }] };
}

/** The words before a value in "Order MS-2290" or "Ordered Nov 3". */
export const prefixOf = perPiece(({ text, box }: Piece): string | undefined => {
  if (!text.includes(' ')) return undefined;
  // In "Store <b>Leeds</b>" the markup says where the words end.
  const line = fewPiecesOf(box)[0]?.text === text ? box : box.parent;
  const [first, second, more] = line?.nodes.filter((node) => typeof node !== 'string' || node.trim()) ?? [];
  const lead = typeof first === 'string' ? first.trim() : first && textOf(first);
  if (second && !more && lead && /^\p{L}[\p{L} ]{1,24}$/u.test(lead) && text.startsWith(`${lead} `)) return lead;
  if (kindOf(text) === 'date' && /^\S+ \d\d?\b/.test(text)) return undefined;
  return /^([\p{Lu}\p{Ll}\p{Lo}][\p{Ll}\p{Lo}]+\.?(?: (?:\p{Ll}+|ID|No)\.?){0,2}) (?=.*\p{N})/u.exec(text)?.[1];
});

/** How many of the texts from `at` on could be a column of labels: they end in colons, or fill a box with words. */
function labelRunAt(pieces: Piece[], at: number): number {
  const [first, second] = [pieces[at] as Piece, pieces[at + 1] as Piece];
  if (ENDS_IN_COLON.test(second.text))
    return pieces.slice(at, at + 30).findIndex((piece) => !ENDS_IN_COLON.test(piece.text) || !couldLabel(piece));
  if (!couldLabel(first) || !couldLabel(second)) return 0;
  const holder = commonAncestor(first.box, second.box);
  const [own, values] = holder.parent?.children.length === 2 ? holder.parent.children.map(fewPiecesOf) : [];
  if (own?.[0]?.box !== first.box || own.length !== values?.length || styleOf(first.box) !== styleOf(second.box))
    return 0;
  const areWords = own.every(
    (piece) => couldLabel(piece) && kindOf(piece.text) === 'words' && piece.box.tag === first.box.tag,
  );
  return areWords && values.some(({ text }) => /^(money|date)$/.test(kindOf(text))) ? own.length : 0;
}

/** A column of labels beside a column of values, each in a box of its own. */
function pairColumns(pieces: Piece[], at: number): Field[] {
  const count = labelRunAt(pieces, at);
  if (count < 2 || at + count * 2 > pieces.length) return [];
  const [labels, values] = [pieces.slice(at, at + count), pieces.slice(at + count, at + count * 2)];
  const topOf = (piece: Piece | undefined): number => piece?.box.element.getBoundingClientRect().top ?? Number.NaN;
  const isLevel = (line: number): boolean => Math.abs(topOf(labels[line]) - topOf(values[line])) < 8;
  const areMarked = ENDS_IN_COLON.test(labels[0]?.text ?? '');
  if (!isLevel(0) || (!areMarked && !(isLevel(count - 1) && topOf(labels[1]) > topOf(labels[0])))) return [];
  return labels.map((label, line) => ({ label: nameOf(label), pieces: values.slice(line, line + 1) }));
}

/**
 * Label and value pairs, in reading order; a value with no label has an empty one.
 * `known` holds the texts that similar cards repeat; prefixes in it end with a space.
 */
export function pairsOf(box: Box, known?: Set<string>, lines = piecesOf(box)): Field[] {
  const pieces = lines.some(({ text }) => /[:：]/.test(text)) ? joinColons(lines).flatMap(splitBeforeLabels) : lines;
  const fields: Field[] = [];
  for (let at = 0; at < pieces.length; at++) {
    const [piece, next] = [pieces[at] as Piece, pieces[at + 1]];
    const columns = next ? pairColumns(pieces, at) : [];
    if (columns.length > 0) {
      fields.push(...columns);
      at += columns.length * 2 - 1;
      continue;
    }
    if (next && (!known || known.has(next.text)) && isTile(piece, next)) {
      fields.push({ label: next.text, pieces: [piece] });
      at++;
      continue;
    }
    const isLabel = known
      ? couldLabel(piece) && (known.has(piece.text) || ENDS_IN_COLON.test(piece.text))
      : looksLikeLabel(pieces, at);
    const value = isLabel ? valueAfter(pieces, at) : [];
    const holdsLabels = value.some((each, offset) =>
      known
        ? known.has(each.text) && offset < value.length - 1
        : value.length > 2 && looksLikeLabel(pieces, at + 1 + offset),
    );
    // What stands under "Note" or "Card" keeps that label, which guards it.
    const titlesPairs =
      value.length > 0 &&
      value.every(({ text }) => WITH_COLON.test(text)) &&
      (value.length > 1 || !isMarkedAsLabel(piece)) &&
      !REMARK_WORD.test(fold(piece.text)) &&
      !namesCard(piece.text);
    if (value.length > 0 && !holdsLabels && !titlesPairs) {
      fields.push({ label: nameOf(piece), pieces: value });
      at += value.length;
    } else {
      const label = piece.box.element.getAttribute('data-label') ?? '';
      fields.push(...splitRun(piece).map((part) => splitInline(part, known) ?? { label, pieces: [part] }));
    }
  }
  return fields;
}

/** What an expansion or a note adds to its row. */
export function detailsIn(box: Box): Field[] {
  return pairsOf(box).map(({ label, pieces }) => ({ label: label || 'Details', pieces }));
}

/** A cell of several lines such as "Buyer: Ann Lee" holds fields of its own. */
export function withInnerPairs(fields: Field[]): Field[] {
  if (!fields.some(({ pieces }) => pieces.length > 2)) return fields;
  return mergeFields(
    fields.flatMap((field) => {
      const isLabel = (line: number): boolean =>
        ENDS_IN_COLON.test(field.pieces[line]?.text ?? '') && line < field.pieces.length - 1;
      const inner = field.pieces.map((piece, line) =>
        isLabel(line - 1)
          ? { label: nameOf(field.pieces[line - 1] as Piece), pieces: [piece] }
          : splitInline(piece, undefined),
      );
      const pieces = field.pieces.filter((_, line) => !inner[line] && !isLabel(line));
      const pairs = inner.filter((pair) => pair !== undefined);
      const isNew = pairs.every(({ label }) => !fieldNamed(fields, label));
      return pairs.length > 1 && pieces.length > 0 && isNew ? [{ ...field, pieces }, ...pairs] : field;
    }),
  );
}
