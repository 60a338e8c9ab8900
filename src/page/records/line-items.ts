import { kindOf } from '../lexicon/kinds';
import { type Box, findBoxes, lineage, signatureOf } from '../view/box';
import { per } from '../view/per';
import { piecesOf } from '../view/pieces';
import { ENDS_IN_COLON, isPlainlyLabel } from './labels';
import { type Field, type List, textOfField } from './list';
import { detailsIn } from './pairs';
import type { Subject } from './subjects';

const QUANTITY = /^(?:[x×] ?)?\d{1,4}(?: ?[x×]| ?\p{L}{1,5}\.?)?$|\d ?[x×] |[x×] ?\d|^\p{L}+\.?:? \d{1,3}$/u;

/** A name, a quantity and a price. */
const isItem = per((box: Box): boolean => {
  const pieces = piecesOf(box);
  return (
    pieces.length > 1 &&
    pieces.length <= 10 &&
    kindOf(pieces[0]?.text ?? '') !== 'money' &&
    !isPlainlyLabel(pieces, 0) &&
    pieces.some(({ text }) => kindOf(text) === 'money') &&
    pieces.some(({ text }) => QUANTITY.test(text))
  );
});

/** Line items that have no header and no numbers, and so were not told as a list. */
export function looseItemsIn(scope: Box, skipped: Set<Box>, { piece }: Subject): Box[] {
  const around = new Set([...skipped, piece.box].flatMap(lineage));
  const isOneOfSeveral = (box: Box): boolean => {
    if (around.has(box) || box.children.length === 0) return false;
    const siblings = box.parent?.children ?? [];
    const isTwin = (other: Box): boolean => other !== box && signatureOf(other) === signatureOf(box);
    // Most boxes have no twin, which is quicker to tell than what they hold.
    return siblings.some(isTwin) && isItem(box) && siblings.some((other) => isTwin(other) && isItem(other));
  };
  return findBoxes(scope, isOneOfSeveral, (box) => skipped.has(box));
}

/** An order's lines, and the totals that stand under them in the same table. */
export function linesOf(items: List[], loose: Box[]): Field[] {
  const totals: Field[] = [];
  const lines = items.flatMap(({ rows, columns, box, template }) => {
    const isTotal = ({ label, pieces: [value, more] }: Field): boolean =>
      !template && !columns.includes(label) && label !== 'Details' && !more && kindOf(value?.text ?? '') === 'money';
    const own = rows.flatMap((row) => {
      // One row with no price, such as two addresses, or with nothing else, is labelled values rather than an item.
      const prices = row.fields().filter((field) => kindOf(textOfField(field)) === 'money');
      if (rows.length === 1 && (prices.length === 0 || prices.length === row.fields().length)) {
        totals.push(...row.fields());
        return [];
      }
      const pieces = row.fields().flatMap((field) => (isTotal(field) ? [] : field.pieces));
      totals.push(...row.fields().filter(isTotal));
      const [label, value, more] = pieces;
      if (!label || !value || more || columns.length < 3 || kindOf(value.text) !== 'money') return [pieces];
      totals.push({ label: label.text.replace(ENDS_IN_COLON, ''), pieces: [value] });
      return [];
    });
    totals.push(...findBoxes(box, ({ tag }) => tag === 'tfoot').flatMap(detailsIn));
    return own;
  });
  return [
    ...[...loose.map(piecesOf), ...lines]
      .filter(({ length }) => length > 0)
      .map((pieces, place) => ({ label: `Line ${place + 1}`, pieces })),
    ...totals,
  ];
}
