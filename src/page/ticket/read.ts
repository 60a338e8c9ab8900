// Whether a page shows one ticket, and what that holds.
import { clip } from '../../shared/text';
import { draftIn } from '../editor/draft';
import { editorIn } from '../editor/editors';
import { forgetTexts } from '../lexicon/per-text';
import type { Recipe } from '../recipe/schema';
import { select } from '../recipe/select';
import { hideSecrets } from '../sensitive';
import { Box, holdsMoreThan, isNavigation } from '../view/box';
import { type Piece, shownLines } from '../view/pieces';
import { readAddress, titleNamesMail } from './address';
import { authorOf, emailIn, type Person } from './author';
import { findOpener, type ReplyBox, replyBoxes } from './boxes';
import { isTicket } from './evidence';
import { keyOf } from './key';
import { findMessages, isInternal, messagesAt, proseAbove } from './messages';
import { findNumber } from './number';
import { findSender } from './sender';
import { findSubject } from './subject';
import { surveyPage } from './survey';
import { oldestFirst } from './times';
import { numberIn } from './words';

/** A larger page is read only if something says that it may be a ticket. */
const MOST_ELEMENTS = 10_000;
const MOST_MESSAGES = 50;
const LONGEST_MESSAGE = 20_000;
const LONGEST_SUBJECT = 200;

export interface Ticket {
  /** The same on a ticket's pages and after a reload, and different for any other ticket. It holds no personal data. */
  key: string;
  number?: string;
  subject: string;
  sender: Person;
  /** Oldest first. Of a long thread, the first and the latest. */
  messages: { from?: string; text: string; isInternal?: true }[];
  /** What the agent has typed in the reply box, without quote or signature. */
  draft: string;
  url: string;
}

export interface TicketReading {
  ticket: Ticket;
  boxes: ReplyBox[];
  /** The control that opens a reply box. */
  opener: Box | undefined;
  /** A taught recipe fitted the page. */
  isTaught: boolean;
}

function taughtParts(recipe: Recipe | undefined, root: Box, pieces: Piece[]) {
  const boxesAt = (selector?: string): Box[] => (selector ? select(selector, root) : []);
  const pieceAt = (selector?: string): Piece | undefined => {
    const [box] = boxesAt(selector);
    return box && pieces.find((piece) => piece.box.isIn(box));
  };
  const piece = pieceAt(recipe?.id);
  const numbered = piece && (numberIn(piece.text) ?? numberIn(/\S*\d\S*/.exec(piece.text)?.[0] ?? ''));
  return {
    messages: messagesAt(boxesAt(recipe?.rows), pieces),
    number: numbered && { ...numbered, piece, isNamed: true },
    subject: pieceAt(recipe?.subject),
    sender: pieceAt(recipe?.sender),
    reply: boxesAt(recipe?.reply)[0],
  };
}

const asPublic = (text: string, limit: number): string => clip(hideSecrets(text), limit).toWellFormed();

function read(root: Box, recipes: Recipe[]): TicketReading | undefined {
  const address = readAddress(location);
  address.isOfMail = !address.isOfTickets && (address.isOfMail || titleNamesMail());
  const recipe = recipes.find(({ kind }) => kind === 'ticket');
  const isLikely = recipe || address.isOfTickets || address.isOfMail;
  if (!isLikely && holdsMoreThan(root, MOST_ELEMENTS) && !root.element.querySelector('textarea, [contenteditable]'))
    return undefined;

  const { pieces, editors, controls } = surveyPage(root);
  const taught = taughtParts(recipe, root, pieces);
  const isTaught = taught.messages.length > 0;
  const content = pieces.filter(({ box }) => !box.lineage.some(isNavigation));
  const shown = isTaught ? taught.messages : findMessages(content, editors);
  const inBodies = new Set(shown.flatMap(({ headers, body }) => [...headers, ...body]));
  const isOutside = (piece: Piece): boolean => !inBodies.has(piece);
  const outside = content.filter(isOutside);
  const proposed = findNumber(pieces.filter(isOutside), address);
  // A recipe may name something that all tickets share, so its word alone makes no key.
  const number = taught.number
    ? { ...taught.number, isOwn: proposed?.text === taught.number.text && proposed.isOwn }
    : proposed;
  const first = content.indexOf(shown[0]?.body[0] as Piece);
  const pointed = taught.subject && (taught.subject === number?.piece ? number.rest : taught.subject.text);
  const subject = pointed || findSubject(outside, first < 0 ? outside : content.slice(0, first), number);
  // The subject often stands in the first byline, and looks like a name.
  const messages = oldestFirst(shown).map((each) => ({
    ...each,
    head: each.head.filter(({ text }) => text !== subject),
  }));
  const { isRequester, ...sender } = findSender(outside, messages, address, taught.sender);
  const boxes = replyBoxes(editors, messages, taught.reply);
  const own = messages.findLast((message) => {
    const { email, name } = authorOf(message);
    return !isInternal(message) && (email ? email === sender.email : name === sender.name);
  });
  const opener = findOpener(controls, editors, own);
  const written = boxes.map(({ element }) => draftIn(editorIn(element)));
  const quote = written.find((each) => each.quote);

  const isThread = (): boolean =>
    isTicket({
      ...{ address, number, outside, controls, isRequester },
      hasMessages: messages.length > 0 || quote !== undefined,
      canReply: boxes.length > 0 || opener !== undefined,
      hasEmail: sender.email !== undefined,
    });
  if (!isTaught && !isThread()) return undefined;

  const texts = messages.map((message): Ticket['messages'][number] => {
    const { name, email } = authorOf(message);
    return {
      from: name ?? email,
      text: message.body.map(shownLines).join('\n'),
      isInternal: isInternal(message) || undefined,
    };
  });
  // A page for replying may show the message only as its quote.
  if (texts.length === 0 && quote) texts.push({ from: sender.name, text: quote.quote });
  const loose = texts.length === 0 && boxes[0] ? proseAbove(outside, boxes[0].element) : [];
  if (loose.length > 0) texts.push({ text: loose.map(shownLines).join('\n') });
  sender.email ??= messages.length === 0 ? emailIn(quote?.attribution ?? '') : undefined;
  const ticket = {
    number: number && hideSecrets(number.text, 'Order'),
    subject: asPublic(subject, LONGEST_SUBJECT),
    sender,
    messages: texts
      .toSpliced(1, Math.max(0, texts.length - MOST_MESSAGES))
      .map((each) => ({ ...each, text: asPublic(each.text, LONGEST_MESSAGE) })),
    draft: asPublic(written.find(({ draft }) => draft)?.draft ?? '', LONGEST_MESSAGE),
    url: location.href,
  };
  return { ticket: { key: keyOf(address, number, ticket), ...ticket }, boxes, opener, isTaught };
}

/** The ticket that this frame shows. A taught recipe names some of its parts, and the rules find the rest. */
export function readTicket(recipes: Recipe[] = []): TicketReading | undefined {
  if (!document.body || (window !== top && innerWidth === 0)) return undefined;
  try {
    return read(new Box(document.body), recipes);
  } finally {
    forgetTexts();
  }
}
