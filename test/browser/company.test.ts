import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { type AppWithClaude, ask, launchManaged, type ManagedChromium, withClaude } from '../harness';
import { call } from '../mocks/anthropic';

const POLICY = JSON.parse(readFileSync('docs/policy.example.json', 'utf8'));
const ORDERS =
  '<table><tr><th>Order<th>Status<th>Total<tr><td>ORD-12345<td>Shipped<td>$5<tr><td>ORD-67890<td>Lost<td>$6</table>';
const SALARY = 'Salary review';

let app: AppWithClaude<ManagedChromium>;
let shop: string;
let payroll: string;
beforeAll(async () => {
  const managed = await launchManaged(POLICY, { headful: true });
  app = managed as typeof app;
  await app.grant(POLICY.baseUrl);
  // Only the gateway answers, so a request to any other host fails its test.
  await withClaude(managed, new URL(POLICY.baseUrl).host);
  payroll = app.serveHtml('eu.payroll.acme.example', `<b>${SALARY}</b>${ORDERS}<iframe srcdoc="${SALARY}"></iframe>`);
  shop = app.serveHtml('shop.test', `<h1>Open orders</h1><iframe src="${payroll}"></iframe>`);
});
beforeEach(() => app.claude.reset());
afterAll(() => app?.close());

async function chatOn(url: string) {
  const popup = await app.openPopup(await app.openTab(url));
  await popup.click('button', 'New chat');
  return popup;
}

const command = (group: string, name: string, input: unknown) =>
  app.inExtension((message) => chrome.runtime.sendMessage(message), { group, command: name, input });

const hasMenuEntry = (id: string) =>
  app.inExtension(
    (entry) =>
      chrome.contextMenus.update(entry, {}).then(
        () => true,
        () => false,
      ),
    id,
  );

test('locked settings say who locked them, and the worker refuses another gateway', async () => {
  const settings = await app.openSettings();
  await settings.waitForText('Set by Acme Support.');
  const address = await settings.find('textbox', 'Base URL');
  await expect.poll(() => address.evaluate(({ disabled, value }) => [disabled, value])).toEqual([true, POLICY.baseUrl]);
  expect(await command('account', 'connect', { baseUrl: 'https://api.anthropic.com' })).toEqual({
    error: 'This setting is locked by Acme Support.',
  });
});

test('only allowed and shared tools are offered, with the user’s own secret, and jobs use the locked model', async () => {
  await app.grant(
    app.serve('billing.acme.example', ({ headers }) =>
      Response.json({ paid: headers.get('authorization') === 'Bearer my-own-token' }),
    ),
  );
  const settings = await app.openSettings('#http-tools');
  await settings.click('button', 'Enter secrets for get_invoice');
  await settings.fill('textbox', 'secret.token', 'my-own-token');
  await settings.screenshot('settings-shared-tools');
  await settings.click('button', 'Save secrets');
  await settings.waitForText('Saved.');

  const popup = await chatOn(shop);
  expect((await app.callTool(popup, 'get_invoice', { number: 7 })).value.body).toEqual({ paid: true });
  expect(app.claude.requests[0].tools.map(({ name }) => name).sort()).toEqual(
    [...POLICY.allowedTools, 'get_invoice'].sort(),
  );
  app.claude.script([call('delegate', { tasks: ['Write to [EMAIL_1]'] })], 'Worked.', 'Done.');
  await ask(popup, 'Ask zoe@example.com');
  expect(app.claude.requests.map(({ model }) => model)).toEqual(Array(5).fill(POLICY.model));
  expect(JSON.stringify(app.claude.requests)).not.toContain('zoe@');
  await popup.fill('textbox', 'Message', '/esc');
  await popup.find('option', /^Escalate/);
  await popup.fill('textbox', 'Message', '');
});

test('a blocked site is not read as a page, a granted frame or a selection', async () => {
  await app.grant(payroll);
  const blocked = await chatOn(payroll);
  app.claude.script([call('read_page')], 'Done.');
  await ask(blocked, 'Where is ORD-12345?');
  expect(JSON.stringify(app.claude.requests.at(-1).messages)).toContain('blocked for Tabclerk by Acme Support');

  const tab = await app.openTab(shop);
  const popup = await app.openPopup(tab);
  const { value } = await app.callTool(popup, 'read_page');
  expect(value).toMatch(/company policy blocks that site.*Open orders/s);
  expect(await popup.has('button', /^Allow on/)).toBe(false);
  await popup.close();

  const words = await (await tab.page.waitForFrame((frame) => frame.url().startsWith(payroll))).waitForSelector('b');
  await words.click({ count: 3 });
  // With a shared prompt there are two entries, under "Tabclerk".
  const opened = await app.viewOpenedBy(() => app.contextMenu(words, ['Up', 'Up', 'Right', 'Return']));
  await opened.waitForText('This site is blocked for Tabclerk by Acme Support.');
  expect(await opened.text()).not.toContain(SALARY);
  expect(JSON.stringify(app.claude.requests)).not.toMatch(/Salary|Shipped|Lost/);
});

test('a prompt saved while the worker is stopped joins the menu, and travels in an export', async () => {
  const settings = await app.openSettings('#prompts');
  await settings.fill('textbox', 'Name', 'Apologise');
  await settings.fill('textbox', 'Text', 'Say sorry.');
  await app.idleWorker();
  await settings.click('button', 'Save prompt');
  await settings.waitForText('Saved "Apologise"');
  await settings.click('link', 'Company');
  const file = JSON.parse((await app.download(() => settings.click('button', 'Export settings'))).text);
  await expect.poll(() => hasMenuEntry(`prompt:${file.settings.savedPrompts[0].id}`)).toBe(true);
  expect(JSON.stringify(file)).not.toMatch(/sk-ant|my-own-token/);

  Object.assign(file.settings, { standingInstructions: 'Be brief.', turnCostLimit: 50, refundCap: { USD: 900 } });
  await settings.upload('Import settings', await app.file('settings.json', JSON.stringify(file)));
  await settings.waitForText(/Raises the limit\..*Locked by Acme Support\./s);
  expect(await settings.axe()).toEqual([]);
  await settings.screenshot('settings-company', { fullPage: true });
  await settings.click('button', 'Apply changes');
  await settings.waitForText('Made 1 change.');
});

test('a changed policy applies without a restart, and a value of the wrong type fails closed', async () => {
  const settings = await app.openSettings('#company');
  await expect.poll(() => hasMenuEntry('prompt:shared-0')).toBe(true);
  await app.killWorker();
  await app.writePolicy({ ...POLICY, sharedPrompts: [], blockedSites: 'payroll.acme.example' });
  await settings.waitForText(/"blockedSites" in the policy of Acme Support is missing or of the wrong type/);
  await settings.screenshot('settings-policy-fault');
  await expect.poll(() => hasMenuEntry('prompt:shared-0')).toBe(false);
  expect((await app.callTool(await chatOn(shop), 'read_page')).content).toContain('every site is blocked');
});
