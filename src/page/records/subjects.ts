import { fold } from '../lexicon/fold';
import { kindOf, leadingId, shapeOf } from '../lexicon/kinds';
import {
  DOCUMENT_WORD,
  NUMBER_WORD,
  ORDER_WORD,
  OTHER_NUMBER_WORD,
  POSTCODE_WORD,
  TRACKING_WORD,
  withoutOrderWords,
} from '../lexicon/words';
import { hideCardNumbers, namesCard } from '../sensitive';
import { type Box, lineage, lookOf, nearest, signatureOf } from '../view/box';
import { type Piece, textOf } from '../view/pieces';
import { idAmong, namesOrderNumber } from './columns';
import { isHeading } from './labels';
import type { Field, List } from './list';

const MOST_LISTED = 200;

/** The number of an order that is shown alone. */
export interface Subject {
  id: string;
  label: string;
  piece: Piece;
  /** What its title says after the number. */
  rest?: Piece;
  isTitle: boolean;
  /** The labels of its other numbers, such as a marketplace's. */
  aliases: string[];
}

export const headingAround = ({ box }: Piece): Box | undefined => nearest(box, 4, isHeading);

/** A title may set its number apart, as in "Order (#1042)", "Order – 1042" and "Order: 1042". */
export const idInTitle = (text: string): string | undefined =>
  !/\p{N}/u.test(text)
    ? undefined
    : leadingId(
        text
          .replace(/^\P{N}+/u, (lead) => lead.replace(/ [·•|–—/-] |[(（[,:：]/g, ' ').replace(/ +/g, ' '))
          .replace(/[)）\]]$/, ''),
      );

/** A number on the page, and the folded words around it. */
interface Candidate extends Subject {
  lead: string;
  after: string;
  heading: Box | undefined;
}

function candidateOf({ label, pieces: [piece] }: Field): Candidate | undefined {
  const id = piece && idInTitle(piece.text);
  if (!piece || !id || !/\d.*\d|#/.test(id)) return undefined;
  // What could be a card's number keeps its own label, under which it is hidden.
  const isHidden = !namesOrderNumber(label) && hideCardNumbers(piece.text, label) !== piece.text;
  if (isHidden && (namesCard(label) || !NUMBER_WORD.test(fold(label)))) return undefined;
  const heading = headingAround(piece);
  const [before = '', after = ''] = fold(piece.text).split(id);
  const words = piece.text.split(' ');
  const place = words.findIndex((word) => fold(word).replace(/^[([]|[)\],:]$/g, '') === id);
  const [shown = '', ...others] = words.slice(place);
  const rest = others.join(' ').replace(/^[·•|–—/-] /, '');
  const whole = leadingId(piece.text) ? piece.text : piece.text.replace(/^\P{N}*[\s(（[:：]|[)）\]]$/gu, '');
  return {
    id,
    label: isHidden || [ORDER_WORD, DOCUMENT_WORD].some((word) => word.test(fold(label))) ? label : 'Order',
    piece: { ...piece, text: place < 0 || label ? whole : shown.replace(/^[([]|[)\],:]$/g, '') },
    rest: place >= 0 && !label && /\p{L}/u.test(withoutOrderWords(fold(rest))) ? { ...piece, text: rest } : undefined,
    isTitle: heading?.tag === 'h1',
    aliases: [],
    lead: `${fold(label)} ${before}`.trim(),
    after,
    heading,
  };
}

const isShort = ({ lead, after }: Candidate): boolean =>
  withoutOrderWords(lead).trim().split(/ +/).length < 3 && !/[^\s)\]]/.test(after);

/** "Order #1042" or "#1042" is about an order; "Ticket #7731" and "Where is order 1042?" are not. */
function namesAnOrder(candidate: Candidate, hasAmounts: boolean): boolean {
  const { id, lead, after, heading, isTitle } = candidate;
  const isSentence = /[?？]/.test(after) || (!heading && /\p{L}{2}/u.test(withoutOrderWords(after)));
  if (namesOrderNumber(lead) && !isSentence) return true;
  if (!heading || !hasAmounts || !isShort(candidate) || OTHER_NUMBER_WORD.test(lead) || ORDER_WORD.test(lead))
    return false;
  return isTitle || (!lead && /^[#\p{L}]/u.test(id));
}

/** A panel or dialog that is titled by one of the listed orders. */
function opensListed(candidate: Candidate, listed: Set<string | undefined>): boolean {
  const { id, heading, piece } = candidate;
  const isInDialog = lineage(piece.box).some(({ tag, role }) => tag === 'dialog' || role === 'dialog');
  return listed.has(id.replace('#', '')) && (heading !== undefined || isInDialog) && isShort(candidate);
}

/** With no word for "order" to go by: an invoice's or a payment's number, or the one that the page makes most of. */
function likeliest(candidates: Candidate[]): Candidate[] {
  const usualSize = lookOf(lineage(candidates[0]?.piece.box as Box).at(-1) as Box).size;

  const scoreOf = (candidate: Candidate): number => {
    const { id, lead, heading, piece } = candidate;
    const isOther = [OTHER_NUMBER_WORD, TRACKING_WORD, POSTCODE_WORD].some((word) => word.test(lead));
    if (!isShort(candidate) || isOther || id.length < 4) return 0;
    const isLarge = heading !== undefined || lookOf(piece.box).size >= usualSize * 1.25;
    const isMarked = id.startsWith('#') || /\d{3}|\d\D+\d/.test(id);
    return (
      Number(DOCUMENT_WORD.test(lead) || ORDER_WORD.test(lead)) * 2 +
      Number(isLarge && isMarked) * 2 +
      Number(isMarked && fold(`${document.title} ${location.pathname}`).includes(id.replace('#', ''))) * 2 +
      Number(candidates.some((other) => other !== candidate && other.id === id)) +
      Number(NUMBER_WORD.test(lead) || (!lead && isMarked && /^[#\p{L}]/u.test(id))) * 1.5
    );
  };
  const scores = candidates.map(scoreOf);
  const best = candidates[scores.indexOf(Math.max(1.5, ...scores))];
  if (!best) return [];
  // Others that are set the same way are orders too, in a list that was not told as one.
  const settingOf = (each: Candidate): string => `${each.lead} ${formOf(each)} ${signatureOf(each.piece.box)}`;
  return candidates.filter((each) => each === best || (each.id !== best.id && settingOf(each) === settingOf(best)));
}

const formOf = ({ id }: Subject): string => `${shapeOf(id)} ${id.length}`;

/** One order may have numbers of several forms, each under a label of its own. */
function isAliasOf(subject: Candidate, other: Candidate): boolean {
  const { heading, lead, label } = other;
  return (
    !heading &&
    label !== 'Order' &&
    lead !== subject.lead &&
    !OTHER_NUMBER_WORD.test(lead) &&
    formOf(other) !== formOf(subject)
  );
}

function withAliases(subjects: Candidate[], candidates: Candidate[]): Subject[] {
  const kept: Candidate[] = [];
  for (const subject of subjects) if (!kept.some((first) => isAliasOf(first, subject))) kept.push(subject);
  return kept.map((subject) => ({
    ...subject,
    aliases: [
      ...new Set(
        candidates
          .filter((other) => isAliasOf(subject, other) && ORDER_WORD.test(other.lead))
          .map(({ label }) => label),
      ),
    ],
  }));
}

/** "Orders (46)", or "Orders 46" over that many rows or with the figure in smaller type. */
function countsList({ pieces: [piece] }: Field, numbered: List[]): boolean {
  const [, bracket, figure] = /(?:(\()|^|\p{L} )(\d{1,5})\)?$/u.exec(piece?.text ?? '') ?? [];
  if (!piece || !figure || numbered.length === 0) return false;
  if (bracket) return true;
  const heading = headingAround(piece);
  const isSmall = heading?.children.some((box) => textOf(box) === figure && lookOf(box).size < lookOf(heading).size);
  // An order's own items are numbered too.
  const ofOrders = numbered.filter(
    ({ template, idColumns }) => template?.labels || namesOrderNumber(idColumns[0] ?? ''),
  );
  return ofOrders.some(
    ({ rows }) => rows.length > 4 && (rows.length === Number(figure) || (isSmall && rows.length > 9)),
  );
}

/** The orders that a page shows alone, from what stands outside its `lists`. */
export function subjectsAmong(pairs: Field[], lists: List[]): Subject[] {
  const numbered = lists.filter(({ idColumns }) => idColumns.length > 0);
  const hasOrders = numbered.some(({ idColumns, rows }) => namesOrderNumber(idColumns[0] ?? '') || rows.length > 9);
  const candidates = pairs.flatMap((field) => (countsList(field, numbered) ? undefined : candidateOf(field)) ?? []);
  if (candidates.length === 0) return [];
  const hasAmounts =
    lists.length > 0 || pairs.some(({ pieces }) => pieces.some(({ text }) => kindOf(text) === 'money'));
  const listed = new Set(
    numbered.flatMap(({ rows, idColumns }) =>
      candidates.some(({ heading }) => heading) || document.querySelector('dialog[open], [role=dialog]')
        ? rows.slice(0, MOST_LISTED).map((row) => idAmong(row.fields(), idColumns)?.replace('#', ''))
        : [],
    ),
  );
  // Beside a list, a short bare number is a count, as in a tile that says "Orders 57".
  const isFigure = ({ id, heading, lead }: Candidate): boolean =>
    numbered.some(({ rows }) => rows.length > 4) && !heading && /^\d{1,4}$/.test(id) && !NUMBER_WORD.test(lead);
  const named = candidates.filter(
    (each) => (namesAnOrder(each, hasAmounts) && !isFigure(each)) || opensListed(each, listed),
  );
  if (named.length === 0 && hasAmounts && !hasOrders) return withAliases(likeliest(candidates), candidates);
  const distinct = [...Map.groupBy(named, ({ id }) => id.replace('#', '')).values()];
  return withAliases(
    distinct.flatMap((same) => same.find(({ isTitle }) => isTitle) ?? same[0] ?? []),
    candidates,
  );
}
