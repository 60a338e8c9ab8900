// What reading the company's policy costs: after the browser starts, in a new page or worker, and when repeated.
import { readFileSync } from 'node:fs';
import { launchManaged } from '../harness';
import { median, print } from './report';

const RUNS = 3;

const app = await launchManaged(JSON.parse(readFileSync('docs/policy.example.json', 'utf8')));
const rows = new Map<string, number[]>();
const record = (name: string, ms: number) => rows.set(name, [...(rows.get(name) ?? []), ms]);

const readTwice = () =>
  app.inExtension(async () => {
    const times = [];
    while (times.length < 2) {
      const start = performance.now();
      if (!(await chrome.storage.managed.get()).organisation) throw new Error('The policy did not arrive.');
      times.push(performance.now() - start);
    }
    return times;
  });

try {
  for (let run = 0; run < RUNS; run++) {
    if (run > 0) await app.restart();
    record('First read after the browser starts', (await readTwice())[0]);
    const [first, second] = await readTwice();
    record('First read in a new page', first);
    record('Second read', second);
  }
} finally {
  await app.close();
}

print(
  ['Reading the policy', 'Median, ms', 'Slowest, ms'],
  [...rows].map(([name, times]) => [name, median(times).toFixed(1), Math.max(...times).toFixed(1)]),
);
