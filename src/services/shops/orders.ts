import { ToolError } from '../../agent/tool';
import { type Answers, namesOf } from './connected';
import { type OrderRef, type Shop, sameText } from './shop';

const NUMBER_LIMIT = 100;

const bare = (number: string): string =>
  number
    .normalize('NFKC')
    .replace(/[‐-―−]/g, '-')
    .replace(/^\s*(order(?=[\s#:])[\s:]*(no\.|number)?)?[\s#:]*/i, '')
    .replace(/\s/g, '');

/** "Order # 1001" as "1001". */
export function orderNumber(typed: string): string {
  const number = bare(typed);
  if (!number || number.length > NUMBER_LIMIT)
    throw new ToolError(`Give one order number, of up to ${NUMBER_LIMIT} characters.`);
  return number;
}

/** Shops search loosely, so only an order with this very number counts. */
export async function exactOrders(api: Shop, number: string, signal: AbortSignal): Promise<OrderRef[]> {
  const candidates = await api.searchOrders(number, signal);
  const exact = candidates.filter((order) => sameText(bare(order.number), number) || order.alias === number);
  return [...new Map(exact.map((order) => [order.id, order])).values()];
}

export function notFound(number: string, { searched }: Answers<unknown>): { summary: string; notes: string[] } {
  return {
    summary: `No order ${number} in ${namesOf(searched)}.`,
    notes: ['The number must be whole, with any prefix.', ...searched.flatMap(({ api }) => api.blindSpot ?? [])],
  };
}
