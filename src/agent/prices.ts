import type { BetaMessage } from '@anthropic-ai/sdk/resources/beta/messages/messages';
import { addSpend, type Entry, type Spend, spendOf } from './log';

type Price = [input: number, output: number];

/** The Fable line's price, which is the highest of the current models. */
const DEAREST: Price = [10, 50];

/** US dollars per million tokens, by the size of the prompt. The API does not list prices. */
const PRICES: Record<string, (promptTokens: number) => Price> = {
  'claude-sonnet-5-6': () => [2, 10],
  'claude-opus-5-6': () => [4, 20],
  'claude-haiku-5-5': (promptTokens) => (promptTokens > 100_000 ? [0.5, 2.5] : [0.1, 0.5]),
};
const CACHE_WRITE = 1.25;
const CACHE_READ = 0.1;
const DOLLARS_PER_SEARCH = 0.01;

export function spendOn(model: string, usage: BetaMessage['usage']): Spend {
  const searches = usage.server_tool_use?.web_search_requests ?? 0;
  // Compaction is billed as an iteration that the top-level counts leave out.
  const passes = usage.iterations?.length ? usage.iterations : [usage];
  return passes.reduce<Spend>(
    (total, pass) => {
      const [written, read] = [pass.cache_creation_input_tokens ?? 0, pass.cache_read_input_tokens ?? 0];
      const input = pass.input_tokens + written + read;
      const price = PRICES[model]?.(input);
      const billed = pass.input_tokens + written * CACHE_WRITE + read * CACHE_READ;
      const cost = price ? (billed * price[0] + pass.output_tokens * price[1]) / 1e6 : null;
      return addSpend(total, { input, output: pass.output_tokens, cost });
    },
    { input: 0, output: 0, cost: searches * DOLLARS_PER_SEARCH },
  );
}

/** What entries count for against the cost limit. A model with no known price counts as the dearest known one. */
export function chargeFor(entries: readonly Entry[]): number {
  const charges = entries.map((entry) => {
    const { input, output, cost } = spendOf([entry]);
    return cost ?? (input * DEAREST[0] + output * DEAREST[1]) / 1e6;
  });
  return charges.reduce((sum, charge) => sum + charge, 0);
}
