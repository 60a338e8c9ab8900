import browser from 'webextension-polyfill';
import * as z from 'zod/mini';
import type { BoundTab } from '../agent/card';
import { type ToolContext, ToolError } from '../agent/tool';
import type { PageReply, PageScript } from '../page/expose';
import { CANNOT_READ, requireTab } from './access';

const PROGRESS_INTERVAL_MS = 250;

export interface Target extends Partial<Pick<ToolContext, 'signal' | 'progress'>> {
  tab: BoundTab | undefined;
  /** Default: every frame that may be read. */
  frameId?: number;
}

export interface FrameResult<Value> {
  frameId: number;
  value: Value;
}

type Input<Script extends PageScript, Name extends keyof Script['handlers']> = Parameters<Script['handlers'][Name]>[0];
type Output<Script extends PageScript, Name extends keyof Script['handlers']> = Awaited<
  ReturnType<Script['handlers'][Name]>
>;

/** Runs a handler in the target's frames, top frame first, and checks each answer against `schema`. */
export type CallPage<Script extends PageScript> = <Name extends keyof Script['handlers'] & string>(
  target: Target,
  handler: Name,
  input: Input<Script, Name>,
  schema: z.ZodMiniType<Output<Script, Name>>,
) => Promise<FrameResult<Output<Script, Name>>[]>;

async function execute<Args extends unknown[], Result>(
  target: browser.Scripting.InjectionTarget,
  func: (...args: Args) => Result,
  ...args: Args
): Promise<FrameResult<Awaited<Result>>[]> {
  const results = await browser.scripting.executeScript({ target, func, args, injectImmediately: true } as never);
  return results.map(({ frameId, result }) => ({ frameId, value: result as Awaited<Result> }));
}

/** The worker's end of an injected script: `file` comes from a `?iife` import, and `Script` from a type import. */
export function pageScript<Script extends PageScript>(name: Script['name'], file: string): CallPage<Script> {
  return async ({ tab: bound, frameId, signal, progress }, handler, input, schema) => {
    const tab = await requireTab(bound);
    const probe = await execute(
      { tabId: tab.id, ...(frameId === undefined ? { allFrames: true } : { frameIds: [...new Set([0, frameId])] }) },
      (script) => ({ origin: location.origin, isLoaded: Boolean(globalThis.tabclerk?.[script]) }),
      name,
    ).catch(() => []);
    if (probe.find((frame) => frame.frameId === 0)?.value?.origin !== tab.origin) throw new ToolError(CANNOT_READ);

    const frames = probe.filter((frame) => frame.value && (frameId === undefined || frame.frameId === frameId));
    const bare = frames.filter(({ value }) => !value.isLoaded).map((frame) => frame.frameId);
    if (bare.length > 0) {
      await browser.scripting.executeScript({
        target: { tabId: tab.id, frameIds: bare },
        files: [file],
        injectImmediately: true,
      });
    }

    signal?.throwIfAborted();
    const id = crypto.randomUUID();
    const target = { tabId: tab.id, frameIds: frames.map((frame) => frame.frameId) };
    const abort = (): void => {
      execute(target, (script, call) => globalThis.tabclerk?.[script]?.abort(call), name, id).catch(() => {});
    };
    const poll = setInterval(async () => {
      const states = await execute(
        target,
        (script, call) => globalThis.tabclerk?.[script]?.progressOf(call),
        name,
        id,
      ).catch(() => []);
      const text = states.find(({ value }) => typeof value === 'string')?.value;
      if (text) progress?.(text);
    }, PROGRESS_INTERVAL_MS);
    signal?.addEventListener('abort', abort);
    try {
      const replies = await execute(
        target,
        (script, call, method, json): Promise<PageReply> | undefined =>
          globalThis.tabclerk?.[script]?.call(call, method, JSON.parse(json)),
        name,
        id,
        handler,
        JSON.stringify(input ?? null),
      );
      await requireTab(tab);
      return replies
        .sort((a, b) => a.frameId - b.frameId)
        .map(({ frameId, value: reply }) => {
          if (!reply) throw new Error('The page reloaded before it answered.');
          if ('error' in reply) throw new ToolError(String(reply.error));
          return { frameId, value: z.parse(schema, reply.value) };
        });
    } finally {
      clearInterval(poll);
      signal?.removeEventListener('abort', abort);
    }
  };
}
