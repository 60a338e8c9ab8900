// What a form sends by itself that does more than describe the order: ticked boxes, and money.
import { fold } from '../lexicon/fold';
import { REFUND_WORD } from '../lexicon/money';
import { vocabulary } from '../lexicon/vocabulary';
import type { Extra, SentField } from './control';

const AMOUNT_WORD = vocabulary('amount', 'money', 'refund');
/** An amount is the point of a short form, and a detail of a long one. */
const SHORT_FORM = 4;
const IN_A_ROW = / · .*/s;

export const holdsAmount = ({ isMoney, value }: SentField): boolean => isMoney && /[1-9]/.test(value);

export function extrasAmong(sends: SentField[]): SentField[] {
  const isMoved = ({ label, isEdited }: SentField): boolean =>
    sends.length <= SHORT_FORM
      ? AMOUNT_WORD.test(fold(label))
      : REFUND_WORD.test(fold(label)) && (isEdited || !IN_A_ROW.test(label));
  return sends.filter((field) => field.value === 'checked' || (holdsAmount(field) && isMoved(field)));
}

/** Without its row or its amount, which are one order's own. */
export function toExtra({ label, isMoney, value }: SentField): Extra {
  const name = label.replace(IN_A_ROW, '').replace(/\d+(?:[.,]\d+)*/g, '#');
  return isMoney && value !== 'checked' ? { label: name, isMoney } : { label: name };
}
