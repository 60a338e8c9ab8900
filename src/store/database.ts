import type { DBSchema } from 'idb';
import type { Write } from '../agent/environment';
import type { Entry, Spend } from '../agent/log';
import { defineDatabase } from './open';

/** One version of a chat. Edit and Regenerate make more: see chat-versions.ts. */
export interface Chat {
  id: string;
  title: string;
  createdAt: number;
  updatedAt: number;
  /** How many entries it has. */
  length: number;
  spend: Spend;
  /** Set from sending until the turn ends. */
  runningSince?: number;
}

/** One write that the user approved. It outlives its chat. */
export interface Action extends Write {
  at: number;
  /** Absent for a reply that the user inserted. */
  chatId?: string;
}

interface Schema extends DBSchema {
  settings: { key: string; value: unknown };
  secrets: { key: string; value: string };
  chats: { key: string; value: Chat; indexes: { updatedAt: number; runningSince: number } };
  entries: { key: [chatId: string, index: number]; value: Entry };
  /** What was said in each entry, apart from the entries so that a search need not load tool results. */
  words: { key: [chatId: string, index: number]; value: string };
  actions: { key: string; value: Action; indexes: { at: number } };
}

/** IndexedDB, because content scripts cannot open the extension's in either browser. */
export const database = defineDatabase<Schema>('tabclerk', (db) => {
  db.createObjectStore('settings');
  db.createObjectStore('secrets');
  const chats = db.createObjectStore('chats', { keyPath: 'id' });
  chats.createIndex('updatedAt', 'updatedAt');
  chats.createIndex('runningSince', 'runningSince');
  db.createObjectStore('entries');
  db.createObjectStore('words');
  db.createObjectStore('actions', { keyPath: 'id' }).createIndex('at', 'at');
});
