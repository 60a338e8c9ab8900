import { readFileSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { demoShop } from '../../demo/shop';
import {
  type AppWithClaude,
  ask,
  type Chromium,
  fixture,
  gate,
  launch,
  send,
  turnEnd,
  type View,
  withClaude,
} from '../harness';
import { call, resultsIn, text } from '../mocks/anthropic';
import { WORLD_MOCKS } from '../mocks/world';

const CASES = JSON.parse(readFileSync(`${fixture('corpus')}/cases.json`, 'utf8'));

const squeezed = (words: string) => words.replace(/\s+/g, ' ');

let browser: Chromium;
beforeAll(async () => {
  browser = await launch();
});
afterAll(() => browser.close());

async function newChatOn(tab: View) {
  const popup = await browser.openPopup(tab);
  await popup.click('button', 'New chat');
  return popup;
}

test('with no key, typing an order number shows its card', async () => {
  const popup = await newChatOn(await browser.openTab(browser.serve('shop.test', demoShop())));
  const transcript = await ask(popup, 'ORD-12345');
  for (const value of ['Maya Thompson', 'Shipped', '1Z999AA10123456784']) expect(transcript).toContain(value);
  await popup.find('button', /^Copy Tracking/i);
  expect(browser.refused.filter((url) => url.includes('anthropic'))).toEqual([]);
});

test('with no key, each of two numbers is looked up', async () => {
  const rows = '<tr><th>Order<th>Customer<th>Total<tr><td>#1041<td>Ann Lee<td>$5.00<tr><td>#1042<td>Bo Ek<td>$6.00';
  const popup = await newChatOn(await browser.openTab(browser.serveHtml('two.test', `<table>${rows}</table>`)));
  expect(await ask(popup, '1041,1042')).toMatch(/Ann Lee.*Bo Ek/s);
});

describe('with a key', () => {
  let app: AppWithClaude;
  beforeAll(async () => {
    app = await withClaude(browser);
  });
  beforeEach(() => app.claude.reset());
  afterEach(() => expect(app.claude.rejections).toEqual([]));

  test.each(['polaris-index', 'polaris-detail', 'antd-table'])(
    'an order question on %s shows the right card, then a streamed answer',
    async (page) => {
      const { query, expect: order } = CASES.find(
        (it) => it.page === `${page}.html` && it.tag === 'visible' && it.expect.status === 'found',
      );
      const tab = await app.openCorpus(page);
      const popup = await newChatOn(tab);
      const { opened, open } = gate();
      app.claude.script({ content: [text('It has been **found**.')], chunk: 11, hold: { after: 1, until: opened } });

      await send(popup, `Where is order ${query}?`);
      await popup.waitForText('It has been');
      const midStream = squeezed(await popup.text('log'));
      for (const value of order.values) expect(midStream).toContain(squeezed(value));
      // The page's own text is shown whole, so a decoy is wrong only among the order's fields.
      const [fields] = midStream.split('The rest of the page');
      for (const value of order.absent ?? []) expect(fields).not.toContain(squeezed(value));
      open();
      expect(await turnEnd(popup)).toContain('It has been found.');

      expect(app.claude.requests).toHaveLength(1);
      const [{ value }] = resultsIn(app.claude.requests[0]);
      expect(value).toMatchObject({ status: 'found', orders: [expect.anything()] });
      for (const shown of order.values) expect(squeezed(JSON.stringify(value))).toContain(squeezed(shown));
      await tab.close();
    },
  );

  test('a question about the selection reads it from the page', async () => {
    const tab = await app.openTab(app.serveHtml('help.test', '<p>Returns are <b>DDP by default</b> for all.</p>'));
    await tab.evaluate(() => getSelection().selectAllChildren(document.querySelector('b')));
    const { content } = await app.callTool(await newChatOn(tab), 'read_selected_text');
    expect(content).toContain('DDP by default');
  });

  test("a question chains a country into its capital's figures", async () => {
    for (const [host, handler] of Object.entries(WORLD_MOCKS)) app.serve(host, handler);
    app.claude.script(
      [call('fetch_country_info', { country: 'Turkey' })],
      (body) => [call('fetch_city_info', { city: resultsIn(body)[0].value.Capital, country: 'Turkey' })],
      'That is the capital.',
    );
    const popup = await newChatOn(await app.openTab('https://shop.test'));
    const transcript = await ask(popup, 'How many people live in the capital of Turkey?');
    for (const value of ['85,878,556', 'Ankara', '3,517,182', 'That is the capital.'])
      expect(transcript).toContain(value);
    expect(resultsIn(app.claude.requests[2])[0].content).toMatch(/3,?517,?182/);
  });
});
