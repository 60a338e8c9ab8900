import { type Labelled, ToolError } from '../agent/tool';
import { messageOf } from '../shared/text';

export interface PageCall {
  signal: AbortSignal;
  progress(text: string): void;
  /** What the worker sends with every call to this script. */
  context?: unknown;
}

export type Handlers = Record<string, (input: never, call: PageCall) => unknown>;

export interface PageScript<Name extends string = string, Own extends Handlers = Handlers> {
  name: Name;
  handlers: Own;
}

export type PageReply = { value: unknown } | { error: string; advice?: string; labelled?: Labelled[] };

/** What the worker reaches, in the isolated world, through `executeScript`. Pages cannot message the worker. */
interface Exposed {
  /** Gives a `PageReply` as JSON text, because Chrome sorts the keys of an object that it carries. */
  call(id: string, handler: string, input: unknown, context?: unknown): Promise<string>;
  progressOf(id: string): string | undefined;
  abort(id: string): void;
}

declare global {
  var tabclerk: Record<string, Exposed> | undefined;
}

/** Makes an injected script's handlers callable. They take and return plain JSON. */
export function expose<const Name extends string, Own extends Handlers>(
  name: Name,
  handlers: Own,
): PageScript<Name, Own> {
  const running = new Map<string, { controller: AbortController; progress?: string }>();
  // An element with this id would pass for the global, but is never the window's own property.
  const scripts = (Object.hasOwn(globalThis, 'tabclerk') && globalThis.tabclerk) || {};
  globalThis.tabclerk = scripts;
  // Parallel calls may inject twice; the first copy holds the state.
  scripts[name] ??= {
    async call(id, handler, input, context) {
      const state: { controller: AbortController; progress?: string } = { controller: new AbortController() };
      running.set(id, state);
      const progress = (text: string): void => {
        state.progress = text;
      };
      try {
        const value = await handlers[handler]?.(input as never, { signal: state.controller.signal, progress, context });
        return JSON.stringify({ value: value ?? null } satisfies PageReply);
      } catch (error) {
        const { advice, labelled }: Partial<ToolError> = error instanceof ToolError ? error : {};
        // Chrome turns an uncaught exception into a bare null.
        return JSON.stringify({ error: messageOf(error), advice, labelled } satisfies PageReply);
      } finally {
        running.delete(id);
      }
    },
    progressOf: (id) => running.get(id)?.progress,
    abort: (id) => running.get(id)?.controller.abort(),
  };
  return { name, handlers };
}
