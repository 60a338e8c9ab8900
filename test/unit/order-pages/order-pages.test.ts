import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isOnPage, linkToKeep, listAddress, searchUrl } from '../../../src/desk/order-pages/address';
import { mergeLookups } from '../../../src/desk/order-pages/merge';
import { numberFormOf, planFor } from '../../../src/desk/order-pages/terms';
import { withPage } from '../../../src/desk/order-pages/with-page';
import { onlyShows } from '../../../src/page/recipe/link';

const SITE = 'https://shop.test';

test.each([
  ['/admin.php?page=wc-orders&s=ann%40example.com&paged=3&status=wc-failed&_wpnonce=ab12', '/admin.php?page=wc-orders'],
  ['/index.php?route=sale/order&user_token=abcdef', '/index.php?route=sale%2Forder'],
  ['/orders?store=2&page=4&action=delete&t=9f8e7d6c', '/orders?store=2'],
  ['/orders?action=reindex&do=approve_review&op=blacklist', '/orders'],
  ['/admin?action=orderList&do=overview', '/admin?action=orderList&do=overview'],
  ['/admin?tab=orders', '/admin?tab=orders'],
  ['/admin#orders', '/admin#orders'],
  ['/orders?status=all', '/orders?status=all'],
  ['/orders?store=7f3a-uk', '/orders?store=7f3a-uk'],
  ['/stores/5d41402abc4b2a76b9719d911017c592/orders', '/stores/5d41402abc4b2a76b9719d911017c592/orders'],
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
  [1, seen('1042', { Customer: 'Ana Diaz' }), seen('001042', { Name: 'Ana Diaz' })],
  [2, seen('1042', { Status: 'Shipped' }), seen('1042', { Status: 'Shipped' })],
  [2, seen('1042', { Email: 'a@b.co', Total: '$5.10' }), seen('1042', { Email: 'c@d.co', Total: '$5.10' })],
  [2, seen('1042', { Total: '$5.10' }), seen('1042', { Total: '$6.10' })],
  [2, seen('INV-1042', {}), seen('ORD-1042', {})],
])('two pages show %i order(s), case %#', (count, first, second) => {
  const merged = mergeLookups([first, second]);
  expect([merged.count, merged.orders.length]).toEqual([count, count]);
});

test.each([
  [true, '/orders/1042/change/?_changelist_filters=status%3Dcancelled'],
  [true, '/admin.php?page=wc-orders&action=edit&id=1042'],
  [true, '/index.php?route=sale/order.info&user_token=abc&order_id=1042'],
  [true, '/#/orders/1042'],
  [false, '/orders/1042/refund'],
  [false, '/orders/cancelOrder?id=1042'],
  [false, '/orders?delete=1042'],
  [false, '/orders?id=1042&action=mark_paid'],
  [false, '/orders?id=1042&action=approve_review'],
  [false, '/orders/1042?_wpnonce=ab12'],
  [false, '/index.php?route=sale/order.delete&order_id=1042'],
  [false, 'https://other.test/orders/1042'],
])('a row’s link is followed: %s for %s', (isFollowed, href) => {
  expect(onlyShows(new URL(href, SITE), new URL(`${SITE}/orders`))).toBe(isFollowed);
});

test('a card’s link keeps the order’s id and no token', () => {
  expect(linkToKeep(`${SITE}/i.php?route=info&user_token=abc&order_id=7`)).toBe(`${SITE}/i.php?route=info&order_id=7`);
  expect(linkToKeep(`${SITE}/order/view/id/7/key/5d41402abc4b2a76b9719d911017c592/`)).toBeUndefined();
});

test.each([
  ['HL-5012', ['number'], 'hl 5032', ['HL-5032'], true],
  ['HL-5012', ['number', 'digits'], '#5032', ['HL-5032', '5032'], true],
  ['HL-5012', ['number'], 'UK-5032', ['UK-5032'], false],
  ['000120', ['number'], 'order 42', ['000042'], true],
  ['ORD-2026-0120', ['number'], '42', ['42'], false],
  ['HL-5012', ['number'], 'ana@example.com', [], false],
  ['57G48N1XTA6Q7XQ9', ['number'], '1042', ['1042'], true],
  ['HL-5012', ['surname'], 'Ana Diaz', ['Diaz'], true],
])('where numbers look like %s and searches find %j, %s is sought as %j', (number, finds, query, terms, settles) => {
  const site = {
    number: numberFormOf([{ number, serial: /\d+$/.exec(number)[0] }]),
    searches: finds.map((each) => ({ finds: each })),
  };
  const { attempts, miss } = planFor(site, `${SITE}/orders`, query);
  expect([attempts.map(({ term }) => term), Boolean(attempts.length && miss)]).toEqual([terms, settles]);
});

test('an old row gives way to its order’s page, and says how old it is', () => {
  const [row] = seen('1042', { Payment: 'Paid', Total: '$5.10' }).orders;
  const [page] = seen('1042', { Payment: 'Refunded', Total: '$5.10' }).orders;
  expect(withPage({ ...row, minutesOld: 45 }, page).facts.map(({ label, value }) => `${label}: ${value}`)).toEqual([
    'Order: 1042',
    'Payment (list, 45 min old): Paid',
    'Total: $5.10',
    'Payment: Refunded',
  ]);
});
