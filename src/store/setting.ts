import * as z from 'zod/mini';
import { database } from './database';

export interface Setting<Value> {
  key: string;
  schema: z.ZodMiniType<Value>;
  initial: Value;
  get(): Promise<Value>;
  /** Throws, and stores nothing, if the value does not fit the schema. */
  set(value: Value): Promise<void>;
  /** Calls back after a change made in any extension page or the worker. Returns the way to stop. */
  watch(changed: () => void): () => void;
}

const CHANNEL = 'settings';

/** One stored value. Each is declared in a file under settings/, and none may hold a secret. */
export function defineSetting<Value>(
  key: string,
  schema: z.ZodMiniType<Value>,
  initial: NoInfer<Value>,
): Setting<Value> {
  return {
    key,
    schema,
    initial,
    async get() {
      const stored = await (await database()).get('settings', key);
      return stored === undefined ? initial : z.parse(schema, stored);
    },
    async set(value) {
      await (await database()).put('settings', z.parse(schema, value), key);
      const channel = new BroadcastChannel(CHANNEL);
      channel.postMessage(key);
      channel.close();
    },
    watch(changed) {
      const channel = new BroadcastChannel(CHANNEL);
      channel.onmessage = ({ data }) => data === key && changed();
      return () => channel.close();
    },
  };
}
