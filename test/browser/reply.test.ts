import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { type AppWithClaude, launchWithClaude, send, turnEnd, type View } from '../harness';
import { call, resultsIn } from '../mocks/anthropic';

const ANSWER = 'We will refund **$19.99** of $148.00, SKU A_1_B.\n\n- Kettle\n- Two mugs';
const TEXT = 'We will refund $19.99 of $148.00, SKU A_1_B.\n\n- Kettle\n- Two mugs';
const LIBRARIES = ['react', 'ckeditor', 'prosemirror', 'slate', 'lexical', 'quill', 'draft'];
const FIELD = 'textarea, [contenteditable=true]';

let app: AppWithClaude;
let editors: string;
let tab: View;

beforeAll(async () => {
  // In a real window, since only there does the popup take the focus from the page.
  app = await launchWithClaude({ headful: true });
  editors = app.serveFixture('editors');
  tab = await app.openTab('about:blank');
});
afterAll(() => app.close());

/** What the Insert button sends. */
function insertFrom(popup: View, input: object) {
  return popup.evaluate(async (rest) => {
    const [{ id, url }] = await chrome.tabs.query({ active: true, currentWindow: true });
    const tab = { id, origin: new URL(url).origin };
    return chrome.runtime.sendMessage({ group: 'reply', command: 'insert', input: { tab, ...rest } });
  }, input);
}

async function openPopup(): Promise<View> {
  const popup = await app.openPopup(tab);
  await expect.poll(() => tab.evaluate(() => document.hasFocus())).toBe(false);
  return popup;
}

async function insert(text = ANSWER) {
  const popup = await openPopup();
  const reply = await insertFrom(popup, { text });
  await popup.close();
  // An editor puts its cursor back as the page regains the focus, which keys must not overtake.
  await expect.poll(() => tab.evaluate(() => document.hasFocus())).toBe(true);
  return reply;
}

const show = (html, headers?) => tab.page.goto(app.serveHtml('desk.test', html, headers));
const lines = (text: string) => text.replaceAll('\u00a0', ' ').replace(/\n+/g, '\n').trim();
/** A list's marks are drawn by a rich editor, and typed in a plain one. */
const words = (text: string) => lines(text).replace(/^- | +$|^ +/gm, '');
const model = async () => words(await tab.evaluate('model()'));
const contentOf = (selector: string) =>
  tab.evaluate(`(f => f.value ?? f.innerText)(document.querySelector('${selector}'))`);

async function control(key: string) {
  await tab.page.keyboard.down('Control');
  await tab.page.keyboard.press(key);
  await tab.page.keyboard.up('Control');
}

async function openLibrary(name: string) {
  await tab.page.goto(`${editors}/${name}.html`);
  await tab.page.waitForFunction('window.model?.()');
}

describe.each(LIBRARIES)('%s', (name) => {
  test('takes the reply at the cursor into its model, keeps it after a key, and undoes it', async () => {
    await openLibrary(name);
    await tab.page.click(FIELD);
    for (const key of ['End', ...Array(7).fill('ArrowLeft')]) await tab.page.keyboard.press(key, { delay: 10 });
    expect(await insert()).toEqual({ value: { inserted: true } });
    await tab.page.keyboard.type('!');
    await expect.poll(model).toBe(words(`Dear Ana,\n${TEXT}\n!Regards`));

    await control('z');
    await expect.poll(model).not.toContain('!');
    // Draft.js takes the breaks around the reply as steps of their own.
    for (let step = 0; step < (name === 'draft' ? 3 : 1) && (await model()).includes('Kettle'); step++)
      await control('z');
    await expect.poll(model).toBe('Dear Ana, Regards');
    expect(tab.errors).toEqual([]);
  });

  test('adds the reply below a draft that was never focused', async () => {
    await openLibrary(name);
    expect(await insert()).toEqual({ value: { inserted: true } });
    await expect.poll(model).toBe(words(`Dear Ana, Regards\n${TEXT}`));
  });

  test('never loses the address of a link', async () => {
    await openLibrary(name);
    expect(await insert('You can [track it](https://post.test/1Z?a=1&b=2) now.')).toEqual({
      value: { inserted: true },
    });
    const links = await tab.evaluate(() =>
      [...document.querySelectorAll('[contenteditable] a')].map(({ href }) => href),
    );
    expect(links[0] ?? /track it ?\((.*)\) now/.exec(await model())?.[1]).toBe('https://post.test/1Z?a=1&b=2');
  });
});

test.each(['ckeditor', 'slate'])('a draft that is selected in %s is not replaced', async (name) => {
  await openLibrary(name);
  await tab.page.click(FIELD);
  await control('a');
  await insert('Bye');
  await expect.poll(model).toBe('Dear Ana, Regards\nBye');
});

test.each(['quill', 'draft'])('bold and lists become the formatting of %s', async (name) => {
  await openLibrary(name);
  await insert();
  expect(await tab.page.$$eval('#root li', (items) => items.map((item) => item.textContent))).toEqual([
    'Kettle',
    'Two mugs',
  ]);
  expect(await tab.page.$eval('#root strong, #root [style*=bold]', (bold) => bold.textContent)).toBe('$19.99');
});

const QUOTE = 'On 5 Jan 2026 08:12, Maya wrote:';
test.each([
  `<textarea id="a">${QUOTE}\n> Where is it?\n\n-- \nTom</textarea>`,
  `<div id="a" contenteditable="true"><div class="quote">${QUOTE}<blockquote>> Where is it?</blockquote></div><p>-- <br>Tom</p></div>`,
  `<div id="a" contenteditable="true">${QUOTE}<br>> Where is it?<br><br>-- <br>Tom</div>`,
])('the reply goes above the quote, though the cursor is under it: %s', async (html) => {
  await show(html);
  await tab.page.click('#a');
  await control('End');
  await insert();
  expect(words(await contentOf('#a'))).toBe(words(`${TEXT}\n${QUOTE}\n> Where is it?\n--\nTom`));
  expect(await tab.page.$('.quote li, blockquote li')).toBeNull();
});

test('a selection is kept, and one undo takes back the reply but not the typing before it', async () => {
  for (const field of ['<textarea id="a"></textarea>', '<div id="a" contenteditable="true"></div>']) {
    await show(field);
    await tab.page.type('#a', 'Hello.');
    await insert('One\n\nTwo');
    expect(lines(await contentOf('#a'))).toBe('Hello.\nOne\nTwo');
    await control('z');
    expect(await contentOf('#a')).toBe('Hello.');
    await tab.evaluate(() => document.execCommand('selectAll'));
    await insert('Bye');
    expect(lines(await contentOf('#a'))).toBe('Hello.\nBye');
  }
});

test('under Trusted Types, markup stays text, with no violation, key or submit', async () => {
  const watch = `<script nonce="n">seen = []; for (const type of ['securitypolicyviolation', 'keydown', 'submit']) addEventListener(type, () => seen.push(type), true)</script>`;
  await show(`${watch}<form><div id="a" contenteditable="true"></div><button>Send</button></form>`, {
    'content-security-policy': "default-src 'none'; script-src 'nonce-n'; require-trusted-types-for 'script'",
  });
  expect(await insert(`${ANSWER}\n\nUse <b>code</b>`)).toEqual({ value: { inserted: true } });
  expect(words(await contentOf('#a'))).toBe(words(`${TEXT}\nUse <b>code</b>`));
  expect(await tab.evaluate('seen')).toEqual([]);
});

test('editors in frames and closed shadow roots are reached', async () => {
  await show(`<textarea></textarea><iframe srcdoc="<body contenteditable=true>Hi.</body>"></iframe>`);
  await tab.page.click('iframe');
  await insert('Thanks');
  expect(lines(await tab.evaluate('frames[0].document.body.innerText'))).toBe('Hi.\nThanks');

  await show(
    `<div id="host"></div><script>root = host.attachShadow({ mode: 'closed' }); root.innerHTML = '<p contenteditable>Hi.</p>'</script>`,
  );
  await insert('Thanks');
  expect(lines(await tab.evaluate('root.firstChild.innerText'))).toBe('Hi.\nThanks');
});

test('with several editors and no cursor it asks, and a choice lapses when the page moves on', async () => {
  await show(`<input type="search"><textarea aria-label="Reply"></textarea><textarea id="b" placeholder="Note"></textarea>
    <textarea hidden></textarea><textarea readonly></textarea><iframe title="Signature" srcdoc="<body contenteditable></body>"></iframe>`);
  const popup = await openPopup();
  const { editors: choices } = (await insertFrom(popup, { text: 'Hi' })).value;
  expect(choices.map(({ name }) => name)).toEqual(['Reply', 'Note', 'Signature']);
  await insertFrom(popup, { text: 'Hi', editor: choices[1].id });
  expect(await contentOf('#b')).toBe('Hi');

  await tab.evaluate(() => history.pushState(null, '', '/tickets/2'));
  expect((await insertFrom(popup, { text: 'Hi', editor: choices[1].id })).error).toMatch('moved on');
  await popup.close();
});

test.each([
  ['<p>No editor</p>', 'no reply editor'],
  ['<textarea maxlength="20"></textarea>', 'room for 20'],
  ['<textarea oninput="setTimeout(() => this.value = ``, 30)"></textarea>', 'did not accept'],
  ['<textarea oninput="this.value = this.value.slice(0, 30)"></textarea>', 'changed or cut'],
])('%s is never reported as holding the reply', async (html, message) => {
  await show(html);
  expect((await insert()).error).toMatch(message);
});

test("the model's text reaches the page only once approved", async () => {
  await show('<textarea id="a" aria-label="Reply"></textarea><textarea aria-label="Internal note"></textarea>');
  const popup = await openPopup();
  const chosen = [call('insert_reply', { text: ANSWER, editor: 'reply' })];
  app.claude.script([call('insert_reply', { text: ANSWER })], chosen, chosen, 'It is in the reply box.');
  await send(popup, 'Draft a reply');
  await popup.click('button', 'Deny');
  await expect.poll(() => app.claude.requests.length).toBe(3);
  await popup.find('button', 'Approve');
  expect(await popup.text('log')).toContain(TEXT);
  expect(await contentOf('#a')).toBe('');
  await popup.click('button', 'Approve');
  await turnEnd(popup);

  expect(await contentOf('#a')).toBe(TEXT);
  expect(resultsIn(app.claude.requests[1])[0].content).toMatch('["Reply","Internal note"]');
  expect(resultsIn(app.claude.requests[3])[0].value).toMatchObject({ inserted: true, sent: false });
  const declared = app.claude.requests[0].tools.find(({ name }) => name === 'insert_reply');
  expect(JSON.stringify(declared).length).toBeLessThanOrEqual(380);
  expect(app.claude.rejections).toEqual([]);

  await popup.click('button', 'Insert');
  await popup.waitForText('Inserted. Check it');
  expect(await contentOf('#a')).toBe(`${TEXT}\n\nIt is in the reply box.`);
});
