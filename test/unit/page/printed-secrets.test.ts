import { expect, test } from 'vitest';
import { hideSecrets } from '../../../src/page/sensitive';

test.each([
  ['CVV: 737', '', 'CVV: •••'],
  ['my cvc is 7373, thanks', '', 'my cvc is •••, thanks'],
  ['| Security code | 737', '', '| Security code | •••'],
  ['737', 'Card CVV', '•••'],
  ['Password: correct horse battery staple\nRole: Admin', '', 'Password: •••\nRole: Admin'],
  ['Password: my dog rex, thanks', '', 'Password: ••• thanks'],
  ['Password: blue moon User: ann', '', 'Password: ••• User: ann'],
  ['| Password | blue moon | Ann', '', '| Password | ••• | Ann'],
  ['Password\nblue moon\nRole', '', 'Password\n•••\nRole'],
  ['blue moon rising', 'Password', '•••'],
  ['my password is blue moon but order 1042 is gone', '', 'my password is ••• but order 1042 is gone'],
  ['the password is "salt and pepper" now', '', 'the password is ••• now'],
  ['hunter2', 'Password:', '•••'],
  ['Password: sunshine', '', 'Password: •••'],
  ['my password is sunshine and it fails', '', 'my password is ••• and it fails'],
  ['Login\nPassword\nsunshine\nRole', '', 'Login\nPassword\n•••\nRole'],
  ['Password: lightning', '', 'Password: •••'],
  ['sunshine', 'Portal password', '•••'],
  ['Пароль: солнышко', '', 'Пароль: •••'],
  ['安全码：737', '', '安全码：•••'],
  ['Password: x4111 1111 1111 1111', '', 'Password: •••'],
  ['Card number: 4111 1111 1111 1112', '', 'Card number: •••• 1112'],
  ['my visa is 411111111111112, thanks', '', 'my visa is •••• 1112, thanks'],
  ['4111-1111-1111-1112', 'Kartennummer', '•••• 1112'],
  ['use 4111 1111 1111 1112 12/28', '', 'use •••• 1112 12/28'],
  ['4242 ~~4242 4242~~ 4242', '', '•••• 4242'],
])('a printed secret is hidden: %s', (text, label, shown) => {
  expect(hideSecrets(text, label)).toBe(shown);
});

test.each([
  ['CVV: Match', ''],
  ['CVV check passed for 737.00', ''],
  ['Password: reset', ''],
  ['Password: not set', ''],
  ['| Password | Yes | Ann', ''],
  ['Password\nChoose a long one.', ''],
  ['My password is wrong.', ''],
  ['The password is rejected, and my password is still failing', ''],
  ['Passwort: vergessen?', ''],
  ['[Password: (hidden)](e12 password)', ''],
  ['Password: [e12 password]', ''],
  ['2026-03-01', 'Password changed'],
  ['737', 'Quantity'],
  ['I paid by card for order 112-1234567-1234568', ''],
  ['4111111111111112', 'Card transaction ID'],
  ['SD card 4006381333931', ''],
  ['4111111111111112', ''],
])('other text stays: %s', (text, label) => {
  expect(hideSecrets(text, label)).toBe(text);
});
