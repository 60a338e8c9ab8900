import * as z from 'zod/mini';
import { failureOf, requestJson } from '../request';

const rate = z.object({ date: z.string(), rate: z.number().check(z.positive()) });

/** Units of `quote` for one of `base`: the latest reference rate, or that of a date. */
export function fetchRate(
  base: string,
  quote: string,
  date: string | undefined,
  signal: AbortSignal,
): Promise<z.infer<typeof rate>> {
  return requestJson({
    service: `Frankfurter's ${base} to ${quote} rate`,
    url: `https://api.frankfurter.dev/v2/rate/${base}/${quote}`,
    query: { date },
    reply: rate,
    failure: failureOf(z.object({ message: z.string() }), ({ message }) => message),
    signal,
  });
}
