import type { ToolOutput } from '../../agent/tool';
import { recordOf } from '../output/facts';
import { type Answers, namesOf } from './connected';
import type { ShopRecord } from './shop';

/** Products or subscriptions from several shops, each under its own name on one card. */
export function recordsOutput(title: string, { found, searched, failures, grants }: Answers<ShopRecord>): ToolOutput {
  const notes = found.length ? failures : [`None in ${namesOf(searched)}.`, ...failures];
  return {
    result: {
      status: found.length ? 'found' : 'not_found',
      matches: found.map(({ shop, item }) => ({ shop: shop.name, product: item.title, ...recordOf(item.facts) })),
      searched: { shops: searched.map(({ name }) => name), complete: failures.length === 0 },
      ...(failures.length > 0 && { notes: failures }),
    },
    card: {
      type: 'facts',
      title,
      facts: found.flatMap(({ shop, item }) => [
        { label: shop.name, value: item.title, href: item.href },
        ...item.facts,
      ]),
      notes,
    },
    grants,
  };
}
