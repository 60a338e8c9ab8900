import { afterAll, expect, test } from 'vitest';
import { ask } from '../../harness';
import { call, resultsIn } from '../../mocks/anthropic';
import { startChat } from './support';

const { app, api, newChat } = await startChat({ headful: true });
afterAll(() => app.close());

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
