import * as z from 'zod/mini';
import { ToolError } from '../../agent/tool';
import { pause } from '../../shared/pause';
import { clip } from '../../shared/text';
import { ISOLATED, isRedirect, requireGrant } from './outside-host';
import { redact } from './redact';

interface JsonRequest<Reply> {
  /** The service's name, as errors show it. */
  service: string;
  url: string;
  /** Undefined values are left out. */
  query?: Record<string, string | undefined>;
  headers?: Record<string, string>;
  /** Makes it a POST: form-encoded for URLSearchParams, otherwise JSON. */
  body?: object;
  /** Removed from errors, since services quote the keys that they reject. */
  secrets?: (string | undefined)[];
  /** In place of JSON.parse. It gives undefined for text that it cannot read, or throws the cause. */
  parse?(text: string): unknown;
  reply: z.ZodMiniType<Reply>;
  /** Reads the reason from a failure's body, whatever its status: several services fail inside HTTP 200. */
  failure: z.ZodMiniType<string>;
  signal: AbortSignal;
}

/** A request that was sent and did not succeed. With no status, no answer came, so it may have taken effect. */
export class ServiceError extends ToolError {
  constructor(
    message: string,
    readonly status?: number,
    readonly body?: unknown,
  ) {
    super(message);
  }
}

const THROTTLE_RETRIES = 2;
const LONGEST_WAIT_SECONDS = 5;

function adviceOn(status: number, hasKey: boolean): string | undefined {
  if (status === 429) return 'Too many requests: try again in a minute.';
  if (status !== 401 && status !== 403) return undefined;
  if (!hasKey) return 'The service, or a filter on this network, turned the request away. Try again later.';
  return status === 401 ? 'Check the key in Settings.' : 'Check in Settings that the key is allowed to do this.';
}

/** The schema for a `failure`: the shape of the service's error, and where its reason is. */
export function failureOf<Body>(shape: z.ZodMiniType<Body>, reason: (body: Body) => string): z.ZodMiniType<string> {
  return z.pipe(shape, z.transform(reason));
}

async function send({ service, url, query = {}, headers, body, signal }: JsonRequest<unknown>): Promise<Response> {
  const target = new URL(url);
  await requireGrant(target);
  for (const [name, value] of Object.entries(query)) if (value !== undefined) target.searchParams.set(name, value);
  const isJson = body !== undefined && !(body instanceof URLSearchParams);
  return fetch(target, {
    method: body ? 'POST' : 'GET',
    headers: { accept: 'application/json', ...(isJson && { 'content-type': 'application/json' }), ...headers },
    body: isJson ? JSON.stringify(body) : body,
    ...ISOLATED,
    signal,
  }).catch(() => {
    signal.throwIfAborted();
    throw new ServiceError(`${service} did not answer at ${target.host}. Check the connection.`);
  });
}

async function sendPatiently(request: JsonRequest<unknown>): Promise<Response> {
  for (let retries = request.body ? 0 : THROTTLE_RETRIES; ; retries--) {
    const response = await send(request);
    const wait = Number(response.headers.get('retry-after') ?? 1);
    if (response.status !== 429 || retries === 0 || !(wait <= LONGEST_WAIT_SECONDS)) return response;
    await pause(wait * 1000, request.signal);
  }
}

/** One JSON request, without cookies. Only a throttled GET is ever repeated. */
export async function requestJson<Reply>(request: JsonRequest<Reply>): Promise<Reply> {
  const { service, parse } = request;
  const secrets = request.secrets?.flatMap((secret) => secret || []) ?? [];
  const response = await sendPatiently(request);
  const { status } = response;
  if (isRedirect(response)) {
    throw new ServiceError(`${service} redirected the request, which is never followed. Check its address.`, status);
  }
  const unread = (): void => request.signal.throwIfAborted();
  const body: unknown = await (parse ? response.text().then(parse, unread) : response.json().catch(unread));
  const reason = z.safeParse(request.failure, body).data;
  if (reason !== undefined || !response.ok) {
    const safe = clip(redact(reason ?? '', secrets), 400);
    const parts = [
      `${service} failed${response.ok ? '' : ` (HTTP ${status})`}.`,
      safe,
      adviceOn(status, secrets.length > 0),
    ];
    throw new ServiceError(parts.filter(Boolean).join(' '), status, body);
  }
  const reply = z.safeParse(request.reply, body);
  if (!reply.success) throw new ServiceError(`${service} sent an answer that Tabclerk cannot read.`, status);
  return reply.data;
}
