import { afterAll, expect, test } from 'vitest';
import { turnEnd } from '../../harness';
import { GALLERY } from './gallery';
import { asked, chatFile, END, said, seedChats, startChat } from './support';

const { app, tab, newChat } = await startChat();
afterAll(() => app.close());

test('the empty popup has the cursor and starters', async () => {
  await newChat();
  const popup = await app.openPopup(tab);
  await popup.find('button', /^Draft a reply/);
  await expect.poll(() => popup.evaluate(() => document.activeElement.ariaLabel)).toBe('Message');
  expect(await popup.axe()).toEqual([]);
  await popup.screenshot('chat-empty');
  await popup.click('button', /^Find an order/);
  await expect.poll(() => popup.text('textbox', 'Message')).toBe('Where is order ');
  await popup.fill('textbox', 'Message', '');
});

test('every kind of card is safe, accessible and fits the narrowest panel', async () => {
  await seedChats(app, [{ id: 'gallery', entries: Object.values(GALLERY).flat() }]);
  const panel = await app.openTab(app.extensionUrl('src/ui/chat/panel.html'));
  await panel.page.setViewport({ width: 320, height: 5200 });
  await panel.click('button', 'Show earlier');
  await panel.waitForText('It shipped on 29 December');
  await turnEnd(panel);
  await panel.evaluate(() => {
    for (const details of document.querySelectorAll('.job, .match:first-child, .thinking, .failed details'))
      details.open = true;
  });
  await panel.waitForText('Came back');

  await panel.screenshot('chat-gallery');
  const log = await panel.text('log');
  expect(log).toContain('1Z999AA10123456784 (www.ups.com)');
  expect(log).toContain('Storms are delaying parcels. [1] She can have a full refund. [2]');
  expect(log).toMatch(/Find order\s+ORD-12345/);
  expect(log).toMatch(/Go through the list\s+Total by customer/);
  expect(log).toMatch(/Sum of Total\s+CSV\s+2707.90\s+EUR/);
  expect(log).toMatch(/Read the page\s+Orders/);
  expect(log).not.toContain('A line of the page');
  expect(log).toContain('Show 1 more');
  expect(log).toContain('Service alerts (news.test)');
  expect(await (await panel.find('link', 'Returns policy, page 2')).evaluate(({ href }) => href)).toBe(
    app.extensionUrl('src/ui/settings/settings.html#passage'),
  );
  expect(await panel.has('link', /Leave at the door/)).toBe(false);
  expect(await panel.evaluate(() => document.querySelectorAll('[role=log] img').length)).toBe(0);
  expect(await panel.all('button', /^Allow on/)).toHaveLength(1);
  expect(
    await panel.evaluate(
      () =>
        [...document.querySelectorAll('.transcript, .turn, .composer')].filter(
          (box) => box.scrollWidth > box.clientWidth + 8,
        ).length,
    ),
  ).toBe(0);
  expect([await panel.axe(), panel.errors]).toEqual([[], []]);

  const csv = await app.download(() => panel.click('button', 'Download CSV'));
  expect(csv.text).toContain(`"'=HYPERLINK(""https://counter.test"")","1","-12.50"`);
  await panel.close();
});

test('a message that cannot be drawn leaves the rest of the chat working', async () => {
  const odd = { kind: 'assistant', content: [{ type: 'thinking', thinking: 7 }] };
  const entries = [asked('One'), odd, END, asked('Two'), said(`${'>'.repeat(20_000)} deep`), END];
  await seedChats(app, [{ id: 'odd', entries: [...entries, asked('Three'), said('Still **here**.'), END] }]);
  const popup = await app.openPopup(tab);
  await popup.waitForText(/cannot be shown.*deep.*Still here\./s);
});

test('a damaged block or citation costs its turn nothing else', async () => {
  const content = [
    { type: 'text', text: 'It shipped.', citations: [null, 'page 2'] },
    { type: 'web_fetch_tool_result', tool_use_id: 'srvtoolu_1', content: null },
    { type: 'text', text: 'By UPS.', citations: [{ title: 'Rates', source: 7 }] },
  ];
  await seedChats(app, [{ id: 'damaged', entries: [asked('Where is it?'), { kind: 'assistant', content }, END] }]);
  const popup = await app.openPopup(tab);
  await popup.waitForText(/Where is it\?.*It shipped\..*cannot be shown.*By UPS\./s);
});

const orderChat = (orders) => [
  asked('Find it'),
  { kind: 'assistant', content: [{ type: 'tool_use', id: 'toolu_1', name: 'lookup_order_on_page', input: {} }] },
  { kind: 'result', callId: 'toolu_1', content: '{}', card: { type: 'orders', orders, summary: 'All rows' } },
  said('Here you are.'),
  END,
];

test('an order taller than the popup shows its title and first fields with the answer', async () => {
  const facts = Array.from({ length: 30 }, (_, line) => ({ label: `Line ${line}`, value: 'Mug' }));
  await seedChats(app, [{ id: 'tall', entries: orderChat([{ title: 'ORD-1', facts }]) }]);
  const popup = await app.openPopup(tab);
  await popup.waitForText('Here you are.');
  await expect.poll(async () => (await popup.find('button', 'Copy Line 0')).isIntersectingViewport()).toBe(true);
  await expect
    .poll(async () => (await popup.find('heading', 'ORD-1')).isIntersectingViewport({ threshold: 1 }))
    .toBe(true);
  await expect.poll(async () => (await popup.find('button', 'Insert')).isIntersectingViewport()).toBe(true);
  expect(await popup.axe()).toEqual([]);
});

test('several orders are a list, and each opens to its card', async () => {
  const orders = Array.from({ length: 6 }, (_, n) => ({
    title: `ORD-${n}`,
    facts: [{ label: 'Total', value: `$${n}` }],
  }));
  await seedChats(app, [{ id: 'several', entries: orderChat(orders) }]);
  const popup = await app.openPopup(tab);
  await popup.click('button', 'Show 2 more');
  await popup.waitForText('ORD-5 · $5');
  expect(await popup.has('button', 'Copy Total')).toBe(false);
  await popup.page.locator('.match:last-child summary').click();
  await popup.find('heading', 'ORD-5');
  expect(await popup.axe()).toEqual([]);
});

test('an order card breaks no word in the narrowest sidebar', async () => {
  const facts = Object.entries({
    Fulfillment: 'Unfulfilled',
    Tracking: '1Z999AA10123456784',
    Customer: 'Maya Thompson',
  });
  const order = { title: 'ORD-12345', place: { tab: { id: 1 }, query: '' } };
  const orders = [{ ...order, facts: facts.map(([label, value]) => ({ label, value })) }];
  await seedChats(app, [{ id: 'narrow', entries: orderChat(orders) }]);
  const panel = await app.openTab(app.extensionUrl('src/ui/chat/panel.html'));
  await panel.page.setViewport({ width: 220, height: 700 });
  await panel.find('heading', 'ORD-12345');
  await panel.screenshot('chat-narrow');
  const broken = await panel.evaluate(() =>
    [...document.querySelectorAll('.order :is(h2, dt, dd bdi), .brand')].flatMap((node) => {
      const range = new Range();
      range.selectNode(node.lastChild);
      return range.getClientRects().length > 1 ? node.textContent : [];
    }),
  );
  expect(broken).toEqual([]);
  await panel.close();
});

test('the tab of a page with no title names its host once', async () => {
  const untitled = await app.openTab(`${app.serveHtml('bare.test', { '/orders': 'Orders' })}/orders`);
  await (await app.openPopup(untitled)).find('button', 'Tab: bare.test/orders');
  await untitled.close();
});

test('a long chat opens at its end and loads earlier messages on request', async () => {
  const entries = Array.from({ length: 100 }, (_, turn) => [asked(`Question ${turn}.`), said(`Answer ${turn}.`), END]);
  await seedChats(app, [{ id: 'long', entries: entries.flat() }]);
  const popup = await app.openPopup(tab);
  await popup.waitForText('Answer 99.');
  await expect.poll(async () => (await popup.all('button', 'Insert')).at(-1)?.isIntersectingViewport()).toBe(true);
  expect(await popup.text('log')).not.toContain('Question 88.');
  await popup.click('button', 'Show earlier');
  await popup.waitForText('Question 88.');
});

test('history searches, renames, exports, deletes and imports', async () => {
  await seedChats(app, [
    {
      id: 'kettle',
      title: 'Dented kettle',
      entries: [asked('Is the crème brûlée torch in stock?'), said('Yes.'), END],
    },
  ]);
  const popup = await app.openPopup(tab);
  await popup.click('button', 'History');
  await popup.click('button', 'Options for Dented kettle');
  expect(await popup.axe()).toEqual([]);
  await popup.screenshot('chat-history');
  await popup.click('button', 'Rename');
  await popup.fill('textbox', 'Title', 'Torch');
  await popup.page.keyboard.press('Enter');
  await popup.find('button', 'Options for Torch');

  await popup.fill('searchbox', 'Search chats', 'CREME torch');
  await expect.poll(async () => (await popup.all('listitem')).length).toBe(1);
  const save = async (format) => {
    await popup.click('button', 'Options for Torch');
    return app.download(() => popup.click('button', `Export as ${format}`));
  };
  expect((await save('Markdown')).text).toContain('crème brûlée');
  const json = await save('JSON');

  await popup.click('button', 'Options for Torch');
  await popup.click('button', 'Delete');
  await popup.click('button', 'Delete for good');
  await popup.waitForText('No chat holds');
  const list = await popup.find('heading', 'History');
  await popup.drop(list, await app.file('other.json', chatFile([]).replace('tabclerk', 'other')));
  await popup.waitForText('not a Tabclerk chat export');
  await popup.drop(list, json.path);
  await popup.waitForText('Imported 1 chat.');
  const all = await app.download(() => popup.click('button', 'Export all chats'));
  expect(JSON.parse(all.text).chats.map(({ title }) => title)).toContain('Torch');
  await popup.click('button', /^Torch/);
  await popup.waitForText('Yes.');
});
