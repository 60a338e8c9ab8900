// Usage: npm run eval -- [TICKET...] [--mode tabclerk|baseline] [--jobs N] [--model ID] [--cap N] [--out FOLDER]
import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { parseArgs } from 'node:util';
import pLimit from 'p-limit';
import { buildExtension, ROOT } from '../../scripts/lib/build';
import { messageOf } from '../../src/shared/text';
import { API_HOST } from '../mocks/anthropic';
import type { Case } from './case';
import { Desk, MODES, type Mode, type Options, type Result } from './desk';
import type { Exchange } from './meter';
import { reportOf, transcriptOf, verdictOf } from './report';
import { CASES } from './tickets';

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    mode: { type: 'string' },
    jobs: { type: 'string', default: '1' },
    model: { type: 'string' },
    cap: { type: 'string', default: '40' },
    out: {
      type: 'string',
      default: path.join(ROOT, 'artifacts/eval', new Date().toISOString().replace(/:|\..*/g, '')),
    },
  },
});
const count = (name: 'jobs' | 'cap'): number =>
  /^[1-9]\d*$/.test(values[name]) ? Number(values[name]) : fail(`--${name} takes a whole number above 0.`);

const { ANTHROPIC_API_KEY: apiKey, ANTHROPIC_BASE_URL: address, ANTHROPIC_WORKSPACE_ID: workspaceId } = process.env;
if (!apiKey) fail('Set ANTHROPIC_API_KEY, and ANTHROPIC_BASE_URL for an endpoint other than Anthropic’s.');
const baseURL = (address || `https://${API_HOST}`).replace(/(\/v1)?\/*$/, '');
if (!/^https?:\/\/./.test(baseURL)) fail('ANTHROPIC_BASE_URL must start with https:// or http://.');
const options: Options = { endpoint: { baseURL, apiKey, workspaceId, fetch }, model: values.model, cap: count('cap') };
const jobs = count('jobs');

const modes = MODES.filter((mode) => mode === (values.mode ?? mode));
if (modes.length === 0) fail(`--mode is ${MODES.join(' or ')}.`);
const isCalled = ({ name }: Case, word: string): boolean => `${name}-`.startsWith(`${word}-`);
const unknown = positionals.find((word) => !CASES.some((each) => isCalled(each, word)));
if (unknown) fail(`There is no ticket "${unknown}". There are: ${CASES.map(({ name }) => name).join(', ')}.`);
const cases = CASES.filter((each) => positionals.length === 0 || positionals.some((word) => isCalled(each, word)));

const fileOf = (mode: Mode, ticket: string, kind: string): string => path.join(values.out, mode, `${ticket}.${kind}`);

async function saved(mode: Mode, { name }: Case): Promise<Result | undefined> {
  const file = fileOf(mode, name, 'json');
  return existsSync(file) ? JSON.parse(await readFile(file, 'utf8')).result : undefined;
}

async function save(result: Result, exchanges: Exchange[]): Promise<void> {
  const { mode, ticket, requests } = result;
  await writeFile(fileOf(mode, ticket, 'json'), JSON.stringify({ result, exchanges }));
  await writeFile(fileOf(mode, ticket, 'md'), transcriptOf(result, exchanges));
  console.log(`${mode} ${ticket}, ${requests} requests: ${verdictOf(result)}`);
}

/** Browsers that start together starve each other. */
const inTurn = pLimit(1);

/** Works tickets until none is left, in one browser for as long as that holds up. */
async function job(mode: Mode, queue: Case[]): Promise<void> {
  let desk: Desk | undefined;
  for (let each = queue.shift(); each; each = queue.shift()) {
    try {
      desk ??= await inTurn(() => Desk.open(mode, options));
      const { result, exchanges } = await desk.work(each);
      await save(result, exchanges);
    } catch (error) {
      const nothing = { requests: 0, approvals: 0, tokens: 0, dollars: 0, reply: '' };
      await save({ mode, ticket: each.name, faults: [messageOf(error)], isBroken: true, ...nothing }, []);
      await desk?.app.close();
      desk = undefined;
    }
  }
  await desk?.app.close();
}

console.log(`Building Tabclerk. Results go to ${values.out}`);
buildExtension('chrome');
const results: Result[] = [];
for (const mode of modes) {
  await mkdir(path.join(values.out, mode), { recursive: true });
  const earlier = await Promise.all(cases.map((each) => saved(mode, each)));
  const queue = cases.filter((_, index) => earlier[index]?.isBroken ?? true);
  await Promise.all(Array.from({ length: jobs }, () => job(mode, queue)));
  results.push(...(await Promise.all(cases.map((each) => saved(mode, each)))));
}
const report = reportOf(results);
await writeFile(path.join(values.out, 'report.md'), `${report}\n`);
console.log(`\n${report}`);
if (results.some(({ isBroken }) => isBroken)) fail(`\nTo work the broken tickets again, add --out ${values.out}`);
