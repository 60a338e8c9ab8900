import { type Box, findBoxes, signatureOf } from './box';
import { kindOf, leadingId } from './kinds';
import { type Field, mergeFields, once, type Rows, spreadOf, type Template } from './list';
import { pairsOf, pathOf, sharedLabels } from './pairs';
import { type Piece, piecesOf, piecesOutside } from './text';

const NAMES = {
  email: 'Email',
  money: 'Amount',
  date: 'Date',
  phone: 'Phone',
  code: 'Details',
  words: 'Text',
  empty: '',
};

/** "#1042 · Ann Lee · $12.00" is three values. */
function splitAtBullets(field: Field): Field[] {
  const [piece] = field.pieces;
  if (!piece || field.pieces.length > 1) return [field];
  return piece.text
    .split(/ [·•|] /)
    .map((text, place) => ({ label: place ? '' : field.label, pieces: [{ ...piece, text }] }));
}

/** Reads repeated cards. A value with no label is named after what it looks like, the same in every card. */
export function readCards(box: Box, cards: Box[], template: Template): Rows {
  const labels = template.labels ?? sharedLabels(spreadOf(cards));
  const names = template.names ?? new Map<string, string>();
  const nameFor = (piece: Piece, card: Box, isFirstId: boolean): string => {
    const kind = kindOf(piece.text);
    if (isFirstId) return 'Number';
    if (piece.isControl && kind === 'words' && (piece.box.tag === 'button' || piece.box.role === 'button'))
      return 'Actions';
    if (kind === 'code') return NAMES.code;
    const key = `${kind} ${pathOf(piece, card)}`;
    if (!names.has(key)) {
      const taken = [...names.keys()].filter((other) => other.startsWith(`${kind} `)).length;
      names.set(key, taken ? `${NAMES[kind]} ${taken + 1}` : NAMES[kind]);
    }
    return names.get(key) ?? '';
  };
  const fieldsOf = (card: Box): Field[] => {
    const { body } = template;
    const lines = body
      ? findBoxes(card, (box) => box.children.length === body.columns.length && signatureOf(box) === body.signature)
      : [];
    const cells = lines.flatMap(({ children }) =>
      children.map((cell, column) => ({ label: body?.columns[column] ?? '', pieces: piecesOf(cell) })),
    );
    const fields = [
      ...pairsOf(card, labels, piecesOutside(card, new Set(lines))).flatMap(splitAtBullets),
      ...cells.filter(({ pieces }) => pieces.length > 0),
    ];
    const firstId = fields.find(({ pieces }) => pieces.some(({ text }) => /\p{N}.*\p{N}/u.test(leadingId(text) ?? '')));
    return mergeFields(
      fields.map((field) => ({
        ...field,
        label: field.label || nameFor(field.pieces[0] as Piece, card, field === firstId),
      })),
    );
  };
  const rows = cards.map((card) => ({
    boxes: [card],
    index: card.number('aria-posinset'),
    fields: once(() => fieldsOf(card)),
  }));
  return {
    box,
    columns: [...new Set(spreadOf(rows).flatMap((row) => row.fields().map(({ label }) => label)))],
    rows,
    statedRows: Math.max(0, cards[0]?.number('aria-setsize') ?? 0) || undefined,
    template: { ...template, labels, names },
  };
}
