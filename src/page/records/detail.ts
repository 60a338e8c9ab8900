import { fold } from '../lexicon/fold';
import { kindOf, shapeOf } from '../lexicon/kinds';
import { SHIPPING_WORD, TICKET_WORD, TRACKING_WORD } from '../lexicon/words';
import { type Box, findBoxes, isLandmark, lineage, rectOf } from '../view/box';
import { type Piece, piecesOutside, textOf } from '../view/pieces';
import { couldNumber, idAmong, namesOrderNumber } from './columns';
import { detailFields } from './detail-fields';
import { isNavigation } from './find-lists';
import { isUnnamed } from './header';
import { looseItemsIn } from './line-items';
import { boxesOf, type List, once, type Row, sampleOf, textOfField } from './list';
import { pairsOf } from './pairs';
import { headingAround, idInTitle, type Subject, subjectsAmong } from './subjects';

/** A card's footer may hold totals; the page's own, or a closing sentence, is about something else. */
function isPageFooter(box: Box): boolean {
  if (box.tag !== 'footer') return box.role === 'contentinfo';
  return /^(main|body)$/.test(box.parent?.tag ?? '') || /©|\p{L}{5}[.。]$/u.test(textOf(box));
}

/** As far out from the order's number as belongs to that order alone. */
function scopeOf(subject: Subject, rivals: Box[]): Box {
  const taken = new Set(rivals.flatMap(lineage));
  const boxes = lineage(subject.piece.box);
  const limit = boxes.findIndex((box) => isLandmark(box) || (!subject.isTitle && box.parent && taken.has(box.parent)));
  return boxes.at(limit) ?? subject.piece.box;
}

/** A ticket may have a field for an order's number, and a status of its own beside it, but none of these. */
function isOfAnOrder({ text }: Piece): boolean {
  return (
    text.length < 40 &&
    (kindOf(text) === 'money' || [TRACKING_WORD, SHIPPING_WORD].some((word) => word.test(fold(text))))
  );
}

/** A ticket has a status and a date too, so the order's part of it ends with the order's amounts. */
function withinTicket({ piece }: Subject, widest: Box, pieces: Piece[]): Box {
  const amounts = pieces.filter(
    ({ text, box }) => text.length < 40 && kindOf(text) === 'money' && lineage(box).includes(widest),
  );
  const boxes = lineage(piece.box);
  const own = boxes
    .slice(0, boxes.indexOf(widest))
    .find((box) => amounts.length > 0 && amounts.every((each) => lineage(each.box).includes(box)));
  return own ?? widest;
}

/** A helpdesk shows the order in a narrow column beside the conversation and its reply box. */
function sideColumnOf({ piece, isTitle }: Subject, widest: Box, pieces: Piece[]): Box {
  if (isTitle) return widest;
  const boxes = lineage(piece.box);
  const column = boxes
    .slice(0, boxes.indexOf(widest))
    .findLast((box) => rectOf(box).width < rectOf(widest).width * 0.4);
  const editor = widest.element.querySelector('textarea, [contenteditable=true]');
  if (
    !column ||
    !editor ||
    column.element.contains(editor) ||
    rectOf(column).left < editor.getBoundingClientRect().right
  )
    return widest;
  return pieces.some(({ text, box }) => kindOf(text) === 'money' && lineage(box).includes(column)) ? column : widest;
}

/** A table with neither labels nor numbers only lays out texts. */
const isLayout = ({ idColumns, columns }: List): boolean => idColumns.length === 0 && columns.every(isUnnamed);

/** An order's items have no email addresses. */
function listsPeople({ rows, idColumns }: List): boolean {
  const hasEmail = (row: Row): boolean => row.fields().some((field) => kindOf(textOfField(field)) === 'email');
  return idColumns.length > 0 && rows.length > 4 && sampleOf(rows).every(hasEmail);
}

function hasPrices({ rows }: List): boolean {
  return sampleOf(rows).every((row) =>
    row.fields().some(({ pieces }) => pieces.some(({ text }) => kindOf(text) === 'money')),
  );
}

function holds({ rows, idColumns }: List, id: string): boolean {
  return rows.some((row) => idAmong(row.fields(), idColumns) === id);
}

/** Sorts a page's lists into lists of orders, and parts of an order that is shown alone, which becomes a list of one. */
export function withDetails(root: Box, lists: List[]): List[] {
  const listed = new Set(lists.filter((list) => !isLayout(list)).flatMap(boxesOf));
  const furniture = findBoxes(
    root,
    (box) => isNavigation(box) || isPageFooter(box),
    (box) => listed.has(box),
  );
  const pieces = piecesOutside(root, new Set([...listed, ...furniture]));
  if (!pieces.some(({ text }) => idInTitle(text))) return lists;
  const subjects = subjectsAmong(pairsOf(root, undefined, pieces), lists);
  const isOfOrders = (list: List): boolean =>
    namesOrderNumber(list.idColumns[0] ?? '') ||
    listsPeople(list) ||
    (list.idColumns.length > 0 &&
      subjects.some(({ id }) => couldNumber(list, id) && (list.rows.length > 9 || /\D/.test(id) || holds(list, id))));
  const otherTitles = pieces.filter(
    (piece) => headingAround(piece)?.tag === 'h1' && /\d{3}/.test(piece.text) && kindOf(piece.text) === 'code',
  );

  const isOnTicket = [
    document.title,
    location.pathname,
    ...pieces
      .slice(0, 12)
      .filter(({ text }) => /\d{3}/.test(text))
      .map(({ text }) => text),
  ].some((text) => TICKET_WORD.test(fold(text)));
  const absorbed = new Set<List>();
  const details = subjects.flatMap((subject): List | never[] => {
    const rivals = [
      ...subjects.filter((other) => other !== subject).map(({ piece }) => piece.box),
      ...otherTitles.filter(({ text }) => !fold(text).includes(subject.id.replace('#', ''))).map(({ box }) => box),
      ...lists.filter(isOfOrders).map(({ box }) => box),
    ];
    const widest = sideColumnOf(subject, scopeOf(subject, rivals), pieces);
    const scope = isOnTicket && !subject.isTitle ? withinTicket(subject, widest, pieces) : widest;
    const inside = (box: Box): boolean => lineage(box).includes(scope);
    const items = lists.filter((list) => !isOfOrders(list) && inside(list.box) && list.rows.length <= 200);
    if (
      items.length === 0 &&
      !headingAround(subject.piece) &&
      !pieces.some((piece) => isOfAnOrder(piece) && inside(piece.box))
    )
      return [];
    for (const list of items) absorbed.add(list);
    const fields = once(() => {
      // Cards with no prices, such as two addresses, are read as the rest of the page is.
      const lines = items.filter((list) => !isLayout(list) && (!list.template?.labels || hasPrices(list)));
      const apart = lists.filter((list) => lines.includes(list) || !items.includes(list)).flatMap(boxesOf);
      const skipped = new Set([...apart, ...furniture]);
      const loose = looseItemsIn(scope, skipped, subject);
      return detailFields(subject, scope, piecesOutside(scope, new Set([...skipped, ...loose])), lines, loose);
    });
    return {
      box: scope,
      columns: [subject.label, ...subject.aliases],
      rows: [{ boxes: [subject.piece.box], index: 0, fields }],
      idColumns: [subject.label, ...subject.aliases],
      idShapes: new Set([shapeOf(subject.id)]),
      isDetail: true,
    };
  });
  return [...details, ...lists.filter((list) => !absorbed.has(list))];
}
