import { fold } from '../lexicon/fold';
import { idsIn, kindOf, shapeOf } from '../lexicon/kinds';
import { NOTE_WORD, ORDER_WORD, OTHER_NUMBER_WORD, SECTION_WORD } from '../lexicon/words';
import { type Box, commonAncestor, isBadge, lineage, lookOf, nearest } from '../view/box';
import { fewPiecesOf, opensMenu, type Piece, piecesOf, showsChoice, textOf } from '../view/pieces';
import { linesOf } from './line-items';
import { type Field, type List, mergeFields, textOfField } from './list';
import { pairsOf } from './pairs';
import { headingAround, type Subject } from './subjects';

const LONGEST_VALUE = 300;

/** A button's name says what could be done; that of the chosen step, or of its own menu's choice, says where the order stands. */
function isAction(piece: Piece): boolean {
  const { box, isControl, text } = piece;
  if ((box.element as HTMLLabelElement).control?.localName === 'textarea') return true;
  const button = isControl && nearest(box, 4, ({ tag }) => tag === 'button');
  if (!button || /[\p{N}@]/u.test(text)) return false;
  return (
    !showsChoice(piece) && !opensMenu(piece) && !button.element.matches('[aria-checked=true], [aria-current=step]')
  );
}

function mentionsAnother({ label, pieces }: Field, own: string): boolean {
  return pieces.some(({ text }) => {
    if (!/\p{N}/u.test(text)) return false;
    // A bare number could be anything, unless the words around it speak of an order.
    if (!/^[#\p{L}]/u.test(own) && !ORDER_WORD.test(fold(`${label} ${text}`))) return false;
    return idsIn(text).some((id) => id !== own && id.length >= own.length - 1 && shapeOf(id) === shapeOf(own));
  });
}

/** The box that a text is the title of: it is a heading, or leads the box in larger or bolder type. */
function sectionUnder(piece: Piece, next: Piece | undefined): Box | undefined {
  if (kindOf(piece.text) !== 'words' || piece.text.length > 40 || piece.isControl) return undefined;
  if (!headingAround(piece) && !(next && SECTION_WORD.test(fold(piece.text)))) return undefined;
  const holder = lineage(piece.box).find((box) =>
    piecesOf(box).some(({ box, isControl }) => box !== piece.box && !isControl),
  );
  if (headingAround(piece)) return holder;
  if (!holder || piecesOf(holder)[0]?.box !== piece.box) return undefined;
  const [title, body] = [lookOf(piece.box), lookOf(holder)];
  return title.size > body.size || title.weight > body.weight ? holder : undefined;
}

interface Section {
  title: Piece;
  box: Box;
  isUsed: boolean;
}

/** In a box of notes, "Ask: Bo Ek" is a sentence rather than a label and its value. */
function isRemark({ label, pieces: [piece, more] }: Field, { title, box }: Section, subject: Subject): boolean {
  if (!piece || more || kindOf(piece.text) !== 'words' || !NOTE_WORD.test(fold(title.text))) return false;
  const [line, other] = piecesOf(piece.box);
  if (
    other ||
    !line?.text.startsWith(label) ||
    line.text === piece.text ||
    OTHER_NUMBER_WORD.test(fold(`${title.text} ${label}`))
  )
    return false;
  const isOfTheOrder = (each: Piece): boolean =>
    each.box === subject.piece.box ||
    kindOf(each.text) === 'money' ||
    (each.box !== title.box && Boolean(headingAround(each)));
  return !piecesOf(box).some(isOfTheOrder);
}

/** Names each value that has no label after the section that it stands in. */
function bySection(fields: Field[], subject: Subject): Field[] {
  const statusLabel = fields.some(({ label }) => fold(label) === 'status') ? 'Details' : 'Status';
  const sections: Section[] = [];
  const named = fields.flatMap((field, place) => {
    const first = field.pieces[0] as Piece;
    const above = lineage(first.box);
    const section = sections.findLast((each) => above.includes(each.box));
    if (field.label) {
      if (!section || !isRemark(field, section, subject)) return field;
      section.isUsed = true;
      return { label: section.title.text, pieces: [{ ...first, text: textOf(first.box) }] };
    }
    const isInTitle = above.includes(headingAround(subject.piece) as Box);
    const box = isInTitle ? undefined : sectionUnder(first, fields[place + 1]?.pieces[0]);
    if (box) {
      sections.push({ title: first, box, isUsed: false });
      return [];
    }
    if (section) section.isUsed = true;
    const isStatus =
      kindOf(first.text) === 'words' &&
      isBadge(first.box) &&
      (!section || lineage(subject.piece.box).includes(section.box));
    return { ...field, label: isStatus ? statusLabel : (section?.title.text ?? 'Details') };
  });
  // A heading may be the customer's name, over labelled values or an email address, or the status, as the page's title.
  const isContact = (box: Box): boolean => piecesOf(box).some(({ text }) => kindOf(text) === 'email');
  const others = sections.filter(
    ({ title, isUsed, box }) =>
      (!isUsed || isContact(box) || title.box.tag === 'h1') && !SECTION_WORD.test(fold(title.text)),
  );
  return [...named, ...others.map(({ title }) => ({ label: 'Details', pieces: [title] }))];
}

/** Without the site's own bars and menus, which come before the part of the page that holds the order. */
function withoutFurniture(pieces: Piece[], subject: Subject, items: List[]): Piece[] {
  const marks = pieces.filter(
    (piece) => headingAround(piece)?.tag === 'h1' || /^(money|email)$/.test(kindOf(piece.text)),
  );
  const parts = [...marks, ...items].map(({ box }) => box);
  const core = parts.reduce(commonAncestor, subject.piece.box);
  const start = parts.length > 1 ? pieces.findIndex(({ box }) => lineage(box).includes(core)) : 0;
  const number = pieces.findIndex(({ box }) => box === subject.piece.box);
  const isMenuItem = ({ isControl, text }: Piece, at: number): boolean =>
    isControl &&
    !/@|\p{N}{3}/u.test(text) &&
    (/^[←‹<«]/.test(text) ||
      ORDER_WORD.test(fold(text)) ||
      Boolean(pieces[at - 1]?.isControl || pieces[at + 1]?.isControl));
  const isBefore = (piece: Piece, at: number): boolean =>
    at < start && !isAboutOrder(lineage(piece.box).findLast((box) => !lineage(core).includes(box)) ?? piece.box);
  return pieces.filter(
    (piece, at) =>
      !isBefore(piece, at) && !(at < number - Number(!headingAround(subject.piece)) && isMenuItem(piece, at)),
  );
}

/** Bars and menus have no dates, addresses or long numbers. */
function isAboutOrder(branch: Box): boolean {
  return fewPiecesOf(branch).some(({ text }) => /^(date|phone)$/.test(kindOf(text)) || /\p{N}{4}|[:：]$/u.test(text));
}

/** Everything that `pieces` and the line `items` say about an order that is shown alone. */
export function detailFields(subject: Subject, scope: Box, pieces: Piece[], items: List[], loose: Box[]): Field[] {
  const pairs = pairsOf(
    scope,
    undefined,
    withoutFurniture(pieces, subject, items).filter((piece) => !isAction(piece)),
  ).filter(
    (field) =>
      field.pieces[0]?.box !== subject.piece.box &&
      !mentionsAnother(field, subject.id) &&
      textOfField(field).length <= LONGEST_VALUE,
  );
  return mergeFields([
    { label: subject.label, pieces: [subject.piece] },
    ...(subject.rest ? [{ label: 'Details', pieces: [subject.rest] }] : []),
    ...bySection(pairs, subject),
    ...linesOf(items, loose),
  ]);
}
