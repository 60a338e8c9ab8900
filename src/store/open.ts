import { type DBSchema, deleteDB, type IDBPDatabase, openDB, unwrap } from 'idb';
import { announceChange } from './changes';

/** IndexedDB has no change events. Every write passes through `transaction`, so none can forget to send one. */
function announcingWrites<Schema>(db: IDBPDatabase<Schema>): IDBPDatabase<Schema> {
  const native = unwrap(db as IDBPDatabase);
  const begin = native.transaction.bind(native);
  native.transaction = (...options) => {
    const tx = begin(...options);
    if (tx.mode === 'readwrite') tx.addEventListener('complete', () => announceChange([...tx.objectStoreNames]));
    return tx;
  };
  return db;
}

/** A database that opens on first use and stays open. `create` makes its stores. */
export function defineDatabase<Schema extends DBSchema>(
  name: string,
  create: (db: IDBPDatabase<Schema>) => void,
): () => Promise<IDBPDatabase<Schema>> {
  let opened: Promise<IDBPDatabase<Schema>> | undefined;
  return () => {
    opened ??= openDB<Schema>(name, 1, {
      upgrade: create,
      // Lets "delete everything", or a newer version, go ahead.
      blocking(_current, _next, event) {
        (event.target as IDBDatabase).close();
        opened = undefined;
      },
      terminated() {
        opened = undefined;
      },
    }).then(announcingWrites);
    return opened;
  };
}

export async function deleteDatabases(): Promise<void> {
  await Promise.all((await indexedDB.databases()).map(({ name }) => name && deleteDB(name)));
  announceChange();
}
