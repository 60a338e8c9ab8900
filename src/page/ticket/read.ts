// Whether a page shows one ticket, and what that holds.
import { clip } from '../../agent/text';
import { squash } from '../lexicon/fold';
import { weigh } from '../recipe/ids';
import type { Recipe } from '../recipe/schema';
import { select } from '../recipe/select';
import { draftIn } from '../reply/draft';
import { editorIn, isEditor } from '../reply/editors';
import { hideSecrets } from '../sensitive';
import { Box, holdsMoreThan, isControl, isNavigation } from '../view/box';
import { forgetTexts } from '../view/per';
import { type Piece, piecesOutside, shownText } from '../view/pieces';
import { type Address, readAddress, titleNamesMail } from './address';
import { findOpener, isForward, type ReplyBox, replyBoxes } from './boxes';
import { valuesOf } from './labels';
import { findMessages, framedPieces, messagesAt, oldestFirst } from './messages';
import { findNumber, type TicketNumber } from './number';
import { authorOf, emailIn, findSender, type Person } from './sender';
import { findSubject } from './subject';
import { isFromLabel, isSubjectLabel, namesOrder, numberIn } from './words';

/** That the page is a helpdesk's or a mailbox's. A blog's comments and an order's timeline have all the rest. */
const WEIGHTS = {
  namedNumber: 3,
  deskAddress: 3,
  requester: 3,
  mailbox: 2,
  mailHeaders: 2,
  forward: 2,
  senderAddress: 1,
  ofAnOrder: -4,
};
const SURE = 3;
/** More like children than this make a long list, which no thread is. */
const MOST_CHILDREN = 400;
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
  messages: { from?: string; text: string }[];
  /** What the agent has typed in the reply box, without quote or signature. */
  draft: string;
  url: string;
}

export interface Reading {
  ticket: Ticket;
  boxes: ReplyBox[];
  /** The control that opens a reply box. */
  opener: Box | undefined;
  /** A taught recipe fitted the page. */
  isTaught: boolean;
}

/** The page's texts in order, with one for each frame that shows any, and its editors and controls. */
function survey(root: Box): { pieces: Piece[]; editors: Box[]; controls: Box[] } {
  const [editors, controls, frames, skipped] = [[], [], [], []] as [Box[], Box[], Box[], Box[]];
  const visit = (box: Box): void => {
    if (box.element.childElementCount > MOST_CHILDREN) skipped.push(box);
    else if (isEditor(box.element)) editors.push(box);
    else if (box.tag === 'iframe') frames.push(box);
    else {
      if (isControl(box) || box.role === 'tab' || box.tag === 'input') controls.push(box);
      box.children.forEach(visit);
    }
  };
  visit(root);
  const pieces = piecesOutside(root, new Set([...skipped, ...editors]));
  for (const box of frames) {
    const text = framedPieces(box).map(shownText).join('\n');
    const follows = ({ box: { element } }: Piece): boolean =>
      Boolean(box.element.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING);
    const at = pieces.findIndex(follows);
    if (text) pieces.splice(at < 0 ? pieces.length : at, 0, { text, box, isControl: false });
  }
  return { pieces, editors, controls };
}

/** 64-bit FNV-1a. `crypto.subtle` needs HTTPS. */
function hashOf(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const letter of text) hash = BigInt.asUintN(64, (hash ^ BigInt(letter.codePointAt(0) ?? 0)) * 0x100000001b3n);
  return hash.toString(36);
}

/** A number that is not surely the ticket's own is joined by what the ticket says. */
function keyOf(address: Address, number: TicketNumber | undefined, ticket: Omit<Ticket, 'key'>): string {
  const desk = `${location.origin}/${address.desk && hashOf(address.desk)}#`;
  if (number?.isOwn) return desk + number.text;
  const { subject, sender, messages } = ticket;
  const marks = [
    number?.text,
    address.ticketId,
    subject.replace(/^(\p{L}{2,3}: )+/u, ''),
    sender.email ?? sender.name,
    messages[0]?.text,
  ];
  return `${desk}~${hashOf(marks.map((mark) => squash(mark ?? '')).join())}`;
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

function read(root: Box, recipes: Recipe[]): Reading | undefined {
  const address = readAddress(location);
  address.isOfMail = !address.isOfTickets && (address.isOfMail || titleNamesMail());
  const recipe = recipes.find(({ kind }) => kind === 'ticket');
  const isLikely = recipe || address.isOfTickets || address.isOfMail;
  if (!isLikely && holdsMoreThan(root, 10_000) && !root.element.querySelector('textarea, [contenteditable]'))
    return undefined;

  const { pieces, editors, controls } = survey(root);
  const taught = taughtParts(recipe, root, pieces);
  const isTaught = taught.messages.length > 0;
  const content = pieces.filter(({ box }) => !box.lineage.some(isNavigation));
  const shown = isTaught ? taught.messages : findMessages(content, editors);
  const messages = oldestFirst(shown);
  const inBodies = new Set(messages.flatMap(({ headers, body }) => [...headers, ...body]));
  const isOutside = (piece: Piece): boolean => !inBodies.has(piece);
  const outside = content.filter(isOutside);
  const proposed = findNumber(pieces.filter(isOutside), address);
  // A recipe may name something that all tickets share, so its word alone makes no key.
  const number = taught.number
    ? { ...taught.number, isOwn: proposed?.text === taught.number.text && proposed.isOwn }
    : proposed;
  const { isRequester, ...sender } = findSender(outside, messages, taught.sender);
  const boxes = replyBoxes(editors, messages, taught.reply);
  const own = messages.findLast((message) => {
    const { email, name } = authorOf(message);
    return email ? email === sender.email : name === sender.name;
  });
  const opener = findOpener(controls, own);
  const written = boxes.map(({ element }) => draftIn(editorIn(element)));
  const quote = written.find((each) => each.quote);

  const heading = outside.find(({ box }) => box.element.closest('h1'))?.text ?? '';
  const evidence = {
    namedNumber: number?.isNamed,
    deskAddress: address.isOfTickets && address.ticketId !== undefined,
    requester: isRequester,
    mailbox: address.isOfMail,
    mailHeaders: valuesOf(outside, isSubjectLabel).length > 0 && valuesOf(outside, isFromLabel).length > 0,
    forward: opener && controls.some(isForward),
    senderAddress: sender.email !== undefined,
    ofAnOrder:
      !address.isOfTickets &&
      !address.isOfMail &&
      (address.isOfOrders || (!number?.isNamed && namesOrder(numberIn(heading)?.lead ?? ''))),
  };
  const canReply = boxes.length > 0 || opener !== undefined;
  const isNumbered = number?.isNamed || (number?.isOwn && evidence.deskAddress);
  const isThread = [messages.length > 0 || quote, canReply, isNumbered, isRequester && isNumbered].filter(Boolean);
  if (!isTaught && (isThread.length < 2 || weigh({ ...evidence, forward: Boolean(evidence.forward) }, WEIGHTS) < SURE))
    return undefined;

  const first = content.indexOf(shown[0]?.body[0] as Piece);
  const pointed = taught.subject && (taught.subject === number?.piece ? number.rest : taught.subject.text);
  const subject = pointed || findSubject(outside, first < 0 ? outside : content.slice(0, first), number);
  const texts = messages.map((message) => {
    const { name, email } = authorOf(message);
    return { from: name ?? email, text: message.body.map(shownText).join('\n') };
  });
  // A page for replying may show the message only as its quote.
  if (texts.length === 0 && quote) texts.push({ from: sender.name, text: quote.quote });
  sender.email ??= messages.length === 0 ? emailIn(quote?.attribution ?? '') : undefined;
  const ticket = {
    number: number && hideSecrets(number.text, 'Order'),
    subject: asPublic(subject, LONGEST_SUBJECT),
    sender,
    messages: texts
      .toSpliced(1, Math.max(0, texts.length - MOST_MESSAGES))
      .map(({ from, text }) => ({ from, text: asPublic(text, LONGEST_MESSAGE) })),
    draft: asPublic(written.find(({ draft }) => draft)?.draft ?? '', LONGEST_MESSAGE),
    url: location.href,
  };
  return { ticket: { key: keyOf(address, number, ticket), ...ticket }, boxes, opener, isTaught };
}

/** The ticket that this frame shows. A taught recipe names some of its parts, and the rules find the rest. */
export function readTicket(recipes: Recipe[] = []): Reading | undefined {
  if (!document.body || (window !== top && innerWidth === 0)) return undefined;
  try {
    return read(new Box(document.body), recipes);
  } finally {
    forgetTexts();
  }
}
