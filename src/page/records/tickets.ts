// A ticket has a number, a customer and a status, as an order has, and is none.
import { fold } from '../lexicon/fold';
import type { Page } from '../propose/page';
import { namesOrderNumber } from '../recipe/ids';
import { type List, sampleOf } from '../recipe/list';
import { readAddress, ticketAt, titleNamesMail } from '../ticket/address';
import { endsInTicketWord, isRequesterLabel, isSubjectLabel, numberIn } from '../ticket/words';
import { headingAround, textOf } from '../view/pieces';

const isNamedTicket = (text: string): boolean => endsInTicketWord(numberIn(text)?.lead ?? '');

function isQueue({ columns, idColumns: [label = ''], rows }: List, isOnDesk: boolean): boolean {
  const links = sampleOf(rows).map(({ boxes }) =>
    boxes.flatMap(({ element }) => [element.closest('a[href]') ?? [], ...element.querySelectorAll('a[href]')].flat()),
  );
  const opensTickets = links.length > 0 && links.every(([link]) => link && ticketAt(link));
  if (columns.some(isSubjectLabel)) return isOnDesk || opensTickets || columns.some(isRequesterLabel);
  return !namesOrderNumber(label) && (opensTickets || (isOnDesk && endsInTicketWord(label)));
}

/** Its number is the ticket's own, or stands in the subject. An order in a panel beside the thread has neither. */
function isTicket({ box, order }: List, ticketId: string | undefined): boolean {
  const piece = order?.facts()[0]?.pieces[0];
  if (!piece) return false;
  const heading = headingAround(piece);
  const isSubject =
    heading &&
    (heading.tag === 'h1' ||
      document.title.includes(textOf(heading)) ||
      box.element.querySelector('textarea, [contenteditable=true]'));
  return Boolean(isSubject) || fold(piece.text).replace('#', '') === ticketId || isNamedTicket(textOf(piece.box));
}

/** For finding orders. Tables are still read whatever they list. */
export function withoutTickets(page: Page): Page {
  const { isOfTickets, isOfMail, isOfOrders, ticketId } = readAddress(location);
  const titles = [document.title, document.querySelector('h1')?.textContent.trim() ?? ''];
  const isOnDesk = !isOfOrders && (isOfTickets || isOfMail || titleNamesMail() || titles.some(isNamedTicket));
  const records = page.records.filter(
    (list) => list.isTaught || !(list.order ? isOnDesk && isTicket(list, ticketId) : isQueue(list, isOnDesk)),
  );
  return records.length === page.records.length ? page : { ...page, records };
}
