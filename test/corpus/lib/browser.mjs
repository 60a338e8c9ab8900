import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import path from 'node:path';
import { chromium } from 'playwright-core';

export const VIEWPORT = { width: 1280, height: 800 };
const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
};
const FLAGS = [
  '--headless',
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

/** Serves a built folder on a free loopback port. */
export async function serve(dir) {
  const server = createServer(async (request, response) => {
    const file = path.join(dir, path.basename(request.url.split('?')[0]));
    const body = await readFile(file).catch(() => null);
    response.writeHead(body ? 200 : 404, { 'content-type': TYPES[path.extname(file)] ?? 'text/plain' }).end(body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return { origin: `http://127.0.0.1:${server.address().port}`, close: () => server.close() };
}

export function launch() {
  const onPath = process.env.PATH.split(path.delimiter).flatMap((dir) =>
    ['chromium', 'chromium-browser', 'google-chrome'].map((name) => path.join(dir, name)),
  );
  const executablePath = process.env.CHROMIUM ?? onPath.find((file) => existsSync(file));
  if (!executablePath) throw new Error('No Chromium on PATH; set CHROMIUM to its executable.');
  return chromium.launch({ executablePath, args: FLAGS });
}

/** Opens a page and waits until it is ready. Errors and requests to other origins (blocked) land in `problems`. */
export async function open(browser, origin, file, { initScript, problems = [] } = {}) {
  const page = await browser.newPage({ viewport: VIEWPORT });
  page.on('console', (message) => message.type() === 'error' && problems.push(`console: ${message.text()}`));
  page.on('pageerror', (error) => problems.push(`exception: ${error.message}`));
  await page.route(
    (url) => url.origin !== origin,
    (route) => {
      problems.push(`network: ${route.request().url()}`);
      return route.abort();
    },
  );
  if (initScript) await page.addInitScript(initScript);
  await page.goto(`${origin}/${file}`, { timeout: 90_000 });
  await page.waitForFunction(() => document.documentElement.dataset.ready === '1');
  return page;
}
