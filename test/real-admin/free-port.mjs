import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { setTimeout } from 'node:timers/promises';

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export async function untilOpen(port, child) {
  while (child.exitCode === null) {
    const socket = connect(port, '127.0.0.1');
    const isOpen = await once(socket, 'connect').catch(() => false);
    socket.destroy();
    if (isOpen) return;
    await setTimeout(250);
  }
  throw new Error(`${child.spawnargs.join(' ')} ended before it listened.`);
}
