import Big from 'big.js';
import { ToolError } from '../../agent/tool';

const MAGNITUDE_LIMIT = 1000;
export const SHOWN_DIGITS = 30;
const EXACT_DIGITS = 1000;
const WORKING_DIGITS = 100;
const ONE = new Big(1);

/** Division is put off to the end, so that 1 / 3 * 3 is 1. `digits` is how many can be trusted. */
export class Fraction {
  constructor(
    readonly top: Big,
    readonly bottom: Big = ONE,
    readonly digits: number = Infinity,
  ) {
    if (bottom.eq(0)) throw new ToolError('Division by zero.');
    if (!top.eq(0) && Math.abs(top.e - bottom.e) > MAGNITUDE_LIMIT) {
      throw new ToolError(`A number is outside the limits of 1e-${MAGNITUDE_LIMIT} to 1e${MAGNITUDE_LIMIT}.`);
    }
    if (top.eq(0)) this.bottom = ONE;
    else if (Math.max(top.c.length, bottom.c.length) > EXACT_DIGITS) {
      this.top = top.prec(WORKING_DIGITS);
      this.bottom = bottom.prec(WORKING_DIGITS);
      this.digits = Math.min(digits, SHOWN_DIGITS);
    }
  }

  private with(other: Fraction, top: Big, bottom: Big): Fraction {
    return new Fraction(top, bottom, Math.min(this.digits, other.digits));
  }

  private divided(places: number, mode: Big.RoundingMode): Big {
    const Precise = Big();
    Precise.DP = places;
    Precise.RM = mode;
    return new Precise(this.top).div(this.bottom);
  }

  get sign(): number {
    return this.top.cmp(0) * this.bottom.s;
  }

  negated(): Fraction {
    return this.with(this, this.top.neg(), this.bottom);
  }

  plus(other: Fraction): Fraction {
    const top = this.top.times(other.bottom).plus(other.top.times(this.bottom));
    return this.with(other, top, this.bottom.times(other.bottom));
  }

  minus(other: Fraction): Fraction {
    return this.plus(other.negated());
  }

  times(other: Fraction): Fraction {
    return this.with(other, this.top.times(other.top), this.bottom.times(other.bottom));
  }

  over(other: Fraction): Fraction {
    return this.with(other, this.top.times(other.bottom), this.bottom.times(other.top));
  }

  rounded(places: number, mode: Big.RoundingMode): Fraction {
    return this.with(this, this.divided(places, mode), ONE);
  }

  sqrt(): Fraction {
    if (this.sign < 0) throw new ToolError('A negative number has no square root.');
    const square = this.top.times(this.bottom);
    // big.js counts decimal places, so the root is taken of a number near 1.
    const shift = Math.floor(square.e / 2);
    const Precise = Big();
    Precise.DP = 2 * SHOWN_DIGITS;
    const root = new Precise(square.times(`1e${-2 * shift}`)).sqrt().times(`1e${shift}`);
    const digits = root.times(root).eq(square) ? this.digits : Math.min(this.digits, SHOWN_DIGITS);
    return new Fraction(root, this.bottom.abs(), digits);
  }

  power(exponent: Fraction): Fraction {
    const { value, exact } = exponent.toDecimal();
    const count = value.toNumber();
    if (!exact || !Number.isSafeInteger(count) || !value.eq(count)) {
      const float = this.toDecimal().value.toNumber() ** count;
      if (!Number.isFinite(float) || (Math.abs(float) < 1e-300 && this.sign !== 0)) {
        throw new ToolError('That power is out of range or not a real number.');
      }
      return new Fraction(new Big(float), ONE, 12);
    }
    let result = new Fraction(ONE);
    for (const bit of Math.abs(count).toString(2)) {
      result = result.times(result);
      if (bit === '1') result = result.times(this);
    }
    return count < 0 ? new Fraction(ONE).over(result) : result;
  }

  toDecimal(): { value: Big; exact: boolean } {
    const places = 2 * SHOWN_DIGITS + Math.max(0, this.bottom.e - this.top.e);
    const value = this.bottom.eq(1) ? this.top : this.divided(places, Big.roundHalfUp);
    const exact = this.digits === Infinity && value.times(this.bottom).eq(this.top);
    return { value: exact ? value : value.prec(Math.min(this.digits, SHOWN_DIGITS)), exact };
  }
}
