// Runs Portkey's gateway, and tells the parent process its port.
// Its two Hono adapters are pinned in package.json: with the latest, it fails every stream on Node.
import { Server } from 'node:net';

// It would listen on every interface, and has no option against that.
const { listen } = Server.prototype;
Server.prototype.listen = function () {
  return listen.call(this, 0, '127.0.0.1', () => process.send(this.address().port));
};
process.on('disconnect', () => process.exit());

await import('@portkey-ai/gateway/build/start-server.js');
