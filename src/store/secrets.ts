import { database } from './database';

/** A key or token. Secrets never reach the model, a page, a log or an export. */
export interface Secret {
  get(): Promise<string | undefined>;
  /** An empty value removes it. */
  set(value: string): Promise<void>;
}

export function secret(name: string): Secret {
  return {
    get: async () => (await database()).get('secrets', name),
    async set(value) {
      const db = await database();
      await (value ? db.put('secrets', value, name) : db.delete('secrets', name));
    },
  };
}

export const anthropicKey = secret('anthropic');
