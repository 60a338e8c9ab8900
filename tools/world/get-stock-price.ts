import Big from 'big.js';
import * as z from 'zod/mini';
import { readTool } from '../../src/agent/tool';
import { factIf, factsOutput, inUtc } from '../../src/services/output/facts';
import { fetchQuote } from '../../src/services/world/twelve-data';
import { twelveDataKey } from '../../src/store/settings/world';

export default readTool({
  name: 'get_stock_price',
  description: 'Latest price of a stock or fund, with its currency and time.',
  input: z.object({ ticker_symbol: z.string(), exchange: z.optional(z.string()) }),
  isAvailable: async () => Boolean(await twelveDataKey.get()),
  async run({ ticker_symbol, exchange }, { signal }) {
    const quote = await fetchQuote(ticker_symbol, exchange || undefined, signal);
    // London quotes in pence, as "GBp": the case matters.
    const unit = quote.currency === 'GBp' ? 'pence (GBp)' : (quote.currency ?? '(currency not given)');
    const priced = (amount?: string | null): string | undefined =>
      amount ? `${new Big(amount).toFixed()} ${unit}` : undefined;
    const time = inUtc((quote.last_quote_at ?? 0) * 1000) ?? quote.datetime;
    const percent = quote.percent_change ? `${new Big(quote.percent_change).toFixed(2)}%` : undefined;
    return factsOutput({
      title: quote.name ? `${quote.name} (${quote.symbol})` : quote.symbol,
      facts: [
        ...factIf('Price', priced(quote.close), {
          note: quote.is_market_open === false ? `${time}, market closed` : time,
        }),
        ...factIf('Change', priced(quote.change), { note: percent }),
        ...factIf('Previous close', priced(quote.previous_close)),
        ...factIf('Exchange', quote.exchange),
      ],
      sources: [{ name: 'Twelve Data', href: 'https://twelvedata.com/' }],
    });
  },
});
