import Papa from 'papaparse';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Chromium, launch, turnEnd, type View } from '../../harness';
import { asked, END, seedChats } from './support';

let app: Chromium;
let tab: View;
beforeAll(async () => {
  app = await launch();
  tab = await app.openTab(app.serveHtml('shop.test', 'Shop'));
});
afterAll(() => app.close());

async function show(name: string, card: object): Promise<View> {
  const entries = [
    asked('Where is 1042?', { tab: { id: 1, origin: 'https://shop.test' } }),
    { kind: 'assistant', content: [{ type: 'tool_use', id: '1', name, input: {} }] },
    { kind: 'result', callId: '1', content: '{}', card },
    END,
  ];
  await seedChats(app, [{ id: crypto.randomUUID(), entries }]);
  const popup = await app.openPopup(tab);
  await turnEnd(popup);
  return popup;
}

const textsOf = (popup: View, selector: string) =>
  popup.evaluate((wanted) => [...document.querySelectorAll(wanted)].map((node) => node.textContent), selector);

test('an order shows its fields, its line items and the rest of its page, with what is struck out', async () => {
  const order = {
    title: '#1042',
    facts: [
      { label: 'Status', value: 'Partly refunded' },
      { label: 'Total', value: '~~$100.00~~ $75.00' },
    ],
    tables: [
      {
        columns: ['Item', 'Qty', 'Price'],
        rows: [['Copper kettle with a whistle and an oak handle, 1.5 l', '1', '~~$60.00~~ $35.00']],
      },
      { columns: [], rows: [['Shipping', '$4.00']] },
    ],
    text: ['# Notes', '#1041 came first', '~~Ring twice~~', ...Array(9).fill('Packed')].join('\n'),
  };
  const popup = await show('lookup_order_on_page', { type: 'orders', orders: [order], summary: '1 order' });
  const folded = await popup.text('log');
  expect(folded).toMatch(/Partly refunded.*Copper kettle.*Shipping\s+\$4\.00.*The rest of the page/s);
  expect(folded).not.toContain('Packed');
  await popup.screenshot('card-order');
  await (await popup.page.$('.page-rest summary')).click();
  await popup.waitForText('#1041 came first');
  expect(await textsOf(popup, '.card h3')).toEqual(['Notes']);
  expect(await textsOf(popup, '.card s')).toEqual(['$100.00', '$60.00', 'Ring twice']);
  expect(await popup.axe()).toEqual([]);
  await popup.evaluate(() => document.querySelector('.card h3').scrollIntoView());
  await popup.screenshot('card-order-rest');
});

test('a table with doubts says so, and so does its CSV', async () => {
  const doubts = ['The list says that it has 60 rows, and 20 were read.'];
  const rows = [
    ['1041', '$5.00'],
    ['1042', '$7.00'],
  ];
  const card = { type: 'table', title: 'Rows', columns: ['Order', 'Total'], rows, notes: ['Read 20 rows.'], doubts };
  const popup = await show('query_table', card);
  expect(await popup.text('note')).toMatch(/may be partial or wrong\s+The list says that it has 60 rows, .* read\.$/);
  expect(await popup.axe()).toEqual([]);
  await popup.screenshot('card-doubts');
  const { name, text } = await app.download(() => popup.click('button', 'Download CSV'));
  expect(name).toBe('Rows (partial).csv');
  expect(Papa.parse(text).data).toEqual([
    ['Order', 'Total', `Partial: ${doubts[0]}`],
    ...rows.map((row) => [...row, '']),
  ]);
});
