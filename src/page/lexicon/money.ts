import { fold } from './fold';
import { kindOf } from './kinds';
import { vocabulary } from './vocabulary';

const LONGEST_AMOUNT = 24;

export const REFUND_WORD = vocabulary('refund');
export const MONEY_WORD = vocabulary('amount', 'money', 'refund', 'total');
const COUNT_WORD = vocabulary('quantity');

/** Whether a field holds an amount of money, by its label or by the look of its value. */
export function isMoneyField(label: string, value: string): boolean {
  const words = fold(label.replace(/(?<=[a-z])(?=[A-Z])/g, ' '));
  if (COUNT_WORD.test(words) || value.length > LONGEST_AMOUNT) return false;
  return kindOf(value) === 'money' || (MONEY_WORD.test(words) && /^-?[\d\s.,']*$/.test(value));
}
