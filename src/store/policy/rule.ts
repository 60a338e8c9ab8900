import browser from 'webextension-polyfill';
import * as z from 'zod/mini';

/** One value of the company's policy, as public/policy-schema.json declares it. */
export interface Rule<Value> {
  name: string;
  /** Undefined where the policy leaves it open. */
  get(): Promise<Value | undefined>;
  /** What is wrong with the policy's value, and what follows from that. */
  fault(): Promise<string | undefined>;
}

interface Definition<Value> {
  schema: z.ZodMiniType<Value>;
  /** Completes "It must be…". */
  expected: string;
  /** A sentence on what exactly is wrong, where `expected` cannot say. */
  cause?(issue: z.core.$ZodIssue): string;
  /** Stands in for a malformed value. It may throw the fault. */
  fallback(fault: string): NoInfer<Value> | undefined;
  /** Completes "Until it is fixed, …". */
  meanwhile: string;
}

let cached: Promise<Record<string, unknown>> | undefined;

function forget(_changes: unknown, area: string): void {
  if (area === 'managed') cached = undefined;
}

/** The browser's first answer can be slow, so nothing that shows or starts waits for it. */
export function loadPolicy(): Promise<Record<string, unknown>> {
  browser.storage.onChanged.addListener(forget);
  cached ??= browser.storage.managed.get().catch((error: unknown) => {
    // Firefox, whose manifest names no schema, rejects when there is no policy.
    if (!('storage' in browser.runtime.getManifest())) return {};
    cached = undefined;
    throw error;
  });
  return cached;
}

/** Returns the way to stop. */
export function watchPolicy(changed: () => void): () => void {
  const listener = (changes: unknown, area: string): void => {
    forget(changes, area);
    if (area === 'managed') changed();
  };
  browser.storage.onChanged.addListener(listener);
  return () => browser.storage.onChanged.removeListener(listener);
}

/** Who set the policy, for the middle of a sentence. */
export async function organisation(): Promise<string> {
  const { organisation: name } = await loadPolicy();
  return (typeof name === 'string' && name.trim()) || 'your organisation';
}

export function defineRule<Value>(name: string, definition: Definition<Value>): Rule<Value> {
  const { schema, expected, cause, fallback, meanwhile } = definition;
  async function read(): Promise<{ value?: Value; fault?: string }> {
    const { [name]: given, required } = await loadPolicy();
    // Chrome withholds a value of the wrong JSON type. Only `required` tells that from a value that was never set.
    if (given === undefined && ![required].flat().includes(name)) return {};
    const { success, data, error } = z.safeParse(schema, given);
    if (success) return { value: data };
    const [issue] = error.issues;
    const [at] = issue?.path ?? [];
    const why = cause && issue && given !== undefined ? ` ${cause(issue)}` : '';
    const part = typeof at === 'number' ? `entry ${at + 1}` : String(at);
    const state =
      given === undefined ? 'is missing or of the wrong type' : `is malformed${at === undefined ? '' : ` at ${part}`}`;
    return {
      fault: `"${name}" in the policy of ${await organisation()} ${state}. It must be ${expected}.${why} Until it is fixed, ${meanwhile}.`,
    };
  }
  return {
    name,
    async get() {
      const { value, fault } = await read();
      return fault ? fallback(fault) : value;
    },
    fault: async () => (await read()).fault,
  };
}
