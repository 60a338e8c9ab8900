import { once } from 'node:events';
import http from 'node:http';
import { buffer } from 'node:stream/consumers';

/** Keeps the host, redirects and cookies, which `fetch` would not. */
export async function relay(request: Request, body: Buffer | undefined, port: number): Promise<Response> {
  const { pathname, search } = new URL(request.url);
  const headers = { ...Object.fromEntries(request.headers), 'x-forwarded-proto': 'https', connection: 'close' };
  const sent = http.request({
    host: '127.0.0.1',
    port,
    path: pathname + search,
    method: request.method,
    headers,
    agent: false,
  });
  const [answer] = (await once(sent.end(body), 'response')) as [http.IncomingMessage];
  const bytes = await buffer(answer);
  return new Response(bytes.length > 0 ? bytes : null, {
    status: answer.statusCode,
    headers: Object.entries(answer.headersDistinct)
      .filter(([name]) => !/^(connection|keep-alive|transfer-encoding)$/.test(name))
      .flatMap(([name, values]) => values.map((value): [string, string] => [name, value])),
  });
}
