// Runs the read-only SQL recipe of docs/mcp.md: a throwaway PostgreSQL, the MCP Toolbox and the built extension.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import net, { type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { ask, launch, storeKey, until } from '../harness';
import { API_HOST, API_KEY, call, mockAnthropic, resultsIn } from '../mocks/anthropic';

const manual = readFileSync(new URL('../../docs/mcp.md', import.meta.url), 'utf8');
const block = (language: string) => manual.split(`\`\`\`${language}\n`)[1].split('```')[0].replace(/^ {3}/gm, '');

async function freePort(): Promise<string> {
  const server = net.createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return String(port);
}

const folder = mkdtempSync(path.join(tmpdir(), 'tabclerk-sql-'));
const [databasePort, toolboxPort] = [await freePort(), await freePort()];
const programs = execFileSync('pg_config', ['--bindir'], { encoding: 'utf8' }).trim();
// PostgreSQL will not run as root.
const account = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : {};
const postgres = (program: string, ...args: string[]) =>
  execFileSync(path.join(programs, program), args, { cwd: folder, encoding: 'utf8', ...account });
const sql = (database: string, text: string) =>
  postgres('psql', '-h', folder, '-p', databasePort, '-U', 'owner', '-At', '-d', database, '-c', text).trim();

chmodSync(folder, 0o777);
postgres('initdb', '-D', 'data', '-U', 'owner', '--auth-local=trust', '--auth-host=scram-sha-256');
postgres('pg_ctl', 'start', '-D', 'data', '-l', 'log', '-o', `-p ${databasePort} -k ${folder} -h 127.0.0.1`);
const cleanups: (() => unknown)[] = [() => postgres('pg_ctl', 'stop', '-D', 'data')];
try {
  sql('postgres', 'CREATE DATABASE shop');
  sql(
    'shop',
    `CREATE TABLE orders (number text, status text, total numeric); CREATE TABLE salaries (amount numeric);
     INSERT INTO orders VALUES ('1001', 'shipped', 148.00), ('1002', 'shipped', 19.99), ('1003', 'open', 5);`,
  );
  sql('shop', block('sql'));
  writeFileSync(path.join(folder, 'tools.yaml'), block('yaml').replace('5432', databasePort));
  const toolbox = spawn(block('sh').replace('5000', toolboxPort), {
    cwd: folder,
    shell: true,
    detached: true,
    env: { ...process.env, npm_config_yes: 'true' },
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  cleanups.unshift(() => process.kill(-toolbox.pid));
  const address = `http://127.0.0.1:${toolboxPort}`;
  await until('the Toolbox', () => fetch(address).then(Boolean, () => false), 180_000);

  const asPage = await fetch(`${address}/mcp`, { headers: { origin: 'https://shop.test' } });
  assert.equal(asPage.headers.get('access-control-allow-origin'), null);

  const app = await launch();
  cleanups.unshift(() => app.close());
  const claude = mockAnthropic();
  app.serve(API_HOST, claude.handle);
  // The test browser reaches only the harness, which passes these requests on.
  app.serve('127.0.0.1', async (request) => {
    const { method, headers } = request;
    const kept = [...headers].filter(([name]) => /^(accept|content-type|origin|mcp-.*)$/.test(name));
    return fetch(`${address}/mcp`, { method, headers: kept, body: method === 'POST' ? await request.text() : null });
  });
  await app.grant('http://127.0.0.1');
  await storeKey(app, API_KEY);
  const settings = await app.openSettings('#mcp');
  await settings.fill('textbox', 'Server name', 'Shop');
  await settings.fill('textbox', 'Address', `${address}/mcp`);
  await settings.fill('combobox', 'Login', 'None');
  await settings.click('button', 'Connect');
  await settings.click('button', 'Trust run_sql');
  await settings.find('button', 'Trusted run_sql');

  const expected: [string, RegExp][] = [
    ["SELECT sum(total)::text FROM orders WHERE status = 'shipped'", /167\.99/],
    ['DELETE FROM orders', /read-only|permission denied/],
    ['SET default_transaction_read_only = off', /./],
    ['DELETE FROM orders', /read-only|permission denied/],
    ['SELECT * FROM salaries', /permission denied/],
  ];
  claude.script(expected.map(([query]) => call('mcp__shop__run_sql', { sql: query })));
  await ask(await app.openPopup(await app.openTab(app.serveHtml('shop.test', 'Shop'))), 'Add up the shipped ones');
  const results = resultsIn(claude.requests.at(-1));
  for (const [index, [query, answer]] of expected.entries()) {
    console.log(`${query}\n  ${results[index].content}`);
    assert.match(results[index].content, answer);
  }
  assert.equal(sql('shop', 'SELECT count(*) FROM orders'), '3');
  console.log('The recipe works, and the table is unchanged.');
} finally {
  for (const cleanup of cleanups) await cleanup();
  rmSync(folder, { recursive: true });
}
