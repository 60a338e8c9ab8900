import * as z from 'zod/mini';
import { ToolError } from '../../agent/tool';
import { twelveDataKey } from '../../store/settings/world';
import { failureOf, requestJson } from '../http/request';

const text = z.nullish(z.string());
const quote = z.object({
  symbol: z.string(),
  name: text,
  exchange: text,
  currency: text,
  close: z.string(),
  previous_close: text,
  change: text,
  percent_change: text,
  /** The trading day. `timestamp` is when that day opened, not the time of the price. */
  datetime: z.string(),
  last_quote_at: z.nullish(z.number()),
  is_market_open: z.nullish(z.boolean()),
});
type Quote = z.infer<typeof quote>;

const NAME_LIMIT = 40;

export async function fetchQuote(symbol: string, exchange: string | undefined, signal: AbortSignal): Promise<Quote> {
  const key = await twelveDataKey.get();
  if (!key) throw new ToolError('Stock prices need a Twelve Data key in Settings.');
  // A comma would ask for a batch, which has another shape and costs a credit a symbol.
  if (symbol.includes(','))
    throw new ToolError('Several symbols were asked for at once.').advise('Ask for one ticker symbol at a time.');
  if (symbol.length > NAME_LIMIT || (exchange?.length ?? 0) > NAME_LIMIT) {
    throw new ToolError(`A ticker symbol or an exchange has up to ${NAME_LIMIT} characters.`);
  }
  return requestJson({
    service: 'Twelve Data',
    url: 'https://api.twelvedata.com/quote',
    query: { symbol: symbol.trim().replace(/^\$/, '').toUpperCase(), exchange },
    headers: { authorization: `apikey ${key}` },
    secrets: [key],
    reply: quote,
    failure: failureOf(z.object({ status: z.literal('error'), message: z.string() }), ({ message }) => message),
    signal,
  });
}
