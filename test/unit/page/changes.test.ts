import { expect, test } from 'vitest';
import { changesBetween } from '../../../src/tabs/act/changes';

const order = (number, url = `/${number}`) => ({
  title: 'Shop',
  url,
  text: `[Orders](e${number})\n# Order ${number}\nEmail: jo@example.com`,
});

test('a new address shows the facts that it shares with the last page, and the same address only what differs', () => {
  expect(changesBetween(order(1), { after: order(2) }).appeared).toBe('# Order 2\nEmail: jo@example.com');
  expect(changesBetween(order(1), { after: order(2, '/1') }).appeared).toBe('# Order 2');
});
