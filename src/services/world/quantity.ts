import Big from 'big.js';
import Fraction from 'fraction.js';
import { ToolError } from '../../agent/tool';

const MAGNITUDE_LIMIT = 1000;
export const SHOWN_DIGITS = 30;
const EXACT_DIGITS = 1000;
const WORKING_DIGITS = 100;
const FLOAT_DIGITS = 12;
const SMALLEST_FLOAT = 1e-300;

/** An exact fraction, so that 1 / 3 * 3 is 1, and how many of its digits can be trusted. */
export interface Quantity {
  value: Fraction;
  digits: number;
}

export type Method = 'add' | 'sub' | 'mul' | 'div' | 'mod';

const bigOf = (whole: bigint): Big => new Big(String(whole));

function requireInRange(magnitude: number): void {
  if (Math.abs(magnitude) > MAGNITUDE_LIMIT) {
    throw new ToolError(`A number is outside the limits of 1e-${MAGNITUDE_LIMIT} to 1e${MAGNITUDE_LIMIT}.`);
  }
}

export function fromDecimal(decimal: Big, digits = Infinity): Quantity {
  requireInRange(decimal.e);
  const [whole, places = ''] = decimal.toFixed().split('.');
  return { value: new Fraction(BigInt(whole + places), 10n ** BigInt(places.length)), digits };
}

/** Cut off after `places`. */
const cut = ({ s, n, d }: Fraction, places: number): Big =>
  new Big(`${(s * n * 10n ** BigInt(places)) / d}e-${places}`);

/** Rounds a fraction that has grown too long to go on with. */
function bounded(value: Fraction, digits: number): Quantity {
  const [top, bottom] = [bigOf(value.n), bigOf(value.d)];
  requireInRange(top.e - bottom.e);
  if (Math.max(top.c.length, bottom.c.length) <= EXACT_DIGITS) return { value, digits };
  return fromDecimal(cut(value, WORKING_DIGITS + Math.max(0, bottom.e - top.e)), Math.min(digits, SHOWN_DIGITS));
}

export function apply(method: Method, left: Quantity, right: Quantity): Quantity {
  if ((method === 'div' || method === 'mod') && right.value.equals(0)) throw new ToolError('Division by zero.');
  return bounded(left.value[method](right.value), Math.min(left.digits, right.digits));
}

export function toDecimal({ value, digits }: Quantity): { value: Big; exact: boolean } {
  // A fraction that ends at all has no more places than its denominator has bits.
  const places = 2 * SHOWN_DIGITS + value.d.toString(2).length;
  const decimal = cut(value, places);
  const exact = digits === Infinity && 10n ** BigInt(places) % value.d === 0n && decimal.c.length <= EXACT_DIGITS;
  return { value: exact ? decimal : decimal.prec(Math.min(digits, SHOWN_DIGITS)), exact };
}

export function sqrt({ value, digits }: Quantity): Quantity {
  if (value.lt(0)) throw new ToolError('A negative number has no square root.');
  const square = bigOf(value.n * value.d);
  // big.js counts decimal places, so the root is taken of a number near 1.
  const shift = Math.floor(square.e / 2);
  const Precise = Big();
  Precise.DP = 2 * SHOWN_DIGITS;
  const root = new Precise(square.times(`1e${-2 * shift}`)).sqrt();
  const isExact = root
    .times(root)
    .times(`1e${2 * shift}`)
    .eq(square);
  const quotient = fromDecimal(root).value.mul(10n ** BigInt(shift), value.d);
  return bounded(quotient, isExact ? digits : Math.min(digits, SHOWN_DIGITS));
}

export function power(base: Quantity, exponent: Quantity): Quantity {
  const { value, exact } = toDecimal(exponent);
  const count = value.toNumber();
  if (!exact || !Number.isSafeInteger(count) || !value.eq(count)) {
    const float = toDecimal(base).value.toNumber() ** count;
    if (!Number.isFinite(float) || (Math.abs(float) < SMALLEST_FLOAT && !base.value.equals(0))) {
      throw new ToolError('That power is out of range or not a real number.');
    }
    return fromDecimal(new Big(float), FLOAT_DIGITS);
  }
  // By squaring, so that the limits are met before a number grows huge.
  const one = fromDecimal(new Big(1));
  let result = one;
  for (const bit of Math.abs(count).toString(2)) {
    result = apply('mul', result, result);
    if (bit === '1') result = apply('mul', result, base);
  }
  return count < 0 ? apply('div', one, result) : result;
}
