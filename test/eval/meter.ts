// Stands between the extension and the endpoint, and counts what one ticket takes.
import { Stream } from '@anthropic-ai/sdk/core/streaming';
import { BetaMessageStream } from '@anthropic-ai/sdk/lib/BetaMessageStream';
import type { BetaMessage } from '@anthropic-ai/sdk/resources/beta/messages/messages';
import { addSpend, NO_SPEND, type Spend } from '../../src/agent/log';
import { spendOn } from '../../src/agent/prices';
import { messageOf } from '../../src/shared/text';
import { apiError } from '../mocks/anthropic';

export interface Endpoint {
  baseURL: string;
  apiKey: string;
  workspaceId?: string;
  fetch(request: Request): Promise<Response>;
}

/** One request as the endpoint got it, and what came of it. */
export interface Exchange {
  body: ReturnType<typeof JSON.parse>;
  reply?: BetaMessage;
  error?: string;
}

/** The browser's profile holds a stand-in, and the real key is put in here. */
export function forward(
  { baseURL, apiKey, workspaceId, fetch }: Endpoint,
  request: Request,
  body?: object,
): Promise<Response> {
  const { pathname, search } = new URL(request.url);
  const headers = new Headers([...request.headers].filter(([name]) => /^(anthropic-|content-type$)/.test(name)));
  if (request.headers.has('authorization')) headers.set('authorization', `Bearer ${apiKey}`);
  if (request.headers.has('x-api-key')) headers.set('x-api-key', apiKey);
  if (workspaceId) headers.set('anthropic-workspace-id', workspaceId);
  const { method, signal } = request;
  const init = { method, signal, headers, body: JSON.stringify(body), redirect: 'error' } as const;
  return fetch(new Request(baseURL + pathname + search, init)).then((response) => {
    // The body is decoded by now, so the headers about its encoding no longer hold.
    const kept = [...response.headers].filter(([name]) => /^(content-type|retry-after.*)$/.test(name));
    return new Response(response.body, { status: response.status, headers: kept });
  });
}

async function messageIn(response: Response): Promise<BetaMessage> {
  if (!response.ok) throw new Error(`HTTP ${response.status}: ${await response.text()}`);
  const events = Stream.fromSSEResponse(response, new AbortController());
  return BetaMessageStream.fromReadableStream(events.toReadableStream()).finalMessage();
}

export class Meter {
  readonly exchanges: Exchange[] = [];
  isCapped = false;
  #pending: Promise<unknown>[] = [];

  constructor(
    private readonly endpoint: Endpoint,
    private readonly cap: number,
    private readonly alter = (body: Exchange['body']) => body,
  ) {}

  readonly handle = async (request: Request): Promise<Response> => {
    this.isCapped = (await this.total()).requests >= this.cap;
    if (this.isCapped) return apiError(400, 'invalid_request_error', `The cap of ${this.cap} requests was reached.`);
    const exchange: Exchange = { body: this.alter(await request.json()) };
    this.exchanges.push(exchange);
    const response = forward(this.endpoint, request, exchange.body);
    this.#pending.push(
      response
        .then((answer) => messageIn(answer.clone()))
        .then(
          (reply) => Object.assign(exchange, { reply }),
          (error) => Object.assign(exchange, { error: messageOf(error) }),
        ),
    );
    return response;
  };

  /** A request that failed says nothing of the assistant, so it is not counted. */
  async total(): Promise<{ requests: number; spend: Spend }> {
    await Promise.all(this.#pending);
    const spends = this.exchanges.flatMap(({ body, reply }) => (reply ? spendOn(body.model, reply) : []));
    return { requests: spends.length, spend: spends.reduce((sum, each) => addSpend(sum, each), NO_SPEND) };
  }
}
