// What HTTP tools and MCP cost: the worker's start, the client's first use, many tools, and large imports.
import { stringify } from 'yaml';
import { readToolFile } from '../../src/formats/http-tools/tool-file';
import { launch } from '../harness';
import { STOCK_TOOL, scriptedServer } from '../mocks/mcp/scripted';
import { median, print, repeat, whole } from './report';

const rows: string[][] = [];

async function measure(name: string, runs: number, once: () => Promise<number>) {
  rows.push([name, whole(median(await repeat(runs, once)))]);
}

const app = await launch({ extension: process.argv[2] });
const server = scriptedServer();
await app.grant(app.serve('depot.test', server.handle));
const { page } = await app.openTab(app.extensionUrl('manifest.json'));
const command = (group: string, command: string, input?: unknown) =>
  page.evaluate(`(async () => {
    const start = performance.now();
    const { error } = await chrome.runtime.sendMessage(${JSON.stringify({ group, command, input })});
    if (error) throw new Error(error);
    return performance.now() - start;
  })()`) as Promise<number>;

async function coldStart() {
  await app.idleWorker();
  return command('mcp', 'list');
}

await measure('Worker start, to its first answer', 15, coldStart);
await command('mcp', 'add', { name: 'Depot', url: 'https://depot.test/mcp', auth: 'none' });
const check = () => command('mcp', 'check', 'depot');
await measure('First MCP listing in a worker: load the client, connect, list', 5, () => coldStart().then(check));
for (const count of [20, 200]) {
  server.tools = Array.from({ length: count }, (_, at) => ({ ...STOCK_TOOL, name: `tool${at}` }));
  await measure(`A later listing, ${count} tools`, 5, check);
}
await app.close();

for (const count of [200, 2000]) {
  const properties = () =>
    Object.fromEntries([...'abcdefghij'].map((key) => [key, { type: 'string', description: key }]));
  const post = () => ({ requestBody: { content: { 'application/json': { schema: { properties: properties() } } } } });
  const paths = Object.fromEntries(Array.from({ length: count }, (_, at) => [`/things${at}/{id}`, { post: post() }]));
  for (const [format, write] of Object.entries({ JSON: JSON.stringify, YAML: stringify })) {
    const file = new Blob([write({ openapi: '3.1.0', paths })]);
    await measure(`Import ${count} operations from ${format}, in Node`, 3, async () => {
      const start = performance.now();
      await readToolFile(file);
      return performance.now() - start;
    });
  }
}

print(['', 'Median, ms'], rows);
