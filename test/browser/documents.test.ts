import { afterAll, beforeAll, expect, test } from 'vitest';
import { type AppWithClaude, ask, launchWithClaude, type View } from '../harness';
import { call, resultsIn, text } from '../mocks/anthropic';
import { docx, paragraph } from '../unit/formats/files';

let app: AppWithClaude;
let ticket: View;

beforeAll(async () => {
  app = await launchWithClaude();
  const page =
    '<title>Gift cards</title><h1>Gift cards</h1><p>Vouchers never expire.</p><input type="password" value="hunter2">';
  ticket = await app.openTab(app.serveHtml('help.test', page));
});
afterAll(() => app.close());

async function printed(html: string, tagged = true): Promise<Uint8Array> {
  const tab = await app.openTab(app.serveHtml('print.test', `<meta charset="utf-8">${html}`));
  const pdf = await tab.page.pdf({ tagged });
  await tab.close();
  return pdf;
}

/** Japanese in a font that is named but not embedded, as older office software writes it. */
const JAPANESE_PDF = `%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 300 300]/Contents 4 0 R/Resources<</Font<</F 5 0 R>>>>>> endobj
4 0 obj <</Length 38>> stream
BT /F 12 Tf 20 200 Td <95d49569> Tj ET
endstream endobj
5 0 obj <</Type/Font/Subtype/Type0/BaseFont/MS-Mincho/Encoding/90ms-RKSJ-H/DescendantFonts[<</Type/Font
/Subtype/CIDFontType2/BaseFont/MS-Mincho/CIDSystemInfo<</Registry(Adobe)/Ordering(Japan1)/Supplement 2>>
/FontDescriptor<</Type/FontDescriptor/FontName/MS-Mincho/Flags 6>>>>]>> endobj
trailer <</Root 1 0 R>>`;

async function drop(files: Record<string, string | Uint8Array>, outcome: string): Promise<View> {
  const settings = await app.openSettings('#documents');
  const paths = await Promise.all(Object.entries(files).map(([name, content]) => app.file(name, content)));
  await settings.upload('Add documents', ...paths);
  await settings.waitForText(outcome);
  return settings;
}

/** Each query's best passage as the model gets it: the title, then the blocks. */
async function search(...queries: string[]) {
  app.claude.script(queries.map((query) => call('search_internal_documents', { query })));
  await ask(await app.openPopup(ticket), 'What do our documents say?');
  expect(app.claude.rejections).toEqual([]);
  return resultsIn(app.claude.requests.at(-1)).map(({ content: [best] }) => [
    best.title,
    ...(best.content ?? []).map((block) => block.text),
  ]);
}

test('the tool is not declared until there is a document, such as a saved page', async () => {
  const popup = await app.openPopup(ticket);
  await ask(popup, 'Hello');
  expect(JSON.stringify(app.claude.requests[0].tools)).not.toContain('search_internal_documents');
  const saved = await popup.evaluate(async () => {
    const [{ id }] = await chrome.tabs.query({ active: true, currentWindow: true });
    return chrome.runtime.sendMessage({ group: 'documents', command: 'savePage', input: id });
  });
  expect(saved.value).toMatchObject({ name: 'Gift cards', isSaved: true });
  await popup.click('button', 'New chat');
  expect((await search('voucher'))[0]).toContain('Vouchers never expire.');
  expect(JSON.stringify(app.claude.requests)).not.toContain('hunter2');
});

test('files of each kind are read, as people save them, and load nothing', async () => {
  const wrapped = `Couriers collect ${'bulky furniture and other heavy goods, '.repeat(6)}on weekdays.`;
  const settings = await drop(
    {
      'returns.md': '# Returns\n## Damaged\nWe refund **$19.99** to <customer name>.\n\n3. Take a photo\n4. Send it',
      'Größen.TXT': Buffer.from('Die Größentabelle gilt für alle Hüte und Mäntel.\r\n', 'latin1'),
      'notepad.txt': Buffer.from('\ufeffГарантия действует два года.', 'utf16le'),
      'faq.html':
        '<nav>Customs</nav><h2>Customs</h2><p hidden>Duties are <del>due</del> prepaid. See <a href="https://shop.test/duties">duties</a>.</p><img src="https://pixel.test/a">',
      'macros.csv': '\ufeffOur macros;\r\n\r\nName;Reply\r\nApology;"Sorry, it is late.\r\nWe are on it."\r\n',
      'terms.docx': docx(
        paragraph('Cancellation', '<w:pStyle w:val="Heading1"/>') + paragraph('Cancel within an hour.'),
      ),
      'delivery.pdf': await printed(`<p>Cover</p><p style="break-before: page">${wrapped}</p>`),
      'japan.pdf': JAPANESE_PDF,
    },
    'Added 8 documents.',
  );
  await settings.fill('textbox', 'Try a search', 'damaged');
  await settings.find('link', 'returns.md · Returns › Damaged');
  expect(await settings.axe()).toEqual([]);
  expect(settings.errors).toEqual([]);
  expect(await search('damaged', 'hüte', 'гарантия', 'customs', 'apology', 'cancel', 'courier', '返品')).toEqual([
    ['returns.md · Returns › Damaged', 'We refund $19.99 to <customer name>.', '3. Take a photo', '4. Send it'],
    ['Größen.TXT', 'Die Größentabelle gilt für alle Hüte und Mäntel.'],
    ['notepad.txt', 'Гарантия действует два года.'],
    ['faq.html · Customs', 'Duties are ~~due~~ prepaid. See duties (https://shop.test/duties).'],
    ['macros.csv · Apology', 'Name: Apology', 'Reply: Sorry, it is late.', 'We are on it.'],
    ['terms.docx · Cancellation', 'Cancel within an hour.'],
    ['delivery.pdf · page 2', wrapped],
    ['japan.pdf · page 1', '返品'],
  ]);
  expect(app.refused.join()).not.toContain('pixel.test');
});

const POLICY = `<style>td, th { border: 1px solid; padding: 4px 12px } table { border-collapse: collapse } .old { display: none }</style>
<h1>Freight</h1>
<p>Refund up to <s>$80</s> $50<sup>1</sup> yourself<span class="old"> or $90</span>.</p>
<p style="width: 25ch; font-family: monospace">Anything on sale is non-refundable. Write to help-desk@shop.example today.</p>
<table>
<tr><th rowspan="2">Goods<th colspan="2">Days<th rowspan="2">Fee
<tr><th>Refund<th>Exchange
<tr><td>Shoes<td rowspan="2">30<td>60<td>
<tr><td>Cameras<td>14<td>$25
<tr><td>Sofas<td><td>21<td>$80
</table>
<p dir="rtl">يمكن إرجاع المنتج خلال 14 يوما ورسوم الشحن 25 ريال</p>
<p dir="rtl">החזר תוך 14 ימים (בניכוי 5%) דרך PayPal בלבד.</p>`;

test('a policy reads the same as HTML and as a PDF, with tags or without', async () => {
  const files = { 'a.html': POLICY, 'b.pdf': await printed(POLICY), 'c.pdf': await printed(POLICY, false) };
  const settings = await drop(files, 'Added 3 documents.');
  await settings.waitForText('a.html: Hidden text was left out, such as "or $90".');
  expect(await settings.axe()).toEqual([]);
  const { value: hits } = await settings.evaluate(() =>
    chrome.runtime.sendMessage({ group: 'documents', command: 'search', input: 'nonrefundable الشحن ימים' }),
  );
  const expected = [
    'Refund up to ~~$80~~ $50¹ yourself.',
    'Anything on sale is non-refundable. Write to help-desk@shop.example today.',
    '| Goods | Days Refund | Days Exchange | Fee |',
    '| Shoes | 30 | 60 | |',
    '| Cameras | 30 | 14 | $25 |',
    '| Sofas | | 21 | $80 |',
    'يمكن إرجاع المنتج خلال 14 يوما ورسوم الشحن 25 ريال',
    'החזר תוך 14 ימים (בניכוי 5%) דרך PayPal בלבד.',
  ];
  expect(Object.fromEntries(hits.map(({ title, text }) => [title, text.split('\n')]))).toEqual({
    'a.html · Freight': expected,
    'b.pdf · Freight · page 1': expected,
    'c.pdf · Freight · page 1': expected,
  });
});

test('replacing and removing ask first, and a search in another tab follows', async () => {
  const watcher = await drop({ 'lamps.txt': 'Lamps take nine days.' }, 'Added 1 document.');
  await watcher.fill('textbox', 'Try a search', 'lamps');
  await watcher.waitForText('nine days');
  const shown = () => watcher.evaluate(() => document.body.textContent);

  const settings = await drop({ 'lamps.txt': 'Lamps take two days.', 'rugs.txt': 'Rugs fly.' }, 'Replace lamps.txt?');
  await settings.click('button', 'Cancel');
  await settings.waitForText('Added 1 document.');
  await expect.poll(shown).toContain('rugs.txt');
  expect(await shown()).toContain('nine days');

  await settings.upload('Add documents', await app.file('lamps.txt', 'Lamps take two days.'));
  await settings.click('button', 'Replace');
  await expect.poll(shown).toContain('two days');

  await settings.click('button', 'Remove lamps.txt');
  await settings.click('button', 'Cancel');
  await settings.click('button', 'Remove lamps.txt');
  await settings.click('button', 'Remove');
  await expect.poll(shown).toContain('No passage has these words.');
});

test('a long PDF shows how far it has been read', async () => {
  const pages = await printed('<p style="break-after: page">Terms.</p>'.repeat(20));
  const settings = await app.openSettings('#documents');
  await settings.evaluate(() => {
    const record = () =>
      Object.assign(window, { seen: `${window.seen} ${document.querySelector('progress')?.labels[0].textContent}` });
    new MutationObserver(record).observe(document.body, { childList: true, characterData: true, subtree: true });
  });
  await settings.upload('Add documents', await app.file('long.pdf', pages));
  await settings.waitForText('Added 1 document.');
  expect(await settings.evaluate(() => window.seen)).toMatch(/Page \d+ of 20/);
});

test('a file that cannot be read says why, and the others are still added', async () => {
  // A tab in the background may never draw the frame that a screenshot waits for.
  await ticket.page.bringToFront();
  const picture = `<img width="600" src="data:image/png;base64,${await ticket.page.screenshot({ encoding: 'base64' })}">`;
  const settings = await drop(
    {
      'scan.pdf': await printed(`${picture}<p>Page 1</p>`),
      'partly.pdf': await printed(`<p style="break-after: page">A typed cover letter.</p>${picture}`),
      'huge.txt': new Uint8Array(50 * 2 ** 20 + 1),
      'broken.pdf': 'Not a PDF',
      'broken.docx': 'Not a zip',
      'old.doc': 'x',
      'blank.md': ' \n',
    },
    'Added 1 document.',
  );
  const shown = await settings.text();
  for (const message of [
    'scan.pdf: It is a scanned PDF',
    'partly.pdf: Scanned or blank, so not searchable: page 2.',
    'huge.txt: It is over the limit of 50 MB',
    'broken.pdf: It is damaged',
    'broken.docx: It is damaged',
    'old.doc: Tabclerk cannot read this kind of file',
    'blank.md: It has no text',
  ]) {
    expect(shown).toContain(message);
  }
});

test('from a stopped worker, a citation opens its document at the passage', async () => {
  const rules = Array.from(
    { length: 200 },
    (_, i) => `## Rule ${i}\n${i === 120 ? 'Kettles are exchanged free.' : 'Ask a team lead.'}`,
  );
  const settings = await drop({ 'handbook.md': rules.join('\n') }, 'Added 1 document.');
  await app.killWorker();
  app.claude.script([call('search_internal_documents', { query: 'kettle exchange' })], (body) => {
    const [{ source, title, content, citations }] = resultsIn(body)[0].content;
    expect(citations).toEqual({ enabled: true });
    const place = { search_result_index: 0, start_block_index: 0, end_block_index: 1 };
    return [
      text('It is free.', [{ type: 'search_result_location', source, title, cited_text: content[0].text, ...place }]),
    ];
  });
  const popup = await app.openPopup(ticket);
  await popup.click('button', 'New chat');
  await ask(popup, 'Do we exchange kettles?');
  const viewer = await app.viewOpenedBy(() => popup.click('link', /handbook.md · Rule 120/));
  const cited = await viewer.find('group', 'Cited passage');
  expect(await viewer.text('group', 'Cited passage')).toBe('Kettles are exchanged free.');
  await expect.poll(() => cited.isIntersectingViewport()).toBe(true);
  expect(await viewer.axe()).toEqual([]);

  await settings.click('button', 'Remove handbook.md');
  await settings.click('button', 'Remove');
  await settings.waitForText('Removed handbook.md.');
  await viewer.page.reload();
  await viewer.waitForText('This document is gone');
});
