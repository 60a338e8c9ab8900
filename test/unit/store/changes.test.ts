import 'fake-indexeddb/auto';
import { expect, onTestFinished, test } from 'vitest';
import { watchStores } from '../../../src/store/changes';
import { appendEntries, getChat } from '../../../src/store/chats';
import { deleteDatabases } from '../../../src/store/open';
import { anthropicKey } from '../../../src/store/secrets';

test('a write reaches the watchers of its store, a read none, and deleting everything all', async () => {
  const heard = { chats: 0, secrets: 0, actions: 0 };
  for (const store of Object.keys(heard)) onTestFinished(watchStores([store], () => heard[store]++));
  await getChat('a');
  await appendEntries('a', [{ kind: 'end' }]);
  await anthropicKey.set('key');
  await expect.poll(() => heard).toEqual({ chats: 1, secrets: 1, actions: 0 });
  await deleteDatabases();
  await expect.poll(() => heard).toEqual({ chats: 2, secrets: 2, actions: 1 });
});
