import Big from 'big.js';
import * as z from 'zod/mini';
import type { Connection } from '../../store/settings/shops';
import { failureOf, requestJson } from '../http/request';
import { allPages, PAGE_SIZE, payableDecimals } from './shop';

const API_VERSION = '2026-12-16.endive';

export interface StripeRequest<Reply> {
  path: string;
  query?: Record<string, string | undefined>;
  post?: { form: Record<string, string>; idempotencyKey: string };
  reply: z.ZodMiniType<Reply>;
  signal: AbortSignal;
}

export function askStripe<Reply>(
  { address, secret }: Connection,
  { path, post, ...request }: StripeRequest<Reply>,
): Promise<Reply> {
  return requestJson({
    ...request,
    service: 'Stripe',
    url: `${address}/v1/${path}`,
    headers: {
      authorization: `Bearer ${secret}`,
      'stripe-version': API_VERSION,
      ...(post && { 'idempotency-key': post.idempotencyKey }),
    },
    body: post && new URLSearchParams(post.form),
    secrets: [secret],
    // Stripe quotes the ends of a key that it rejects.
    failure: failureOf(z.object({ error: z.object({ message: z.string() }) }), ({ error }) =>
      error.message.replace(/\b[prs]k_[\w*]+|\S*\*{3}\S*/g, '[secret]'),
    ),
  });
}

/** Every page of a list or a search, which page in different ways. */
export function listStripe<Item extends { id: string }>(
  connection: Connection,
  { reply: item, query, ...request }: StripeRequest<Item>,
): Promise<Item[]> {
  const reply = z.object({ data: z.array(item), has_more: z.boolean(), next_page: z.nullish(z.string()) });
  return allPages(async (cursor?: Record<string, string | undefined>) => {
    const page = await askStripe(connection, {
      ...request,
      query: { ...query, ...cursor, limit: String(PAGE_SIZE) },
      reply,
    });
    const next = page.next_page ? { page: page.next_page } : { starting_after: page.data.at(-1)?.id };
    return { items: page.data, next: page.has_more ? next : undefined };
  });
}

/** Stripe still counts ISK and UGX in hundredths, though neither has any. */
const unitsInOne = (currency: string): number =>
  10 ** (['ISK', 'UGX'].includes(currency) ? 2 : payableDecimals(currency));

export const fromMinorUnits = (amount: number, currency: string): Big => new Big(amount).div(unitsInOne(currency));

export const toMinorUnits = (amount: string, currency: string): string =>
  new Big(amount).times(unitsInOne(currency)).toFixed();
