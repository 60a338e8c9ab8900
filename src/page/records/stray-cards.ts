import { type Box, commonAncestor, lineage } from './box';
import { readCards } from './cards';
import { toList } from './columns';
import { leadingId, shapeOf } from './kinds';
import type { List, Rows } from './list';
import { boxesOf } from './list';
import { templateOf } from './repeats';
import { type Piece, piecesOf, piecesOutside } from './text';

const FEWEST_CARDS = 5;
const FEWEST_VALUES = 4;

/** The widest box around each text that holds none of the others. */
function boxesAround(pieces: Piece[]): Box[] {
  const holders = Map.groupBy(
    pieces.flatMap(({ box }) => lineage(box)),
    (box) => box,
  );
  return pieces.flatMap(({ box }) => lineage(box).findLast((each) => holders.get(each)?.length === 1) ?? []);
}

/**
 * The last resort, for texts that no list claimed: where different numbers of one form keep coming in the same
 * setting, what stands around each is a record, however little the records resemble one another.
 */
function readStrayCards(strays: Piece[]): Rows | undefined {
  const numbers = strays.flatMap((piece) => {
    const id = /\p{N}{3}/u.test(piece.text) ? leadingId(piece.text) : undefined;
    return id ? { piece, id, setting: `${shapeOf(id)} ${lineage(piece.box).map(({ tag }) => tag)}` } : [];
  });
  for (const run of Map.groupBy(numbers, ({ setting }) => setting).values()) {
    if (run.length < FEWEST_CARDS || new Set(run.map(({ id }) => id)).size < run.length * 0.9) continue;
    const cards = boxesAround(run.map(({ piece }) => piece));
    if (cards.filter((card) => piecesOf(card).length >= FEWEST_VALUES).length < run.length * 0.9) continue;
    const numberBoxes = new Set(run.map(({ piece }) => piece.box));
    return readCards(cards.reduce(commonAncestor), cards, templateOf(cards[0] as Box), numberBoxes);
  }
  return undefined;
}

export function withStrayCards(root: Box, lists: List[]): List[] {
  const cards = readStrayCards(piecesOutside(root, new Set(lists.flatMap(boxesOf))));
  return cards ? [...lists, toList(cards)] : lists;
}
