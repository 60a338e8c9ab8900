import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { ORDERS } from '../../demo/orders';
import { demoShop } from '../../demo/shop';
import { de, us } from '../corpus/lib/locales.mjs';
import { type AppWithClaude, ask, fixture, launchWithClaude, send, switchMaskingOn, turnEnd } from '../harness';
import { call, resultsIn } from '../mocks/anthropic';

const CASES = JSON.parse(readFileSync(`${fixture('corpus')}/cases.json`, 'utf8'));

/** Every name, email, phone number and street that the corpus can hold. */
const NAMES = [us, de].flatMap(({ first, last, rare }) => [...first, ...last, ...rare]);
const PERSONAL = new RegExp(
  String.raw`.{0,40}(?:(?<!\p{L})(?:${NAMES.join('|')}|Marisol|Thistlewood|Tobias|Wrenfield|Alder)(?!\p{L})|@example\.|555-\d{4}|030 23125).{0,20}`,
  'gu',
);

let app: AppWithClaude;
beforeAll(async () => {
  app = await launchWithClaude();
  await switchMaskingOn(app);
});
beforeEach(() => app.claude.reset());
afterAll(() => app.close());

async function chatOn(page: string) {
  const tab = await app.openCorpus(page);
  const popup = await app.openPopup(tab);
  await popup.click('button', 'New chat');
  return { tab, popup };
}

const leaks = () => JSON.stringify(app.claude.requests.at(-1).messages).replaceAll(/\\+n/g, ' ').match(PERSONAL) ?? [];

const lookup = (query: string) => [call('lookup_order_on_page', { query })];
const wholePage = () => [call('read_page')];
const passages = (query: string) => [call('read_page', { query })];
const quotedCells = (person: string) => () => [
  call('query_table', { op: 'max', column: 'Total' }),
  call('query_table', { op: 'count', where: [{ column: person, op: '=', value: 'Nobody' }] }),
];
const rows = (person: string) => () => [
  call('query_table', { op: 'group', column: person }),
  call('query_table', { op: 'list' }),
];

test.each([
  ['polaris-detail', [lookup, wholePage]],
  ['woo-list', [passages, quotedCells('Billing'), rows('Billing')]],
  ['card-list', [lookup, wholePage, quotedCells('Buyer')]],
  ['german-rowspan', [lookup, passages]],
])('no customer on %s reaches the model', async (page, rounds) => {
  const { query } = CASES.find((it) => it.page === `${page}.html` && it.expect.status === 'found');
  const { popup } = await chatOn(page);
  // What one result teaches would hide the next one's leak, so each round has a chat of its own.
  for (const round of rounds) {
    app.claude.script(round(query), 'Done.');
    await ask(popup, 'Go ahead.');
    for (const { content } of resultsIn(app.claude.requests.at(-1))) expect(content).toMatch(/\[NAME_\d+\]/);
    expect(leaks()).toEqual([]);
    await popup.click('button', 'New chat');
  }
  expect(app.claude.rejections).toEqual([]);
});

test('what an action brings up, or its refusal quotes, is masked', async () => {
  const [{ id, customer, address }] = ORDERS;
  const popup = await app.openPopup(await app.openTab(app.serve('shop.test', demoShop())));
  for (const [input, answer] of [
    [{ action: 'click', target: `${id} now` }, undefined],
    [{ action: 'click', target: id }, 'Approve'],
  ]) {
    await popup.click('button', 'New chat');
    const { content } = await app.callTool(popup, 'act_on_page', input, answer);
    expect(content).toMatch(/\[NAME_\d+\]/);
    for (const value of [...customer.split(' '), ...address.split(/, |\n/)]) expect(content).not.toContain(value);
  }
});

test('the screen and an inserted reply hold the real values', async () => {
  const { tab, popup } = await chatOn('helpdesk-ticket');
  let name = '';
  app.claude.script(
    [call('read_ticket')],
    (body) => {
      name = resultsIn(body)[0].value.sender.name;
      return [call('insert_reply', { text: `Dear ${name}, it has shipped.` })];
    },
    () => `I wrote to ${name}.`,
  );
  await send(popup, 'Draft a reply.');
  await popup.click('button', 'Approve');
  expect(await turnEnd(popup)).toContain('I wrote to Tobias Wrenfield.');
  expect(name).toMatch(/^\[NAME_\d+\]$/);
  expect(await tab.text('textbox', /reply/i)).toContain('Dear Tobias Wrenfield, it has shipped.');
  expect(leaks()).toEqual([]);
});
