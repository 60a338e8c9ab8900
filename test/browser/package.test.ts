import { execSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { unzipSync } from 'fflate';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { demoShop } from '../../demo/shop';
import { version } from '../../package.json';
import { ask, launch, launchFirefox, withClaude } from '../harness';

const folder = mkdtempSync(path.join(tmpdir(), 'tabclerk-'));
const zipOf = (kind: string) => path.join(folder, `tabclerk-${version}-${kind}.zip`);

let output: string;
beforeAll(() => {
  output = execSync(`npm run package -- "${folder}"`, { encoding: 'utf8' });
});
afterAll(() => rmSync(folder, { recursive: true }));

function unpack(kind: string): string {
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync(zipOf(kind))))) {
    const file = path.join(folder, kind, name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, bytes);
  }
  return path.join(folder, kind);
}

test('web-ext finds no error in the Firefox zip', () => {
  expect(output).toMatch(/errors\s+0\s/);
});

test('the source zip holds the source and its lock file, and nothing built or private', () => {
  const names = Object.keys(unzipSync(readFileSync(zipOf('source'))));
  expect(names).toEqual(expect.arrayContaining(['package-lock.json', 'vite.config.ts', 'src/background/worker.ts']));
  expect(names.filter((name) => /(^|\/)(node_modules|dist|\.profile|\.git)\//.test(name))).toEqual([]);
});

test.each([
  ['Chrome', () => launch({ extension: unpack('chrome') })],
  ['Firefox', () => launchFirefox(zipOf('firefox'))],
])('the %s zip, in a clean profile, finds an order and inserts a reply', async (_, start) => {
  const app = await withClaude(await start());
  onTestFinished(() => app.close());
  const shop = app.serve('shop.test', demoShop());

  const orders = await app.openTab(`${shop}/orders`);
  expect(await ask(await app.openPopup(orders), 'Where is order ORD-12345?')).toContain('1Z999AA10123456784');

  const ticket = await app.openTab(`${shop}/tickets/4821`);
  await app.callTool(await app.openPopup(ticket), 'insert_reply', { text: 'It has shipped.' }, 'Approve');
  expect(await ticket.text('textbox', 'Reply')).toBe('It has shipped.');
  expect(app.claude.rejections).toEqual([]);
});
