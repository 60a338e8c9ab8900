import { type IDBPDatabase, openDB } from 'idb';
import type { Attachment } from '../../../background/protocol';

/** Open only while in use, so that it never holds up "delete everything". */
async function withFiles<Result>(work: (db: IDBPDatabase) => Promise<Result>): Promise<Result> {
  const db = await openDB('tabclerk-draft', 1, { upgrade: (made) => void made.createObjectStore('files') });
  return work(db).finally(() => db.close());
}

export async function keepFile(id: string, file: Attachment): Promise<void> {
  await withFiles((db) => db.put('files', file, id));
}

export async function readFile({ id, name }: { id: string; name: string }): Promise<Attachment> {
  const file: Attachment | undefined = await withFiles((db) => db.get('files', id));
  if (!file) throw new Error(`${name} is no longer stored. Attach it again.`);
  return file;
}

export function dropFile({ id }: { id: string }): Promise<void> {
  return withFiles((db) => db.delete('files', id));
}
