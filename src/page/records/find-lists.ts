import { idsIn, leadingId, shapeOf } from '../lexicon/kinds';
import { type Box, branchOf, commonAncestor, findBoxes } from '../view/box';
import { piecesOf } from '../view/pieces';
import { cardInGroups, cardsLike } from './card-groups';
import { couldNumber, firstIdOf, toList } from './columns';
import { isConvincing } from './convincing';
import { readFlatCells, readNumberedCells } from './flat-cells';
import { type Grid, isGrid, splitGrid, widthOf } from './grid';
import type { List } from './list';
import { isOfTemplate, isRecordLike, readRepeats, repeatedChildren } from './repeats';
import { isBeside, joinParts, readTables } from './split-tables';

const MOST_CARDS_IN_A_GROUP = 200;

export function isNavigation(box: Box): boolean {
  return box.tag === 'nav' || /^(navigation|menu|menubar|tablist)$/.test(box.role);
}

/** It has a single number of the list's form, and no table. */
function isOneCard(box: Box, { idShapes }: List): boolean {
  const numbers = piecesOf(box).filter(({ text }) =>
    [leadingId(text) ?? '', ...idsIn(text)].some((id) => idShapes.has(shapeOf(id))),
  );
  return numbers.length === 1 && !isGrid(box) && findBoxes(box, isGrid).length === 0;
}

function readRepeated(box: Box, like?: List): List | undefined {
  const known = like?.template;
  const repeats = repeatedChildren(box, known);
  const [first] = repeats;
  if (!first) return undefined;
  const isKnown = known !== undefined && isOfTemplate(first, known);
  if (repeats.length < 2 && !isKnown) return undefined;
  const list = toList(readRepeats(box, repeats, isKnown ? known : undefined), like);
  if (!isConvincing(list, like)) return undefined;
  if (!list.template?.labels) return list;

  // The repeats may be groups, such as days or board columns, that each hold some of the orders.
  const inner = repeats
    .slice(0, 6)
    .filter((group) => !isOneCard(group, list))
    .flatMap((group) => findLists(group))
    .find(({ idShapes }) => [...idShapes].some((shape) => list.idShapes.has(shape)));
  if (inner && !inner.template) return undefined;
  const model = inner?.rows[0]?.boxes[0] ?? cardInGroups(list);
  const cards = model && toList(readRepeats(box, cardsLike(model, box)), like);
  return cards?.rows.length ? cards : list;
}

/** Makes one list of cards that stand in groups of their own, even a group too small to be told as a list. */
function gatherCards(lists: List[], root: Box, like?: List): List[] {
  const [longest] = lists.filter(({ template }) => template?.labels).sort((a, b) => b.rows.length - a.rows.length);
  const [model, part] = longest?.rows[0]?.boxes ?? [];

  if (!longest || !model || part || longest.rows.length > MOST_CARDS_IN_A_GROUP) return lists;
  const cards = cardsLike(model, root).filter((card) => isRecordLike(card));
  if (cards.length <= longest.rows.length) return lists;
  const whole = toList(readRepeats(cards.reduce(commonAncestor), cards), like);
  const taken = new Set(cards);
  return isConvincing(whole) ? [whole, ...lists.filter(({ rows }) => !taken.has(rows[0]?.boxes[0] as Box))] : lists;
}

/** Two lists that stand side by side, rather than two panes of one. */
function areBothNumbered(left: List, right: List): boolean {
  const [first, second] = [firstIdOf(left), firstIdOf(right)];
  return second !== undefined && first !== second && couldNumber(left, second);
}

/** Every list in `root`, whatever it is built from. `like` is an earlier reading of the one that is wanted. */
export function findLists(root: Box, like?: List): List[] {
  const grids: Grid[] = [];
  const lists: List[] = [];
  const visit = (box: Box): void => {
    if (isNavigation(box)) return;
    const grid = isGrid(box) ? splitGrid(box) : undefined;
    if (grid && (grid.headings.length > 0 || box.tag === 'table' || widthOf(grid) > 2)) {
      grids.push(grid);
      return;
    }
    const flat =
      (isGrid(box) ? readNumberedCells(box) : undefined) ?? readFlatCells(box, like?.template ? [] : like?.columns);
    const list = flat ? toList(flat, like) : readRepeated(box, like);
    const last = lists.at(-1);
    if (list && last && !areBothNumbered(last, list) && isBeside(last, list))
      lists[lists.length - 1] = toList(joinParts(last, list), like);
    else if (list) lists.push(list);
    if (flat) return;
    const taken = list && new Set(list.rows.flatMap(({ boxes }) => boxes.map((row) => branchOf(row, box))));
    for (const child of box.children) if (!taken?.has(child)) visit(child);
  };
  visit(root);
  return [...readTables(grids).map((table) => toList(table, like)), ...gatherCards(lists, root, like)];
}
