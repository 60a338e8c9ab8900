import { setTimeout as sleep } from 'node:timers/promises';
import { MODELS } from './models';
import { faultIn } from './rules';
import { blocksOf, isThinking, sign } from './signature';
import { eventsFor, streamOf } from './stream';

export const API_HOST = 'api.anthropic.com';
export const API_KEY = 'sk-ant-api03-test-key';
export const WORKSPACE = 'wrkspc_01Support';

export const text = (words: string, citations?: object[]) => ({
  type: 'text',
  text: words,
  ...(citations && { citations }),
});
export const thinking = (words = '') => ({ type: 'thinking', thinking: words });
export const call = (name: string, input: object = {}) => ({
  type: 'tool_use',
  name,
  input,
  caller: { type: 'direct' },
});

/** An HTTP error in the API's envelope. */
export function apiError(status: number, type: string, message: string, headers = {}, details?: object): Response {
  return Response.json(
    { type: 'error', error: { type, message, details }, request_id: 'req_mock' },
    { status, headers },
  );
}

interface Reply {
  content: object[];
  /** Default: `tool_use` if there are calls, else `end_turn`. */
  stop?: string;
  usage?: object;
  /** Before the first byte. */
  delayMs?: number;
  /** Between deltas. */
  paceMs?: number;
  /** Characters in a delta. */
  chunk?: number;
  /** Waits for `until` once `after` deltas are out. */
  hold?: { after: number; until: Promise<unknown> };
  /** After that many deltas: an `error` event, a body that just `end`s, or a connection that `drop`s. */
  fault?: { after: number; kind: 'error' | 'end' | 'drop' };
}

/** A string is a text answer; an array is the blocks of one reply. A function gets the request's body. */
type Step = string | object[] | Reply | Response | ((body) => Step | Promise<Step>);

/** The tool results in a request's last message, with JSON content parsed as `value`. */
export function resultsIn(body) {
  const results = blocksOf(body.messages.at(-1).content).filter(({ type }) => type === 'tool_result');
  return results.map((result) => {
    try {
      return { ...result, value: JSON.parse(result.content) };
    } catch {
      return { ...result, value: result.content };
    }
  });
}

const RUN = crypto.randomUUID();
let ids = 0;
/** They sort in the order made, and a run's differ from those in stored samples. */
const newId = () => `${RUN}${String(ids++).padStart(7, '0')}`.replace(/[\d-]/g, (sign) => 'ghijklmnop'[sign] ?? '');

/** The Messages and Models APIs, rejecting what the real ones reject. Replies come from `script`, then from `fallback`. */
export function mockAnthropic() {
  const steps: Step[] = [];
  const paused = new Set();

  function messageFor(body, { content: blocks, stop, usage }: Reply) {
    let place = 0;
    const content = blocks.map((block) => {
      if (isThinking(block))
        return {
          ...block,
          [block.type === 'thinking' ? 'signature' : 'data']: sign(body, body.messages, block.thinking, place++),
        };
      return block.type === 'tool_use' ? { id: `toolu_${newId()}`, ...block } : block;
    });
    const stop_reason = stop ?? (content.some(({ type }) => type === 'tool_use') ? 'tool_use' : 'end_turn');
    if (stop_reason === 'pause_turn' || stop_reason === 'compaction') paused.add(JSON.stringify(content));
    const tokens = (value) => Math.ceil(JSON.stringify(value).length / 4);
    const counted = {
      input_tokens: tokens(body),
      cache_creation_input_tokens: 0,
      cache_read_input_tokens: 0,
      output_tokens: tokens(content),
    };
    return {
      id: `msg_${newId()}`,
      type: 'message',
      role: 'assistant',
      model: body.model,
      content,
      stop_reason,
      usage: { ...counted, ...usage },
    };
  }

  async function messages(request: Request): Promise<Response> {
    const body = await request.json();
    const model = mock.models.find(({ id }) => id === body.model);
    if (!model) return apiError(404, 'not_found_error', `model: ${body.model}`);
    const fault = faultIn(body, model, request.headers.get('anthropic-beta')?.split(',') ?? [], paused);
    if (fault) {
      mock.rejections.push(fault);
      return apiError(400, 'invalid_request_error', fault);
    }
    // Only the check of a key comes without a system prompt. It takes no turn of the script.
    (body.system ? mock.requests : mock.keyChecks).push(body);
    let step = body.system ? (steps.shift() ?? mock.fallback) : 'OK';
    while (typeof step === 'function') step = await step(body);
    if (step instanceof Response) return step;
    const reply: Reply =
      typeof step === 'string' ? { content: [thinking(), text(step)] } : Array.isArray(step) ? { content: step } : step;
    if (reply.delayMs) await sleep(reply.delayMs, undefined, { signal: request.signal });
    const events = eventsFor(messageFor(body, reply), reply.chunk ?? 12);
    return new Response(streamOf(events, reply, request.signal), { headers: { 'content-type': 'text/event-stream' } });
  }

  function listModels(query: URLSearchParams): Response {
    const start = mock.models.findIndex(({ id }) => id === query.get('after_id')) + 1;
    // Short pages, so that a client that does not page is caught.
    const data = mock.models.slice(start, start + 3);
    return Response.json({
      data,
      has_more: start + 3 < mock.models.length,
      first_id: data[0]?.id,
      last_id: data.at(-1)?.id,
    });
  }

  const mock = {
    /** Bodies of the accepted requests of chats. */
    requests: [],
    keyChecks: [],
    /** Why requests were rejected as malformed. Tests expect none. */
    rejections: [] as string[],
    models: MODELS,
    blocksBrowsers: false,
    /** The key spans the organisation, so each request must name its workspace. */
    needsWorkspace: false,
    fallback: 'Done.' as Step,
    /** Queues one reply for each coming request. */
    script: (...more: Step[]) => void steps.push(...more),
    reset() {
      for (const list of [steps, mock.requests, mock.keyChecks, mock.rejections]) list.length = 0;
      Object.assign(mock, { models: MODELS, blocksBrowsers: false, needsWorkspace: false, fallback: 'Done.' });
    },
    async handle(request: Request): Promise<Response> {
      const { headers } = request;
      const { pathname, searchParams } = new URL(request.url);
      if (headers.has('origin') && !headers.has('anthropic-dangerous-direct-browser-access'))
        return apiError(
          401,
          'authentication_error',
          "CORS requests must set 'anthropic-dangerous-direct-browser-access' header",
        );
      if ((headers.get('x-api-key') ?? headers.get('authorization')?.replace('Bearer ', '')) !== API_KEY)
        return apiError(401, 'authentication_error', 'invalid x-api-key');
      // Chromium sends no Origin with a GET.
      if (mock.blocksBrowsers && request.method === 'POST')
        return apiError(
          401,
          'authentication_error',
          'CORS requests are not allowed for this Organization because of its settings.',
        );
      if (!headers.has('anthropic-version'))
        return apiError(400, 'invalid_request_error', 'anthropic-version: header is required');
      const workspace = headers.get('anthropic-workspace-id');
      if (workspace === null ? mock.needsWorkspace : !workspace.startsWith('wrkspc_'))
        return apiError(400, 'invalid_request_error', 'anthropic-workspace-id is required, and must be a valid id');
      if (workspace && workspace !== WORKSPACE) return apiError(404, 'not_found_error', 'Workspace not found');
      if (pathname.endsWith('/v1/models')) return listModels(searchParams);
      if (pathname.endsWith('/v1/messages') && request.method === 'POST') return messages(request);
      return apiError(404, 'not_found_error', 'Not found');
    },
  };
  return mock;
}
