import { afterAll, expect, test } from 'vitest';
import { ask, send, turnEnd, until } from '../../harness';
import { call, resultsIn } from '../../mocks/anthropic';
import { asked, chatFile, END, seedChats, startChat } from './support';

const { app, api, tab, newChat } = await startChat({ headful: true });
afterAll(() => app.close());

test('files are chosen in a real dialog, by way of the side panel', async () => {
  for (const [screen, button, file, outcome] of [
    [undefined, 'Attach files', await app.file('notes.txt', 'Notes'), 'notes.txt'],
    [
      'History',
      'Import chats',
      await app.file('old.json', chatFile([{ id: 'a', entries: [asked('A'), END] }])),
      'Imported 1 chat.',
    ],
  ]) {
    const popup = await newChat();
    if (screen) await popup.click('button', screen);
    const panel = await app.viewOpenedBy(() => popup.click('button', button));
    await panel.find('dialog', button);
    await panel.screenshot('chat-choose-files');
    await app.display.chooseFile(file, () => panel.click('button', 'Choose files'));
    await panel.waitForText(outcome);
    await panel.close();
  }
});

test('a tab whose site is denied does not stay attached', async () => {
  // Its toolbar button shows Tabclerk the tab, but gives no lasting access.
  await app.openPopup(await app.openTab(app.serveHtml('depot.test', '<title>Depot</title>')));
  const popup = await newChat();
  await popup.click('button', /^Tab: /);
  await popup.click('button', 'Attach other tabs');
  await app.answerPrompt('deny', () => popup.click('button', 'Attach Depot'));
  const reopened = await app.openPopup(tab);
  await reopened.waitForText('"Depot" is no longer attached: access to its site was not allowed.');
  expect(await reopened.has('button', 'Remove Depot')).toBe(false);
  await reopened.close();
});

test('the side panel gets access to a new tab through the real prompts', async () => {
  const popup = await newChat();
  const panel = await app.viewOpenedBy(() => popup.click('button', 'Open in side panel'));
  await app.openTab(app.serveHtml('stranger.test', '<title>Stranger</title><p>The secret word is quince.</p>'));
  await app.answerPrompt('allow', () => panel.click('button', 'Allow tab addresses'));
  await panel.find('button', 'Tab: Stranger stranger.test');
  await panel.screenshot('chat-panel-grant');
  await app.answerPrompt('allow', () => panel.click('button', 'Allow on stranger.test'));
  await expect.poll(() => panel.has('button', /^Allow/)).toBe(false);

  api.script([call('read_page')]);
  await ask(panel, 'What is the word?');
  expect(JSON.stringify(resultsIn(api.requests.at(-1)))).toContain('quince');
});

test('after a restart, a lost tab asks for no grant, and an earlier "Allow" goes on in the present tab', async () => {
  const desk = app.serveHtml('desk.test', '<p>The secret word is medlar.</p><textarea aria-label="Reply"></textarea>');
  let popup = await app.openPopup(await app.openTab(desk));
  await popup.click('button', 'New chat');
  api.script([call('insert_reply', { text: 'Hello' })]);
  await send(popup, 'Reply');
  await popup.find('button', 'Approve');
  await app.restart();
  const reopened = await app.openTab(desk);
  popup = await app.openPopup(reopened);
  await popup.click('button', 'Approve');
  expect(await turnEnd(popup)).toContain('the browser has restarted');
  expect(await popup.has('button', /^Allow/)).toBe(false);
  await popup.close();

  const entries = [
    asked('What is the word?', { tab: { id: 1, origin: desk } }),
    { kind: 'assistant', content: [{ type: 'tool_use', id: 'toolu_lost', name: 'read_page', input: {} }] },
    { kind: 'result', callId: 'toolu_lost', content: 'No access.', error: 'No access.', grants: [desk] },
    END,
  ];
  await seedChats(app, [{ id: 'lost', entries }]);
  api.reset();
  api.script([call('read_page')]);
  popup = await app.openPopup(reopened);
  await app.answerPrompt('allow', () => popup.click('button', 'Allow on desk.test'));
  await until('the page to be read', () => api.requests.length > 1);
  expect(JSON.stringify(resultsIn(api.requests.at(-1)))).toContain('medlar');
});
