import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hideSecrets, publicTitle, publicUrl } from '../../../src/page/sensitive';

const withCheckDigit = (body) => {
  const sum = [...body].reverse().reduce((total, digit, place) => {
    const value = Number(digit) * (place % 2 ? 1 : 2);
    return total + (value > 9 ? value - 9 : value);
  }, 0);
  return body + ((10 - (sum % 10)) % 10);
};
const VISA = '4111111111111111';

describe('hideSecrets', () => {
  test.each([
    ['4111 1111 1111 1111', '•••• 1111'],
    ['3782 822463 10005', '•••• 0005'],
    ['5555.5555.5555.4444', '•••• 4444'],
    ['4111 1111\n1111 1111', '•••• 1111'],
    ['カード番号４１１１－１１１１－１１１１－１１１１です', 'カード番号•••• 1111です'],
    ['4111 1111 1111 1111 12 26 123', '•••• 1111 12 26 123'],
    ['2026-01-02 4111 1111 1111 1111', '2026-01-02 •••• 1111'],
    ['4111 1111 1111 1111 5555 5555 5555 4444', '•••• 1111 •••• 4444'],
    [`Order 1042 ${VISA}`, 'Order 1042 •••• 1111'],
    [`Refund my order to ${VISA}`, 'Refund my order to •••• 1111'],
    [`The card for this order: ${VISA}`, 'The card for this order: •••• 1111'],
    [`Credit card\nRef: ${VISA}`, 'Credit card\nRef: •••• 1111'],
    [`Acct #${VISA}`, 'Acct #•••• 1111'],
    [`Notas del pedido: ${VISA}`, 'Notas del pedido: •••• 1111'],
    [`ACCOUNT #${VISA}`, 'ACCOUNT #•••• 1111'],
    [`Charge this for the booking: ${VISA}`, 'Charge this for the booking: •••• 1111'],
    [`Card #${VISA}`, 'Card #•••• 1111'],
    [`Please rush my order. ${VISA}`, 'Please rush my order. •••• 1111'],
    [`For the order: ${VISA} 12/28`, 'For the order: •••• 1111 12/28'],
    [`PAYMENT${VISA}`, 'PAYMENT•••• 1111'],
    ['#4111 1111 1111 1111', '#•••• 1111'],
    [`VISA${VISA}`, 'VISA•••• 1111'],
    [`New order | ${VISA}`, 'New order | •••• 1111'],
    [`Kreditkarte ${withCheckDigit('979200000000000')}`, 'Kreditkarte •••• 0003'],
  ])('hides %s', (text, shown) => expect(hideSecrets(text)).toBe(shown));

  test.each([
    'paid with #',
    '#',
    'ORD-',
    'ORDER PAID WITH ',
    'Invoice ',
    'Transaction ID: ',
    'SKU ',
    'Order details: ',
    'Orders\n',
    'Note: order ',
    'Please charge this order ',
    `Pay for${' '.repeat(60)}order `,
    'Bestellnotiz: ',
    'Auftragsbemerkung ',
  ])('“%s” is no excuse', (lead) => expect(hideSecrets(lead + VISA)).toBe(`${lead}•••• 1111`));

  test.each([`paid with #${VISA}`, `Order ${VISA}`])('nothing excuses a number in a note: %s', (text) =>
    expect(hideSecrets(text, 'Note')).toBe(text.replace(VISA, '•••• 1111')),
  );

  test.each([
    `Order ${VISA}`,
    `Paid by card. Tracking number is ${VISA}`,
    `Tracking no.: 4111 1111 1111 1111`,
    `Ann Lee\nSendungsverfolgungsnummer: ${VISA}`,
    `| Mug | Order #${VISA}`,
    `## Order ORD-${VISA}`,
    `Shipped, DHL tracking ${VISA}`,
    `Bestellnr. ${VISA}`,
    `Numéro de suivi : ${VISA}`,
    `注文番号は${VISA}です`,
    `Номер заказа ${VISA}`,
    `رقم الطلب ${VISA}`,
    `Order ref. ${VISA}`,
    `Order ${VISA} 11/28/2026`,
    `0.${VISA}`,
    '9400 4111 1111 1111 1111 00',
    withCheckDigit('940011189922310000000'),
    withCheckDigit('123456789012345'),
    withCheckDigit('44904430413782'),
    withCheckDigit('4021234567123456').replace(/(...)(.{7})/, '$1-$2-'),
    '4111 1111 1111 1112',
  ])('keeps %s', (text) => expect(hideSecrets(text)).toBe(text));

  test.each([
    'Order',
    'order_id',
    'Mercado Pago order ID',
    'Tracking no. (DHL)',
    'Bestell-Nr.',
    'N.º de pedido',
    '运单号',
    '주문번호',
    'Sipariş No',
  ])('keeps a number labelled %s', (label) => expect(hideSecrets(VISA, label)).toBe(VISA));

  test.each([
    'Order notes',
    'Card used for order',
    'Payment',
    'Bestellnotiz',
    'Reference',
    'Notas del pedido',
    'Bemerkung zur Bestellung',
    'Payment for order',
    'Invoice no.',
    'Transaction',
    'Order total',
  ])('hides one labelled %s', (label) => expect(hideSecrets(VISA, label)).toBe('•••• 1111'));

  test.each([`#1042 Paid with ${VISA}`, `#1042 ${VISA}`, `cobrar a ${VISA}`, `Paid: ${VISA}`])(
    'a label does not speak for %s',
    (text) => expect(hideSecrets(text, 'Order')).toBe(text.replace(VISA, '•••• 1111')),
  );

  test.each(['Canada Post ', 'SHOPIFY-', 'New ', 'No. ', '2026-', '1Z999AA10123456784, '])(
    'a label speaks for a number after “%s”',
    (lead) => expect(hideSecrets(lead + VISA, 'Tracking')).toBe(lead + VISA),
  );

  test('hides any issuer’s number in any grouping and script', () => {
    const issuer = fc.constantFrom(['4', 16], ['4', 19], ['51', 16], ['2221', 16], ['37', 15], ['36', 14], ['62', 19]);
    const digits = fc.array(fc.nat(9), { minLength: 19, maxLength: 19 });
    const cuts = fc.array(fc.boolean(), { minLength: 19, maxLength: 19 });
    const separator = fc.constantFrom(' ', '-', '\u00a0', '\u202f', '–', ' - ', '.', '\u3000');
    const zero = fc.constantFrom(0x30, 0xff10, 0x660, 0x6f0, 0x966, 0x1d7d8);
    fc.assert(
      fc.property(issuer, digits, cuts, separator, zero, ([prefix, length], rest, cut, gap, base) => {
        const card = withCheckDigit((prefix + rest.join('')).slice(0, length - 1));
        const shown = [...card].map((digit, at) => (at && cut[at] ? gap : '') + String.fromCodePoint(base + +digit));
        expect(hideSecrets(`Please use ${shown.join('')}, thanks`)).toBe(`Please use •••• ${card.slice(-4)}, thanks`);
      }),
      { seed: 3, numRuns: 1000 },
    );
  });
});

describe('addresses', () => {
  test.each([
    ['https://ann:pw@shop.test/orders?q=1042&page=2', 'https://shop.test/orders?q=1042&page=2'],
    ['https://shop.test/o?_wpnonce=ab12&keyword=mug&apiKey=k', 'https://shop.test/o?_wpnonce=…&keyword=mug&apiKey=…'],
    ['https://shop.test/#access_token=abc&tab=open', 'https://shop.test/#access_token=…&tab=open'],
    ['https://shop.test/a;jsessionid=A1?x=9f86d081884c7d659a2feaa0c55ad015', 'https://shop.test/a;jsessionid=…?x=…'],
    ['https://shop.test/reset-password/0b5e-77aa-41/edit', 'https://shop.test/reset-password/…/edit'],
    ['https://shop.test/s/aB3-dE5_fG7hI9-jK1_mN3pQ', 'https://shop.test/s/…'],
    ['https://shop.test/login?next=%2Fa%3Ftoken%3Dabc', 'https://shop.test/login?next=%2Fa…'],
    ['https://shop.test/orders/ORD-12345?tracking=1Z999AA10123456784', undefined],
  ])('%s', (address, shown) => expect(publicUrl(address)).toBe(shown ?? address));

  test('a title that is an address', () => {
    expect(publicTitle('shop.test/orders?token=abc')).toBe('shop.test/orders?token=…');
    expect(publicTitle('Order #1042 · Shop')).toBe('Order #1042 · Shop');
  });
});
