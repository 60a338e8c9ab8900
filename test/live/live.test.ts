import 'fake-indexeddb/auto';
import { expect, test, vi } from 'vitest';
import { checkServices } from './checks';

vi.mock('webextension-polyfill', () => ({
  default: {
    storage: { managed: { get: async () => ({}) }, onChanged: { addListener() {} } },
    permissions: { contains: async () => true },
  },
}));

test('the outside services answer as Tabclerk expects', async () => {
  const reports = await checkServices(process.env);
  for (const { service, state, detail } of reports) console.log(`${state.padEnd(12)}${service}: ${detail}`);
  expect(reports.filter(({ state }) => state === 'failed')).toEqual([]);
});
