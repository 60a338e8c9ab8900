// The recipe for what a user points at.
import { fold } from '../lexicon/fold';
import { kindOf, leadingId } from '../lexicon/kinds';
import { hasDigit } from '../lexicon/unicode';
import { proposalFor } from '../propose/rows';
import { apply } from '../recipe/apply';
import type { List } from '../recipe/list';
import type { Recipe } from '../recipe/schema';
import { blockOf, exactPathFrom, pathFrom, pathOf, placeAmongSiblings, select, stepTo } from '../recipe/select';
import { Box, findBoxes, isControl, isLandmark, isRow } from '../view/box';
import { type Piece, piecesOf, textOf } from '../view/pieces';
import { controlsAmong, wouldPost } from '../walk/surroundings';

const LEVELS_TO_A_NUMBER = 3;
const LEVELS_IN_A_PAGER = 4;

/** The box of an element, or of the nearest above it that the view has. */
export function boxOf(element: Element | null, root: Box): Box {
  if (!element) return root;
  return findBoxes(root, (box) => box.element === element)[0] ?? boxOf(element.parentElement, root);
}

/** By its name where it has one, since a pager's buttons change places from page to page. */
function selectorOf(control: Box): string {
  const { element, parent } = control;
  const [attribute] = ['aria-label', 'title'].filter((name) => /^[^"\\\d]+$/.test(element.getAttribute(name) ?? ''));
  const text = textOf(control);
  const path = `${pathOf(parent as Box)} > ${stepTo(control)}`.trim();
  if (/^[^"\\]+$/.test(text)) return `${path}:text("${text}")`;
  if (attribute) return `${path}[${attribute}="${element.getAttribute(attribute)}"]`;
  const holder = control.lineage.find((box) => (box.parent?.children.length ?? 2) > 1) as Box;
  return `${pathOf(holder)}${holder.element.nextElementSibling ? placeAmongSiblings(holder) : ':last-child'} ${pathFrom(holder, control)}`.trim();
}

function listRecipe(row: Box, number: Piece, root: Box): { recipe: Recipe; list: List } {
  // A list may have no numbers, as one of payments or stock may not.
  const isNumber = leadingId(number.text) !== undefined || /^(code|phone)$/.test(kindOf(number.text));
  const block = blockOf(number.box);
  const line = block.lineage.find(isRow);
  const marked: Recipe | undefined = line && { kind: 'list', rows: pathOf(line) };
  const peers = select(pathOf(block), root).filter(
    (box) => box.parent?.children.indexOf(box) === block.parent?.children.indexOf(block),
  );
  const anchorsIn = (boxes: Box[]): Parameters<typeof proposalFor>[0] =>
    boxes
      .flatMap((box) => piecesOf(box).slice(piecesOf(block).indexOf(number)).slice(0, 1))
      .flatMap((piece) => {
        if (!isNumber) return { piece, lead: '' };
        return hasDigit(piece.text) ? { piece, lead: '', id: leadingId(piece.text) ?? fold(piece.text) } : [];
      });
  for (const recipe of [
    marked,
    proposalFor(anchorsIn(peers), true)?.recipe,
    proposalFor(anchorsIn(select(pathOf(block), root)), false)?.recipe,
  ]) {
    const list = recipe && apply(recipe, root);
    const field = list?.rows
      .flatMap((each) => (each.boxes.some((box) => number.box.isIn(box)) ? each.fields() : []))
      .find(({ pieces }) => pieces.some(({ box }) => box.element === number.box.element));
    if (list && field && list.rows.some(({ boxes }) => boxes.some((box) => row.isIn(box) || box.isIn(row))))
      return { recipe: { ...list.recipe, ...(isNumber && { idColumn: field.label }) }, list };
  }
  throw new Error('That row and that number make no list. Point at one of several rows, then at the number in it.');
}

/** With no `row`, the page is one order's own. Throws, in the user's words, if they make no recipe. */
export function recipeFromPointing(pointed: { row?: Element; number: Element; next?: Element }): Recipe {
  const root = new Box(document.body);
  const box = boxOf(pointed.number, root);
  const [own, near] = [piecesOf(box), box.lineage.slice(0, LEVELS_TO_A_NUMBER).flatMap(piecesOf)];
  const isValue = pointed.row && own.length === 1 && !hasDigit(textOf(blockOf(box)));
  const number = isValue ? own[0] : near.find(({ text }) => hasDigit(text));
  if (!number) throw new Error('There is no number there. Point at the order’s number itself.');
  if (!pointed.row) {
    const region = number.box.lineage.find(isLandmark) as Box;
    return { kind: 'order', rows: pathOf(region) || 'body', id: exactPathFrom(region, number.box) || undefined };
  }
  const { recipe, list } = listRecipe(boxOf(pointed.row, root), number, root);
  if (!pointed.next) return recipe;
  const target = boxOf(pointed.next, root);
  const next = target.lineage.slice(0, LEVELS_IN_A_PAGER).find(isControl) ?? target;
  if (list.rows.some(({ boxes }) => boxes.some((each) => next.isIn(each))))
    throw new Error('That control is inside a row, so Tabclerk will not press it.');
  if (wouldPost(next)) throw new Error('That control posts a form, so Tabclerk will not press it.');
  if (/^\d+$/.test(textOf(next)))
    throw new Error('That is one page’s number. Point at the control that goes to the next page.');
  // The way back is the other of a pair, or the one as far from the pager's start as this is from its end.
  const holder = next.lineage.slice(1, LEVELS_IN_A_PAGER).find((each) => findBoxes(each, isControl).length > 1);
  const arrows = holder
    ? controlsAmong(findBoxes(holder, isControl)).filter((each) => !/^\d+$/.test(textOf(each)))
    : [];
  const previous =
    arrows.length % 2 === 0 && arrows.indexOf(next) === arrows.length / 2 ? arrows[arrows.length / 2 - 1] : undefined;
  return {
    ...recipe,
    next: selectorOf(next),
    ...(previous && !wouldPost(previous) && { previous: selectorOf(previous) }),
  };
}
