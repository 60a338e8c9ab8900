import type Big from 'big.js';
import * as z from 'zod/mini';
import { ToolError } from '../../agent/tool';
import { failureOf, requestJson } from '../http/request';

/** Rates are cut to five or six decimals, which leaves a small one few digits: 1 KRW is 0.00069 USD. */
const LEAST_PRECISE_RATE = 0.1;

interface Conversion {
  converted: Big;
  /** Units of `quote` for one of `base`, whichever way round is the more precise. */
  used: { base: string; quote: string; rate: number; date: string };
}

async function fetchRate(
  base: string,
  quote: string,
  date: string | undefined,
  signal: AbortSignal,
): Promise<Conversion['used']> {
  const reply = await requestJson({
    service: `Frankfurter's ${base} to ${quote} rate`,
    url: `https://api.frankfurter.dev/v2/rate/${base}/${quote}`,
    query: { date },
    reply: z.object({ date: z.string(), rate: z.number().check(z.nonnegative()) }),
    failure: failureOf(z.object({ message: z.string() }), ({ message }) => message),
    signal,
  });
  return { base, quote, ...reply };
}

/** At the latest reference rate, or that of a date. The amount is not rounded. */
export async function convert(
  amount: Big,
  from: string,
  to: string,
  date: string | undefined,
  signal: AbortSignal,
): Promise<Conversion> {
  if (date && !z.iso.date().safeParse(date).success) throw new ToolError('That is not a date in the form YYYY-MM-DD.');
  const direct = await fetchRate(from, to, date, signal);
  if (direct.rate >= LEAST_PRECISE_RATE) return { converted: amount.times(direct.rate), used: direct };
  const inverse = await fetchRate(to, from, date, signal);
  // The opposite of a small rate is a large one; zero both ways means that there is none.
  if (inverse.rate < 1) throw new ToolError(`Frankfurter has no usable rate between ${from} and ${to}.`);
  return { converted: amount.div(inverse.rate), used: inverse };
}
