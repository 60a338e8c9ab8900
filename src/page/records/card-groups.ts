import { leadingId } from '../lexicon/kinds';
import { type Box, branchOf, commonAncestor, findBoxes, lineage, signatureOf } from '../view/box';
import { type Piece, piecesOf } from '../view/pieces';
import { tagsAbove } from './card-labels';
import { couldNumber } from './columns';
import { fieldNamed, type List, sampleOf } from './list';

const placeOf = (box: Box): string => String(lineage(box).map(({ tag }) => tag));

/** The boxes under `root` that are built and placed like one card, whichever day or board column holds them. */
export function cardsLike(model: Box, root: Box): Box[] {
  const [signature, place] = [signatureOf(model), placeOf(model)];
  return findBoxes(root, (box) => box.tag === model.tag && signatureOf(box) === signature && placeOf(box) === place);
}

/** Where a list's rows are really groups that hold several orders, the box of one of those. */
export function cardInGroups(list: List): Box | undefined {
  for (const { boxes, fields } of sampleOf(list.rows)) {
    const [group] = boxes;
    const [first] = fieldNamed(fields(), list.idColumns[0])?.pieces ?? [];
    if (!group || !first) continue;
    const build = (piece: Piece): string => lineage(piece.box).slice(0, 2).map(signatureOf) + tagsAbove(piece, group);
    const twin = piecesOf(group).find(
      (piece) =>
        piece.box !== first.box && build(piece) === build(first) && couldNumber(list, leadingId(piece.text) ?? ''),
    );
    if (!twin) continue;
    const holder = commonAncestor(first.box, twin.box);
    const [card, other] = [first, twin].map(({ box }) => branchOf(box, holder));
    if (card && other && signatureOf(card) === signatureOf(other) && piecesOf(card).length > 3) return card;
  }
  return undefined;
}
