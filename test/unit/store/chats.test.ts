import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { deleteDB } from 'idb';
import { marked } from 'marked';
import { beforeEach, expect, test } from 'vitest';
import { exportChats } from '../../../src/store/chat-export';
import { importChats } from '../../../src/store/chat-import';
import { chatIdsUnusedSince, listChats, searchChats } from '../../../src/store/chat-list';
import { chatAsMarkdown } from '../../../src/store/chat-markdown';
import { newVersionId, versionsOf } from '../../../src/store/chat-versions';
import { appendEntries, deleteChat, getChat, readEntries, renameChat, runningChatIds } from '../../../src/store/chats';
import { call, text, thinking } from '../../mocks/anthropic';
import { read, rig, userEntry, write } from '../agent/rig';

const answered = (question, answer) => [
  userEntry(question),
  { kind: 'assistant', content: [text(answer)], model: 'm', spend: { input: 10, output: 5, cost: 0.25 } },
  { kind: 'end' },
];

async function realChat() {
  const tools = [
    read('look', async () => ({ result: { Status: 'Shipped' } })),
    write('refund', async () => ({ result: 'done' })),
  ];
  const chat = rig({ tools });
  chat.api.script([thinking('Hm.'), call('look'), call('refund', { amount: '5' })], 'Refunded.');
  await chat.do('decide', (await chat.ask('Refund #1042')).callId, true);
  return chat;
}

beforeEach(() => deleteDB('tabclerk'));

test('a chat keeps its title, totals and state as it grows', async () => {
  await appendEntries('a', answered(`${'x'.repeat(78)}😀😀`, 'One'));
  await appendEntries('a', [userEntry('Two')]);
  expect(await getChat('a')).toMatchObject({
    title: `${'x'.repeat(78)}…`,
    length: 4,
    spend: { input: 10, output: 5, cost: 0.25 },
  });
  expect(await runningChatIds()).toEqual(['a']);
  await appendEntries('a', [{ kind: 'end' }]);
  expect(await runningChatIds()).toEqual([]);
});

test('entries are stored together or not at all', async () => {
  await appendEntries('a', answered('One', 'Two'));
  await expect(appendEntries('a', [userEntry('Fine'), { kind: 'notice', message: () => {} }])).rejects.toThrow();
  expect([(await getChat('a')).length, (await readEntries('a')).length]).toEqual([3, 3]);
});

test('search ignores case and accents; rename, retention and delete touch one chat', async () => {
  await appendEntries('a', answered('Who?', 'Zoë ordered a kettle'), { updatedAt: 1000 });
  await appendEntries('b', answered('Who?', 'Tom ordered mugs'));
  await renameChat('b', ' Crockery ');
  const found = async (query) => (await searchChats(query)).map(({ id }) => id);
  expect([await found('KETTLE zoe'), await found('crock'), await found('ordered'), await found('teapot')]).toEqual([
    ['a'],
    ['b'],
    ['b', 'a'],
    [],
  ]);
  expect(await chatIdsUnusedSince(2000)).toEqual(['a']);
  await deleteChat('a');
  expect([await found('ordered'), await readEntries('a')]).toEqual([['b'], []]);
});

test('an export comes back whole, once, and can be carried on', async () => {
  const chat = await realChat();
  await appendEntries('a', chat.entries);
  const [before, file] = [await getChat('a'), await exportChats(['a'])];
  expect(await importChats(file)).toBe(0);
  await deleteChat('a');
  expect(await importChats(`\ufeff${file}\r\n`)).toBe(1);
  expect([await getChat('a'), await readEntries('a')]).toEqual([before, chat.entries]);
  await chat.restart(await readEntries('a'));
  expect(await chat.ask('Thanks')).toEqual({ kind: 'end' });
  expect(chat.api.rejections).toEqual([]);
});

test('a chat that went on differently elsewhere arrives as a version, even at the same length', async () => {
  await appendEntries('a', answered('Who?', 'Zoë'));
  const file = await exportChats(['a']);
  expect(await importChats(file.replace('Zoë', 'Tom'))).toBe(1);
  expect([(await searchChats('Zoë')).length, (await searchChats('Tom')).length]).toEqual([1, 1]);
  expect(await importChats(file.replace('Zoë', 'Tom'))).toBe(0);
  expect((await listChats()).map(({ versionIds }) => versionIds.length)).toEqual([2]);
});

test('an older export adds nothing, and a newer one only what is new', async () => {
  await appendEntries('a', [userEntry('Who?')]);
  const midTurn = await exportChats(['a']);
  await appendEntries('a', answered('', 'Zoë').slice(1));
  const older = await exportChats(['a']);
  await appendEntries('a', answered('And?', 'Tom'));
  const [newer, entries] = [await exportChats(['a']), await readEntries('a')];
  expect([await importChats(midTurn), await importChats(older)]).toEqual([0, 0]);
  await deleteChat('a');
  expect([await importChats(older), await importChats(newer)]).toEqual([1, 1]);
  expect([(await versionsOf('a')).length, await readEntries('a')]).toEqual([1, entries]);
});

test('versions are listed, renamed, kept, exported and deleted as one chat', async () => {
  const [second, third] = [newVersionId('a'), newVersionId('a')];
  await appendEntries('a', answered('France?', 'Paris'), { createdAt: 1, updatedAt: 1 });
  await appendEntries('ab', answered('Spain?', 'Madrid'), { updatedAt: 2 });
  await appendEntries(second, answered('Italy?', 'Rome'), { createdAt: 3, updatedAt: 3 });
  await appendEntries(third, answered('Italy?', 'Rome'), { createdAt: 4, updatedAt: 4 });
  expect(await listChats()).toMatchObject([{ id: third, title: 'France?' }, { id: 'ab' }]);
  expect(await searchChats('Paris')).toMatchObject([{ id: 'a', versionIds: [third, second, 'a'] }]);
  expect(await chatIdsUnusedSince(2)).toEqual(['ab']);
  await renameChat(second, 'Capitals');
  const [before, file] = [await versionsOf(third), await exportChats([third, second, 'a'])];
  expect(before.map(({ title }) => title)).toEqual(['Capitals', 'Capitals', 'Capitals']);
  await deleteChat(second);
  expect([await listChats(), await readEntries('a')]).toMatchObject([[{ id: 'ab' }], []]);
  expect([await importChats(file), await versionsOf('a')]).toEqual([1, before]);
});

test('an imported chat that retention would delete counts as used now', async () => {
  await appendEntries('a', answered('Old', 'Yes'), { updatedAt: 1000 });
  const file = await exportChats(['a']);
  await deleteChat('a');
  await importChats(file, 2000);
  expect(await chatIdsUnusedSince(2000)).toEqual([]);
});

test('a file with any entries missing starts nothing, and still gives a chat that works', async () => {
  const chat = await realChat();
  const [setup, user, ...rest] = chat.entries;
  await fc.assert(
    fc.asyncProperty(fc.subarray(rest), async (kept) => {
      await deleteChat('a');
      const chats = [{ id: 'a', title: 'A', createdAt: 1, updatedAt: 1, entries: [setup, user, ...kept] }];
      await importChats(JSON.stringify({ format: 'tabclerk-chats', version: 1, chats }));
      expect(await runningChatIds()).toEqual([]);
      chat.writes.length = 0;
      await chat.restart(await readEntries('a'));
      expect(await chat.ask('Go on')).toEqual({ kind: 'end' });
      expect(chat.writes).toEqual([]);
    }),
    { seed: 3, numRuns: 150 },
  );
});

test.each([
  ['# A chat', 'not JSON'],
  ['{"format":"tabclerk-chats",}', /not JSON .*position 27/],
  ['{"format":"tabclerk-chats","version":"2"}', 'newer Tabclerk'],
  ['{"chats":[]}', 'not a Tabclerk chat export'],
  ['{"format":"tabclerk-chats","version":99}', 'newer Tabclerk'],
  [
    '{"format":"tabclerk-chats","version":1,"chats":[{"id":"a","title":"","createdAt":1,"updatedAt":1,"entries":[{"kind":"user"}]}]}',
    'damaged at chats.0.entries.0.text',
  ],
])('a bad file is named and adds nothing: %s', async (file, message) => {
  await expect(importChats(file)).rejects.toThrow(message);
  expect(await listChats()).toEqual([]);
});

test('an order’s page and a reading’s doubts outlast export and import, and are in the Markdown', async () => {
  const order = {
    title: '#1042',
    facts: [{ label: 'Total', value: '~~$100~~ $75' }],
    tables: [{ columns: [], rows: [['Kettle', '2']] }],
    text: '# Notes\nLeave at the door',
  };
  const card = { type: 'orders', orders: [order], summary: '1 order', doubts: ['Page 2 was not read.'] };
  const [user, ...rest] = answered('1042?', 'Shipped.');
  const lookup = { kind: 'assistant', content: [{ type: 'tool_use', id: '1', name: 'lookup', input: {} }] };
  await appendEntries('a', [user, lookup, { kind: 'result', callId: '1', content: '{}', card }, ...rest]);
  const file = await exportChats(['a']);
  await deleteChat('a');
  await importChats(file);
  expect((await readEntries('a'))[2].card).toEqual(card);
  const markdown = await chatAsMarkdown('a');
  expect(markdown).toContain('#1042\nTotal: ~~$100~~ $75\n\nKettle | 2\n\n# Notes\nLeave at the door');
  expect(markdown).toContain('Page 2 was not read.');
});

test('the Markdown export holds the chat, and loads nothing when viewed', async () => {
  const page = { kind: 'result', callId: '1', content: '```\n![](https://x.example/page)' };
  const [user, ...rest] = answered('Refund?', '**$19.99** ![](https://x.example/a) <img src=//x.example/b>');
  await appendEntries('a', [user, page, ...rest]);
  const html = marked.parse(await chatAsMarkdown('a'));
  expect(html).toMatch(/<h1>Refund\?<\/h1>.*<strong>\$19\.99<\/strong>/s);
  expect(html).not.toContain('<img');
});
