import { afterAll, beforeAll, expect, test } from 'vitest';
import { type AppWithClaude, launchWithClaude, send, turnEnd, type View } from '../../harness';
import { call } from '../../mocks/anthropic';
import { pageCaller } from '../records/in-page';
import { deskWith } from './pages';

const REPLY = '<div><textarea id="reply" aria-label="Reply"></textarea><button>Send</button></div>';
const TABBED = `<div><div role="tablist">${['Reply', 'Internal note']
  .map(
    (name, at) =>
      `<button role="tab" aria-selected="${at === 1}" onclick="for (const each of this.parentNode.children) each.ariaSelected = each === this">${name}</button>`,
  )
  .join('')}</div><textarea id="reply"></textarea></div>`;

let app: AppWithClaude;
let tab: View;
let callTicket: Awaited<ReturnType<typeof pageCaller>>;
let extension: View;

beforeAll(async () => {
  app = await launchWithClaude();
  await app.grant('https://desk.test');
  callTicket = await pageCaller(app, 'ticket');
  extension = await app.openTab(app.extensionUrl('manifest.json'));
  tab = await app.openTab('about:blank');
});
afterAll(() => app.close());

/** Shows ticket 77, and gives what the Insert button does for an answer that was written for it. */
async function open(composer: string, pages = {}) {
  await tab.page.goto(`${app.serveHtml('desk.test', { '/inbox': deskWith(composer), ...pages })}/inbox`);
  const [{ value }] = await callTicket(tab.page.url(), 'read', []);
  const ticket = { key: value.key, number: value.number, subject: value.subject };
  return (input = {}, bound = { ticket }) =>
    extension.evaluate(
      async (rest, known) => {
        const [{ id }] = await chrome.tabs.query({ url: 'https://desk.test/*' });
        const tab = { id, origin: 'https://desk.test', ...known };
        return chrome.runtime.sendMessage({
          group: 'reply',
          command: 'insert',
          input: { tab, text: 'Hi Maya', ...rest },
        });
      },
      input,
      bound,
    );
}

const written = () => tab.page.$$eval('textarea', (boxes) => boxes.map(({ value }) => value).join('|'));
const MOVE_ON = `document.querySelector('h1').textContent = 'Ticket #78: Refund'`;

test('a reply goes into its own ticket’s reply box, though the cursor is in another box', async () => {
  const insert = await open(REPLY);
  await tab.page.focus('#about');
  expect((await insert()).value).toEqual({ inserted: true, place: 'public reply of “#77 Late parcel”' });
  expect(await written()).toBe('Hi Maya|');
  const settings = await app.openSettings('#actions');
  await settings.waitForText('Inserted a reply, from ticket #77');
  await settings.close();
  await tab.page.bringToFront();
});

test('it is refused once the page shows another ticket at the same address, or if it was written for none', async () => {
  const insert = await open(REPLY);
  expect((await insert({}, {})).error).toMatch('written for no ticket, and the page now shows “#77 Late parcel”');
  await tab.evaluate(MOVE_ON);
  expect((await insert()).error).toMatch('written for “#77 Late parcel”, and the page now shows “#78 Refund”');
  expect(await written()).toBe('|');
});

test.each([
  `<textarea aria-label="Reply"></textarea>`,
  `<iframe title="Reply" srcdoc="<body contenteditable=true></body>"></iframe>`,
])('the ticket is checked at the moment of writing: %s', async (box) => {
  const insert = await open(box);
  await tab.evaluate(`(frames[0] ?? window).addEventListener('focusin', () => { ${MOVE_ON} })`);
  expect((await insert()).error).toMatch('moved on');
  expect(await written()).not.toMatch('Maya');
  expect(await tab.evaluate('frames[0]?.document.body.textContent ?? ""')).toBe('');
});

test.each([
  ['on the page', `<button onclick="this.nextSibling.hidden = false">Reply</button><div hidden>${REPLY}</div>`],
  ['on a page of its own', '<a href="/inbox/reply">Reply</a>'],
  ['behind an internal note', TABBED],
])('a box that is closed %s is opened once the user says so', async (_, composer) => {
  const insert = await open(composer, { '/inbox/reply': deskWith(REPLY) });
  const { question, editors } = (await insert()).value;
  expect(question).toBe('The reply box is closed.');
  expect(await written()).not.toMatch('Maya');
  expect((await insert({ editor: editors.at(-1).id })).value.place).toMatch('public reply');
  expect(await written()).toBe('Hi Maya|');
});

test('with no reply box, another box is only ever a choice, and a button that sends is not pressed', async () => {
  const insert = await open('<form><div hidden><textarea></textarea></div><button>Reply</button></form>');
  expect((await insert()).value).toMatchObject({ inserted: false, editors: [{ name: 'Customer notes' }] });
});

test('a button called "Reply" under a private note is not taken for the way to a public one', async () => {
  const insert = await open(
    '<div><label><input type="checkbox" checked> Private</label><textarea></textarea><button>Reply</button></div>',
  );
  expect((await insert()).value.place).toMatch('internal note');
});

test('the card names ticket, recipient and box, and its approval lapses if a note turns into a reply', async () => {
  await open(TABBED);
  await tab.page.focus('#reply');
  const popup = await app.openPopup(tab);
  app.claude.script([call('insert_reply', { text: 'She is **often** rude.' })], 'Done.');
  await send(popup, 'Add a note');
  await popup.find('button', 'Approve');
  expect(await popup.text('log')).toMatch(/#77 Late parcel.*Maya Patel <maya@example.com>.*Internal note/s);
  await popup.screenshot('insert-reply-card');
  await tab.evaluate(`document.querySelector('[role=tab]').click()`);
  await popup.click('button', 'Approve');
  await turnEnd(popup);
  expect(await popup.text('log')).toMatch('nothing was inserted');
  expect(await written()).toBe('|');
});
