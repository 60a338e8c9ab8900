// Before "not found", the query is sought in the page's plain text too.
import { fold } from '../lexicon/fold';
import { kindOf } from '../lexicon/kinds';
import { TICKET_WORD, TRACKING_WORD } from '../lexicon/words';
import type { Page } from '../propose/page';
import { namesOtherNumber } from '../recipe/ids';
import { couldLabel, valueAfter } from '../recipe/pairs';
import { type Piece, piecesOf } from '../view/pieces';
import { doubt } from './doubts';
import type { Coverage } from './verdict';

const FEWEST_WORDS_IN_A_SENTENCE = 6;
/** More orders than this, each in a panel of its own, are a list that was not understood. */
const MOST_SHOWN_ALONE = 7;

export interface Sought {
  /** A quick test on raw text, which never rejects what `isIn` accepts. */
  mayBeIn(text: string): boolean;
  isIn(text: string): boolean;
}

/** Where it stands outside the rows, unless the page says that it is something else there. */
export function sightingsOf(sought: Sought, { outside, unread, records }: Page): Piece[] {
  const boxes = [...unread, ...records.flatMap(({ unclaimed }) => unclaimed)];
  const pieces = [...outside, ...boxes.filter(({ element }) => sought.mayBeIn(element.textContent)).flatMap(piecesOf)];
  return pieces.filter((piece, at) => {
    const { text } = piece;
    if (!sought.mayBeIn(text) || !sought.isIn(text)) return false;
    if (!/\d/.test(text) || isSentence(piece)) return true;
    const before = pieces[at - 1];
    const lead = `${before && couldLabel(before) && valueAfter(pieces, at - 1).includes(piece) ? before.text : ''} ${text.replace(/\d.*/, '')}`;
    return (
      kindOf(text) === 'email' ||
      TRACKING_WORD.test(fold(lead)) ||
      (!namesOtherNumber(lead) && !TICKET_WORD.test(fold(lead)))
    );
  });
}

const isSentence = ({ text }: Piece): boolean =>
  text.split(' ').length >= FEWEST_WORDS_IN_A_SENTENCE || /\p{Lo}{8}/u.test(text);

export function missCheck(query: string, sought: Sought, page: Page, hasSeenNumbers: boolean): Coverage {
  const { records, isOrderUnsure } = page;
  const orders = records.filter(({ order }) => order);
  const isUnderstood =
    orders.length <= MOST_SHOWN_ALONE &&
    (hasSeenNumbers ||
      records.some(({ idColumns }) => idColumns.length > 0) ||
      (records.length > 0 && records.every(({ rows }) => rows.length === 0)));
  const sightings = sightingsOf(sought, page);
  // A sentence only mentions it, and so does the page of another order that is plainly one (business-central-order).
  const isMention = (piece: Piece): boolean =>
    isUnderstood && !isOrderUnsure && (isSentence(piece) || orders.some(({ box }) => piece.box.isIn(box)));
  const unexplained = sightings.find((piece) => !isMention(piece));
  const [mention] = unexplained ? [] : sightings;
  return {
    rows: 0,
    doubts: [
      ...(isUnderstood || records.length === 0 ? [] : [doubt('unrecognised')]),
      // The words beside it may be another customer's, so they go in `near`, which a ticket's chat withholds.
      ...(unexplained ? [{ ...doubt('inPlainText', query), near: unexplained.box }] : []),
    ],
    ...(mention && { notes: ['The page only mentions it.'], near: [mention.box] }),
  };
}
