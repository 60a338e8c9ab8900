import * as z from 'zod/mini';
import { isSameJson } from '../shared/json';
import { watchStores } from './changes';
import { database } from './database';
import { organisation, watchPolicy } from './policy/rule';

export interface Setting<Value> {
  key: string;
  schema: z.ZodMiniType<Value>;
  initial: Value;
  /** The value in force: the policy's, or else the user's. */
  get(): Promise<Value>;
  /** The user's value, which a policy hides but never changes. */
  own(): Promise<Value>;
  /** The organisation whose policy fixes the value, if one does. */
  lockedBy(): Promise<string | undefined>;
  /** Throws if the value does not fit the schema, or differs from the policy's. */
  check(value: Value): Promise<Value>;
  /** Stores nothing unless `check` passes. */
  set(value: Value): Promise<void>;
  /** Calls back when any extension page, the worker or the policy may have changed it. Returns the way to stop. */
  watch(changed: () => void): () => void;
}

/** Stores all of the values or none. */
export async function setTogether(values: [Setting<unknown>, unknown][]): Promise<void> {
  const checked = await Promise.all(values.map(([setting, value]) => setting.check(value)));
  const { store, done } = (await database()).transaction('settings', 'readwrite');
  await Promise.all([...values.map(([{ key }], index) => store.put(checked[index], key)), done]);
}

/**
 * One stored value. Each is declared in a file under settings/, and none may hold a secret.
 * `fixed` gives the value that the company's policy locks it to, if any.
 */
export function defineSetting<Value>(
  key: string,
  schema: z.ZodMiniType<Value>,
  initial: NoInfer<Value>,
  fixed?: () => Promise<NoInfer<Value> | undefined>,
): Setting<Value> {
  const setting: Setting<Value> = {
    key,
    schema,
    initial,
    async get() {
      const value = await fixed?.();
      return value === undefined ? setting.own() : value;
    },
    async own() {
      const stored = await (await database()).get('settings', key);
      return stored === undefined ? initial : z.parse(schema, stored);
    },
    async lockedBy() {
      // A policy that is too malformed to give a value still locks the setting.
      return (await fixed?.().catch(() => null)) === undefined ? undefined : organisation();
    },
    async check(value) {
      const only = await fixed?.();
      if (only === undefined || isSameJson(only, value)) return z.parse(schema, value);
      throw new Error(`This setting is locked by ${await organisation()}.`);
    },
    set: (value) => setTogether([[setting, value]]),
    watch(changed) {
      const stopWatching = watchStores(['settings'], changed);
      const stop = fixed && watchPolicy(changed);
      return () => {
        stopWatching();
        stop?.();
      };
    },
  };
  return setting;
}
