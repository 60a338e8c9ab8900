import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { JsonSchema } from '../agent/outside-schema';
import type { McpServer } from './settings/mcp';

export interface McpTool {
  /** The server's name for it. */
  name: string;
  /** The name that the model calls. */
  alias: string;
  description: string;
  schema: JsonSchema;
  /** A hash of the whole definition, as the server sent it. */
  fingerprint: string;
  enabled: boolean;
  /** `lapsed`: it was trusted until its definition changed. */
  trust: 'none' | 'trusted' | 'lapsed';
  /** Why it cannot be offered to the model. */
  problem?: string;
}

/** What was last heard from a server. It is apart from the settings because trust is never exported or imported. */
export interface McpListing {
  state: 'unchecked' | 'connected' | 'sign-in' | 'failed';
  message?: string;
  /** An origin whose grant would cure the failure. */
  grant?: string;
  checkedAt?: number;
  tools: McpTool[];
  /** Tools that were switched off, and that the server no longer lists. */
  hidden?: string[];
}

interface Schema extends DBSchema {
  listings: { key: [id: string, url: string]; value: McpListing };
}

const UNCHECKED: McpListing = { state: 'unchecked', tools: [] };

async function withDatabase<Result>(use: (db: IDBPDatabase<Schema>) => Promise<Result>): Promise<Result> {
  const db = await openDB<Schema>('tabclerk-mcp', 1, { upgrade: (empty) => empty.createObjectStore('listings') });
  return use(db).finally(() => db.close());
}

export function readListing({ id, url }: McpServer): Promise<McpListing> {
  return withDatabase(async (db) => (await db.get('listings', [id, url])) ?? UNCHECKED);
}

export function updateListing({ id, url }: McpServer, change: (old: McpListing) => McpListing): Promise<McpListing> {
  return withDatabase(async (db) => {
    const { store, done } = db.transaction('listings', 'readwrite');
    const listing = change((await store.get([id, url])) ?? UNCHECKED);
    await Promise.all([store.put(listing, [id, url]), done]);
    return listing;
  });
}

export function deleteListing({ id, url }: McpServer): Promise<void> {
  return withDatabase((db) => db.delete('listings', [id, url]));
}
