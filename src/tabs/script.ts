import browser from 'webextension-polyfill';
import * as z from 'zod/mini';
import { type ToolContext, ToolError } from '../agent/tool';
import type { PageReply, PageScript } from '../page/expose';
import type { BoundTab } from '../shared/card';
import { isBlocked } from '../store/policy/sites';
import { bindTab, CANNOT_READ, requireTab } from './access';

const PROGRESS_INTERVAL_MS = 250;

export interface Target extends Partial<Pick<ToolContext, 'signal' | 'progress'>> {
  tab: BoundTab | undefined;
  /** Default: every frame that may be read. */
  frameId?: number;
  /** Plain JSON that the handler gets beside its input. */
  context?: unknown;
  /** Runs first, in the page's own world. */
  prelude?(): void;
}

interface FrameResult<Value> {
  frameId: number;
  value: Value;
}

type Input<Script extends PageScript, Name extends keyof Script['handlers']> = Parameters<Script['handlers'][Name]>[0];
type Output<Script extends PageScript, Name extends keyof Script['handlers']> = Awaited<
  ReturnType<Script['handlers'][Name]>
>;

/** Runs a handler in the target's frames, top frame first, and checks each answer against `schema`. */
type CallPage<Script extends PageScript> = <Name extends keyof Script['handlers'] & string>(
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

interface Frame {
  tabId: number;
  frameId: number;
  origin: string;
  isLoaded: boolean;
}

async function reachFrames(tab: BoundTab, script: string, only: number | undefined): Promise<Frame[]> {
  const probes = await execute(
    { tabId: tab.id, ...(only === undefined ? { allFrames: true } : { frameIds: [...new Set([0, only])] }) },
    (name) => ({
      origin: location.origin,
      // A blank frame has its maker's origin, and a frame inside a blocked one shows that site's content.
      sites: [location.origin, self.origin, ...(location.ancestorOrigins ?? [])],
      isLoaded: Object.hasOwn(globalThis, 'tabclerk') && Boolean(globalThis.tabclerk?.[name]),
    }),
    script,
  ).catch(() => []);
  const frames = probes.flatMap(({ frameId, value }) => (value ? { tabId: tab.id, frameId, ...value } : []));
  const blocked = await Promise.all(frames.map(({ sites }) => isBlocked(...sites)));
  const wanted = frames.filter(({ frameId }, index) => !blocked[index] && (only === undefined || frameId === only));
  if (only && wanted.length === 0)
    throw new ToolError('That frame is no longer on the page.').advise('Read the page again.');
  if (frames.find(({ frameId }) => frameId === 0)?.origin !== tab.origin) throw new ToolError(CANNOT_READ);
  return wanted.sort((a, b) => a.frameId - b.frameId);
}

interface Request {
  script: string;
  id: string;
  handler: string;
}

/** Undefined if the frame went away, or now holds another document. */
async function ask(
  frame: Frame,
  file: string,
  request: Request,
  json: string,
  { signal, progress, prelude }: Target,
): Promise<PageReply | undefined> {
  const target = { tabId: frame.tabId, frameIds: [frame.frameId] };
  const abort = (): void => {
    execute(target, ({ script, id }) => globalThis.tabclerk?.[script]?.abort(id), request).catch(() => {});
  };
  const report = async (): Promise<void> => {
    const [state] = await execute(
      target,
      ({ script, id }) => globalThis.tabclerk?.[script]?.progressOf(id),
      request,
    ).catch(() => []);
    if (typeof state?.value === 'string' && isRunning) progress?.(state.value);
  };
  let isRunning = true;
  const poll = progress && setInterval(report, PROGRESS_INTERVAL_MS);
  signal?.addEventListener('abort', abort);
  try {
    if (!frame.isLoaded) await browser.scripting.executeScript({ target, files: [file], injectImmediately: true });
    if (prelude)
      await browser.scripting.executeScript({ target, func: prelude, world: 'MAIN', injectImmediately: true });
    signal?.throwIfAborted();
    const [reply] = await execute(
      target,
      ({ script, id, handler }, input, origin) =>
        location.origin === origin
          ? globalThis.tabclerk?.[script]?.call(id, handler, ...(JSON.parse(input) as [unknown, unknown]))
          : undefined,
      request,
      json,
      frame.origin,
    );
    return reply?.value ? JSON.parse(reply.value) : undefined;
  } catch {
    signal?.throwIfAborted();
    return undefined;
  } finally {
    isRunning = false;
    clearInterval(poll);
    signal?.removeEventListener('abort', abort);
  }
}

/** The page was replaced while a handler ran, so the handler may or may not have done its work. */
export class PageGoneError extends Error {}

/** The worker's end of an injected script: `file` comes from a `?iife` import, and `Script` from a type import. */
export function pageScript<Script extends PageScript>(script: Script['name'], file: string): CallPage<Script> {
  return async (target, handler, input, schema) => {
    const tab = await requireTab(target.tab);
    const frames = await reachFrames(tab, script, target.frameId);
    const request = { script, id: crypto.randomUUID(), handler };
    const json = JSON.stringify([input, target.context]);
    // Each frame is asked by itself, so that an advert that reloads does not fail the whole page.
    const replies = await Promise.all(frames.map((frame) => ask(frame, file, request, json, target)));
    const hasLeft = (await bindTab(tab.id)).origin !== tab.origin;
    if (hasLeft || !replies[0]) throw new PageGoneError('The page reloaded or moved on before it answered.');
    return frames.flatMap(({ frameId }, index) => {
      const reply = replies[index];
      if (!reply) return [];
      if ('error' in reply)
        throw new ToolError(String(reply.error), [], undefined, reply.labelled).advise(reply.advice);
      const checked = z.safeParse(schema, reply.value);
      if (!checked.success) throw new Error('The page gave an answer that Tabclerk does not understand.');
      return { frameId, value: checked.data };
    });
  };
}
