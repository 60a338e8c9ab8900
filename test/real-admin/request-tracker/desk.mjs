// Runs Debian's Request Tracker 5 on a free loopback port, as https://rt.test, and sends its parent that port and the tickets.
import { execFileSync, spawn } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { freePort, untilOpen } from '../free-port.mjs';
import { tickets } from '../tickets.mjs';

const SETUP = '/usr/sbin/rt-setup-database-5';
if (!existsSync(SETUP)) throw new Error('Install request-tracker5, rt5-db-sqlite and rt5-standalone with apt.');

const data = mkdtempSync(path.join(tmpdir(), 'tabclerk-rt-'));
const config = path.join(import.meta.dirname, 'config.pm');
// An empty folder of further settings keeps the machine's own installation out of it.
const env = { ...process.env, RT_DATA: data, RT_SITE_CONFIG: config, RT_SITE_CONFIG_DIR: data };

let desk;
process.on('disconnect', () => process.exit());
process.on('exit', () => {
  desk?.kill();
  rmSync(data, { recursive: true, maxRetries: 5 });
});
execFileSync(SETUP, ['--action', 'init', '--dba-password', ''], { env, stdio: ['ignore', 'ignore', 2] });
const port = await freePort();
desk = spawn('perl', [path.join(import.meta.dirname, 'desk.pl'), port], { env, stdio: ['pipe', 2, 2] });
desk.stdin.end(JSON.stringify(tickets));
await untilOpen(port, desk);
process.send({ port, tickets });
