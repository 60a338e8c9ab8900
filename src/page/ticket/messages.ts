// A message is prose with a byline: a time, or failing that a sender.

import { kindOf } from '../lexicon/kinds';
import { blockOf } from '../recipe/select';
import { areLevel, Box, branchOf, nearest, placeOf, signatureOf } from '../view/box';
import type { Piece } from '../view/pieces';
import { headingAround } from '../view/pieces';
import { singleSpaced } from '../view/tree';
import { valuesOf } from './labels';
import { isFromLabel, isRequesterLabel, isSubjectLabel, mentions, says } from './words';

const LONGEST_BYLINE = 120;
const MOST_IN_A_HEAD = 30;
const MOST_WORDS_IN_A_DATE = 5;
const MOST_WORDS_IN_A_STAMP = 12;
const MOST_WORDS_IN_A_DAYS_NAME = 2;
const MOST_WORDS_IN_A_LABEL = 6;
const MOST_TEXTS_AFTER_A_BUBBLE = 2;
const SHARE_OF_WIDEST = 0.8;
const LONGEST_CHANCE_SUBJECT = 8;
const NEARBY_TEXTS = 8;
const LEVELS_TO_A_NOTE = 4;
const SENTENCE_END = /[a-zß-ÿ\u0370-\ud7ff)][.!?。！？]$/;
const IS_NO_PROSE = 'label, th, dt, legend, button, select, [role=alert], [role=status], [role=tooltip], aside';

const isHeader = (label: string): boolean => isAddressing(label) || /^(b?cc|date|datum)$/i.test(label);
const isAddressing = says(['from', 'to', 'subject']);
const isRelative = mentions('ago');

export interface Message {
  /** Its byline. */
  head: Piece[];
  /** "From:", "To:" and the like at the top of its text, which its writer may have typed. */
  headers: Piece[];
  body: Piece[];
}

/** The `<time>` in a text's line, however deep it stands and whatever follows it. */
export function timeIn({ text, box }: Piece): HTMLTimeElement | undefined {
  const time = box.element.closest('time') ?? blockOf(box).element.querySelector('time');
  const shown = singleSpaced(time?.textContent);
  return time && shown && text.includes(shown) ? time : undefined;
}

export function isStamp(piece: Piece): boolean {
  const { text, box } = piece;
  if (text.length > LONGEST_BYLINE * 2 || box.element.closest('blockquote, pre')) return false;
  if (timeIn(piece)) return true;
  if (text.length > LONGEST_BYLINE) return false;
  if (/[?!。]$|[a-z]:$|^>/.test(text)) return false;
  const words = text.split(' ').length;
  if (/\d:\d\d/.test(text)) return !SENTENCE_END.test(text) || /\b[ap]\.m\.$/.test(text);
  if (kindOf(text) === 'date') return words <= MOST_WORDS_IN_A_DATE && !SENTENCE_END.test(text);
  return (
    words <= MOST_WORDS_IN_A_STAMP &&
    isRelative(text) &&
    (words <= MOST_WORDS_IN_A_DAYS_NAME || (/\d|\b(an?|einer?m?)\b/.test(text) && !text.includes(',')))
  );
}

function isProse(piece: Piece, before?: Piece, after?: Piece): boolean {
  const { text, box, isControl } = piece;
  if (box.tag === 'iframe') return true;
  const words = text.split(' ').length + (text.match(/[\u0e00-\u0e7f\u3040-\u9fff]/g)?.length ?? 0) / 2;
  const isSentence = SENTENCE_END.test(text);
  // What follows a time on its line, such as the subject again, is byline. Before a time, only a sentence is not.
  const isInByline = (): boolean =>
    text.length <= LONGEST_BYLINE &&
    [before, !isSentence && after].some(
      (other) => other && isStamp(other) && !other.box.isIn(box) && areLevel(placeOf(other.box), placeOf(box)),
    );
  const isLong = words > (isSentence ? 1 : MOST_WORDS_IN_A_LABEL) && !isInByline();
  return isLong && !isControl && !isStamp(piece) && !headingAround(piece) && !box.element.closest(IS_NO_PROSE);
}

/** The messages that `bylines` head or end. `fences` are boxes that no message reaches into. */
function messagesBy(bylines: Piece[], pieces: Piece[], prose: Set<Piece>, fences: Box[]): Message[] {
  const withProse = new Set([...prose].flatMap(({ box }) => box.lineage));
  const stops = new Set([...bylines.map(({ box }) => box), ...fences].flatMap(({ lineage }) => lineage));
  const taken = new Set<Piece>();
  const found = new Map<Piece, Message & { holder: Box }>();
  const settingOf = ({ box }: Piece): string => box.lineage.map(({ tag }) => tag).join();

  function around(byline: Piece, holder: Box, isText: (piece: Piece) => boolean): void {
    const at = pieces.indexOf(byline);
    const partOf = (piece: Piece): Box | Piece => branchOf(piece.box, holder) ?? piece;
    const run = (from: number, step: number, test: (piece: Piece) => boolean): Piece[] => {
      const own: Piece[] = [];
      for (let place = from; ; place += step) {
        const piece = pieces[place];
        if (!piece?.box.isIn(holder) || taken.has(piece) || !test(piece)) return step > 0 ? own : own.reverse();
        own.push(piece);
      }
    };
    const isOwn = (piece: Piece): boolean => partOf(piece) === partOf(byline);
    const isFree = (piece: Piece): boolean => !stops.has(partOf(piece) as Box) && !bylines.includes(piece);
    const [above, below] = [run(at - 1, -1, isOwn), run(at + 1, 1, isOwn)];
    const [before, after] = [run(at - above.length - 1, -1, isFree), run(at + below.length + 1, 1, isFree)];
    const isUnder = after.some(isText);
    // A chat bubble has its time last.
    if (
      !isUnder &&
      !(
        isStamp(byline) &&
        before.some(isText) &&
        after.length <= MOST_TEXTS_AFTER_A_BUBBLE &&
        !fences.some((box) => box.isIn(holder))
      )
    )
      return;
    const side = isUnder ? after : before;
    const kindOfPart = (piece: Piece): string => {
      const part = partOf(piece);
      return part instanceof Box ? signatureOf(part) : '';
    };
    const kinds = new Set(side.filter(isText).map(kindOfPart));
    const start = side.findIndex((piece) => kinds.has(kindOfPart(piece)));
    const end = side.findLastIndex((piece) => !piece.isControl || kinds.has(kindOfPart(piece)));
    const lead = isUnder ? before.slice(before.findLastIndex((piece) => prose.has(piece)) + 1) : [];
    const head = [...lead, ...above, byline, ...below, ...side.slice(0, start)];
    if (above.length + below.length > MOST_IN_A_HEAD) return;
    const text = side.slice(start, end + 1);
    const headers = text.slice(0, (valuesOf(text.slice(0, text.findIndex(isText)), isHeader).at(-1)?.at ?? -1) + 1);
    found.set(byline, { head, headers, body: text.slice(headers.length), holder });
    for (const piece of [...head, ...side]) taken.add(piece);
  }

  for (const byline of bylines) {
    const holder = byline.box.lineage.find((box) => withProse.has(box));
    if (holder && !taken.has(byline)) around(byline, holder, (piece) => prose.has(piece));
  }
  // "Thanks" is no prose, but stands as other messages do.
  const known = [...found];
  for (const byline of bylines.filter((each) => !taken.has(each))) {
    const [, like] = known.find(([other]) => settingOf(other) === settingOf(byline)) ?? [];
    const [holder, first] = [like && byline.box.lineage.at(-1 - like.holder.depth), like?.body[0]];
    const fits = (piece: Piece): boolean =>
      settingOf(piece) === settingOf(first as Piece) && signatureOf(piece.box) === signatureOf((first as Piece).box);
    if (holder) around(byline, holder, fits);
  }
  return bylines.flatMap((byline) => found.get(byline) ?? []);
}

/** Without those that stand in a side column, such as a note on the customer. */
function inOneColumn(messages: Message[]): Message[] {
  const spanOf = ({ body: [first] }: Message): DOMRect =>
    placeOf(first?.box.lineage.find(({ display }) => display !== 'inline') as Box);
  const widest = messages.map(spanOf).sort((a, b) => b.width - a.width)[0] as DOMRect;
  return messages.filter((message) => {
    const { left, right, width } = spanOf(message);
    return width > widest.width * SHARE_OF_WIDEST || (left < widest.right && right > widest.left);
  });
}

export function findMessages(pieces: Piece[], fences: Box[]): Message[] {
  const subjects = new Set(valuesOf(pieces, isSubjectLabel).map(({ at }) => pieces[at]));
  subjects.add(pieces.find(({ text }) => text.length > LONGEST_CHANCE_SUBJECT && document.title.includes(text)));
  const senders = valuesOf(pieces, (label) => isFromLabel(label) || isRequesterLabel(label)).map(
    ({ at }) => pieces[at] as Piece,
  );
  const prose = new Set(
    pieces.filter(
      (piece, at) => isProse(piece, pieces[at - 1], pieces[at + 1]) && !subjects.has(piece) && !senders.includes(piece),
    ),
  );
  // A time among a customer's lines, as in a forwarded mail's header, is theirs and not the page's.
  const isAmidProse = (piece: Piece, at: number): boolean => {
    const holder = piece.box.display === 'inline' ? piece.box.parent?.parent : piece.box.parent;
    const near = (list: Piece[]): boolean =>
      list.some((other) => prose.has(other) && (other.box === piece.box || isTwin(other.box, piece.box, holder)));
    return near(pieces.slice(Math.max(0, at - NEARBY_TEXTS), at)) && near(pieces.slice(at + 1, at + 1 + NEARBY_TEXTS));
  };
  const stamps = pieces.filter((piece, at) => isStamp(piece) && !isAmidProse(piece, at));
  const articles = Map.groupBy(pieces, ({ box }) => box.element.closest('article, [role=article]'));
  const named = new Set([...senders, ...[...articles].flatMap(([article, [first]]) => (article && first) || [])]);
  const names = pieces.filter(
    (piece) => !prose.has(piece) && (named.has(piece) || (kindOf(piece.text) === 'email' && /[<(]/.test(piece.text))),
  );
  for (const bylines of [stamps, names]) {
    const messages = messagesBy(bylines, pieces, prose, fences);
    if (messages.length > 0) return inOneColumn(messages);
  }
  return [];
}

const isTwin = (one: Box, other: Box, holder: Box | undefined): boolean =>
  one.parent === holder && signatureOf(one) === signatureOf(other);

/** The messages whose texts a recipe names. Each has the texts before it as its head. */
export function messagesAt(bodies: Box[], pieces: Piece[]): Message[] {
  const isInBody = (piece: Piece): boolean => bodies.some((box) => piece.box.isIn(box));
  return bodies.flatMap((box) => {
    const body = pieces.filter((piece) => piece.box.isIn(box));
    const before = pieces.slice(0, Math.max(0, pieces.indexOf(body[0] as Piece)));
    const since = before.slice(before.findLastIndex(isInBody) + 1);
    const holder = box.lineage.find((each) => since.at(-1)?.box.isIn(each));
    const head = since.filter((piece) => holder && piece.box.isIn(holder)).slice(-MOST_IN_A_HEAD);
    return body.length > 0 ? { head, headers: [], body } : [];
  });
}

const isNoteMark = says(['internal'], ['comment', 'reply', 'replyFiller']);

/** Its byline or its class says that the customer never saw it. */
export const isInternal = ({ head, body: [first] }: Message): boolean =>
  head.some(({ text, isControl }) => !isControl && isNoteMark(text)) ||
  Boolean(
    first && nearest(first.box, LEVELS_TO_A_NOTE, ({ element }) => element.matches('.note, .internal, .private')),
  );

/** On a ticket with no bylines, its text is what stands above the reply box. */
export function proseAbove(pieces: Piece[], editor: Element): Piece[] {
  const { top, left, right } = editor.getBoundingClientRect();
  return pieces.filter((piece) => {
    const place = placeOf(piece.box);
    return isProse(piece) && place.top < top && place.left < right && place.right > left;
  });
}
