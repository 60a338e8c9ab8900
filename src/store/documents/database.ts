import type { DBSchema, IDBPDatabase } from 'idb';
import { defineDatabase } from '../open';

/** Text under one heading, on one page or in one row. Each line is a paragraph, a list item or a table row. */
export interface Passage {
  heading?: string;
  page?: number;
  text: string;
}

export interface StoredDocument {
  id: string;
  name: string;
  /** Where a saved page came from. */
  url?: string;
  /** A hash of the whole address, where `url` has lost a token or a long id. */
  addressHash?: string;
  addedAt: number;
  /** Its passages are numbered from `first`, with no gaps. */
  first: number;
  passages: number;
  words: number;
}

export interface Totals {
  nextPassage: number;
  passages: number;
  words: number;
}

export const NO_TOTALS: Totals = { nextPassage: 0, passages: 0, words: 0 };

/** For each word, three numbers a passage: the passage, how often the word is in it, and its length in words. */
export type Shard = Map<string, Uint32Array>;
export const POSTING_SIZE = 3;

interface Schema extends DBSchema {
  documents: { key: string; value: StoredDocument };
  passages: { key: number; value: Passage & { documentId: string } };
  /** The index, split by how words begin, so that a worker that has just started reads only what a query needs. */
  shards: { key: string; value: Shard };
  totals: { key: 'all'; value: Totals };
}

export type Library = IDBPDatabase<Schema>;

export const library = defineDatabase<Schema>('tabclerk-documents', (db) => {
  db.createObjectStore('documents', { keyPath: 'id' });
  for (const name of ['passages', 'shards', 'totals'] as const) db.createObjectStore(name);
});
