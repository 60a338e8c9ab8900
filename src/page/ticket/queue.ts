// A list of tickets: rows that each link to one, by addresses of one form.
import { clip } from '../../shared/text';
import { kindOf } from '../lexicon/kinds';
import { hasLetter } from '../lexicon/unicode';
import { hideSecrets } from '../sensitive';
import { type Box, findBoxes, isNavigation, isRow, placeOf } from '../view/box';
import { type Piece, piecesOf } from '../view/pieces';
import { holdsElement } from '../view/tree';
import { partsOfTitle, readAddress, ticketAt } from './address';
import { isStamp } from './messages';
import { isSubjectLabel, says } from './words';

const LONGEST_SUBJECT = 200;
const TEXTS_IN_A_HEADER = 30;

const isDeskTitle = says(['ticket', 'mailbox']);

export interface QueuedTicket {
  number?: string;
  subject: string;
  url: string;
}

interface Link {
  box: Box;
  url: URL;
}

/** What stands under the header "Subject", or else the row's longest words, a link's before others. */
function subjectOf(row: Box, header: Piece | undefined, url: string): string {
  const words = piecesOf(row).filter(
    (piece) => hasLetter(piece.text) && kindOf(piece.text) !== 'email' && !/^#?[A-Z-]*\d+$/.test(piece.text),
  );
  const cell = header && placeOf(header.box.lineage.find(({ parent }) => parent && isRow(parent)) ?? header.box);
  const under = words.find(({ box }) => cell && placeOf(box).left >= cell.left - 1 && placeOf(box).left < cell.right);
  const linked = words.filter(({ href }) => href && URL.parse(href, document.baseURI)?.href === url);
  const likely = linked.length > 0 ? linked : words.filter((piece) => !isStamp(piece));
  return (under ?? likely.sort((a, b) => b.text.length - a.text.length)[0])?.text ?? '';
}

function numberOf(row: Box, url: URL): string | undefined {
  const { ids, ticketId = '' } = readAddress(url);
  const shown = piecesOf(row).flatMap(({ text, href }) => {
    const [, mark, number] = /^(#)?((?:[A-Z]{1,10}-?)?\d[\dA-Z-]*)(?:$|:? )/.exec(text) ?? [];
    const isAlone = text.length <= (number?.length ?? 0) + 1;
    const isListed = ids.includes(number?.toLowerCase() ?? '');
    return number && (isAlone ? isListed || mark || href : mark && isListed) ? { number, isListed } : [];
  });
  return (
    (shown.find(({ isListed }) => isListed) ?? shown[0])?.number ?? (/^\d+$/.test(ticketId) ? ticketId : undefined)
  );
}

function rowsOf(links: Link[], root: Box): QueuedTicket[] {
  const holders = new Map<Box, string | undefined>();
  for (const { box, url } of links)
    for (const each of box.lineage)
      holders.set(each, holders.has(each) && holders.get(each) !== url.href ? undefined : url.href);
  const rows = [...Map.groupBy(links, ({ url }) => url.href).values()].map(([link]) => {
    const { box, url } = link as Link;
    const own = box.lineage.filter((each) => holders.get(each) === url.href);
    return { url, row: own.find((each) => isRow(each) || each.tag === 'li') ?? own.at(-1) ?? box };
  });
  return rows.flatMap(({ url, row }) => {
    // A menu's entry has a name and at most a count, and a lone link has no row.
    const texts = piecesOf(row).filter(({ text }) => !/^\(?\d{1,3}\)?$/.test(text));
    const isNumbered = piecesOf(row).some(({ text }) => /^#\d/.test(text)) || isRow(row);
    if (row === root || (texts.length < 2 && !isNumbered)) return [];
    const grid = row.lineage.find(({ tag, role }) => tag === 'table' || /grid|table/.test(role));
    const header = grid && piecesOf(grid).find(({ text }, at) => at < TEXTS_IN_A_HEADER && isSubjectLabel(text));
    const subject = clip(hideSecrets(subjectOf(row, header, url.href)), LONGEST_SUBJECT).toWellFormed();
    return subject ? { number: numberOf(row, url), subject, url: url.href } : [];
  });
}

export function readQueue(root: Box): QueuedTicket[] {
  const here = readAddress(location);
  const isOnDesk =
    here.isOfTickets || here.isOfMail || partsOfTitle().some((part) => isDeskTitle(part.replace(/\(\d+\)/, '')));
  if (!holdsElement(root.element, (each) => each.localName === 'a' && ticketAt(each, isOnDesk) !== undefined))
    return [];
  const links = findBoxes(root, ({ tag }) => tag === 'a', isNavigation).flatMap((box) => {
    const url = ticketAt(box.element, isOnDesk);
    return url ? { box, url } : [];
  });
  const formOf = ({ url }: Link): string => url.href.replace(/[\w-]*\d[\w-]*/g, '9');
  const lists = [...Map.groupBy(links, formOf).values()].map((same) => ({
    rows: rowsOf(same, root),
    isSure: readAddress((same[0] as Link).url).isOfTickets,
  }));
  const [best] = lists
    .filter(({ rows, isSure }) => rows.length > (isSure ? 0 : 1))
    .sort((a, b) => Number(b.isSure) - Number(a.isSure) || b.rows.length - a.rows.length);
  return best?.rows ?? [];
}
