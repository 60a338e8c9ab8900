import { afterAll, expect, test } from 'vitest';
import { ask, launch, untilStored } from '../../harness';
import { API_HOST, API_KEY, mockAnthropic, WORKSPACE } from '../../mocks/anthropic';
import { mockGateway } from '../../mocks/anthropic/gateway';
import { scriptedServer } from '../../mocks/mcp/scripted';
import { CREDITS_SPEC } from '../../mocks/team-tools';

const app = await launch();
afterAll(() => app.close());

async function checkScreen(view, name: string) {
  expect(await view.axe()).toEqual([]);
  await view.screenshot(name, { fullPage: true });
}

test('a key that spans an organisation is asked for its workspace, and can be removed', async () => {
  app.serve(API_HOST, Object.assign(mockAnthropic(), { needsWorkspace: true }).handle);
  const settings = await app.openSettings();
  await settings.fill('textbox', 'Anthropic API key', API_KEY);
  await settings.click('button', 'Save');
  await settings.waitForText('Enter the Workspace ID');
  await checkScreen(settings, 'account-workspace');
  await settings.fill('textbox', 'Workspace ID', WORKSPACE);
  await settings.click('button', 'Save');
  await settings.waitForText('The key works');
  await settings.click('button', 'Remove the API key');
  await settings.click('button', /^Remove for good/);
  await settings.waitForText('The key is removed');
  await expect.poll(() => settings.has('button', 'Remove the API key')).toBe(false);
  await settings.close();
});

test('a gateway with its own ids, no list and no room for extras answers a chat', async () => {
  const id = 'us.anthropic.claude-sonnet-5-6';
  const refuses = ['cache_control', 'context_management'];
  const gateway = mockGateway({ reads: 'x-api-key', spell: (own) => `us.anthropic.${own}`, refuses });
  await app.grant(app.serve('gateway.test', gateway.handle));
  const settings = await app.openSettings();
  await settings.fill('textbox', 'Anthropic API key', API_KEY);
  await settings.fill('textbox', 'Base URL', 'gateway.test');
  await settings.click('button', 'Save');
  await settings.waitForText('type the id');
  await settings.fill('combobox', 'Model', 'Type an id…');
  await settings.fill('textbox', 'Model id', id);
  await untilStored(settings, 'model', id);
  await settings.click('button', 'Save');
  await settings.waitForText('The key works');
  await untilStored(settings, 'model', id);
  await checkScreen(settings, 'account-gateway');
  await settings.close();
  const popup = await app.openPopup(await app.openTab(app.serveHtml('shop.test', 'Shop')));
  expect(await ask(popup, 'Hello')).toContain('Done.');
});

test('an import for a sandbox leaves no tool on a live server, and a second makes no twins', async () => {
  await app.grant('https://sandbox.test');
  const settings = await app.openSettings('#http-tools');
  async function importCredits() {
    await (await settings.page.waitForSelector('input[type=file]')).uploadFile(CREDITS_SPEC);
    await settings.fill('textbox', 'API address', 'https://sandbox.test');
    await settings.click('button', 'Import 2 tools');
    await settings.waitForText('Enter the whole address for get_report');
    await checkScreen(settings, 'http-import-servers');
    await settings.fill('textbox', /^Address in place of/, 'https://sandbox.test/reports');
    await settings.click('button', 'Import 2 tools');
    await settings.find('button', 'Edit give_credit');
  }
  await importCredits();
  await settings.click('switch', 'give_credit');
  await untilStored(settings, 'httpTools', '"off":true');
  await importCredits();
  await settings.waitForText('Imported 0 of 2');
  expect(await settings.all('switch')).toHaveLength(2);
  expect(await settings.text()).not.toContain('live.test');
  await settings.close();
});

test('an MCP server is told which origin to allow, and its login is changed in place', async () => {
  const server = scriptedServer();
  let allowed: string | undefined;
  const guarded = (request: Request) => {
    if (request.headers.get('origin') !== allowed) return new Response('Invalid Origin', { status: 403 });
    const isKnown = request.headers.get('authorization') === 'Bearer depot-token';
    return isKnown ? server.handle(request) : new Response(null, { status: 401 });
  };
  await app.grant(app.serve('depot.test', guarded));
  const settings = await app.openSettings('#mcp');
  await settings.fill('textbox', 'Server name', 'Depot');
  await settings.fill('textbox', 'Address', 'depot.test/mcp');
  await settings.fill('combobox', 'Login', 'None');
  await settings.click('button', 'Connect');
  await settings.waitForText('Origin header');
  allowed = /allow (\S+:\S+)/.exec(await settings.text())[1];
  await settings.click('button', 'Change the login for Depot');
  await settings.find('button', 'Save login');
  await settings.fill('combobox', 'Login', 'Bearer token');
  await settings.fill('textbox', 'Token', 'depot-token');
  await checkScreen(settings, 'mcp-login');
  await settings.click('button', 'Save login');
  await settings.find('switch', 'check_stock');
});
