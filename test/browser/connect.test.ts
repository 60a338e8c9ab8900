import { afterAll, beforeAll, expect, test } from 'vitest';
import { type AppWithClaude, ask, launchWithClaude, send, turnEnd, type View } from '../harness';
import { call, resultsIn } from '../mocks/anthropic';
import { mockOAuth } from '../mocks/mcp/oauth';
import { referenceServer } from '../mocks/mcp/reference';
import { scriptedServer } from '../mocks/mcp/scripted';
import { KEYS, mockJira, PURCHASING_SPEC, purchasing } from '../mocks/team-tools';

// The tests follow one user, each building on what the one before set up.
const jira = mockJira();
const reference = referenceServer();
let app: AppWithClaude;
let claude: AppWithClaude['claude'];
let settings: View;
let mail: View;

const MAIL =
  '<title>Mail</title><label>Reply to mia@example.com <textarea autofocus rows=8 cols=60></textarea></label>';

async function openSection(name: string) {
  await settings.page.bringToFront();
  await settings.click('link', name);
}

async function checkScreen(view: View, name: string) {
  expect(await view.axe()).toEqual([]);
  await view.screenshot(name, { fullPage: true });
}

beforeAll(async () => {
  app = await launchWithClaude();
  ({ claude } = app);
  await app.grant(app.serve('eu.purchasing.test', purchasing));
  await app.grant(app.serve('acme.atlassian.net', jira.handle));
  await app.grant(app.serve('everything.test', reference.handle));
  mail = await app.openTab(app.serveHtml('mail.test', MAIL));
  settings = await app.openSettings();
});

afterAll(async () => {
  reference.restart();
  await app.close();
});

test('an OpenAPI file, a template and an MCP server are set up in Settings', async () => {
  await openSection('HTTP tools');
  await settings.upload('Import tools', PURCHASING_SPEC);
  await settings.click('switch', 'list_purchase_orders');
  await checkScreen(settings, 'http-import');
  await settings.click('button', 'Import 2 tools');
  await settings.click('button', 'Edit get_purchase_order');
  await settings.fill('textbox', 'secret.apiKey', KEYS.purchasing);
  await settings.click('button', 'Save tool');

  await expect.poll(() => settings.has('button', 'Save tool')).toBe(false);
  await settings.click('button', 'Set up create_jira_ticket');
  await settings.fill('textbox', 'URL', 'https://acme.atlassian.net/rest/api/3/issue');
  await settings.fill('textbox', 'secret.email', KEYS.jiraEmail);
  await settings.fill('textbox', 'secret.api_token', KEYS.jira);
  await checkScreen(settings, 'http-template');
  await settings.click('button', 'Save tool');
  await settings.find('switch', 'create_jira_ticket');
  await checkScreen(settings, 'http-tools');
  const { text } = await app.download(() => settings.click('button', 'Export without secrets'));
  expect(JSON.parse(text).tools).toHaveLength(3);
  for (const key of Object.values(KEYS)) expect(text).not.toContain(key);

  await openSection('MCP servers');
  await settings.fill('textbox', 'Server name', 'Everything');
  await settings.fill('textbox', 'Address', 'everything.test/mcp');
  await settings.fill('combobox', 'Login', 'None');
  await settings.click('button', 'Connect');
  await settings.click('switch', 'get-env');
  await settings.click('button', 'Trust echo');
  await settings.find('button', 'Trusted echo');
  await checkScreen(settings, 'mcp');
});

test('a chain through all three ends in a drafted email, with each write approved and logged', async () => {
  const seen = [];
  const after = (next) => (body) => next(seen[seen.push(resultsIn(body)[0].value) - 1]);
  claude.script(
    [call('get_purchase_order', { number: 'PO-7731' })],
    after(({ body }) => [call('mcp__everything__get-sum', { a: body.ordered, b: body.backordered })]),
    after((sum) => [call('mcp__everything__echo', { message: sum })]),
    after((echo) => [call('create_jira_ticket', { project: 'SUP', summary: 'PO-7731 is late', description: echo })]),
    after(({ body }) => [call('insert_reply', { text: `Dear Mia, we are chasing all 42 units under ${body.key}.` })]),
    'The email is ready for you to send.',
  );
  // A new worker and a server that has forgotten its sessions, as on the next day.
  await app.killWorker();
  reference.restart();
  const popup = await app.openPopup(mail);
  await send(popup, 'Chase the late purchase order and tell Mia');

  await popup.waitForText('Run get-sum on Everything');
  await popup.click('button', 'Approve');
  await popup.waitForText('Send POST to acme.atlassian.net');
  expect(await popup.text('log')).toContain('Basic ********:********');
  expect(jira.issues).toEqual([]);
  await checkScreen(popup, 'http-approval');
  await popup.click('button', 'Approve');
  await popup.waitForText('Dear Mia');
  await popup.click('button', 'Approve');
  expect(await turnEnd(popup)).toContain('The email is ready');

  expect(await mail.text('textbox')).toBe('Dear Mia, we are chasing all 42 units under SUP-1.');
  expect(seen[0].body.id).toBe('9007199254740993');
  expect(jira.issues.map(({ description }) => description.content[0].content[0].text)).toEqual([
    'Echo: The sum of 40 and 2 is 42.',
  ]);
  expect(claude.rejections).toEqual([]);
  const sent = JSON.stringify(claude.requests);
  for (const hidden of [...Object.values(KEYS), 'get-env', 'list_purchase_orders']) expect(sent).not.toContain(hidden);

  const actions = await settings.page.evaluate(`new Promise((done) => {
    indexedDB.open('tabclerk').onsuccess = ({ target: { result: db } }) => {
      db.transaction('actions').objectStore('actions').index('at').getAll().onsuccess = (read) => done(read.target.result);
    };
  })`);
  expect(actions.map(({ tool, approval, outcome }) => `${tool} ${approval} ${outcome}`)).toEqual([
    'mcp__everything__get-sum asked returned',
    'mcp__everything__echo trusted returned',
    'create_jira_ticket asked returned',
    'insert_reply asked returned',
  ]);
});

test("the guide's tool is written and tried, and its secret follows no redirect", async () => {
  const elsewhere = [];
  await app.grant(app.serve('elsewhere.test', ({ url }) => Response.json(elsewhere.push(url))));
  const invoices = ({ url, headers }: Request) => {
    if (url.endsWith('/moved')) return Response.redirect('https://elsewhere.test/', 307);
    if (headers.get('authorization') !== 'Bearer billing-token') return new Response(null, { status: 401 });
    return Response.json({ status: 'paid', total: '148.00', notes: 'Private', lines: [{ name: 'Lamp', cost: 61 }] });
  };
  await app.grant(app.serve('billing.example.com', invoices));
  await openSection('HTTP tools');
  await settings.click('button', 'New tool');
  await settings.fill('textbox', 'Name', 'get_invoice');
  await settings.fill('textbox', 'Description', 'Look up an invoice by its number.');
  await settings.click('button', 'Add a parameter');
  await settings.fill('textbox', 'Parameter name', 'number');
  await settings.fill('textbox', 'URL', 'https://billing.example.com/invoices/{{number}}');
  await settings.click('button', 'Add a header');
  await settings.fill('textbox', 'Header name', 'Authorization');
  await settings.fill('textbox', 'Header value', 'Bearer {{secret.token}}');
  await settings.fill('textbox', 'secret.token', 'billing-token');
  await settings.fill('textbox', 'Parts to keep', 'status, total, lines.name');

  await settings.fill('textbox', 'number', 'moved');
  await settings.click('button', 'Send request');
  await settings.waitForText('never followed');
  expect(elsewhere).toEqual([]);
  await settings.fill('textbox', 'number', 'INV-1042');
  await settings.click('button', 'Send request');
  await settings.waitForText('"Lamp"');
  expect(await settings.text('main')).not.toMatch(/Private|"cost"/);
  await checkScreen(settings, 'http-try');
  await settings.click('button', 'Save tool');
  await settings.find('switch', 'get_invoice');
});

test("while a tool's request is under way, a page on the same host keeps the browser's User-Agent", async () => {
  const agents = {};
  const page = await app.openTab(app.serveHtml('acme.atlassian.net', '<title>Jira</title>'));
  app.serve('acme.atlassian.net', async ({ url, method, headers }) => {
    if (method === 'POST') await page.evaluate(() => fetch('/from-page').then(({ status }) => status));
    agents[new URL(url).pathname] = headers.get('user-agent');
    return Response.json({ key: 'SUP-2' });
  });
  await openSection('HTTP tools');
  await settings.click('button', 'Edit create_jira_ticket');
  for (const name of ['project', 'summary', 'description']) await settings.fill('textbox', name, 'SUP');
  await settings.click('button', 'Send request');
  await settings.waitForText('It works');
  expect(agents).toMatchObject({ '/rest/api/3/issue': 'Tabclerk', '/from-page': expect.stringContaining('Mozilla') });
  await expect.poll(() => settings.evaluate(() => chrome.declarativeNetRequest.getSessionRules())).toEqual([]);
});

test('OAuth signs in through the browser, and a server that then dies blocks no chat', async () => {
  const oauth = mockOAuth('https://login.test', 'https://depot.test/mcp');
  app.serve('login.test', oauth.handle);
  await app.grant(app.serve('depot.test', oauth.protect(scriptedServer().handle)));
  await openSection('MCP servers');
  await settings.fill('textbox', 'Server name', 'Depot');
  await settings.fill('textbox', 'Address', 'https://depot.test/mcp');
  await settings.click('button', 'Connect');
  await settings.waitForText('needs access to login.test');
  await app.grant('https://login.test');
  await settings.click('button', 'Sign in to Depot');
  await settings.find('switch', 'check_stock');

  app.serve('depot.test', () => Response.error());
  claude.script([call('mcp__depot__check_stock', { sku: 'A-1' })], (body) => `Sorry: ${resultsIn(body)[0].value}`);
  const popup = await app.openPopup(mail);
  await popup.click('button', 'New chat');
  expect(await ask(popup, 'How many lamps are left?')).toContain('Sorry: Depot could not be reached');
  expect([claude.rejections, settings.errors]).toEqual([[], []]);
});
