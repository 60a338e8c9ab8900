import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ToolError } from '../../../src/agent/tool';
import { calculate } from '../../../src/services/world/calculator';

test.each([
  ['0.1 + 0.2', '0.3'],
  ['19.99 * 3', '59.97'],
  ['1 / 3 * 3', '1'],
  ['9007199254740993 + 1', '9007199254740994'],
  ['2 ^ 3 ^ 2', '512'],
  ['2 ** 100', '1267650600228229401496703205376'],
  ['-2 ^ 2', '-4'],
  ['(-2) ^ 2', '4'],
  ['2 * -3^2', '-18'],
  ['2 ^ -2', '0.25'],
  ['5²', '25'],
  ['$1,234.50 × 2 =', '2469'],
  ['₹500 + ₹20', '520'],
  ['１２ ÷ ８ − 1', '0.5'],
  ['15% of 148.00', '22.2'],
  ['80 * (1 + 15%)', '92'],
  ['80 * 15 %', '12'],
  ['10 % 3', '1'],
  ['round(1.005, 2)', '1.01'],
  ['round(1,234.565,2)', '1234.57'],
  ['round(1 / 3 * 1.5)', '1'],
  ['floor(-1.5) + ceil(1.2) + abs(1 / -2)', '0.5'],
  ['max(1, 234, 7) - min(2, 3)', '232'],
  ['sqrt(2.25)', '1.5'],
  ['sqrt(4e-200) * 1e100', '2'],
  ['.5 + 1e3', '1000.5'],
  ['0 * -1', '0'],
])('%s is exactly %s', (expression, value) => {
  expect(calculate(expression)).toEqual({ value, exact: true });
});

test.each([
  ['2 / 3', '0.666666666666666666666666666667'],
  ['sqrt(2)', '1.41421356237309504880168872421'],
  ['2 ^ 0.5', '1.41421356237'],
  ['round(1000 * (1 + 0.05 / 365) ^ 3650, 2)', '1648.66'],
])('%s is marked as rounded', (expression, value) => {
  expect(calculate(expression)).toEqual({ value, exact: false });
});

test.each([
  ['1 / (2 - 2)', /Division by zero/],
  ['9 ^ 9 ^ 9', /limits/],
  ['1e999999999 + 1', /limits/],
  ['sqrt(-1)', /negative/],
  ['(-8) ^ 0.5', /not a real number/],
  ['80 + 15%', /ambiguous/],
  ['€12.00 + $3', /mixes € and \$/],
  ['max(£5, ＄6)', /mixes/],
  ['12,50 + 1', /could not be read/],
  ['1 000 + 1', /operator is missing/],
  ['max(1 000, 2)', /operator is missing/],
  ['1½', /operator is missing/],
  ['max(1,234)', /comma in that sum/],
  ['2(3)', /could not be read/],
  ['constructor.constructor("1")()', /could not be read/],
  ['1 < 2', /could not be read/],
  ['', /could not be read/],
  ['()', /could not be read/],
  ['1 +', /cannot be read/],
  [`${'('.repeat(101)}1${')'.repeat(101)}`, /100 deep/],
  ['1+'.repeat(2501), /5000 characters/],
  [`${'(1+1/3^33)^9e15/'.repeat(300)}1`, /0.5 seconds/],
])('%.40s is refused', (expression, reason) => {
  expect(() => calculate(expression)).toThrow(reason);
});

test('the longest sum is worked out', () => {
  expect(calculate(`${'1+'.repeat(2499)}1`).value).toBe('2500');
});

test('sums of cents agree with integer arithmetic', () => {
  const terms = fc.array(fc.tuple(fc.bigInt(-(10n ** 20n), 10n ** 20n), fc.bigInt(1n, 99n)), { minLength: 1 });
  const property = fc.property(terms, (pairs) => {
    const sum = pairs.map(([cents, count]) => `${cents} / 100 * ${count}`).join(' + ');
    expect(calculate(`(${sum}) * 100`).value).toBe(
      String(pairs.reduce((all, [cents, count]) => all + cents * count, 0n)),
    );
  });
  fc.assert(property, { seed: 1 });
});

test('any text gives a number or a clear refusal', () => {
  const piece = fc.constantFrom(...'0 1 9 . e , ( ) + - * / ^ % sqrt( round( max( [ " ! x'.split(' '), ' ');
  const property = fc.property(fc.array(piece, { maxLength: 9 }), (pieces) => {
    try {
      return /^-?\d/.test(calculate(pieces.join('')).value);
    } catch (error) {
      return error instanceof ToolError;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 5000 });
});
