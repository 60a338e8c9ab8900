import { expect, test } from 'vitest';
import { hideCardNumbers } from '../../../src/page/sensitive/cards';

test.each([
  ['CVV: 737', '', 'CVV: •••'],
  ['my cvc is 7373, thanks', '', 'my cvc is •••, thanks'],
  ['| Security code | 737', '', '| Security code | •••'],
  ['737', 'Card CVV', '•••'],
  ['Password: hunter2 for the portal', '', 'Password: ••• for the portal'],
  ['hunter2', 'Password:', '•••'],
  ['4242 ~~4242 4242~~ 4242', '', '•••• 4242'],
])('a printed secret is hidden: %s', (text, label, shown) => {
  expect(hideCardNumbers(text, label)).toBe(shown);
});

test.each([
  ['CVV: Match', ''],
  ['CVV check passed for 737.00', ''],
  ['Password: reset', ''],
  ['Password: [e12 password]', ''],
  ['2026-03-01', 'Password changed'],
  ['737', 'Quantity'],
])('other text stays: %s', (text, label) => {
  expect(hideCardNumbers(text, label)).toBe(text);
});
