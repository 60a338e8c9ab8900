// One order on a page or panel of its own. Only what the page labels becomes a field; its text says the rest.
import { fold } from '../lexicon/fold';
import { kindOf, leadingId, shapeOf } from '../lexicon/kinds';
import {
  ALARM_WORD,
  DOCUMENT_WORD,
  ORDER_WORD,
  OTHER_NUMBER_WORD,
  REMARK_WORD,
  SHIPPING_WORD,
  TRACKING_WORD,
  withoutOrderWords,
} from '../lexicon/words';
import { isTotalLabel } from '../query/totals';
import { areLevel, type Box, branchOf, looksLikeButton, nearest, placeOf } from '../view/box';
import { once } from '../view/once';
import { type Piece, piecesOf, piecesOutside, textOf } from '../view/pieces';
import { isUnnamed } from './header';
import { idOf } from './ids';
import { type Field, type List, type Row, textOfField } from './list';
import { couldLabel, labelOf, pairsOf, prefixOf } from './pairs';
import { exactPathFrom, pathOf } from './select';

const MOST_LEVELS_TO_A_TITLE = 6;
const MOST_LEVELS_IN_A_LINE = 6;
const LEVELS_TO_A_BUTTON = 3;
const LEVELS_TO_A_BANNER = 3;
const MOST_TEXTS_IN_A_TOTAL = 3;
const FEWEST_COLUMNS_OF_ITEMS = 3;
const QUANTITY = /^\d{1,4}$|[x×] ?\d|\d ?[x×]/;

/** An order's number on the page, and the part of the page that is about that order. */
export interface Subject {
  id: string;
  label: string;
  piece: Piece;
  region: Box;
  /** The site's own bars and menus within the region. */
  furniture: Set<Box>;
}

export const isAmount = ({ text }: Piece): boolean => kindOf(text) === 'money' && !/\p{L}{5}/u.test(text);

const namesDocument = (label: string): boolean =>
  DOCUMENT_WORD.test(fold(label)) && !/\p{L}/u.test(withoutOrderWords(DOCUMENT_WORD.replace(fold(label), () => '')));

/** A button says what could be done, and a menu that nobody has chosen from shows only its first option. */
function isNoValue({ box, isControl }: Piece): boolean {
  const { element } = box;
  if (element instanceof HTMLSelectElement) return element.selectedIndex < 1 && !element.options[0]?.defaultSelected;
  return isControl && nearest(box, LEVELS_TO_A_BUTTON, looksLikeButton) !== undefined && !box.element.closest('dd');
}

const unlabelled = ({ pieces }: Field): Field => ({ label: '', pieces });

/** A link that repeats its label, as in "Customer: Look up customer", is no value (records/honest.test.ts). */
function isSignpost({ label, pieces: [piece, more] }: Field): boolean {
  return Boolean(
    piece?.href && piece.isControl && !more && !/\d/.test(piece.text) && fold(piece.text).endsWith(` ${fold(label)}`),
  );
}

/** "Warning: stock is low" is a message to whoever reads the page. */
function isNotice({ label, labelBox, pieces }: Field): boolean {
  if (!label || !pieces[0] || pieces.some(({ text }) => /\d{4}|@/.test(text))) return false;
  const isBanner = ({ element }: Box): boolean => element.matches('[role=alert], .alert, .notice, .banner, .warning');
  return (
    ALARM_WORD.replace(fold(label), () => '') === '' ||
    nearest(labelBox ?? pieces[0].box, LEVELS_TO_A_BANNER, isBanner) !== undefined
  );
}

/** The texts of the line that an unlabelled amount ends. */
function lineEndingIn({ label, pieces: [amount, more] }: Field): Piece[] {
  if (label || !amount || more || !isAmount(amount)) return [];
  const isLine = (box: Box): boolean =>
    piecesOf(box).length <= MOST_TEXTS_IN_A_TOTAL &&
    piecesOf(box).every((each) => areLevel(placeOf(each.box), placeOf(amount.box)));
  const line = piecesOf(amount.box.lineage.slice(0, MOST_LEVELS_IN_A_LINE).findLast(isLine) ?? amount.box);
  return line.length > 1 && line.at(-1)?.text === amount.text ? line : [];
}

const opensTotals = (words: string): boolean =>
  [words, ...words.split(' ')].some(isTotalLabel) || SHIPPING_WORD.test(fold(words));

/**
 * Items and totals both stand as lines of words and an amount. The totals run from the first line that is called one,
 * or are what a table of items has besides its rows. An item's name is no label, even with a colon in it.
 */
function withTotals(fields: Field[], tables: Box[]): Field[] {
  const lines = fields.map(lineEndingIn);
  let lastTotal = Number.NEGATIVE_INFINITY;
  return fields.map((field, at) => {
    const [words, ...rest] = lines[at] ?? [];
    if (field.label && opensTotals(field.label)) lastTotal = at;
    else if (field.label && !field.labelBox && lines[at + 1]?.[0]?.box === field.pieces[0]?.box)
      return lines[at - 1]?.length || lines[at + 3]?.length ? unlabelled(field) : field;
    if (!words || !couldLabel(words) || words.isControl || QUANTITY.test(rest.at(-2)?.text ?? '')) return field;
    if (at - lastTotal > rest.length + 1 && !opensTotals(words.text) && !tables.some((box) => words.box.isIn(box)))
      return field;
    lastTotal = at;
    return { label: labelOf(words), pieces: field.pieces, labelBox: words.box };
  });
}

/** "Invoice #007612" labels itself. */
function withDocumentLabel(field: Field): Field {
  const [piece] = field.pieces;
  const label = piece && !field.label && leadingId(piece.text) ? prefixOf(piece) : undefined;
  return piece && label && namesDocument(label)
    ? { label, pieces: [{ ...piece, text: piece.text.slice(label.length).trim() }] }
    : field;
}

/** The title of the box of notes or history that a text is in, where names and numbers are only mentioned. */
function remarksAround({ label, pieces }: Field, { region, piece: number }: Subject): string | undefined {
  const [{ box }] = pieces as [Piece];
  // Beside a labelled figure, such as a tracking number, a pair is a pair rather than a sentence with a colon.
  const holdsFacts = (section: Box): boolean => label !== '' && /[:：]\s*\S*\d{4}/.test(textOf(section));
  const sections = box.lineage
    .slice(1, MOST_LEVELS_TO_A_TITLE)
    .filter((each) => each.isIn(region) && !number.box.isIn(each));
  const titleOf = (section: Box): Piece[] => {
    const [first] = piecesOf(section);
    const branch = first && branchOf(first.box, section);
    // The first of several boxes has a title of its own, which says nothing of the others.
    return first && first.box !== box && (!branch || piecesOf(branch).filter(({ isControl }) => !isControl).length < 2)
      ? [first]
      : [];
  };
  const isOfRemarks = (section: Box): boolean =>
    titleOf(section).some((title) => couldLabel(title) && REMARK_WORD.test(fold(title.text))) && !holdsFacts(section);
  return sections.filter(isOfRemarks).flatMap(titleOf)[0]?.text;
}

/** A label that stands twice with different values, as "Name" does in two addresses, says too little by itself. */
function unambiguous(fields: Field[]): Field[] {
  const byLabel = [...Map.groupBy(fields, ({ label }) => label).values()];
  return byLabel.flatMap((same) => (new Set(same.map(textOfField)).size === 1 ? same.slice(0, 1) : []));
}

/** `lists` are those that stand in its region. */
export function readOrder(subject: Subject, lists: List[]): List {
  const { id, label, piece, region, furniture } = subject;
  const isTotal = ({ fields }: Row): boolean => fields().length === 2 && fields()[1]?.pieces.every(isAmount) === true;
  // The one-row tables that come first say what the order is. From its items on, tables list things.
  const isOfValues = ({ rows: [row, more] }: List): boolean => {
    const pieces = row?.fields().flatMap(({ pieces }) => pieces) ?? [];
    return !more && !(pieces.some(isAmount) && pieces.some(({ text }) => QUANTITY.test(text)));
  };
  const headed = lists.filter(
    ({ headings, rows }) => rows.length > 0 && headings?.some((heading) => !isUnnamed(heading)),
  );
  const grids = headed.flatMap(({ claimed }) => claimed);
  const values = headed.slice(0, headed.findIndex((list) => !isOfValues(list)) >>> 0);
  const tables = once(() =>
    headed.slice(values.length).map((list) => ({
      ...list,
      rows: list.rows.filter((row) => list.columns.length < FEWEST_COLUMNS_OF_ITEMS || !isTotal(row)),
    })),
  );
  const read = once((): Field[] => {
    const items = [...tables(), ...values].flatMap(({ rows }) => rows.flatMap(({ boxes }) => boxes.slice(0, 1)));
    const pieces = piecesOutside(region, new Set([...items, ...furniture]));
    const pairs = pairsOf(pieces.filter((each) => !isNoValue(each))).map((field) =>
      isSignpost(field) || isNotice(field) ? unlabelled(field) : field,
    );
    return [
      ...values.flatMap(({ rows }) => rows.flatMap((row) => row.fields())),
      ...withTotals(pairs, grids).map((field) =>
        field.pieces[0]?.box === piece.box ? field : withDocumentLabel(field),
      ),
      ...pieces.filter(isNoValue).map((each) => ({ label: '', pieces: [each] })),
    ];
  });
  const number = { label, pieces: [piece] };
  const isOther = (field: Field): boolean => field.label !== label && textOfField(field) !== piece.text;
  const facts = once(() => [
    number,
    ...unambiguous(read().filter((field) => field.label && !isUnnamed(field.label) && isOther(field))),
  ]);
  // All of its text can be searched, under the label or title that says what it is.
  const fields = once(() => [
    number,
    ...read()
      .filter(isOther)
      .map((field) => ({
        ...field,
        label: (!TRACKING_WORD.test(fold(field.label)) && remarksAround(field, subject)) || field.label,
      })),
    ...tables().flatMap(({ rows }) => rows.flatMap((row) => row.fields())),
  ]);
  // A number like its own is another order's.
  const isOfOtherForm = (other = id): boolean => shapeOf(other) !== shapeOf(id) || other.length !== id.length;
  const aliases = read().filter(
    (field) =>
      isOfOtherForm(idOf(field)) &&
      (ORDER_WORD.test(fold(field.label)) || namesDocument(field.label)) &&
      !OTHER_NUMBER_WORD.test(fold(field.label)),
  );
  const idColumns = [...new Set([label, ...aliases.map((field) => field.label)])];
  return {
    box: region,
    columns: idColumns,
    rows: [{ boxes: [piece.box], index: 0, fields }],
    claimed: [region],
    unclaimed: [],
    idColumns,
    idShapes: new Set([shapeOf(id)]),
    recipe: { kind: 'order', rows: pathOf(region) || 'body', id: exactPathFrom(region, piece.box) || undefined },
    order: { facts, tables, furniture, grids },
  };
}
