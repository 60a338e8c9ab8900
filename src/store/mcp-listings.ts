import type { DBSchema } from 'idb';
import type { JsonSchema } from '../shared/outside-schema';
import { defineDatabase } from './open';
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

const listings = defineDatabase<Schema>('tabclerk-mcp', (db) => db.createObjectStore('listings'));

export async function readListing({ id, url }: McpServer): Promise<McpListing> {
  return (await (await listings()).get('listings', [id, url])) ?? UNCHECKED;
}

export async function updateListing(
  { id, url }: McpServer,
  change: (old: McpListing) => McpListing,
): Promise<McpListing> {
  const { store, done } = (await listings()).transaction('listings', 'readwrite');
  const listing = change((await store.get([id, url])) ?? UNCHECKED);
  await Promise.all([store.put(listing, [id, url]), done]);
  return listing;
}

export async function deleteListing({ id, url }: McpServer): Promise<void> {
  await (await listings()).delete('listings', [id, url]);
}
