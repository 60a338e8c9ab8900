import type { BetaMessage } from '@anthropic-ai/sdk/resources/beta/messages/messages';
import { claudeOf, modelKey } from '../shared/model-ids';
import { addSpend, chargeOf, type Entry, NO_SPEND, type Spend, spendOf } from './log';

/** US dollars per million tokens, and a cache read's share of the input price. */
type Price = [input: number, output: number, cacheRead: number];

/** The API does not list prices. */
const PRICES: Record<string, Price> = {
  'fable 5.2': [8, 40, 0.025],
  'fable 5.1': [10, 50, 0.025],
  'fable 5': [10, 50, 0.1],
  'opus 5.6': [4, 20, 0.05],
  'opus 5.5': [4, 20, 0.05],
  'opus 5': [5, 25, 0.1],
  'opus 4.8': [5, 25, 0.1],
  'sonnet 5.6': [2, 10, 0.05],
  'sonnet 5.5': [2, 10, 0.05],
  'sonnet 5': [2, 10, 0.1],
  'haiku 5.5': [0.1, 0.5, 0.1],
  'haiku 4.5': [1, 5, 0.1],
};
const LONG_PROMPT_TOKENS = 100_000;
const LONG_PROMPT_PRICES: Record<string, Price> = { 'haiku 5.5': [0.5, 2.5, 0.1] };

/** For a model with no known price: the most that its line costs, or else that any does. */
const DEAREST_OF_LINE: Record<string, Price> = { haiku: [1, 5, 0.1], sonnet: [3, 15, 0.1], opus: [5, 25, 0.1] };
const DEAREST: Price = [10, 50, 0.1];

const CACHE_WRITE = 1.25;
const DOLLARS_PER_SEARCH = 0.01;

/** A gateway's alias says nothing of the price, but the reply names the model behind it. */
export function spendOn(askedFor: string, { model, usage }: Pick<BetaMessage, 'model' | 'usage'>): Spend {
  const id = claudeOf(askedFor) ? askedFor : String(model);
  const key = modelKey(id);
  const searches = usage.server_tool_use?.web_search_requests ?? 0;
  // Compaction is billed as an iteration that the top-level counts leave out.
  const passes = usage.iterations?.length ? usage.iterations : [usage];
  return passes.reduce<Spend>(
    (total, pass) => {
      const [written, read] = [pass.cache_creation_input_tokens ?? 0, pass.cache_read_input_tokens ?? 0];
      const [input, output] = [pass.input_tokens + written + read, pass.output_tokens];
      const known = (input > LONG_PROMPT_TOKENS && LONG_PROMPT_PRICES[key]) || PRICES[key];
      const [perInput, perOutput, cacheRead] = known ?? DEAREST_OF_LINE[claudeOf(id)?.line ?? ''] ?? DEAREST;
      const billed = pass.input_tokens + written * CACHE_WRITE + read * cacheRead;
      const dollars = (billed * perInput + output * perOutput) / 1e6;
      return addSpend(total, { input, output, ...(known ? { cost: dollars } : { cost: null, atMost: dollars }) });
    },
    { ...NO_SPEND, cost: searches * DOLLARS_PER_SEARCH },
  );
}

/** What entries count for against the cost limit. */
export function chargeFor(entries: readonly Entry[]): number {
  return chargeOf(spendOf(entries));
}
