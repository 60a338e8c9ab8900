import { fold } from '../lexicon/fold';
import { leadingId, roughShapeOf, shapeOf } from '../lexicon/kinds';
import { ORDER_WORD } from '../lexicon/words';
import { ancestorsOf, type Box, commonAncestor, INLINE_TAG, lineage, signatureOf } from '../view/box';
import { type Piece, piecesOf, piecesOutside } from '../view/pieces';
import { readCards } from './cards';
import { toList } from './columns';
import { areSections } from './convincing';
import { isUnnamed } from './header';
import { boxesOf, type List } from './list';
import { templateOf } from './repeats';

const FEWEST_CARDS = 5;
const FEWEST_VALUES = 4;

interface Numbered {
  box: Box;
  id: string;
  text: string;
}

function numbersAmong(pieces: Piece[]): Numbered[] {
  return pieces.flatMap(({ text, box }) => {
    const id = /\p{N}{3}/u.test(text) ? leadingId(text) : undefined;
    return id ? { box, id, text } : [];
  });
}

/** By their form and their place in the page. */
function bySetting(numbers: Numbered[]): Map<string, Numbered[]> {
  const placeOf = ({ element }: Box): string[] =>
    ancestorsOf(element)
      .map(({ localName }) => localName)
      .filter((tag) => !INLINE_TAG.test(tag));
  return Map.groupBy(numbers, ({ id, box }) => `${roughShapeOf(shapeOf(id))} ${placeOf(box)}`);
}

/** The widest box around each number that holds none of the others. */
function boxesAround(numbers: Numbered[]): Box[] {
  const holders = Map.groupBy(
    numbers.flatMap(({ box }) => lineage(box)),
    (box) => box,
  );
  return numbers.flatMap(({ box }) => lineage(box).findLast((each) => holders.get(each)?.length === 1) ?? []);
}

const holdersOf = (run: Numbered[]): Set<Box> => new Set(run.map(({ box }) => box));
const wordingOf = ({ text }: Numbered): string => text.replace(/\p{N}/gu, '9');

/** Postcodes and tracking numbers keep coming too. */
function rankOf([first]: Numbered[]): number {
  const text = fold(first?.text ?? '');
  return ORDER_WORD.test(text) || text.startsWith('#') ? 2 : Number(text === first?.id);
}

/**
 * The last resort, for texts that no list claimed: where different numbers of one form keep coming in the same
 * setting, what stands around each is a record, however little the records resemble one another.
 */
export function withStrayCards(root: Box, lists: List[]): List[] {
  const claimed = lists.filter(
    ({ columns, rows }) => rows.length >= FEWEST_CARDS || columns.filter(isUnnamed).length < 2,
  );
  const numbers = numbersAmong(piecesOutside(root, new Set(claimed.flatMap(boxesOf))));
  if (numbers.length < FEWEST_CARDS) return lists;
  const runs = [...bySetting(numbers)];
  for (const [numberSetting, run] of runs.sort(([, a], [, b]) => rankOf(b) - rankOf(a))) {
    if (run.length < FEWEST_CARDS || new Set(run.map(({ id }) => id)).size < run.length * 0.9) continue;
    const cards = boxesAround(run);
    if (cards.filter((card) => piecesOf(card).length >= FEWEST_VALUES).length < run.length * 0.9) continue;
    const template = { ...templateOf(cards[0] as Box), numberSetting };
    const list = toList(readCards(cards.reduce(commonAncestor), cards, template, holdersOf(run)));
    if (areSections(list.rows, list.idColumns[0])) continue;
    // Like numbers in another setting may be orders that were missed.
    const wording = wordingOf(run[0] as Numbered);
    const alike = runs.flatMap(([, other]) => other).filter((other) => wordingOf(other) === wording);
    const count = new Set(alike.map(({ id }) => id)).size;
    if (count > run.length) list.statedRows = count + 1;
    const taken = new Set(cards);
    return [...lists.filter(({ box }) => !lineage(box).some((each) => taken.has(each))), list];
  }
  return lists;
}

/** Another page of such a list, which may hold a single card. */
export function strayCardsLike(root: Box, like: List): List[] {
  const { template } = like;
  const run = template?.numberSetting ? bySetting(numbersAmong(piecesOf(root))).get(template.numberSetting) : undefined;
  if (!template || !run) return [];
  const alone =
    run.length === 1
      ? lineage((run[0] as Numbered).box).findLast((box) => signatureOf(box) === template.signature)
      : undefined;
  return [toList(readCards(root, alone ? [alone] : boxesAround(run), template, holdersOf(run)), like)];
}
