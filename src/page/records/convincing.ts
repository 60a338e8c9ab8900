import { idsIn, kindOf, roughShapeOf } from '../lexicon/kinds';
import type { Box } from '../view/box';
import { type Piece, piecesOf } from '../view/pieces';
import { tagsAbove } from './card-labels';
import { idAmong } from './columns';
import { isPlainlyLabel } from './labels';
import { commonest, fieldNamed, type List, type Row, sampleOf } from './list';

/** A page's sections share a wrapper, but unlike records, little of what is inside it. */
function areBuiltAlike(cards: Box[]): boolean {
  const builds = sampleOf(cards).map((card) => new Set(piecesOf(card).map((piece) => tagsAbove(piece, card))));
  const alike = builds.slice(1).filter((build, place) => {
    const before = builds[place] as Set<string>;
    return [...build].filter((path) => before.has(path)).length > Math.min(build.size, before.size) / 2;
  });
  return alike.length >= (builds.length - 1) / 2;
}

/** How many of `count` sampled cards must have their number in the same place. */
const quorumOf = (count: number): number => Math.max(2, count * 0.6);

function haveCodesAlike(cards: Box[]): boolean {
  const isCode = ({ text }: Piece): boolean => /\p{N}/u.test(text) && idsIn(text).some((id) => kindOf(id) === 'code');
  const places = sampleOf(cards).flatMap((card) => [
    ...new Set(
      piecesOf(card)
        .filter(isCode)
        .map((piece) => tagsAbove(piece, card)),
    ),
  ]);
  return [...Map.groupBy(places, (place) => place).values()].some(
    ({ length }) => length >= quorumOf(sampleOf(cards).length),
  );
}

/** A quick test that spares reading most of a page's repeats as cards. */
export function couldBeCards(boxes: Box[]): boolean {
  return haveCodesAlike(boxes) && areBuiltAlike(boxes);
}

/** The parts of one order's page are built alike too, but each has its number under another label. */
export function areSections(rows: Row[], idColumn: string | undefined): boolean {
  const pieces = sampleOf(rows).flatMap(({ boxes }) => boxes.flatMap(piecesOf));
  const labels = sampleOf(rows).flatMap(({ fields }) => {
    const number = fieldNamed(fields(), idColumn)?.pieces[0]?.box;
    const at = pieces.findIndex(({ box }) => box === number) - 1;
    // A label that belongs to no field may hold a name.
    const isLoose = (pieces[at]?.box.element as HTMLLabelElement | undefined)?.control === null;
    return isPlainlyLabel(pieces, at) && !isLoose ? (pieces[at]?.text ?? []) : [];
  });
  return new Set(labels).size > Math.max(1, sampleOf(rows).length / 2);
}

/** Repeats count as a list when they stand under a header, or each has a like number in the same place. */
export function isConvincing({ template, rows, idColumns, idShapes, columns }: List, like?: List): boolean {
  if (rows.length === 0) return false;
  if (!template?.labels || like?.template?.labels === template.labels) return true;
  const places = sampleOf(rows).flatMap(({ boxes: [card], fields }) => {
    const [piece] = fieldNamed(fields(), idColumns[0])?.pieces ?? [];
    return card && piece ? tagsAbove(piece, card) : [];
  });
  const usual = commonest(places);
  const agreeing = places.filter((place) => place === usual).length;
  const lengths = new Set(sampleOf(rows).map((row) => idAmong(row.fields(), idColumns)?.length));
  const isNumberedAlike = idShapes.has('mixed')
    ? idShapes.size === 1 || (rows.length > 2 && lengths.size <= Math.max(2, rows.length / 4))
    : new Set([...idShapes].map(rows.length > 4 ? roughShapeOf : String)).size <= Math.ceil(rows.length / 4);
  return (
    agreeing >= quorumOf(sampleOf(rows).length) &&
    isNumberedAlike &&
    columns.length > 1 &&
    !areSections(rows, idColumns[0])
  );
}
