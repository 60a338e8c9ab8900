import { afterAll, afterEach, expect, test } from 'vitest';
import { ask, gate, send, turnEnd, until, untilStored } from '../../harness';
import { apiError, call, text } from '../../mocks/anthropic';
import { PIXEL } from './gallery';
import { isBusy, record, startChat } from './support';

const { app, api, tab, newChat } = await startChat();
afterEach(() => expect(api.rejections).toEqual([]));
afterAll(() => app.close());

const lastSent = () => JSON.stringify(api.requests.at(-1).messages);
const replyBox = () => tab.evaluate(() => document.querySelector('textarea').value);
const clearReplyBox = () => tab.fill('textbox', 'Reply', '');

test('closing the popup loses neither the stream, the approval nor the draft', async () => {
  let popup = await newChat();
  const { opened, open } = gate();
  const hold = { after: 1, until: opened };
  api.script(
    { content: [text('Let me write that for you.'), call('insert_reply', { text: 'On its way.' })], hold },
    'All done.',
  );
  await send(popup, 'Reply to her');
  await popup.waitForText('Let me write');
  await popup.fill('textbox', 'Message', 'half a thou');

  popup = await app.openPopup(tab);
  await popup.waitForText('Let me write');
  expect(await popup.text('textbox', 'Message')).toBe('half a thou');
  expect(await isBusy(popup)).toBe(true);
  open();
  await popup.find('button', 'Approve');

  popup = await app.openPopup(tab);
  await popup.find('button', 'Deny');
  expect([await isBusy(popup), await replyBox()]).toEqual([true, '']);
  expect(await popup.axe()).toEqual([]);
  await popup.screenshot('chat-approval');
  await popup.click('button', 'Approve');
  const log = await turnEnd(popup);
  expect(log.match(/Let me write that for you\./g)).toHaveLength(1);
  expect(log).toContain('Approved');
  expect(log.match(/On its way\./g)).toHaveLength(1);
  expect(await replyBox()).toBe('On its way.');

  await popup.click('button', 'Edit');
  expect(await popup.text('alert')).toContain('stays done');
  expect(await popup.axe()).toEqual([]);
  await popup.screenshot('chat-edit');
});

test('a long request shows its title, its start and its buttons together, and folds once it is stopped', async () => {
  const popup = await newChat();
  api.script([call('insert_reply', { text: 'A line of the reply.\n\n'.repeat(40) })]);
  await send(popup, 'Reply to her');
  await popup.find('button', 'Approve');
  const inSight = () =>
    popup.evaluate(() =>
      [...document.querySelectorAll('.approval :is(h2, .facts > :first-child, footer button)')].map((part) => {
        const { x, y, width, height } = part.getBoundingClientRect();
        return part.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      }),
    );
  await expect.poll(inSight).toEqual([true, true, true, true]);
  await popup.click('button', 'Stop');
  const log = await turnEnd(popup);
  expect(log).toContain('Not answered');
  expect(log).not.toMatch(/A line of the reply|This call was stopped/);
});

test('a call behind an approval is queued, not running', async () => {
  const popup = await newChat();
  api.script([call('insert_reply', { text: 'On its way.' }), call('read_page')]);
  await send(popup, 'Reply to her');
  await popup.find('button', 'Deny');
  expect([await popup.has('image', 'Queued'), await popup.has('image', 'Running')]).toEqual([true, false]);
  await popup.screenshot('chat-queued');
  await popup.click('button', 'Deny');
  await turnEnd(popup);
  expect(await popup.has('image', 'Queued')).toBe(false);
});

test('keys pressed in an input method neither send nor stop', async () => {
  const popup = await newChat();
  const press = (init) =>
    popup.evaluate(
      (keys) => document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { bubbles: true, ...keys })),
      init,
    );
  await popup.fill('textbox', 'Message', '注文');
  await press({ key: 'Enter', isComposing: true });
  await press({ key: 'Enter', keyCode: 229 });
  expect([await popup.text('textbox', 'Message'), await isBusy(popup)]).toEqual(['注文', false]);

  const { opened, open } = gate();
  const hold = { after: 0, until: opened };
  api.script({ content: [text('はい')], hold });
  await popup.page.keyboard.press('Enter');
  await until('the request', () => api.requests.length > 0);
  expect(await isBusy(popup)).toBe(true);
  await press({ key: 'Escape', isComposing: true });
  open();
  expect(await turnEnd(popup)).toContain('はい');
});

test('an answer loads nothing, runs nothing, and shows where its links go', async () => {
  const hits = [];
  app.serve('counter.test', ({ url }) => new Response(String(hits.push(url))));
  const popup = await newChat();
  await popup.evaluate(() => {
    window.seen = new Set();
    new MutationObserver(() => {
      for (const node of document.querySelectorAll(
        '[role=log] :is(img, video, script, iframe, style, a:not([href^=http]))',
      ))
        seen.add(node.outerHTML);
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
  });
  const answer = `![a](https://counter.test/1) ![b][r] <img src="https://counter.test/3"> [run](javascript:alert(1))

<video src="https://counter.test/4"></video>

[https://bank.test](https://bank.test@counter.test/login)

[r]: https://counter.test/2`;
  api.script({ content: [text(answer)], chunk: 7, paceMs: 15 });
  await ask(popup, 'Show me');
  await popup.waitForText('https://bank.test (counter.test)');
  await popup.waitForText('Image: b (counter.test)');
  expect(await popup.text('log')).toContain('<video src="https://counter.test/4">');
  expect([hits, await popup.evaluate(() => [...seen])]).toEqual([[], []]);
});

test('a long answer that arrives at once is whole when the log stops being busy', async () => {
  const popup = await newChat();
  api.script({ content: [text(`${'A **short** paragraph.\n\n'.repeat(600)}The end.`)], chunk: 20_000 });
  await popup.evaluate(() => {
    const log = document.querySelector('[role=log]');
    new MutationObserver(() => {
      if (log.ariaBusy === 'false' && log.textContent) window.whenIdle ??= log.textContent;
    }).observe(log, { attributeFilter: ['aria-busy'] });
  });
  await ask(popup, 'Go');
  expect(await popup.evaluate(() => whenIdle)).toContain('The end.');
});

test('prices and SKUs display, copy and insert unchanged', async () => {
  const answer = 'refund $19.99 of $148.00, SKU A_1_B, 2*3*4';
  await clearReplyBox();
  const popup = await newChat();
  api.script(answer);
  await ask(popup, 'How much?');
  await popup.waitForText(answer);
  const buttons = await record(popup, 'button');
  await popup.click('button', 'Copy answer');
  await expect.poll(buttons).toContain('Copied');
  await (await popup.find('textbox', 'Message')).focus();
  await popup.page.keyboard.press('v', { commands: ['paste'] });
  await expect.poll(() => popup.text('textbox', 'Message')).toBe(answer);
  await popup.click('button', 'Insert');
  await popup.waitForText('Inserted.');
  expect(await replyBox()).toBe(answer);
});

test('Insert asks which box when there are several', async () => {
  const other = await app.openTab(
    app.serveHtml(
      'desk.test',
      '<textarea aria-label="Public reply"></textarea><textarea aria-label="Internal note"></textarea>',
    ),
  );
  const popup = await app.openPopup(other);
  await popup.click('button', 'New chat');
  await ask(popup, 'Anything');
  await popup.click('button', 'Insert');
  await popup.click('button', 'Internal note');
  await popup.waitForText('Inserted.');
  expect(await other.evaluate(() => [...document.querySelectorAll('textarea')].map(({ value }) => value))).toEqual([
    '',
    'Done.',
  ]);
  await popup.close();
  await other.close();
});

test('an order card shows its row on the page', async () => {
  const rows = Array.from(
    { length: 200 },
    (_, n) => `<tr id="r${n}"><td>ORD-${1000 + n}</td><td>Shipped</td><td>$${n}.00</td></tr>`,
  );
  const list = await app.openTab(
    app.serveHtml('list.test', `<table><tr><th>Order<th>Status<th>Total</tr>${rows.join('')}</table>`),
  );
  const popup = await app.openPopup(list);
  await popup.click('button', 'New chat');
  await ask(popup, 'Where is order ORD-1180?');
  await popup.find('button', 'Copy Total');
  await popup.screenshot('chat-order');
  const row = await list.page.$('#r180');
  expect(await row.isIntersectingViewport()).toBe(false);
  await popup.click('button', 'Show on page');
  await until('the row to show', () => row.isIntersectingViewport());
});

test('Stop works before the worker has the message', async () => {
  const popup = await newChat();
  api.script({ content: [text('Never seen.')], hold: { after: 0, until: gate().opened } });
  await popup.fill('textbox', 'Message', 'Go');
  await popup.evaluate(() => {
    const button = document.querySelector('[aria-label=Send]');
    button.click();
    button.click();
  });
  await popup.waitForText('Stopped.');
  expect(await turnEnd(popup)).not.toContain('Never seen.');
});

test('a stopped answer is marked unfinished, and Retry replaces it', async () => {
  const popup = await newChat();
  api.script(
    { content: [text('First half, second half.')], hold: { after: 1, until: gate().opened } },
    'First half, and the rest.',
  );
  await send(popup, 'Go');
  await popup.waitForText('First half');
  await popup.click('button', 'Stop');
  expect(await turnEnd(popup)).toMatch(/First half,\s+Unfinished/);
  expect(await popup.has('button', 'Insert')).toBe(false);
  await popup.click('button', 'Retry');
  await popup.waitForText('and the rest');
  expect((await turnEnd(popup)).match(/First half|Unfinished/g)).toEqual(['First half']);
});

test('a rate limit counts down, and a retired model points to Settings', async () => {
  const popup = await newChat();
  api.script(
    apiError(429, 'rate_limit_error', 'Slow down', { 'retry-after': '2' }),
    apiError(404, 'not_found_error', 'model: old'),
  );
  const countdown = await record(popup, '[role=timer]');
  expect(await ask(popup, 'Go')).toContain('retired');
  expect(await countdown()).toMatch(/again in \d s/);
  expect([await popup.has('button', 'Open settings'), await popup.has('timer')]).toEqual([true, false]);
  expect(await popup.axe()).toEqual([]);
});

test('an edit outlives the popup, shows its files, and makes a version of the chat', async () => {
  let popup = await newChat();
  api.script('Paris.', 'Rome.', 'Roma.');
  await popup.drop(await popup.find('textbox', 'Message'), await app.file('atlas.txt', 'Maps'));
  await popup.find('button', 'Remove atlas.txt');
  await ask(popup, 'Capital of France?');
  await popup.click('button', 'Edit');
  await popup.fill('textbox', 'Your question', 'Capital of Italy?');
  popup = await app.openPopup(tab);
  expect(await popup.text('textbox', 'Your question')).toBe('Capital of Italy?');
  expect([await popup.text('log'), await popup.has('alert')]).toEqual([expect.stringContaining('atlas.txt'), false]);
  await popup.screenshot('chat-edit-files');
  await popup.click('button', 'Ask again');
  await popup.waitForText('Rome.');
  expect(await turnEnd(popup)).not.toContain('France');
  await popup.click('button', 'Regenerate');
  await popup.waitForText(/Version 3 of 3.*Roma\./s);
  expect(await popup.axe()).toEqual([]);
  await popup.screenshot('chat-versions');
  await popup.click('button', 'Next version');
  await popup.waitForText(/Version 1 of 3.*Capital of France.*Paris\./s);

  await popup.click('button', 'History');
  await popup.find('button', /^Capital of France.*3 versions/);
  expect(await popup.all('button', /^Capital of/)).toHaveLength(1);
  await popup.click('button', 'Options for Capital of France?');
  await popup.click('button', 'Delete');
  await popup.click('button', 'Delete for good');
  await expect.poll(() => popup.has('button', /^Capital of/)).toBe(false);
});

test('History stops saying "Running" when the turn ends', async () => {
  const popup = await newChat();
  const { opened, open } = gate();
  api.script({ content: [text('At last.')], hold: { after: 0, until: opened } });
  await send(popup, 'Take your time');
  await popup.click('button', 'History');
  await popup.find('button', /^Take your time Running/);
  open();
  await popup.find('button', /^Take your time (?!Running)/);
});

test('a handed-over selection is quoted, outlives the popup, and goes with Enter alone', async () => {
  // An open chat could take the selection first.
  await (await newChat()).close();
  await app.inExtension(() => chrome.storage.session.set({ handoff: { selection: 'force majeure' } }));
  await (await app.openPopup(tab)).waitForText('force majeure');
  const popup = await app.openPopup(tab);
  await popup.find('button', 'Remove the quote');
  await popup.page.keyboard.press('Enter');
  await popup.waitForText('Done.');
  await turnEnd(popup);
  expect(lastSent()).toMatch(/Explain.*tool_result.*force majeure/);
});

test('"/" runs a prompt from the keyboard, with a reference in place of the page', async () => {
  const popup = await newChat();
  await popup.fill('textbox', 'Message', '/');
  await popup.find('option', /^Draft a reply/);
  await popup.page.keyboard.press('ArrowDown');
  expect(await popup.axe()).toEqual([]);
  await popup.screenshot('chat-prompts');
  await popup.page.keyboard.press('Enter');
  await popup.waitForText('Done.');
  await turnEnd(popup);
  expect(lastSent()).toContain('Summarise the current page');
  expect(lastSent()).not.toContain('kettle');
  expect(await popup.text('textbox', 'Message')).toBe('');
  await popup.click('button', 'History');
  await popup.find('button', /^Summarise this page: Orders · Acme Supply/);
});

test('files outlive the popup, are sent, and show in what was sent; bad ones say why', async () => {
  let popup = await newChat();
  await popup.drop(
    await popup.find('heading', 'Tabclerk'),
    await app.file('photo.jpeg', Buffer.from(PIXEL, 'base64')),
    await app.file('invoice.pdf', '%PDF-1.4\n%%EOF'),
    await app.file('notes.txt', Buffer.from('\uFEFFGrüße aus Köln', 'utf16le')),
    await app.file('sheet.xlsx', Buffer.from('PK\x03\x04\0\0\0\0\x08\0', 'latin1')),
    await app.file('huge.log', 'x'.repeat(1_000_001)),
  );
  await popup.waitForText(
    /sheet.xlsx was not attached. Only images.*\nhuge.log was not attached. It is over the 1 MB limit/,
  );
  await popup.screenshot('chat-files');
  popup = await app.openPopup(tab);
  await ask(popup, 'Read these');
  const [image, pdf, notes] = api.requests.at(-1).messages[0].content;
  expect([image.source.media_type, image.source.data.slice(0, 4)]).toEqual(['image/jpeg', '/9j/']);
  expect([pdf.source.media_type, notes.source.data]).toEqual(['application/pdf', 'Grüße aus Köln']);

  await popup.click('button', /tokens/);
  await popup.waitForText('Grüße aus Köln');
  expect(await popup.axe()).toEqual([]);
  await popup.screenshot('chat-sent');
  const saved = JSON.parse((await app.download(() => popup.click('button', 'Download as JSON'))).text);
  expect(saved.tools).toEqual(api.requests.at(-1).tools);
});

test('a transparent image that is too large for PNG is sent on white', async () => {
  const popup = await newChat();
  const png = await popup.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 1300, height: 1300 });
    const noise = new ImageData(1300, 1100);
    let seed = 1;
    for (let at = 0; at < noise.data.length; at++) {
      seed = (seed * 48271) % 2147483647;
      noise.data[at] = seed & 255;
    }
    canvas.getContext('2d').putImageData(noise, 0, 200);
    return canvas.toDataURL().split(',')[1];
  });
  await popup.drop(await popup.find('textbox', 'Message'), await app.file('logo.png', Buffer.from(png, 'base64')));
  await popup.find('button', 'Remove logo.png');
  await ask(popup, 'What is this?');
  const { media_type, data } = api.requests.at(-1).messages[0].content[0].source;
  const corner = await popup.evaluate(async (base64) => {
    const context = new OffscreenCanvas(1, 1).getContext('2d');
    context.drawImage(await createImageBitmap(new Blob([Uint8Array.fromBase64(base64)])), 0, 0);
    return [...context.getImageData(0, 0, 1, 1).data];
  }, data);
  expect([media_type, corner]).toEqual(['image/jpeg', [255, 255, 255, 255]]);
});

test('a right-click prompt sends its own selection, and leaves the draft whole', async () => {
  let popup = await newChat();
  await popup.drop(await popup.find('textbox', 'Message'), await app.file('payroll.txt', 'Salaries'));
  await popup.find('button', 'Remove payroll.txt');
  await popup.fill('textbox', 'Message', 'About this file');
  await popup.close();
  await app.inExtension(() => chrome.storage.session.set({ handoff: { selection: 'Grüezi', promptId: 'translate' } }));
  popup = await app.openPopup(tab);
  await popup.waitForText('Done.');
  await turnEnd(popup);
  expect(lastSent()).toMatch(/Translate the selected text.*Grüezi/);
  expect(lastSent()).not.toContain('Salaries');
  expect(await popup.text('textbox', 'Message')).toBe('About this file');
  await ask(popup, 'And this?');
  expect(lastSent()).toContain('Salaries');
});

test('Send runs the highlighted prompt', async () => {
  const popup = await newChat();
  await popup.fill('textbox', 'Message', '/ra');
  await popup.find('option', /^Translate/);
  await popup.page.keyboard.press('ArrowDown');
  await popup.click('button', 'Send');
  await popup.waitForText('Done.');
  expect(lastSent()).toContain('Translate the text selected');
});

test('a message over the limit is refused and kept', async () => {
  const popup = await newChat();
  await popup.evaluate(() => {
    const box = document.querySelector('textarea');
    // On a busy machine, laying out this much text takes minutes.
    box.blur();
    box.style.display = 'none';
    box.value = '注文 '.repeat(150_000);
    box.dispatchEvent(new Event('input'));
    box.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter' }));
  });
  await popup.waitForText('over the 1 MB limit');
  const kept = await popup.evaluate(() => {
    const { length } = JSON.parse(localStorage.draft).text;
    const box = document.querySelector('textarea');
    box.value = '';
    box.dispatchEvent(new Event('input'));
    return length;
  });
  expect([kept, api.requests]).toEqual([450_000, []]);
});

test('the web switch declares web search, and another tab can be attached', async () => {
  await app.grant('https://other.test');
  await app.openTab(app.serveHtml('other.test', '<title>Warehouse</title>'));
  const popup = await newChat();
  await popup.click('switch', 'Web');
  await untilStored(popup, 'webSearch', 'true');
  await popup.click('button', /^Tab: Orders · Acme Supply/);
  await popup.find('button', 'Attach other tabs');
  expect(await popup.axe()).toEqual([]);
  await popup.screenshot('chat-tab-menu');
  await popup.click('button', 'Attach other tabs');
  await popup.click('button', 'Attach Warehouse');
  await popup.find('button', 'Remove Warehouse');
  expect(await popup.axe()).toEqual([]);
  await popup.screenshot('chat-tabs');
  await popup.click('button', 'Back');
  await ask(popup, 'Compare');
  expect(lastSent()).toMatch(/Attached tab \d+: other.test/);
  expect(api.requests.at(-1).tools.map(({ name }) => name)).toContain('web_search');
  await popup.click('switch', 'Web');
  await untilStored(popup, 'webSearch', 'false');
});

test('an attached tab that closes is taken off the draft', async () => {
  await app.grant('https://other.test');
  const other = await app.openTab(app.serveHtml('other.test', '<title>Depot</title>'));
  const popup = await newChat();
  await popup.click('button', /^Tab: /);
  await popup.click('button', 'Attach other tabs');
  await popup.click('button', 'Attach Depot');
  await popup.click('button', 'Back');
  await popup.close();
  await other.close();
  const reopened = await app.openPopup(tab);
  await reopened.waitForText('"Depot" is no longer attached: it has closed.');
  expect(await reopened.has('button', 'Remove Depot')).toBe(false);
});

test('the page can be saved to documents from its tab', async () => {
  const popup = await newChat();
  await popup.click('button', /^Tab: /);
  await popup.click('button', 'Save page to documents');
  await popup.waitForText('Saved "Orders · Acme Supply"');
});

test('voice says where audio goes before it starts', async () => {
  const popup = await newChat();
  // Speech services are outside the test's web, so the browser's two entry points are stood in for.
  await popup.evaluate(() => {
    window.heard = [];
    speechSynthesis.speak = ({ text }) => heard.push(text);
    window.webkitSpeechRecognition = class {
      start() {
        heard.push('listening');
        this.onresult({ results: [[{ transcript: 'is my order' }]] });
        this.onend();
      }
      stop() {}
    };
  });
  await popup.fill('textbox', 'Message', 'Where');
  await popup.click('button', 'Dictate');
  expect(await popup.text('dialog')).toContain('may send the audio');
  expect([await popup.evaluate(() => heard), await popup.axe()]).toEqual([[], []]);
  await popup.screenshot('chat-voice');
  await popup.click('button', 'Turn on');
  await expect.poll(() => popup.text('textbox', 'Message')).toBe('Where is my order');

  api.script('It **shipped**.');
  await ask(popup, 'Well?');
  await popup.waitForText('It shipped.');
  await popup.click('button', 'Read aloud');
  await popup.click('button', 'Turn on');
  await expect.poll(() => popup.evaluate(() => heard)).toEqual(['listening', 'It shipped.']);
});

test('the side panel takes over mid-stream, follows the tab, and offers access', async () => {
  const popup = await newChat();
  const { opened, open } = gate();
  const hold = { after: 1, until: opened };
  api.script({ content: [text('Begun in the popup, ended in the panel.')], hold });
  await send(popup, 'Go');
  await popup.waitForText('Begun in the');
  const panel = await app.viewOpenedBy(() => popup.click('button', 'Open in side panel'));
  await panel.waitForText('Begun in the');
  open();
  await panel.waitForText('ended in the panel');
  await panel.find('button', /^Tab: Orders · Acme Supply/);
  await until('the popup to close', () => popup.page.isClosed());

  await app.openTab(app.serveHtml('stranger.test', '<title>Stranger</title>'));
  await panel.find('button', 'Allow tab addresses');
  expect([await panel.axe(), panel.errors]).toEqual([[], []]);
  await panel.screenshot('chat-panel');
});
