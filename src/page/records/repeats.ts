import { type Box, commonAncestor, findBoxes, hasLayout, holdsMoreThan, signatureOf } from '../view/box';
import { per } from '../view/per';
import { BULLET, piecesOf, textOf } from '../view/pieces';
import { tagsAbove } from './card-labels';
import { readCards } from './cards';
import { couldBeCards } from './convincing';
import { isGrid, readsAsHeader } from './grid';
import { headingsOf, nameOf } from './header';
import { commonest, once, type Rows, sampleOf, type Template } from './list';
import { headerBefore, type Line, MOST_ELEMENTS_IN_A_ROW, plainCells, underHeader } from './plain-header';

export const isRecordLike = per((box: Box): boolean => {
  if (holdsMoreThan(box, MOST_ELEMENTS_IN_A_ROW)) return false;
  const pieces = piecesOf(box);
  return (pieces.length > 1 || BULLET.test(textOf(box))) && pieces.some(({ text }) => /\p{N}/u.test(text));
});

function leadOf(row: Box): string {
  const [piece] = piecesOf(row);
  return piece ? tagsAbove(piece, row) : '';
}

export const templateOf = (row: Box): Template => ({ signature: signatureOf(row), lead: leadOf(row) });

export function isOfTemplate(box: Box, { signature, lead }: Template): boolean {
  return (
    signatureOf(box) === signature &&
    isRecordLike(box) &&
    leadOf(box) === lead &&
    !readsAsHeader(plainCells(box), [box])
  );
}

/** A card may have a title line of its own, and then cells that stand under the list's header. */
function bodyUnderHeader(card: Box): Template['body'] {
  if (!hasLayout(card.element)) return undefined;
  const lines = [
    ...plainCells(card).flatMap((part) => [part, ...part.children]),
    ...findBoxes(card, ({ tag }) => tag === 'tr'),
  ];
  for (const line of lines.filter(({ children }) => children.length > 2).slice(0, 4)) {
    const header = headerBefore(card, line.children);
    const cells = header ? plainCells(header) : [];
    if (cells.length !== line.children.length || !piecesOf(line).some(({ text }) => /\p{N}/u.test(text))) continue;
    return { signature: signatureOf(line), columns: headingsOf([cells]).map(nameOf) };
  }
  return undefined;
}

/** A row may have a warning or an open panel under its cells. */
function lineIn(row: Box, width: number): Omit<Line, 'boxes'> {
  const find = once(() => {
    const parts = plainCells(row);
    const line = parts.length < width - 1 ? parts.find((part) => plainCells(part).length === width) : undefined;
    return { cells: line ? plainCells(line) : parts, rest: line ? parts.filter((part) => part !== line) : [] };
  });
  return { cells: () => find().cells, rest: () => find().rest };
}

/** Reads like boxes as rows under a header if there is one, and otherwise as cards. */
export function readRepeats(parent: Box, boxes: Box[], known?: Template): Rows {
  const first = boxes[0] as Box;
  const template = known ?? templateOf(first);
  const width = commonest(sampleOf(boxes).map((box) => plainCells(box).length)) ?? 0;
  const typical = boxes.find((box) => plainCells(box).length === width) ?? first;
  const fitting = sampleOf(boxes).filter((box) => Math.abs(plainCells(box).length - width) <= 1).length;
  const header =
    width > 2 && fitting > sampleOf(boxes).length / 2 && !known?.labels ? headerBefore(typical) : undefined;
  const remembered = known?.columns?.length === width ? known.columns : undefined;
  if (!header && !remembered) {
    if (!known && !couldBeCards(boxes)) return { box: parent, columns: [], rows: [] };
    return readCards(parent, boxes, known ?? { ...template, body: bodyUnderHeader(first) });
  }
  const lines = boxes.map((box) => ({ boxes: [box], ...lineIn(box, width) }));
  const rows = underHeader(
    commonAncestor(parent, header ?? parent),
    header ? plainCells(header) : (remembered ?? []),
    lines,
  );
  return { ...rows, template: { ...template, columns: rows.columns } };
}

/** The children that repeat one template and could each be a record. */
export function repeatedChildren(parent: Box, known?: Template): Box[] {
  if (parent.children.length < (known ? 1 : 2)) return [];
  const kinds = Map.groupBy(parent.children, signatureOf);
  if (!known && kinds.size === parent.children.length) return [];
  const groups = [...kinds].sort((a, b) => b[1].length - a[1].length);
  for (const [signature, group] of groups.slice(0, 3)) {
    const least = known && group.slice(0, 3).some((box) => isOfTemplate(box, known)) ? 1 : 2;
    if (group.length < least || group.some((box) => isGrid(box))) continue;
    const records = new Set(sampleOf(group).filter(isRecordLike));
    if (records.size < Math.max(least, sampleOf(group).length * 0.4)) continue;
    // Rows in another state may have another class, but are built alike.
    const build = (box: Box): string => `${box.tag}>${box.children.map(({ tag }) => tag)}`;
    const builds = new Set([...records].map(build));
    const alike = parent.children.filter((box) => signatureOf(box) === signature || builds.has(build(box)));
    return alike.filter((box, place) => (place > 200 && place < alike.length - 3) || isRecordLike(box));
  }
  return [];
}
