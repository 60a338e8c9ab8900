import * as z from 'zod/mini';
import english from 'zod/v4/locales/en.js';
import type { Turn } from './environment';
import { type Call, lastOf, type ResultEntry } from './log';
import { clip, messageOf } from './text';
import { RESULT_LIMIT, type Tool, type ToolContext, ToolError, type ToolOutput } from './tool';

// zod/mini has no messages of its own, and the model needs to know what was wrong with an input.
z.config(english());

const DEFAULT_TIME_LIMIT_MS = 30_000;
const ERROR_LIMIT = 2000;
// Tools part their own results at RESULT_LIMIT; the slack is for their framing.
const HARD_LIMIT = RESULT_LIMIT * 1.1;

export const STOPPED = 'The user stopped this call.';

/** The call's tool and its validated input. */
export function resolveCall({ name, input }: Call, tools: readonly Tool[]): { tool: Tool; input: unknown } {
  const tool = tools.find((each) => each.name === name);
  if (!tool) throw new ToolError(`Unknown tool "${name}": it does not exist, or it is switched off.`);
  const parsed = z.safeParse(tool.input, input);
  if (!parsed.success) throw new ToolError(`Invalid input for ${name}:\n${z.prettifyError(parsed.error)}`);
  return { tool, input: parsed.data };
}

interface Invocation {
  callId: string;
  timeLimitMs?: number | undefined;
  /** Stop, for work that may be abandoned. */
  stop?: AbortSignal;
}

/** Runs one of a tool's functions. It settles at the time limit or on Stop, whether or not the tool listens. */
export async function invoke<Result>(
  turn: Turn,
  { callId, timeLimitMs = DEFAULT_TIME_LIMIT_MS, stop }: Invocation,
  work: (context: ToolContext) => Promise<Result>,
): Promise<Result> {
  if (stop?.aborted) throw new Error(STOPPED);
  const controller = new AbortController();
  const abandoned = new Promise<never>((_, reject) =>
    controller.signal.addEventListener('abort', () => reject(controller.signal.reason)),
  );
  const onStop = (): void => controller.abort(new Error(STOPPED));
  const timer = setTimeout(
    () => controller.abort(new Error(`The tool timed out after ${timeLimitMs / 1000} seconds.`)),
    timeLimitMs,
  );
  stop?.addEventListener('abort', onStop);
  const message = lastOf(turn.journal.entries, 'user');
  let isOver = false;
  const context: ToolContext = {
    signal: controller.signal,
    tab: message?.tab,
    attachedTabs: message?.attachedTabs ?? [],
    progress(text, card) {
      if (isOver) return;
      turn.live.progress[callId] = { text, card };
      turn.liveChanged();
    },
  };
  try {
    return await Promise.race([abandoned, work(context)]);
  } finally {
    isOver = true;
    clearTimeout(timer);
    stop?.removeEventListener('abort', onStop);
    delete turn.live.progress[callId];
  }
}

function withinLimit(text: string): string {
  if (text.length <= HARD_LIMIT) return text;
  return `${clip(text, RESULT_LIMIT)}\n[Cut: ${text.length - RESULT_LIMIT} more characters. Ask for less to see the rest.]`;
}

export function resultOf(callId: string, output: ToolOutput): ResultEntry {
  const { card, grants } = output;
  const whole =
    'blocks' in output
      ? output.blocks
      : typeof output.result === 'string'
        ? output.result
        : JSON.stringify(output.result);
  const content = typeof whole === 'string' ? withinLimit(whole.trim() ? whole : '') : whole;
  return { kind: 'result', callId, content: content.length > 0 ? content : '(empty)', card, grants };
}

export function failureOf(callId: string, error: unknown): ResultEntry {
  const message = clip(messageOf(error), ERROR_LIMIT);
  return {
    kind: 'result',
    callId,
    content: message,
    error: message,
    grants: error instanceof ToolError ? error.grants : undefined,
  };
}
