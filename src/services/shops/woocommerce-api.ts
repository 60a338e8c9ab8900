import * as z from 'zod/mini';
import type { Connection } from '../../store/settings/shops';
import { failureOf, requestJson, ServiceError } from '../http/request';
import { parseAfterNotices } from './php-notices';
import { allPages, PAGE_SIZE } from './shop';

export interface WooRequest<Reply> {
  /** An extension's routes are outside WooCommerce's own. */
  api?: string;
  path: string;
  query?: Record<string, string>;
  body?: object;
  reply: z.ZodMiniType<Reply>;
  signal: AbortSignal;
}

const complaint = z.object({ code: z.string(), message: z.string() });

export function wooErrorCode(error: unknown): string | undefined {
  return error instanceof ServiceError ? z.safeParse(complaint, error.body).data?.code : undefined;
}

const urlOf = ({ address }: Connection, { api = 'wc/v3', path }: WooRequest<unknown>): string =>
  `${address}/wp-json/${api}/${path}`;

function send<Reply>(
  connection: Connection,
  request: WooRequest<Reply>,
  headers?: Record<string, string>,
): Promise<Reply> {
  return requestJson({
    ...request,
    service: 'WooCommerce',
    url: urlOf(connection, request),
    headers,
    parse: parseAfterNotices,
    secrets: [connection.secret, connection.client],
    failure: failureOf(complaint, ({ message }) => message),
  });
}

const rfc3986 = (text: string): string =>
  encodeURIComponent(text).replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);

/**
 * Signed with OAuth 1.0a. WooCommerce accepts a nonce once, which is its only guard against a repeat: browsers
 * silently send a POST again when a reused connection drops.
 */
export async function sendSigned<Reply>(
  connection: Connection,
  request: WooRequest<Reply>,
  nonce: string = crypto.randomUUID(),
): Promise<Reply> {
  // Older releases keep one nonce for each second, so reads take the even seconds and cannot displace a write's.
  const second = 2 * Math.floor(Date.now() / 2000) + (request.body ? 1 : 0);
  const query = {
    ...request.query,
    oauth_consumer_key: connection.client,
    oauth_nonce: nonce.replace(/[^a-z\d]/gi, ''),
    oauth_signature_method: 'HMAC-SHA256',
    oauth_timestamp: String(second),
  };
  const pairs = Object.entries(query)
    .sort(([one], [other]) => (one < other ? -1 : 1))
    .map((pair) => pair.map(rfc3986).join('='));
  const signed = [request.body ? 'POST' : 'GET', urlOf(connection, request), pairs.join('&')].map(rfc3986).join('&');
  const bytes = new TextEncoder();
  const algorithm = { name: 'HMAC', hash: 'SHA-256' };
  const key = await crypto.subtle.importKey('raw', bytes.encode(`${connection.secret}&`), algorithm, false, ['sign']);
  const signature = new Uint8Array(await crypto.subtle.sign('HMAC', key, bytes.encode(signed)));
  return send(connection, {
    ...request,
    query: { ...query, oauth_signature: btoa(String.fromCharCode(...signature)) },
  });
}

/** Some hosts drop the Authorization header. A signature gets through without putting the secret in their logs. */
export async function read<Reply>(connection: Connection, request: WooRequest<Reply>): Promise<Reply> {
  try {
    return await send(connection, request, {
      authorization: `Basic ${btoa(`${connection.client}:${connection.secret}`)}`,
    });
  } catch (error) {
    if (wooErrorCode(error) !== 'woocommerce_rest_cannot_view') throw error;
    return sendSigned(connection, request);
  }
}

export function list<Item>(
  connection: Connection,
  path: string,
  filter: Record<string, string>,
  item: z.ZodMiniType<Item>,
  signal: AbortSignal,
): Promise<Item[]> {
  return allPages(async (page: number = 1) => {
    const query = { ...filter, per_page: String(PAGE_SIZE), page: String(page) };
    const items = await read(connection, { path, query, reply: z.array(item), signal });
    return { items, next: items.length === PAGE_SIZE ? page + 1 : undefined };
  });
}
