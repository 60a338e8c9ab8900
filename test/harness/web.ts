import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import http, { type IncomingMessage, type ServerResponse } from 'node:http';
import https from 'node:https';
import net, { type AddressInfo, type Socket } from 'node:net';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { lookup } from 'mrmime';
import { generate } from 'selfsigned';
import { fixture } from './fixtures';

export type Handler = (request: Request) => Response | Promise<Response>;

const TLS_HANDSHAKE = 0x16;

/** All that a test browser can reach: one loopback port that speaks HTTP and HTTPS, and dispatches by host. */
export class Web {
  /** The URLs asked for on hosts that nothing serves, the browser's own included. */
  readonly refused: string[] = [];
  #handlers = new Map<string, Handler>();
  #sockets = new Set<Socket>();
  #server = net.createServer();

  async listen(): Promise<void> {
    const { private: key, cert } = await generate([{ name: 'commonName', value: 'tabclerk.test' }], {
      keyType: 'ec',
      algorithm: 'sha256',
    });
    const plain = http.createServer((incoming, outgoing) => this.#answer('http', incoming, outgoing));
    const secure = https.createServer({ key, cert }, (incoming, outgoing) => this.#answer('https', incoming, outgoing));
    this.#server.on('connection', (socket) => {
      this.#sockets.add(socket.setNoDelay());
      socket.on('close', () => this.#sockets.delete(socket)).on('error', () => socket.destroy());
      socket.once('data', (head: Buffer) => {
        socket.pause().unshift(head);
        (head[0] === TLS_HANDSHAKE ? secure : plain).emit('connection', socket);
        process.nextTick(() => socket.resume());
      });
    });
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
  }

  get port(): number {
    return (this.#server.address() as AddressInfo).port;
  }

  /** Serves a host, in place of whatever served it before. Returns its HTTPS origin. */
  serve(host: string, handler: Handler): string {
    this.#handlers.set(host, handler);
    return `https://${host}`;
  }

  /** Serves one page at every path, or a page for each path given. */
  serveHtml(host: string, pages: string | Record<string, string>, headers: Record<string, string> = {}): string {
    return this.serve(host, ({ url }) => {
      const page = typeof pages === 'string' ? pages : pages[new URL(url).pathname];
      return new Response(page ?? 'Not found', {
        status: page === undefined ? 404 : 200,
        headers: { 'content-type': 'text/html; charset=utf-8', ...headers },
      });
    });
  }

  serveFolder(host: string, folder: string, headers: Record<string, string> = {}): string {
    return this.serve(host, async ({ url }) => {
      const file = path.join(folder, new URL(url).pathname.replace(/\/$/, '/index.html'));
      const body = await readFile(file).catch(() => undefined);
      if (!body) return new Response('Not found', { status: 404 });
      const type = (lookup(file) ?? 'application/octet-stream').replace(/^text\/.*/, '$&; charset=utf-8');
      return new Response(body, { headers: { 'content-type': type, ...headers } });
    });
  }

  /** Serves the built pages of the package test/NAME, such as the corpus. */
  serveFixture(name: string, host = `${path.basename(name)}.test`): string {
    return this.serveFolder(host, fixture(name));
  }

  async close(): Promise<void> {
    for (const socket of this.#sockets) socket.destroy();
    await once(this.#server.close(), 'close');
  }

  /** A handler that throws, or a body that errors, cuts the connection. */
  async #answer(scheme: string, incoming: IncomingMessage, outgoing: ServerResponse): Promise<void> {
    const url = new URL(`${scheme}://${incoming.headers.host}${incoming.url}`);
    const handler = this.#handlers.get(url.host) ?? this.#handlers.get(url.hostname);
    if (!handler) {
      this.refused.push(url.href);
      return void incoming.socket.destroy();
    }
    const hungUp = new AbortController();
    outgoing.on('close', () => outgoing.writableFinished || hungUp.abort());
    try {
      await send(await handler(await toRequest(url, incoming, hungUp.signal)), outgoing, hungUp.signal);
    } catch (error) {
      if (!outgoing.headersSent && !hungUp.signal.aborted) console.warn(`Cut ${url}: ${error}`);
      incoming.socket.destroy();
    }
  }
}

async function toRequest(url: URL, incoming: IncomingMessage, signal: AbortSignal): Promise<Request> {
  const body = await buffer(incoming);
  const headers = incoming.headers as Record<string, string>;
  return new Request(url, { method: incoming.method, headers, body: body.length ? body : undefined, signal });
}

async function send(response: Response, outgoing: ServerResponse, signal: AbortSignal): Promise<void> {
  if (response.type === 'error') return void outgoing.destroy();
  // A browser silently repeats a request that is cut on a reused connection, so none is reused.
  outgoing.writeHead(response.status, [...response.headers, ['connection', 'close']].flat()).flushHeaders();
  // Each chunk is on the wire before the next is read, so a cut loses nothing that came before it.
  const wire = new WritableStream({ write: (chunk) => new Promise((sent) => outgoing.write(chunk, () => sent())) });
  await response.body?.pipeTo(wire, { signal });
  outgoing.end();
}
