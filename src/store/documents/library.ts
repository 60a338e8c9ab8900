import { type Library, library, NO_TOTALS, type Passage, type StoredDocument, type Totals } from './database';
import { dropPostings, NewPostings } from './postings';

type Source = Pick<StoredDocument, 'name' | 'url' | 'addressHash'>;

export interface NewDocument extends Source {
  passages: Passage[];
}

/** About 50,000 pages. */
export const PASSAGE_LIMIT = 200_000;

const STORES = ['documents', 'passages', 'shards', 'totals'] as const;
const begin = (db: Library) => db.transaction(STORES, 'readwrite');
type Change = ReturnType<typeof begin>;

/** All of `work` is stored, or none of it. */
async function change<Result>(work: (change: Change, totals: Totals) => Promise<Result>): Promise<Result> {
  const transaction = begin(await library());
  const apply = async (): Promise<Result> => {
    const totals = { ...NO_TOTALS, ...(await transaction.objectStore('totals').get('all')) };
    const result = await work(transaction, totals);
    await transaction.objectStore('totals').put(totals, 'all');
    return result;
  };
  try {
    return (await Promise.all([apply(), transaction.done]))[0];
  } catch (error) {
    if (transaction.error?.name === 'QuotaExceededError') throw new Error('The disk is full, so nothing was changed.');
    if (!transaction.error) transaction.abort();
    throw error;
  }
}

async function erase(transaction: Change, totals: Totals, documents: StoredDocument[]): Promise<void> {
  if (documents.length === 0) return;
  const gone = new Set<number>();
  for (const { id, first, passages, words } of documents) {
    for (let passage = first; passage < first + passages; passage++) gone.add(passage);
    totals.passages -= passages;
    totals.words -= words;
    await transaction.objectStore('documents').delete(id);
    await transaction.objectStore('passages').delete(IDBKeyRange.bound(first, first + passages - 1));
  }
  const store = transaction.objectStore('shards');
  const [keys, shards] = await Promise.all([store.getAllKeys(), store.getAll()]);
  await Promise.all(
    shards.map((shard, index) => {
      if (!dropPostings(shard, (passage) => gone.has(passage))) return undefined;
      return shard.size > 0 ? store.put(shard, keys[index]) : store.delete(keys[index] as string);
    }),
  );
}

const identityOf = ({ name, url, addressHash }: Source): string => addressHash ?? url ?? name;

/** Stores documents, each in place of an earlier file of its name or page of its address. Returns the names replaced. */
export function addDocuments(documents: NewDocument[]): Promise<string[]> {
  // Indexed before the transaction begins, since searches wait for it.
  const postings = new NewPostings();
  const indexed = documents.map((document) => ({ ...document, words: postings.add(document.name, document.passages) }));
  const identities = new Set(documents.map(identityOf));

  return change(async (transaction, totals) => {
    const stored = await transaction.objectStore('documents').getAll();
    const replaced = stored.filter((document) => identities.has(identityOf(document)));
    await erase(transaction, totals, replaced);
    totals.passages += documents.reduce((sum, { passages }) => sum + passages.length, 0);
    if (totals.passages > PASSAGE_LIMIT) {
      throw new Error(`Documents can hold ${PASSAGE_LIMIT.toLocaleString('en')} passages in all. Remove some first.`);
    }

    const shards = transaction.objectStore('shards');
    await Promise.all(
      [...postings.shards.keys()].map(async (key) =>
        shards.put(postings.mergeInto((await shards.get(key)) ?? new Map(), key, totals.nextPassage), key),
      ),
    );
    const writes = indexed.flatMap(({ passages, ...about }): Promise<unknown>[] => {
      const [id, first] = [crypto.randomUUID(), totals.nextPassage];
      totals.nextPassage += passages.length;
      totals.words += about.words;
      return [
        transaction
          .objectStore('documents')
          .put({ ...about, id, first, passages: passages.length, addedAt: Date.now() }),
        ...passages.map(async (passage, index) =>
          transaction.objectStore('passages').put({ ...passage, documentId: id }, first + index),
        ),
      ];
    });
    await Promise.all(writes);
    return replaced.map(({ name }) => name);
  });
}

/** Whether adding this would replace a stored document. */
export async function isStored(document: NewDocument): Promise<boolean> {
  return (await listDocuments()).some((stored) => identityOf(stored) === identityOf(document));
}

export function removeDocument(id: string): Promise<void> {
  return change(async (transaction, totals) => {
    const document = await transaction.objectStore('documents').get(id);
    if (document) await erase(transaction, totals, [document]);
  });
}

/** Newest first. */
export async function listDocuments(): Promise<StoredDocument[]> {
  return (await (await library()).getAll('documents')).sort((a, b) => b.first - a.first);
}

export async function hasDocuments(): Promise<boolean> {
  return Boolean((await (await library()).get('totals', 'all'))?.passages);
}

export async function getDocument(id: string): Promise<StoredDocument | undefined> {
  return (await library()).get('documents', id);
}

/** A document's passages from `start` up to, but not including, `end`, counted from zero. */
export async function readPassages(
  { first, passages }: StoredDocument,
  start: number,
  end: number,
): Promise<Passage[]> {
  return (await library()).getAll('passages', IDBKeyRange.bound(first + start, first + Math.min(end, passages) - 1));
}
