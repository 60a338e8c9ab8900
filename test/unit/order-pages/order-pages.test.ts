import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isOnPage, listAddress, searchUrl } from '../../../src/desk/order-pages/address';
import { mergeLookups } from '../../../src/desk/order-pages/merge';

const SITE = 'https://shop.test';

test.each([
  ['/admin.php?page=wc-orders&s=ann%40example.com&paged=3&status=wc-failed&_wpnonce=ab12', '/admin.php?page=wc-orders'],
  ['/index.php?route=sale/order&user_token=abcdef', '/index.php?route=sale%2Forder'],
  ['/orders?store=2&page=4&action=delete&t=9f8e7d6c', '/orders?store=2'],
  ['/orders?action=reindex&do=approve_review&op=blacklist', '/orders'],
  ['/admin?action=orderList&do=overview', '/admin?action=orderList&do=overview'],
  ['/orders;jsessionid=A1B2', '/orders'],
  ['/app#/orders?access_token=abc', '/app#/orders'],
  ['/orders#id_token=abc', '/orders'],
  ['/sales/order/index/key/5d41402abc4b2a76b9719d911017c592/', '/sales/order/index/key/…/'],
])('%s is stored as %s', (address, stored) => {
  expect(listAddress(SITE + address)).toBe(SITE + stored);
  expect(isOnPage(SITE + address, { name: '', url: SITE + stored })).toBe(true);
});

test.each(['https://shop.test.example/orders', 'http://shop.test/orders', `${SITE}/orders/5`, `${SITE}/orders?id=5`])(
  '%s is another page',
  (address) => expect(isOnPage(address, { name: '', url: `${SITE}/orders` })).toBe(false),
);

test('a query stays one parameter of the search address', () => {
  const page = { name: '', url: `${SITE}/orders`, search: { url: `${SITE}/orders?page=list`, field: 'q' } };
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), (query) => {
      const { origin, pathname, hash, searchParams } = new URL(searchUrl(page, query));
      expect([origin + pathname + hash, ...searchParams.keys()]).toEqual([page.url, 'page', 'q']);
    }),
    { seed: 5 },
  );
});

const seen = (title: string, fields: Record<string, string>) => ({
  orders: [{ title, facts: Object.entries({ Order: title, ...fields }).map(([label, value]) => ({ label, value })) }],
  count: 1,
  searched: { rows: 1, complete: true },
  notes: [],
  grants: [],
});

test.each([
  [1, seen('ORD-1042', { Total: '$52.00' }), seen('#1042', { Amount: '52 €' })],
  [1, seen('1042', { Email: 'a@b.co', Total: '$5.10' }), seen('1042', { Mail: 'A@b.co', Total: '$6.10' })],
  [1, seen('1042', { Status: 'Shipped' }), seen('001042', { Status: 'Open' })],
  [2, seen('1042', { Email: 'a@b.co', Total: '$5.10' }), seen('1042', { Email: 'c@d.co', Total: '$5.10' })],
  [2, seen('1042', { Total: '$5.10' }), seen('1042', { Total: '$6.10' })],
  [2, seen('INV-1042', {}), seen('ORD-1042', {})],
])('two pages show %i order(s), case %#', (count, first, second) => {
  const merged = mergeLookups([first, second]);
  expect([merged.count, merged.orders.length]).toEqual([count, count]);
});
