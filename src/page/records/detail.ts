import { type Box, findBoxes, lineage } from './box';
import { namesOrderNumber } from './columns';
import { detailFields, headingAround, type Subject } from './detail-fields';
import { isNavigation } from './find-lists';
import { fold } from './fold';
import { kindOf, leadingId, shapeOf } from './kinds';
import { type Field, type List, once, sampleOf } from './list';
import { pairsOf } from './pairs';
import { piecesOutside, textOf } from './text';
import { ORDER_WORD, OTHER_NUMBER_WORD, withoutOrderWords } from './words';

const isLandmark = (box: Box): boolean =>
  /^(main|aside|dialog|body)$/.test(box.tag) || /^(main|complementary|dialog)$/.test(box.role);

/** A title may set its number apart, as in "Order (#1042)", "Order – 1042" and "Order: 1042". */
const idInTitle = (text: string): string | undefined =>
  leadingId(
    text
      .replace(/^\P{N}+/u, (lead) => lead.replace(/ [·•|–—/-] |[(（[,:：]/g, ' ').replace(/ +/g, ' '))
      .replace(/[)）\]]$/, ''),
  );

/** A card's footer may hold totals; the page's own, or a closing sentence, is about something else. */
function isPageFooter(box: Box): boolean {
  if (box.tag !== 'footer') return box.role === 'contentinfo';
  return /^(main|body)$/.test(box.parent?.tag ?? '') || /©|\p{L}{5}[.。]$/u.test(textOf(box));
}

/** "Order #1042" or "#1042" is about an order; "Ticket #7731" and "Where is order 1042?" are not. */
function subjectOf({ label, pieces: [piece] }: Field, hasAmounts: boolean, isLastResort = false): Subject | undefined {
  const id = piece && idInTitle(piece.text);
  if (!piece || !id || !/\d.*\d|#/.test(id)) return undefined;
  const heading = headingAround(piece);
  const [before = '', after = ''] = fold(piece.text).split(id);
  const lead = `${fold(label)} ${before}`;
  const text = leadingId(piece.text) ? piece.text : piece.text.replace(/^\P{N}*[\s(（[:：]|[)）\]]$/gu, '');
  const subject = {
    id,
    label: namesOrderNumber(label) ? label : 'Order',
    piece: { ...piece, text },
    isTitle: heading?.tag === 'h1',
  };
  const isSentence = /[?？]/.test(after) || (!heading && /\p{L}{2}/u.test(withoutOrderWords(after)));
  if (namesOrderNumber(lead) && !isSentence) return subject;
  if (!heading || !hasAmounts || /[^\s)\]]/.test(after) || OTHER_NUMBER_WORD.test(lead) || ORDER_WORD.test(lead))
    return undefined;
  return ((subject.isTitle || (isLastResort && id.startsWith('#'))) && lead.trim().split(' ').length < 3) ||
    (!lead.trim() && /^[#\p{L}]/u.test(id))
    ? subject
    : undefined;
}

/** As far out from the order's number as belongs to that order alone. */
function scopeOf(subject: Subject, rivals: Box[]): Box {
  const taken = new Set(rivals.flatMap(lineage));
  const boxes = lineage(subject.piece.box);
  const limit = boxes.findIndex((box) => isLandmark(box) || (!subject.isTitle && box.parent && taken.has(box.parent)));
  return boxes.at(limit) ?? subject.piece.box;
}

function hasPrices({ rows }: List): boolean {
  return sampleOf(rows).every((row) =>
    row.fields().some(({ pieces }) => pieces.some(({ text }) => kindOf(text) === 'money')),
  );
}

/** Sorts a page's lists into lists of orders, and parts of an order that is shown alone, which becomes a list of one. */
export function withDetails(root: Box, lists: List[]): List[] {
  const rowsOf = (list: List): Box[] => (list.template ? list.rows.flatMap(({ boxes }) => boxes) : [list.box]);
  const isPairs = (list: List): boolean =>
    list.idColumns.length === 0 && list.columns.every((label) => label.startsWith('Column '));
  const listed = new Set(lists.filter((list) => !isPairs(list)).flatMap(rowsOf));
  const furniture = findBoxes(
    root,
    (box) => isNavigation(box) || isPageFooter(box),
    (box) => listed.has(box),
  );
  const pieces = piecesOutside(root, new Set([...listed, ...furniture]));
  if (!pieces.some(({ text }) => idInTitle(text))) return lists;
  const hasAmounts = lists.length > 0 || pieces.some(({ text }) => kindOf(text) === 'money');
  const pairs = pairsOf(root, undefined, pieces);
  let found = pairs.flatMap((field) => subjectOf(field, hasAmounts) ?? []);
  // With nothing else to go by, a heading such as "Agizo #1042" names the order in a language that is not known here.
  if (
    found.length === 0 &&
    !lists.some(({ idColumns, rows }) => namesOrderNumber(idColumns[0] ?? '') || rows.length > 9)
  )
    found = pairs.flatMap((field) => subjectOf(field, hasAmounts, true) ?? []).slice(0, 1);
  const subjects = [...Map.groupBy(found, ({ id }) => id.replace('#', '')).values()].flatMap(
    (same) => same.find(({ isTitle }) => isTitle) ?? same[0] ?? [],
  );
  const isOfOrders = (list: List): boolean =>
    namesOrderNumber(list.idColumns[0] ?? '') ||
    (list.idColumns.length > 0 &&
      subjects.some(({ id }) => list.idShapes.has(shapeOf(id)) && (list.rows.length > 9 || /\D/.test(id))));
  const otherTitles = pieces
    .filter((piece) => headingAround(piece)?.tag === 'h1' && /\d{3}/.test(piece.text))
    .map(({ box }) => box);

  const absorbed = new Set<List>();
  const details = subjects.map((subject): List => {
    const rivals = [
      ...subjects.filter((other) => other !== subject).map(({ piece }) => piece.box),
      ...otherTitles.filter((box) => box !== subject.piece.box),
      ...lists.filter(isOfOrders).map(({ box }) => box),
    ];
    const scope = scopeOf(subject, rivals);
    const inside = (box: Box): boolean => lineage(box).includes(scope);
    const items = lists.filter((list) => !isOfOrders(list) && inside(list.box) && list.rows.length <= 200);
    for (const list of items) absorbed.add(list);
    const fields = once(() => {
      // Cards with no prices, such as two addresses, are read as the rest of the page is.
      const lines = items.filter((list) => !isPairs(list) && (!list.template?.labels || hasPrices(list)));
      const apart = lists.filter((list) => lines.includes(list) || !items.includes(list)).flatMap(rowsOf);
      return detailFields(subject, scope, piecesOutside(scope, new Set([...apart, ...furniture])), lines);
    });
    return {
      box: scope,
      columns: [subject.label],
      rows: [{ boxes: [subject.piece.box], index: 0, fields }],
      idColumns: [subject.label],
      idShapes: new Set([shapeOf(subject.id)]),
      isDetail: true,
    };
  });
  return [...details, ...lists.filter((list) => !absorbed.has(list))];
}
