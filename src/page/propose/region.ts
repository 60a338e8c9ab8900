// The part of a page that is about one order.
import { fold } from '../lexicon/fold';
import { kindOf } from '../lexicon/kinds';
import { SHIPPING_WORD, STATUS_WORD, TICKET_WORD, TRACKING_WORD } from '../lexicon/words';
import { isAmount, type Subject } from '../recipe/order';
import { type Box, branchOf, commonAncestor, holdsMoreThan, isLandmark, rectOf } from '../view/box';
import { headingAround, type Piece, piecesOf } from '../view/pieces';
import type { Numbered } from './subjects';

const WIDEST_SIDE_COLUMN = 0.4;
const MOST_ELEMENTS_IN_A_BAR = 2000;
const FIRST_TEXTS = 12;
const MOST_TEXTS_IN_A_HEADING = 2;
const TOO_LONG_FOR_A_VALUE = 40;

/** A helpdesk shows the order beside a conversation, whose status and dates are the ticket's. */
function isBesideTicket({ piece }: Numbered, widest: Box, pieces: Piece[]): boolean {
  const numbered = pieces.slice(0, FIRST_TEXTS).flatMap(({ text }) => (/\d{3}/.test(text) ? text : []));
  if ([document.title, location.pathname, ...numbered].some((text) => TICKET_WORD.test(fold(text)))) return true;
  const editor = widest.element.querySelector('textarea, [contenteditable=true]')?.getBoundingClientRect();
  const column = piece.box.lineage.findLast(
    (box) => box.isIn(widest) && rectOf(box).width < rectOf(widest).width * WIDEST_SIDE_COLUMN,
  );
  return Boolean(editor && column && rectOf(column).left >= editor.right && piecesOf(column).some(isAmount));
}

/**
 * Bars and menus come before the order, and have no dates, labels, status or long numbers. Notices stand apart from it
 * (emag-order).
 */
function furnitureIn(region: Box, core: Box, number: Box): Box[] {
  const isAboutOrder = ({ text, isControl }: Piece): boolean =>
    /^(date|phone|money|email)$/.test(kindOf(text)) ||
    /\d{4}|[:：]/.test(text) ||
    (!isControl && STATUS_WORD.test(fold(text)));
  const isMenu = (box: Box): boolean =>
    piecesOf(box).filter(({ isControl }) => isControl).length > Math.max(2, piecesOf(box).length / 2);
  const isBar = (box: Box): boolean =>
    holdsMoreThan(box, MOST_ELEMENTS_IN_A_BAR) ||
    (!piecesOf(box).some(isAboutOrder) && (box.parent !== core || isMenu(box)));
  return core.lineage.slice(0, core.depth - region.depth + 1).flatMap(({ children }) => {
    const place = children.findIndex((child) => number.isIn(child));
    return children.filter(
      (box, at) => (at < place && isBar(box)) || (box.role === 'alert' && box.parent !== core && !number.isIn(box)),
    );
  });
}

/** As far out from its number as belongs to the order alone. `rivals` are other orders; `tables` may be its items. */
export function regionOf(number: Numbered, rivals: Box[], pieces: Piece[], tables: Box[], menus: Box[]): Subject {
  const { piece, heading } = number;
  const isTitle = heading?.tag === 'h1';
  const taken = new Set(isTitle ? [] : rivals.flatMap(({ lineage }) => lineage));
  const widest = piece.box.lineage.find((box) => isLandmark(box) || (box.parent && taken.has(box.parent))) ?? piece.box;
  const marks = pieces.filter(
    (each) =>
      each.box.isIn(widest) && (isAmount(each) || kindOf(each.text) === 'email' || headingAround(each)?.tag === 'h1'),
  );
  const parts = tables.filter((box) => box.isIn(widest));
  const around = (boxes: Box[]): Box => boxes.reduce(commonAncestor, piece.box);
  const amounts = [...marks.filter(isAmount).map(({ box }) => box), ...parts];
  const region = !isTitle && amounts.length > 0 && isBesideTicket(number, widest, pieces) ? around(amounts) : widest;
  const core = [...marks.map(({ box }) => box), ...parts].filter((box) => box.isIn(region));
  const furniture = new Set([
    ...menus,
    ...rivals,
    ...furnitureIn(region, core.length > 1 ? around(core) : region, piece.box),
  ]);
  furniture.delete(piece.box);
  const { parent } = region;
  if (!parent || isLandmark(region) || !heading || piecesOf(region).length > MOST_TEXTS_IN_A_HEADING)
    return { ...number, region, furniture };
  // Orders may follow one another with nothing around each: then it runs from its heading to the next.
  const [start, ends] = [
    parent.children.indexOf(region),
    rivals.map((box) => parent.children.indexOf(branchOf(box, parent) as Box)),
  ];
  const end = Math.min(...ends.filter((place) => place > start));
  return {
    ...number,
    region: parent,
    furniture: new Set(parent.children.filter((_, place) => place < start || place >= end)),
  };
}

/** A ticket may have a field for an order's number, and a status of its own beside it, but none of these. */
export function showsAnOrder({ region, piece }: Subject, pieces: Piece[], tables: Box[]): boolean {
  const isOfAnOrder = ({ text }: Piece): boolean =>
    text.length < TOO_LONG_FOR_A_VALUE &&
    (kindOf(text) === 'money' || [TRACKING_WORD, SHIPPING_WORD].some((word) => word.test(fold(text))));
  return (
    Boolean(headingAround(piece)) ||
    tables.some((box) => box.isIn(region)) ||
    pieces.some((each) => each.box.isIn(region) && isOfAnOrder(each))
  );
}
