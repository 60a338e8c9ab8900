// The numbers of orders that a page shows alone.

import { fold } from '../lexicon/fold';
import { kindOf, leadingId, shapeOf } from '../lexicon/kinds';
import { hasDigit, hasLetter } from '../lexicon/unicode';
import { DOCUMENT_WORD, NUMBER_WORD, ORDER_WORD, withoutOrderWords } from '../lexicon/words';
import { couldNumber, idAmong, namesOrderNumber, namesOtherNumber, weigh } from '../recipe/ids';
import type { Field, List } from '../recipe/list';
import { couldLabel, pairsOf, valueAfter } from '../recipe/pairs';
import { hideSecrets, namesPaymentCard } from '../sensitive';
import { type Box, signatureOf, sizeOfType } from '../view/box';
import type { Piece } from '../view/pieces';
import { headingAround } from '../view/pieces';
import type { Work } from '../view/slices';

const WEIGHTS = {
  namedOrder: 6,
  /** A panel or dialog that is titled by one of the listed orders. */
  opensListed: 6,
  standsOut: 2,
  isTitle: 2,
  inAddress: 2,
  documentWord: 2,
  marked: 2,
  repeated: 1,
};
/** What an order needs beside a list of them, or beside another; and what it needs on a page with nothing else. */
const SURE = 4;
const LIKELY = 2;
const MOST_LISTED = 200;
/** An order's number comes early on its page. */
const MOST_CANDIDATES = 200;
const PIECES_BETWEEN_PAUSES = 50;
const MOST_WORDS_IN_A_SHORT_LEAD = 2;
const FEWEST_ROWS_TO_SHOW_A_FORM = 5;
const LONGEST_SMALL_NUMBER = 3;
const LARGE_TYPE_RATIO = 1.25;

export interface Numbered {
  id: string;
  label: string;
  /** Its text is the number alone. */
  piece: Piece;
  heading: Box | undefined;
}

interface Candidate extends Numbered {
  /** The folded words before and after the number. */
  lead: string;
  after: string;
}

/** A title may set its number apart, as in "Order (#1042)", "Order – 1042" and "Order: 1042". */
const idInTitle = (text: string): string | undefined =>
  leadingId(
    text
      .replace(/^\P{N}+/u, (lead) => lead.replace(/ [·•|–—/-] |[(（[,:：]/g, ' ').replace(/ +/g, ' '))
      .replace(/[)）\]]$/, ''),
  );

/** The piece with just its number left. */
export function cutToNumber(piece: Piece, id: string): Piece {
  const word = piece.text.split(' ').find((each) => fold(each).replace(/^[([]|[)\],:.]$/g, '') === id);
  const text =
    word?.replace(/^[([]|[)\],:.]$/g, '') ?? piece.text.replace(/^\P{N}*(?:[(（[:：]|(?<![A-Z]) )|[)）\]]$/gu, '');
  return { ...piece, text };
}

/** `above` is the text before it, where that could be its label. */
function candidateOf({ label, pieces: [piece] }: Field, above: string): Candidate | undefined {
  const id = piece && hasDigit(piece.text) ? idInTitle(piece.text) : undefined;
  if (!piece || !id || !/\d.*\d|#/.test(id)) return undefined;
  const [before = '', after = ''] = fold(piece.text).split(id);
  const named = label || (hasLetter(before) ? '' : above);
  // What could be a payment card's number keeps its own label, under which it is hidden.
  const isHidden = !namesOrderNumber(`${named} ${before}`) && hideSecrets(piece.text, named) !== piece.text;
  if (isHidden && (namesPaymentCard(named) || !NUMBER_WORD.test(fold(named)))) return undefined;
  return {
    id,
    label: isHidden || [ORDER_WORD, DOCUMENT_WORD].some((word) => word.test(fold(label))) ? named : 'Order',
    piece: cutToNumber(piece, id),
    heading: headingAround(piece),
    lead: `${fold(named)} ${before}`.trim(),
    after,
  };
}

function scorer(candidates: Candidate[], lists: List[], hasAmounts: boolean): (candidate: Candidate) => number {
  const isInPanel = ({ heading, piece }: Candidate): boolean =>
    heading !== undefined || piece.box.lineage.some(({ tag, role }) => tag === 'dialog' || role === 'dialog');
  const listed = new Set(
    candidates.some(isInPanel)
      ? lists.flatMap(({ rows, idColumns }) =>
          rows.slice(0, MOST_LISTED).map((row) => idAmong(row.fields(), idColumns)?.replace('#', '')),
        )
      : [],
  );
  const address = fold(`${document.title} ${location.pathname}`);
  return (candidate) => {
    const { id, lead, after, heading, piece } = candidate;
    const isShort =
      withoutOrderWords(lead).trim().split(/ +/).length <= MOST_WORDS_IN_A_SHORT_LEAD && !/[^\s)\]]/.test(after);
    const opensListed = isShort && isInPanel(candidate) && listed.has(id.replace('#', ''));
    // Beside a list of orders, a short bare number counts them, as in "Orders (46)" (prom-cards).
    if (
      lists.length > 0 &&
      !opensListed &&
      /^\d{1,5}$/.test(id) &&
      !NUMBER_WORD.test(lead) &&
      !lists.some((list) => list.rows.length < FEWEST_ROWS_TO_SHOW_A_FORM || couldNumber(list, id))
    )
      return 0;
    const isSentence = /[?？]/.test(after) || (!heading && /\p{L}{2}/u.test(withoutOrderWords(after)));
    const namedOrder = namesOrderNumber(lead) && !isSentence;
    const isPlain =
      hasAmounts && isShort && !namesOtherNumber(lead) && (id.length > LONGEST_SMALL_NUMBER || heading?.tag === 'h1');
    if (!namedOrder && !opensListed && (!isPlain || (lists.length > 0 && !heading))) return 0;
    const isCode = id.startsWith('#') || /\d{3}|\d\D+\d/.test(id);
    const evidence = {
      namedOrder,
      opensListed,
      standsOut:
        heading !== undefined ||
        (isCode && sizeOfType(piece.box) >= sizeOfType(piece.box.lineage.at(-1) as Box) * LARGE_TYPE_RATIO),
      isTitle: heading?.tag === 'h1',
      inAddress: isCode && address.includes(id.replace('#', '')),
      documentWord: DOCUMENT_WORD.test(lead) || ORDER_WORD.test(lead),
      marked: NUMBER_WORD.test(lead) || (!lead && isCode && /^\D/.test(id)),
      repeated: candidates.some((other) => other !== candidate && other.id === id),
    };
    return weigh(evidence, WEIGHTS);
  };
}

/** The likeliest number among `pieces`, and others that are plainly orders too. `lists` are the page's lists of orders. */
export function* subjectsAmong(
  pieces: Piece[],
  lists: List[],
  hasTables: boolean,
): Work<{ subjects: Numbered[]; isSure: boolean }> {
  const candidates: Candidate[] = [];
  for (const [at, piece] of pieces.entries()) {
    if (candidates.length >= MOST_CANDIDATES) break;
    if (at % PIECES_BETWEEN_PAUSES === 0) yield;
    if (!hasDigit(piece.text) || (!/[:：·•|]/.test(piece.text) && !idInTitle(piece.text))) continue;
    // Only the texts next to a number can say what it is.
    const near = pieces.slice(Math.max(0, at - 2), at + 1);
    const previous = near.at(-2);
    const above = previous && couldLabel(previous) && valueAfter(pieces, at - 1)[0] === piece ? previous.text : '';
    for (const field of pairsOf(near)) {
      const candidate =
        field.pieces[0]?.box === piece.box && piece.text.includes(field.pieces[0].text)
          ? candidateOf(field, above)
          : undefined;
      if (candidate) candidates.push(candidate);
    }
  }
  const scoreOf = scorer(
    candidates,
    lists,
    hasTables || (candidates.length > 0 && pieces.some(({ text }) => kindOf(text) === 'money')),
  );
  const scored = candidates.map((each) => ({ ...each, score: scoreOf(each) })).sort((a, b) => b.score - a.score);
  const [best] = scored;
  if (!best || best.score < (lists.length > 0 ? SURE : LIKELY)) return { subjects: [], isSure: false };
  const formOf = ({ id }: Numbered): string => shapeOf(id.replace('#', ''));
  const settingOf = ({ lead, piece }: Candidate): string => `${lead} ${signatureOf(piece.box)}`;
  // A number of another form is the same order's, such as its invoice's (emag-order).
  const isOrder = (each: (typeof scored)[number]): boolean =>
    formOf(each) === formOf(best) &&
    each.score > 0 &&
    (settingOf(each) === settingOf(best) ||
      (each.score >= SURE && (each.heading ? !each.lead || namesOrderNumber(each.lead) : each.lead === best.lead)));
  const distinct = Map.groupBy(scored.filter(isOrder), ({ id }) => id.replace('#', ''));
  return { subjects: [...distinct.values()].flatMap((same) => same.slice(0, 1)), isSure: best.score >= SURE };
}
