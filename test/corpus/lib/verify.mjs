import path from 'node:path';
import { parseArgs } from 'node:util';
import { launch, open, serve } from './browser.mjs';

const squash = (text) => text.replace(/\s+/g, ' ').trim();

/** Runs in the page: a walk over what is rendered, through shadow roots (closed too), slots and frames. */
function installProbe() {
  const roots = new WeakMap();
  const attach = Element.prototype.attachShadow;
  Element.prototype.attachShadow = function (init) {
    roots.set(this, attach.call(this, init));
    return roots.get(this);
  };
  function walk(node, onText, onElement) {
    if (node.nodeType === Node.TEXT_NODE)
      return onText(
        node.parentElement && getComputedStyle(node.parentElement).textTransform === 'uppercase'
          ? node.data.toUpperCase()
          : node.data,
      );
    if (node.nodeType !== Node.ELEMENT_NODE) return;
    const style = getComputedStyle(node);
    if (style.display === 'none') return;
    onElement(node, style);
    const assigned = node.localName === 'slot' ? node.assignedNodes() : [];
    const children = node.contentDocument
      ? [node.contentDocument.body]
      : assigned.length
        ? assigned
        : (roots.get(node) ?? node).childNodes;
    const gap = style.display === 'inline' && node.localName !== 'br' ? '' : ' ';
    onText(gap);
    for (const child of children)
      if (child.nodeType !== Node.TEXT_NODE || style.visibility === 'visible') walk(child, onText, onElement);
    onText(gap);
  }
  window.probe = {
    text() {
      const parts = [];
      walk(
        document.body,
        (text) => parts.push(text),
        () => {},
      );
      return parts.join('');
    },
    scroller() {
      const found = [];
      walk(
        document.body,
        () => {},
        (element, style) => /auto|scroll/.test(style.overflowY) && found.push(element),
      );
      return found.sort((a, b) => b.scrollHeight - a.scrollHeight || b.clientWidth - a.clientWidth)[0];
    },
  };
}

const textOf = async (tab) => squash(await tab.evaluate(() => window.probe.text()));
const has = (text, value) => text.includes(squash(value));
const hasId = (text, id) =>
  text
    .split(squash(id))
    .slice(1)
    .some((rest) => !/^\p{N}/u.test(rest));

/** The text seen after scrolling to a row, sweeping from left to right. */
async function textAtRow(tab, fraction) {
  let text = '';
  for (const left of [0, 0.5, 1]) {
    await tab.evaluate(
      ([x, y]) => {
        const box = window.probe.scroller();
        box.scrollTop = y * box.scrollHeight - box.clientHeight / 2;
        const wide = [box, ...document.querySelectorAll('[class*="horizontal-scroll-viewport"]')];
        for (const element of wide) element.scrollLeft = x * (element.scrollWidth - element.clientWidth);
      },
      [left, fraction],
    );
    await tab.waitForTimeout(250);
    text += ` ${await textOf(tab)}`;
  }
  return text;
}

/** The text of every page of a paged list. */
async function textOfAllPages(tab, { next, data }) {
  let text = await textOf(tab);
  for (let turns = 0; !hasId(text, data.rows.at(-1).id) && turns < 50; turns++) {
    // Scrolling is what extends an endless list.
    await tab.locator(next).first().scrollIntoViewIfNeeded();
    await tab.locator(next).first().dispatchEvent('click');
    await tab.waitForTimeout(300);
    await tab.waitForLoadState();
    text += ` ${await textOf(tab)}`;
  }
  return text;
}

async function check(tab, page, problems) {
  const atLoad = await textOf(tab);
  const { rows = [], stale = [] } = page.data;
  const allPages = page.next ? await textOfAllPages(tab, page) : '';
  if (page.next && !rows.every((row) => hasId(allPages, row.id))) problems.push('paging does not reach every row');
  const listed = page.tables[0]?.tag === 'scroll' ? [] : rows;
  if (!listed.every((row) => has(allPages || atLoad, row.total)))
    problems.push('a total that table answers rely on is not displayed');
  const markup = stale.length
    ? await tab.evaluate(() => document.body.textContent + (frames[0]?.document.body.textContent ?? ''))
    : '';
  for (const row of stale) if (!markup.includes(row.total)) problems.push(`stale row ${row.id} is not in the DOM`);

  for (const { query, expect, tag, trap, rows: indexes } of page.cases) {
    const fail = (message) => problems.push(`"${query}" (${tag}): ${message}`);
    if (trap === 'hidden-only' && hasId(atLoad, query)) fail('hidden order is displayed');
    if (trap === 'hidden-stale-copy' && has(atLoad, expect.absent[0])) fail('stale copy is displayed');
    if (expect.status === 'not_found') continue;
    if (expect.status === 'found' && !expect.absent.length) fail('no absent strings');

    let text = atLoad;
    if (tag !== 'visible') {
      const early =
        trap === 'off-screen-column' ? has(atLoad, query) : indexes.every((index) => hasId(atLoad, rows[index].id));
      if (early) fail('target is already there at load');
      if (tag === 'paged') text = allPages;
      else for (const index of indexes) text += await textAtRow(tab, index / rows.length);
    }
    for (const value of [...expect.values, ...Object.values(expect.pairs ?? {})])
      if (!has(text, value)) fail(`"${value}" is not displayed`);
    for (const label of Object.keys(expect.pairs ?? {}))
      if (!has(text, label) && !has(text, label.toUpperCase())) fail(`the label "${label}" is not displayed`);
  }
}

/** Checks the built pages of the package in `here`, as the command line asks. */
export async function verifyPages(here, pages) {
  const { values: options, positionals } = parseArgs({
    allowPositionals: true,
    options: { shots: { type: 'string' }, only: { type: 'string' } },
  });
  const server = await serve(path.resolve(positionals[0] ?? path.join(here, 'dist')));
  const browser = await launch();
  for (const page of pages.filter(({ name }) => options.only?.split(',').includes(name) ?? true)) {
    const problems = [];
    try {
      const tab = await open(browser, server.origin, `${page.name}.html`, { initScript: installProbe, problems });
      if (options.shots) await tab.screenshot({ path: path.join(options.shots, `${page.name}.png`) });
      await check(tab, page, problems);
      await tab.close();
    } catch (error) {
      problems.push(error.message.split('\n')[0]);
    }
    console.log(
      `${problems.length ? 'FAIL' : 'ok  '} ${page.name}${problems.map((problem) => `\n     ${problem}`).join('')}`,
    );
    if (problems.length) process.exitCode = 1;
  }
  await browser.close();
  server.close();
}
