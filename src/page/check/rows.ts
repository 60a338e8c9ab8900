// Whether the rows that were read account for all that stands among them.
import { leadingId } from '../lexicon/kinds';
import type { Page } from '../propose/page';
import { couldNumber, idAmong, idsOfRows, isInRangeOf, namesOrderNumber } from '../recipe/ids';
import { fieldNamed, type List, LONG_LIST, sampleOf } from '../recipe/list';
import { readsAsOrder } from '../recipe/numbered-lines';
import { isAmount } from '../recipe/order';
import type { Box } from '../view/box';
import { type Piece, piecesOf } from '../view/pieces';
import { type Doubt, doubt } from './doubts';

const MOST_LOOKED_AT = 300;
const FEWEST_TEXTS_IN_A_RECORD = 3;

/** Numbers of the list's own form that none of its rows has (gridview-orders). */
function strayNumbers(list: List, pieces: Piece[]): Piece[] {
  const numbered = pieces.filter(({ text }) => /\d\d/.test(text) && couldNumber(list, leadingId(text) ?? ''));
  if (numbered.length === 0 || list.rows.length > LONG_LIST) return numbered;
  const known = new Set(list.rows.map((row) => idAmong(row.fields(), list.idColumns)));
  return numbered.filter(({ text }) => !known.has(leadingId(text)));
}

/** A heading or a banner among the rows is no record. What has a number like theirs, or as much to say, may be one. */
export function unclaimedDoubts(list: List): Doubt[] {
  if (list.unclaimed.length === 0 || list.rows.length === 0) return [];
  const fewest = Math.min(...sampleOf(list.rows).map(({ boxes }) => boxes.flatMap(piecesOf).length));
  const tags = new Set(list.rows[0]?.boxes.map(({ tag }) => tag));
  const mayBeRecord = (box: Box): boolean => {
    const pieces = tags.has(box.tag) ? piecesOf(box) : [];
    const isAsFull =
      pieces.length >= Math.max(FEWEST_TEXTS_IN_A_RECORD, fewest) &&
      pieces.length <= fewest * 2 &&
      pieces.filter(isAmount).length === 1;
    // A lone text may head a group, as "2024: $20.00" and "Batch #1203" do.
    const isOrder = ({ text }: Piece): boolean =>
      pieces.length > 1
        ? /\D/.test(text) || pieces.some(isAmount)
        : readsAsOrder(box, isInRangeOf(leadingId(text) ?? '', idsOfRows(sampleOf(list.rows), list.idColumns)));
    return isAsFull || strayNumbers(list, pieces).some(isOrder);
  };
  const box = list.strays?.[0] ?? list.unclaimed.slice(0, MOST_LOOKED_AT).find(mayBeRecord);
  if (!box) return [];
  const [numbered] = strayNumbers(list, piecesOf(box));
  return [{ ...doubt('unclaimed', numbered && leadingId(numbered.text)?.toUpperCase()), near: box }];
}

/** A figure over a list misses whatever orders stand elsewhere on the page. */
export function strayDoubts(lists: List[], { outside, records }: Page): Doubt[] {
  const strayAmong = (pieces: Piece[]): Piece[] => lists.reduce((left, list) => strayNumbers(list, left), pieces);
  const [listed] = strayAmong(
    records
      .filter((list) => !list.order && !lists.includes(list) && namesOrderNumber(list.idColumns[0] ?? ''))
      .flatMap(({ rows, idColumns }) =>
        sampleOf(rows).flatMap((row) => fieldNamed(row.fields(), idColumns[0])?.pieces ?? []),
      ),
  );
  if (listed) return [{ ...doubt('otherList', listed.text), near: listed.box }];
  const [first, second] = strayAmong(outside).filter(
    ({ box, text }) => /\D/.test(text) && piecesOf(box.parent ?? box).some(isAmount),
  );
  return first && second ? [{ ...doubt('inPlainText', first.text), near: first.box }] : [];
}
