// Which number on a page is the ticket's.

import { fold } from '../lexicon/fold';
import { kindOf } from '../lexicon/kinds';
import { weigh } from '../recipe/ids';
import type { Piece } from '../view/pieces';
import { headingAround } from '../view/pieces';
import type { Address } from './address';
import { endsInTicketWord, namesOrder, numberIn, says } from './words';

const WEIGHTS = { inAddress: 5, inHeading: 4, named: 3, inTitle: 1, marked: 1, linksAway: -5, isOneOfMany: -9 };
const LIKELY = 3;
const FEWEST_BARE_DIGITS = 3;

const isNumberWord = says(['number']);

export interface TicketNumber {
  text: string;
  piece?: Piece;
  /** What follows it in a heading. */
  rest: string;
  /** A word for tickets stands before it. */
  isNamed: boolean;
  /** It alone tells this ticket from others. One that is only in the title, or in a mail's subject, may not. */
  isOwn: boolean;
}

function linksAway({ href }: Piece): boolean {
  const url = href === undefined ? null : URL.parse(href, document.baseURI);
  return url !== null && url.href !== location.href;
}

/** The tab or row that is open, among others. */
const isCurrent = ({ box }: Piece): boolean =>
  box.element.closest('[aria-selected=true], [aria-current]:not([aria-current=false]), .active, .selected') !== null;

/** `pieces` are the texts outside the messages. */
export function findNumber(pieces: Piece[], address: Address): TicketNumber | undefined {
  const { ticketId = '', isOfMail } = address;
  // A bare "#1042" may be what the sender wrote: always in a mailbox, and where the address has a number of another form.
  const couldBeOwn = (text: string): boolean =>
    !isOfMail && (!/^\d+$/.test(ticketId) || ticketId.length === text.length);
  const found = pieces.flatMap((piece, at) => {
    const number = /\d/.test(piece.text) ? numberIn(piece.text) : undefined;
    if (!number || kindOf(number.text) !== 'code') return [];
    const before = pieces[at - 1];
    const label = before && !before.isControl && !number.rest ? before.text : '';
    const lead = number.lead || label;
    const inAddress = address.ids.includes(fold(number.text));
    // "Tickets 12" is a count, and so is a small number on a badge after a word.
    const isCount =
      /s\W*$/.test(lead) || (!number.lead && number.text.length < FEWEST_BARE_DIGITS && !/[:：.]$/.test(lead));
    const named = endsInTicketWord(lead) && (number.isMarked || inAddress || !isCount);
    const marked = number.isMarked || isNumberWord(lead);
    const isBare = !number.lead && !number.rest && number.text.length >= FEWEST_BARE_DIGITS;
    if (!named && (namesOrder(lead) || !(marked || isBare))) return [];
    const setting = piece.box.lineage.map(({ tag }) => tag).join();
    return { ...number, piece, named, marked, setting, inAddress };
  });
  const scored = found
    .map((each) => {
      const { text, piece, named, marked, inAddress, setting } = each;
      const isOneOfMany =
        !isCurrent(piece) &&
        found.some((other) => other.setting === setting && other.text !== text && other.lead === each.lead && marked);
      const inHeading = Boolean(headingAround(piece)) && (named || marked);
      const inTitle = document.title.split(/[^\w-]+/).includes(text);
      const isAway = !inHeading && !isCurrent(piece) && linksAway(piece);
      const evidence = { inAddress, inHeading, named, inTitle, marked, linksAway: isAway, isOneOfMany };
      return { ...each, inHeading, score: weigh(evidence, WEIGHTS) };
    })
    .filter(({ score, named, inAddress, text }) => score >= LIKELY && (named || inAddress || couldBeOwn(text)))
    .sort((a, b) => b.score - a.score);
  const [best] = scored;
  if (best) {
    const hasRival = scored.some(({ text, named, inAddress }) => text !== best.text && (named || inAddress));
    return {
      text: best.text,
      piece: best.piece,
      rest: scored.find(({ text, inHeading, rest }) => text === best.text && inHeading && rest)?.rest ?? '',
      isNamed: scored.some(({ text, named }) => text === best.text && named),
      isOwn: !hasRival && (best.inAddress || (best.named && !isOfMail)),
    };
  }
  const titled = numberIn(document.title);
  if (titled && endsInTicketWord(titled.lead)) return { ...titled, isNamed: true, isOwn: false };
  return /^\d+$/.test(ticketId) ? { text: ticketId, rest: '', isNamed: false, isOwn: false } : undefined;
}
