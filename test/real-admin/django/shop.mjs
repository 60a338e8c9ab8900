// Runs Django's admin on a free loopback port, and sends its parent that port and the orders.
import { spawn } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { freePort, untilOpen } from '../free-port.mjs';
import { orders } from '../orders.mjs';

mkdirSync('.cache', { recursive: true });
const port = await freePort();
const shop = spawn(process.env.PYTHON ?? '/usr/bin/python3', ['-B', 'shop.py', port], { stdio: ['pipe', 2, 2] });
shop.stdin.end(JSON.stringify(orders));
process.on('disconnect', () => process.exit());
process.on('exit', () => shop.kill());
await untilOpen(port, shop);
process.send({ port, orders });
