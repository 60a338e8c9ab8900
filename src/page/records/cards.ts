import { fold } from '../lexicon/fold';
import { kindOf, leadingId } from '../lexicon/kinds';
import { DOCUMENT_WORD, ORDER_WORD, withoutOrderWords } from '../lexicon/words';
import { type Box, findBoxes, isBadge, signatureOf } from '../view/box';
import { BULLET, opensMenu, type Piece, piecesOf, piecesOutside, showsChoice } from '../view/pieces';
import { pathOf, sharedLabels } from './card-labels';
import { type Field, once, type Rows, spreadOf, type Template } from './list';
import { pairsOf } from './pairs';

const NAMES = {
  email: 'Email',
  money: 'Amount',
  date: 'Date',
  phone: 'Phone',
  code: 'Details',
  words: 'Text',
  status: 'Status',
  empty: '',
};

/** "#1042 · Ann Lee · $12.00" is three values. */
function splitAtBullets(field: Field): Field[] {
  const [piece] = field.pieces;
  if (!piece || field.pieces.length > 1) return [field];
  return piece.text
    .split(BULLET)
    .map((text, place) => ({ label: place ? '' : field.label, pieces: [{ ...piece, text }] }));
}

/** The value that is likeliest to number a card. Counts, handles and product names have digits too. */
function numberAmong(fields: Field[]): Field | undefined {
  const scoreOf = ({ label, pieces }: Field): number =>
    Math.max(
      0,
      ...pieces.map(({ text }) => {
        const id = leadingId(text) ?? '';
        if (!/^#.*\d|^(?!\d\d$).*\d.*\d/.test(id)) return 0;
        const words = fold(`${label} ${text}`);
        if (ORDER_WORD.test(words) || DOCUMENT_WORD.test(words) || id.startsWith('#')) return 3;
        return id.length > 3 && !/\p{L}/u.test(withoutOrderWords(fold(text).split(id)[0] ?? '')) ? 2 : 1;
      }),
    );
  const scores = fields.map(scoreOf);
  return fields[scores.indexOf(Math.max(1, ...scores))];
}

/** A label may come once for each item, and two items may have the same price. */
function joinFields(fields: Field[]): Field[] {
  return [...Map.groupBy(fields, ({ label }) => label)].map(([label, same]) => ({
    label,
    pieces: same.flatMap(({ pieces }) => pieces),
  }));
}

/** An order's later lines lack the cells that its first one spans. */
function fitsUnder(line: Box, columns: string[]): boolean {
  const first = line.tag === 'tr' ? line.parent?.children[0] : line;
  return first?.children.length === columns.length && line.children.length > 2;
}

/** Reads repeated cards. A value with no label is named after what it looks like, the same in every card. */
export function readCards(box: Box, cards: Box[], template: Template, numberBoxes?: Set<Box>): Rows {
  const labels = template.labels ?? sharedLabels(spreadOf(cards));
  const names = template.names ?? new Map<string, string>();
  const nameFor = (piece: Piece, card: Box, isFirstId: boolean): string => {
    if (isFirstId) return 'Number';
    const isWords = kindOf(piece.text) === 'words';
    const kind =
      isWords && (showsChoice(piece) || (!piece.isControl && isBadge(piece.box))) ? 'status' : kindOf(piece.text);
    if (
      kind === 'words' &&
      piece.isControl &&
      !opensMenu(piece) &&
      piece.box.element.matches('button:not([aria-haspopup]), [role=button]')
    )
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
      ? findBoxes(card, (box) => signatureOf(box) === body.signature && fitsUnder(box, body.columns))
      : [];
    const cells = lines.flatMap(({ children }) =>
      children.map((cell, column) => ({ label: body?.columns[column] ?? '', pieces: piecesOf(cell) })),
    );
    const fields = [
      ...pairsOf(card, labels, piecesOutside(card, new Set(lines))).flatMap(splitAtBullets),
      ...cells.filter(({ pieces }) => pieces.length > 0),
    ];
    const firstId = numberAmong(
      numberBoxes ? fields.filter(({ pieces }) => pieces.some(({ box }) => numberBoxes.has(box))) : fields,
    );
    return joinFields(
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
