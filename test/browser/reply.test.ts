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
    const [{ id: tabId }] = await chrome.tabs.query({ active: true, currentWindow: true });
    return chrome.runtime.sendMessage({ group: 'reply', command: 'insert', input: { tabId, ...rest } });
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
const model = async () => lines(await tab.evaluate('model()'));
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
    await expect.poll(model).toBe(lines(`Dear Ana, ${TEXT}!Regards`));

    await control('z');
    await expect.poll(model).not.toContain('!');
    if ((await model()).includes('Kettle')) await control('z');
    await expect.poll(model).toBe('Dear Ana, Regards');
    expect(tab.errors).toEqual([]);
  });

  test('adds the reply below a draft that was never focused', async () => {
    await openLibrary(name);
    expect(await insert()).toEqual({ value: { inserted: true } });
    await expect.poll(model).toBe(lines(`Dear Ana, Regards\n${TEXT}`));
  });
});

test.each(['ckeditor', 'slate'])('a draft that is selected in %s is not replaced', async (name) => {
  await openLibrary(name);
  await tab.page.click(FIELD);
  await control('a');
  await insert('Bye');
  await expect.poll(model).toBe('Dear Ana, RegardsBye');
});

test('a selection is kept, and one undo takes back the reply but not the typing before it', async () => {
  for (const field of ['<textarea id="a"></textarea>', '<div id="a" contenteditable="true"></div>']) {
    await show(field);
    await tab.page.type('#a', 'Hello.');
    await insert('One\n\nTwo');
    expect(lines(await contentOf('#a'))).toBe('Hello.One\nTwo');
    await control('z');
    expect(await contentOf('#a')).toBe('Hello.');
    await tab.evaluate(() => document.execCommand('selectAll'));
    await insert('Bye');
    expect(await contentOf('#a')).toBe('Hello.Bye');
  }
});

test('under Trusted Types, markup stays text, with no violation, key or submit', async () => {
  const watch = `<script nonce="n">seen = []; for (const type of ['securitypolicyviolation', 'keydown', 'submit']) addEventListener(type, () => seen.push(type), true)</script>`;
  await show(`${watch}<form><div id="a" contenteditable="true"></div><button>Send</button></form>`, {
    'content-security-policy': "default-src 'none'; script-src 'nonce-n'; require-trusted-types-for 'script'",
  });
  expect(await insert(`${ANSWER}\n\nUse <b>code</b>`)).toEqual({ value: { inserted: true } });
  expect(lines(await contentOf('#a'))).toBe(lines(`${TEXT}\nUse <b>code</b>`));
  expect(await tab.evaluate('seen')).toEqual([]);
});

test('editors in frames and closed shadow roots are reached', async () => {
  await show(`<textarea></textarea><iframe srcdoc="<body contenteditable=true>Hi.</body>"></iframe>`);
  await tab.page.click('iframe');
  await insert('Thanks');
  expect(await tab.evaluate('frames[0].document.body.innerText')).toBe('Hi.Thanks');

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
  expect(await contentOf('#a')).toBe(`${TEXT}It is in the reply box.`);
});
