import path from 'node:path';
import { parseArgs } from 'node:util';
import { launch, open, serve } from '../../corpus/lib/browser.mjs';

const squash = (text) => text.replace(/\s+/g, ' ');

/** Reads a list that has no native scrolling by turning the mouse wheel over it, and returns what it never showed. */
async function missedByWheel(browser, origin, { name, wheel, data, cases }) {
  const tab = await open(browser, origin, `${name}.html`);
  const list = tab.locator(wheel);
  await list.hover();
  let text = await list.innerText();
  for (let turns = 0; !text.includes(data.rows.at(-1).id) && turns < data.rows.length; turns++) {
    await tab.mouse.wheel(0, 400);
    await tab.waitForTimeout(100);
    text += ` ${await list.innerText()}`;
  }
  await tab.close();
  const seen = squash(text);
  return [
    ...data.rows.flatMap((row) => [row.id, row.total]),
    ...cases.flatMap(({ expect }) => [...(expect.values ?? []), ...Object.entries(expect.pairs ?? {}).flat()]),
  ].filter((value) => !seen.includes(squash(value)));
}

/** Checks the built pages whose `wheel` names their list, as the command line asks. */
export async function verifyByWheel(here, pages) {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { shots: { type: 'string' }, only: { type: 'string' } },
  });
  const server = await serve(path.resolve(positionals[0] ?? path.join(here, 'dist')));
  const browser = await launch();
  for (const page of pages.filter(({ name }) => values.only?.split(',').includes(name) ?? true)) {
    const missed = await missedByWheel(browser, server.origin, page);
    console.log(missed.length ? `FAIL ${page.name} never shows ${missed.join(', ')}` : `ok   ${page.name}, by wheel`);
    if (missed.length) process.exitCode = 1;
  }
  await browser.close();
  server.close();
}
