import * as z from 'zod/mini';
import english from 'zod/v4/locales/en.js';
import type { Turn } from './environment';
import { type Call, lastOf, since } from './log';
import { type Tool, type ToolContext, ToolError } from './tool';

// zod/mini has no messages of its own, and the model needs to know what was wrong with an input.
z.config(english());

const DEFAULT_TIME_LIMIT_MS = 30_000;

export const STOPPED = 'This call was stopped.';

/** The call's tool and its validated input. */
export function resolveCall({ name, input }: Call, tools: readonly Tool[]): { tool: Tool; input: unknown } {
  const tool = tools.find((each) => each.name === name);
  if (!tool) throw new ToolError(`Unknown tool "${name}": it does not exist, or it is switched off.`);
  const parsed = z.safeParse(tool.input, input);
  if (!parsed.success) throw new ToolError(`Invalid input for ${name}.`).advise(z.prettifyError(parsed.error));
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
    chatId: turn.environment.chatId,
    tab: message?.tab,
    attachedTabs: message?.attachedTabs ?? [],
    hasActed: since(turn.journal.entries, 'user').some((entry) => entry.kind === 'started' && entry.callId !== callId),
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
