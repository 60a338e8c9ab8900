import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { type AppWithClaude, ask, launchWithClaude } from '../harness';
import { html, ordersFrom, tableOf } from '../mocks/admin';
import { restoreDatabases } from '../samples/databases';

// The samples are what a release stored and exported. Never edit one; a new format gets a new sample beside it.
const sample = (name) => readFileSync(new URL(`../samples/${name}.json`, import.meta.url), 'utf8');

let app: AppWithClaude;
beforeAll(async () => {
  app = await launchWithClaude();
});
afterAll(() => app.close());

async function command(group, command, input?) {
  const { value, error } = await app.inExtension((message) => chrome.runtime.sendMessage(message), {
    group,
    command,
    input,
  });
  expect(error).toBeUndefined();
  return value;
}

async function openSampleChat() {
  const popup = await app.openPopup(await app.openTab(app.serveHtml('shop.test', 'Shop')));
  await popup.click('button', 'History');
  await popup.click('button', /^Refund order #1042/);
  await popup.waitForText('Unfinished');
  expect(await popup.text('log')).toMatch(
    /Zoe Marsh.*within 30 days.*71.*Refund made.*Refunded 19\.99 USD.*Half of an/s,
  );
  expect(await ask(popup, 'Thanks')).toContain('Done.');
  expect(app.claude.rejections).toEqual([]);
  return popup;
}

test('exports of format 1 import', async () => {
  expect(await command('history', 'importJson', sample('chats-1'))).toBe(1);
  await openSampleChat();
  const { changes, unknownKeys } = await command('settings', 'previewImport', sample('settings-1'));
  expect(unknownKeys).toEqual([]);
  expect(JSON.stringify(changes)).toMatch(/Team Acme/);
  expect(JSON.stringify(changes)).toMatch(/send_slack_message/);
});

test('everything stored in format 1 opens, and its chat goes on', async () => {
  await app.inExtension(restoreDatabases, sample('stored-1'));
  await app.inExtension(() => localStorage.clear());
  await app.killWorker();
  const admin = app.serve('admin.test', () => html(tableOf(ordersFrom(5000, 8))));
  for (const origin of ['https://depot.test', 'https://slack.com', admin]) await app.grant(origin);
  const popup = await openSampleChat();
  const { system, tools } = app.claude.requests.at(-1);
  expect(system[0].text).toContain('Sign as Team Acme.');
  expect(tools.map(({ name }) => name).join()).toMatch(/issue_refund.*send_slack_message.*mcp__depot/);
  expect(
    JSON.stringify((await app.callTool(popup, 'search_internal_documents', { query: 'damaged' })).content),
  ).toContain('30 days');
  const { value } = await app.callTool(popup, 'lookup_order_on_page', { query: 'HL-5003' });
  expect(value).toMatchObject({ status: 'found', orders: [{ Total: '$23.50' }], from: ['Acme orders'] });
  expect((await command('prompts', 'list'))[0].name).toBe('Apologise');
  for (const [section, shown] of [
    ['actions', 'Refund 19.99 USD on order'],
    ['order-pages', 'Acme orders'],
  ]) {
    await (await app.openSettings(`#${section}`)).waitForText(shown);
  }
  const documents = await app.openSettings('#documents');
  await documents.fill('textbox', 'Try a search', 'damaged');
  await documents.click('link', / · /);
  expect(await documents.text('group', 'Cited passage')).toContain('30 days');
});
