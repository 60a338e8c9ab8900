// Hints in the languages that shops use most, for folded text. Structure decides wherever a word is missing.
import { vocabulary } from './vocabulary';

export const ORDER_WORD = vocabulary('order');
export const NUMBER_WORD = vocabulary('number');
export const POSTCODE_WORD = vocabulary('postcode');
export const TRACKING_WORD = vocabulary('tracking');
export const TICKET_WORD = vocabulary('ticket');
export const SHIPPING_WORD = vocabulary('shipping');
export const STATUS_WORD = vocabulary('status');
export const ALARM_WORD = vocabulary('alarm');
export const ACTION_WORD = vocabulary('action');

/** Labels of numbers that belong to something other than an order. */
export const OTHER_NUMBER_WORD = vocabulary('otherNumber');

/** Papers that stand for an order, on pages that never call it one. */
export const DOCUMENT_WORD = vocabulary('document');

/** Labels of text that talks about other things, or names staff. */
export const REMARK_WORD = vocabulary('note', 'remark');

const FILLER = vocabulary('order', 'number', 'orderFiller');

/** Folded text without the words that merely introduce an order number. Its `#` belongs to the number. */
export function withoutOrderWords(folded: string): string {
  return FILLER.replace(folded, (found) => (found === '#' ? found : ' '));
}
