// Usage: npm run bench [-- NAME...]
import { execFileSync } from 'node:child_process';
import { cpus, loadavg } from 'node:os';
import path from 'node:path';
import { buildExtension } from '../../scripts/lib/build';

const USUAL = [
  'product',
  'lookup',
  'walks',
  'ui',
  'tickets',
  'read-page',
  'table-engine',
  'documents',
  'pdf',
  'connect',
  'delegate',
  'world',
  'policy',
];
/** These install large packages of their own, and run only when named. */
const ON_REQUEST = ['layouts', 'real-admin', 'real-tickets', 'actions'];

const names = process.argv.length > 2 ? process.argv.slice(2) : USUAL;
const unknown = names.find((name) => ![...USUAL, ...ON_REQUEST].includes(name));
if (unknown)
  throw new Error(`There is no benchmark "${unknown}". Choose from: ${[...USUAL, ...ON_REQUEST].join(', ')}.`);

buildExtension('chrome');
console.log(`${cpus().length} × ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}, Node ${process.version}`);
for (const name of names) {
  console.log(`\n## ${name}\n`);
  for (const file of name === 'real-admin' ? [name, 'known-sites', 'request-tracker'] : [name])
    execFileSync(process.execPath, [...process.execArgv, path.join(import.meta.dirname, `${file}.ts`)], {
      stdio: 'inherit',
    });
}
