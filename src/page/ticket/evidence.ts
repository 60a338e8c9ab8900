import { weigh } from '../recipe/ids';
import type { Box } from '../view/box';
import type { Piece } from '../view/pieces';
import type { Address } from './address';
import { isForward } from './boxes';
import { valuesOf } from './labels';
import type { TicketNumber } from './number';
import { endsInTicketWord, isFromLabel, isSubjectLabel, namesOrder, numberIn, says } from './words';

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
const FEWEST_PARTS = 2;

const isOrderTitle = says(['order'], ['orderFiller']);

interface Found {
  address: Address;
  number: TicketNumber | undefined;
  /** The texts outside the messages. */
  outside: Piece[];
  controls: Box[];
  hasMessages: boolean;
  canReply: boolean;
  isRequester: boolean;
  hasEmail: boolean;
}

export function isTicket({ address, number, outside, controls, ...found }: Found): boolean {
  const heading = outside.find(({ box }) => box.element.closest('h1'))?.text ?? '';
  const isAboutOrder =
    (namesOrder(numberIn(heading)?.lead ?? '') || isOrderTitle(heading)) &&
    !endsInTicketWord(numberIn(document.title)?.lead ?? '');
  const evidence = {
    namedNumber: number?.isNamed,
    deskAddress: address.isOfTickets && address.ticketId !== undefined,
    requester: found.isRequester,
    mailbox: address.isOfMail,
    mailHeaders: [isSubjectLabel, isFromLabel].every((isLabel) => valuesOf(outside, isLabel).length > 0),
    forward: found.canReply && controls.some(isForward),
    senderAddress: found.hasEmail,
    ofAnOrder: !address.isOfTickets && !address.isOfMail && (address.isOfOrders || isAboutOrder),
  };
  const isNumbered = number?.isNamed || (number?.isOwn && evidence.deskAddress);
  // A thread that is still loading has only its number and requester.
  const parts = [found.hasMessages || (found.isRequester && isNumbered), found.canReply, isNumbered];
  return parts.filter(Boolean).length >= FEWEST_PARTS && weigh(evidence, WEIGHTS) >= SURE;
}
