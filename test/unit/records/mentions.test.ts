import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mentionsIn } from '../../../src/page/records/mentions';

test.for([
  ['Where is order 1042?', ['1042']],
  ['Order#1042', ['#1042']],
  ['order no.1042, Bestell-Nr.77', ['1042', '77']],
  ['1041,1042,1043', ['1041', '1042', '1043']],
  ['orders 101,102', ['101', '102']],
  ['#1041,#1042/#1043', ['#1041', '#1042', '#1043']],
  ['hi,ORD-101,ORD-102', ['ORD-101', 'ORD-102']],
  ['The order came to 101,102 or 1042,50 in v.2026', []],
  ['ORD-12345', ['ORD-12345']],
  ['where is ord 12345', ['12345']],
  ['Did #77 ship, or HL-5820?', ['#77', 'HL-5820']],
  ['Wo ist Bestellung 2026-00123.', ['2026-00123']],
  ['注文番号１０４２はどこ', ['1042']],
  ['أين الطلب ١٠٤٢', ['1042']],
  ['A1B2C3 and 112-1234567-1234567', ['A1B2C3', '112-1234567-1234567']],
  ['Refund $1,042.00 to ann@example.com by 2026-03-04', ['ann@example.com']],
  ['tracking 7719 3045 8816', ['7719 3045 8816']],
  ['What is the capital of France?', []],
  ['Convert 2500 USD, then 1234 * 5678', []],
  ['Population in 2024, at 10:30 on the 21st', []],
  ['Summarise https://example.com/a/123456', []],
] as const)('%s', ([text, queries]) => {
  expect(mentionsIn(text)).toEqual(queries);
});

test('an order is found after a long selection full of other numbers', () => {
  const text = `${Array.from({ length: 5000 }, (_, n) => `lot ${10_000 + n}`).join(' ')} about order 1042`;
  expect(mentionsIn(text)[0]).toBe('1042');
});

test('any text gives at most eight short queries', () => {
  const check = (text: string) =>
    mentionsIn(text).length <= 8 && mentionsIn(text).every((query) => query.length <= 200);
  fc.assert(fc.property(fc.string({ unit: fc.constantFrom(...'a1#-@. A９\n'), maxLength: 2000, size: 'max' }), check), {
    seed: 1,
  });
});
