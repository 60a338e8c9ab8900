// @vitest-environment jsdom
import 'fake-indexeddb/auto';
import { expect, test, vi } from 'vitest';
import { publicUrl } from '../../../src/page/sensitive';
import { addDocuments, listDocuments } from '../../../src/store/documents/library';
import { searchDocuments } from '../../../src/store/documents/search';
import { savePage } from '../../../src/ui/chat/composer/save-page';

const { tab, page, commands } = vi.hoisted(() => ({
  tab: { url: '' },
  page: { title: 'Returns', url: 'https://shop.test/returns', text: 'Within 30 days.', notes: [] },
  commands: {},
}));
vi.mock('webextension-polyfill', () => ({ default: { tabs: { get: async () => tab } } }));
vi.mock('../../../src/tabs/access', () => ({ bindTab: async (id) => ({ id }) }));
vi.mock('../../../src/tabs/page-text', () => ({ pageAsText: async () => page }));
vi.mock('../../../src/background/protocol', () => ({ commandGroup: (_, own) => Object.assign(commands, own) }));
vi.mock('../../../src/ui/worker', () => ({ remote: () => commands }));
await import('../../../src/background/commands/documents');

// jsdom's dialog lacks these.
Object.assign(HTMLDialogElement.prototype, {
  showModal() {},
  close(returnValue) {
    Object.assign(this, { returnValue }).dispatchEvent(new Event('close'));
  },
});

async function saveAgain(answer) {
  const saving = savePage(1);
  await vi.waitUntil(() => document.querySelector('dialog'), 10_000);
  [...document.querySelectorAll('button')].find(({ textContent }) => textContent === answer).click();
  await vi.waitUntil(() => !document.querySelector('dialog'), 10_000);
  return saving;
}

test('a page that is saved again replaces its earlier copy only if the user agrees', async () => {
  expect(await savePage(1)).toBe('Saved "Returns" to your documents.');
  const earlier = await listDocuments();
  page.text = 'Within 14 days.';
  expect(await saveAgain('Cancel')).toBeUndefined();
  expect(await listDocuments()).toEqual(earlier);
  expect(await saveAgain('Replace')).toContain('in place of the earlier copy');
  expect((await searchDocuments('days')).map(({ text }) => text)).toEqual(['Within 14 days.']);
});

test('pages with one title stay apart, though their addresses differ only in an id that is not stored', async () => {
  const ids = ['1BxiMVs0XRA5nFMdKvBdBZjgmUUqptlbs74', '1qpyC0XzvTcKT6EISywvqESX3A0MwQoFDE8'];
  const visit = (id) => {
    tab.url = `https://wiki.test/d/${id}`;
    Object.assign(page, { title: 'Wiki', url: publicUrl(tab.url), text: `Lamps, part ${ids.indexOf(id)}.` });
  };
  await addDocuments([{ name: 'Wiki', url: 'https://wiki.test/d/…', passages: [{ text: 'Lamps, saved long ago.' }] }]);
  for (const id of ids) {
    visit(id);
    expect(await savePage(1)).toBe('Saved "Wiki" to your documents.');
  }
  expect(await saveAgain('Replace')).toContain('in place of the earlier copy');
  expect((await searchDocuments('lamps')).map(({ text }) => text).sort()).toEqual([
    'Lamps, part 0.',
    'Lamps, part 1.',
    'Lamps, saved long ago.',
  ]);
  expect(JSON.stringify(await listDocuments())).not.toMatch(new RegExp(ids.join('|')));
});
