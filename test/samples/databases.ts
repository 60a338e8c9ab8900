// Both functions run in the extension's origin, and use nothing of its code.

/** Every IndexedDB database, as JSON. */
export async function dumpDatabases() {
  const result = (request) => new Promise((done) => request.addEventListener('success', () => done(request.result)));
  const databases = [];
  for (const { name, version } of await indexedDB.databases()) {
    const db = await result(indexedDB.open(name));
    const stores = [];
    for (const storeName of db.objectStoreNames) {
      const store = db.transaction(storeName).objectStore(storeName);
      const indexes = [...store.indexNames].map((index) => [index, store.index(index).keyPath]);
      const [keys, values] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
      stores.push({
        name: storeName,
        keyPath: store.keyPath,
        indexes,
        records: keys.map((key, at) => [key, values[at]]),
      });
    }
    db.close();
    databases.push({ name, version, stores });
  }
  return JSON.stringify(databases, (_, value) => {
    if (value instanceof Map) return { $map: [...value] };
    return value instanceof Uint32Array ? { $uint32: [...value] } : value;
  });
}

/** Puts a dump in place of what is stored, at the versions it was taken from. */
export async function restoreDatabases(json: string) {
  const result = (request) => new Promise((done) => request.addEventListener('success', () => done(request.result)));
  const revive = (_, value) =>
    value?.$map ? new Map(value.$map) : value?.$uint32 ? new Uint32Array(value.$uint32) : value;
  for (const { name, version, stores } of JSON.parse(json, revive)) {
    await result(indexedDB.deleteDatabase(name));
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = () => {
      for (const { name, keyPath, indexes, records } of stores) {
        const store = opening.result.createObjectStore(name, { keyPath });
        for (const [index, path] of indexes) store.createIndex(index, path);
        for (const [key, value] of records) store.put(value, keyPath ? undefined : key);
      }
    };
    (await result(opening)).close();
  }
}
