// Runs Django's admin on a free loopback port, and sends its parent that port and the orders.
import { execFileSync, spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { freePort, untilOpen } from '../free-port.mjs';
import { orders } from '../orders.mjs';

const PYTHON = '.cache/venv/bin/python';
const stdio = ['ignore', 2, 2];

if (!existsSync('.cache/venv/bin/django-admin')) {
  execFileSync('python3', ['-m', 'venv', '.cache/venv'], { stdio });
  execFileSync(PYTHON, ['-m', 'pip', 'install', '--quiet', '-r', 'requirements.txt'], { stdio });
}
const port = await freePort();
const shop = spawn(PYTHON, ['-B', 'shop.py', port], { stdio: ['pipe', 2, 2] });
shop.stdin.end(JSON.stringify(orders));
process.on('disconnect', () => process.exit());
process.on('exit', () => shop.kill());
await untilOpen(port, shop);
process.send({ port, orders });
