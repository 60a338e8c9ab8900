import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { RESULT_LIMIT } from '../../../src/agent/tool';
import { type AppWithClaude, launchWithClaude, turnEnd, until } from '../../harness';
import { call, resultsIn } from '../../mocks/anthropic';

const VISA = '4111111111111111';
let app: AppWithClaude;
beforeAll(async () => {
  app = await launchWithClaude();
});
afterAll(() => app.close());

async function open(html, { path = '/', headers = {}, prepare = async (_tab) => {} } = {}) {
  const tab = await app.openTab(app.serveHtml('shop.test', html, headers) + path);
  await prepare(tab);
  const popup = await app.openPopup(tab);
  return { tab, popup, use: async (name, input = {}) => (await app.callTool(popup, name, input)).value };
}

describe('read_page', () => {
  test('keeps structure and values, and nothing hidden or secret', async () => {
    const { use } = await open(
      `<div id="tabclerk"></div><h1>Order 1042</h1>
      <p hidden>stale</p><p style="opacity:0">stale</p><p style="position:absolute;left:-9999px">stale</p>
      <details><summary>More</summary>stale</details>
      <table><tr><th>Tracking<th>Item<th>Note<tr><td rowspan=2>${VISA}<td>Mug<td>5555 5555 5555 4444<tr><td>Pan<td>-</table>
      <div style="display:grid;grid-template-columns:1fr 1fr"><b>Tax</b><b>$1</b><b>Total</b><b>$9</b></div>
      <div style="display:flex"><i>3782</i><i>822463</i><i>10005</i></div>
      <label>Email <input value="ann@example.com"></label><label><input type=checkbox checked> Gift</label>
      <select aria-label="Status"><option>Open<option selected>Shipped</select>
      <input type=password value=secret1><input type=hidden value=secret2><input name=userPassword value=secret3>
      <label>Prüfnummer <input value=secret4></label><p>CVV <input value=secret5></p>
      <p><input value=secret6><button type=button aria-label="Hide password">x</button></p>
      <p>Card number <input maxlength=4 value=secret7><input maxlength=4 value=secret8></p>
      <label>Gift card message <input value="Enjoy"></label>
      <a href="https://carrier.test/t?n=7&token=secret9">Track</a>
      <aside><dl><dt>Customer<dd>Ann</dl></aside>`,
      { path: '/?id=1042&access_token=secret0' },
    );
    const text = await use('read_page');
    expect(text).toContain(
      `# Order 1042\n[More](e1 button)\n| Tracking | Item | Note\n|---\n| ${VISA} | Mug | •••• 4444\n| ${VISA} | Pan | -\nTax | $1\nTotal | $9\n•••• 0005\n`,
    );
    expect(text).toContain(
      '[Email: ann@example.com](e2 textbox) [Gift](e3 checkbox checked) [Status: Shipped](e4 select of Open / Shipped)',
    );
    expect(text).toContain('Gift card message: Enjoy');
    expect(text).toContain('<sidebar>\nCustomer: Ann\n</sidebar>');
    expect(text).toContain('URL: https://shop.test/?id=1042&access_token=…');
    expect(text).not.toMatch(/secret|stale/);
  });

  test('reads nested and closed shadow roots once, in visual order, under Trusted Types', async () => {
    const { use, tab } = await open(
      `<x-list><template shadowrootmode=closed><p>first</p><x-row><template shadowrootmode=open><p><slot></slot></p></template>
      <slot name=a></slot></x-row><slot name=b></slot></template><p slot=b>third</p><span slot=a>second</span><p>unslotted</p></x-list>`,
      { headers: { 'content-security-policy': "default-src 'none'; require-trusted-types-for 'script'" } },
    );
    expect(await use('read_page')).toMatch(/\n\nfirst\nsecond\nthird$/);
    expect(tab.errors).toEqual([]);
  });

  test('reads frames, and names those it cannot', async () => {
    const other = app.serveHtml('billing.test', '<p>Invoice 77</p>');
    await app.grant(app.serve('moved.test', () => Response.redirect(other)));
    const { use, popup } = await open({
      '/': `<iframe src=/inner></iframe><iframe hidden srcdoc="stale"></iframe><iframe hidden src="https://billing.test/ad"></iframe>
        <iframe title=Preview src="https://moved.test"></iframe><iframe loading=lazy src=/inner style="margin-top:9000px"></iframe>
        <div><template shadowrootmode=closed><iframe title=Billing src="${other}"></iframe></template></div>`,
      '/inner': '<title>Items</title><p>Two mugs</p>',
    });
    const text = await use('read_page');
    expect(text).toContain('## Frame: Items\nTwo mugs');
    expect(text).toContain('Billing (billing.test) was not read: it needs a grant for https://billing.test');
    expect(text).toContain('Preview (moved.test) was not read: the browser keeps it closed');
    expect(text).not.toMatch(/stale|Invoice/);
    await popup.find('button', /billing\.test/);
  });

  test('gives a long table in whole parts, or only the rows asked for', async () => {
    const rows = Array.from({ length: 900 }, (_, n) => `<tr><td>${1000 + n}<td>😀😀😀 shipped<td>José ${n}`);
    const { use } = await open(`<h1>Orders</h1><table><tr><th>Order<th>Status<th>Name${rows.join('')}</table>`);
    const parts = [await use('read_page'), await use('read_page', { part: 2 })];
    expect(parts[0]).toMatch(/Part 1 of 2: \d+ characters are left/);
    expect(parts[1]).toContain('\n\n| Order | Status | Name\n|---\n');
    expect(parts.join('\n').match(/^\| \d+ /gm)).toHaveLength(900);
    expect(parts.every((part) => part.length <= RESULT_LIMIT && part.isWellFormed())).toBe(true);
    const found = await use('read_page', { query: 'was 1480 shipped?' });
    expect(found).toMatch(/# Orders\n\| Order \| Status \| Name\n\|---\n…\n\| 1480 \| 😀😀😀 shipped \| José 480\n…$/);
    expect(await use('read_page', { part: 3 })).toContain('no part 3');
  });

  test.each([
    ['ag-grid', /only \d+ of its 5000 rows.*only the columns.*Email.*ORD-24890.*ORD-24888/s],
    ['datatables', /only 25 of its 230 rows/],
  ])('says that %s holds more than it draws', async (name, note) => {
    const popup = await app.openPopup(await app.openCorpus(name));
    expect((await app.callTool(popup, 'read_page')).value).toMatch(note);
  });

  test('answers on 50,000 changing nodes beside a sandboxed and a reloading frame', async () => {
    const { use, tab } = await open(
      `<iframe sandbox srcdoc=x></iframe><iframe srcdoc="<script>setTimeout(() => location.reload(), 20)</script>"></iframe>
      <h1>Live</h1><div id=list>${`<p>${'<b>n</b> '.repeat(49)}</p>`.repeat(1000)}</div>
      <script>setInterval(() => list.append(list.firstChild), 100)</script>`,
    );
    expect(await use('read_page')).toContain('# Live');
    await tab.close();
  });
});

describe('read_selected_text', () => {
  const select = (frame, selector) => frame.click(selector, { count: 3 });

  test('the focused frame wins over an old selection, and an unreachable one is named', async () => {
    const other = app.serveHtml('notes.test', '<p>foreign words</p>');
    const { tab } = await open({
      '/': `<p>old words</p><iframe src=/inner></iframe><iframe srcdoc="<p>srcdoc words</p>"></iframe><iframe src=${other}></iframe>`,
      '/inner': '<p>inner words</p>',
    });
    const selectedIn = async (url) => {
      await select(
        tab.page.frames().find((frame) => frame.url().includes(url)),
        'p',
      );
      return (await app.callTool(await app.openPopup(tab), 'read_selected_text')).value;
    };
    expect(await selectedIn('shop.test')).toMatchObject({ text: 'old words' });
    expect(await selectedIn('/inner')).toMatchObject({ text: 'inner words' });
    expect(await selectedIn('srcdoc')).toMatchObject({ text: 'srcdoc words' });
    expect(await selectedIn('notes.test')).toContain('grant for https://notes.test');
    await app.grant(other);
    expect(await selectedIn('notes.test')).toMatchObject({ text: 'foreign words' });
    const page = (await app.callTool(await app.openPopup(tab), 'read_page')).value;
    expect(page).toContain('foreign words');
    expect(page).not.toContain('was not read');
  });

  test('fields and shadow roots, with context, and never a password or part of a card', async () => {
    const { tab, use } = await open(
      `<textarea>Where is my kettle now?</textarea><input name=password value=hunter22><p id=card>Use ${VISA} please</p>
      <p>Sign in to the portal as Ann. Password: <b id=word>sunshine</b></p>
      <div id=host></div><script>root = host.attachShadow({ mode: 'closed' }); root.innerHTML = '<p>Ships from <b>Oslo</b> today</p>'</script>`,
    );
    await tab.evaluate(`area = document.querySelector('textarea'); area.focus(); area.setSelectionRange(12, 18)`);
    expect(await use('read_selected_text')).toEqual({ text: 'kettle', context: 'Where is my kettle now?' });
    await tab.evaluate(`document.querySelector('input').focus(); document.activeElement.select()`);
    expect(await use('read_selected_text')).toContain('never read');
    await tab.evaluate(`document.activeElement.blur(); getSelection().selectAllChildren(root.querySelector('b'))`);
    expect(await use('read_selected_text')).toEqual({ text: 'Oslo', context: 'Ships from Oslo today' });
    await tab.evaluate('getSelection().setBaseAndExtent(card.firstChild, 4, card.firstChild, 16)');
    expect(await use('read_selected_text')).toEqual({
      text: '•••• 1111',
      context: expect.stringContaining('Use •••• 1111 please'),
    });
    await tab.evaluate('getSelection().selectAllChildren(word)');
    expect(await use('read_selected_text')).toMatchObject({ text: '•••' });
  });
});

describe('tab binding', () => {
  const TOOLS = [
    call('read_page'),
    call('read_selected_text'),
    call('take_screenshot'),
    call('act_on_page', { action: 'scroll' }),
  ];

  /** The results of `calls`, made after `meanwhile` has happened in the middle of the turn. */
  async function midTurn(popup, meanwhile, calls) {
    let got: ReturnType<typeof resultsIn> | undefined;
    app.claude.script(
      async () => {
        await meanwhile();
        return calls;
      },
      (body) => {
        got = resultsIn(body).sort((a, b) => a.tool_use_id.localeCompare(b.tool_use_id, 'en', { numeric: true }));
        return 'Done.';
      },
    );
    await popup.fill('textbox', 'Message', 'Go ahead.');
    // Not `send`, which goes on to ask a popup that `meanwhile` may have closed.
    await popup.click('button', 'Send');
    return until('the results', () => got);
  }

  test('a browser page gives one plain error for each tool', async () => {
    const popup = await app.openPopup(await app.openTab('chrome://version'));
    for (const { content } of await midTurn(popup, () => {}, TOOLS)) expect(content).toContain('cannot read this page');
    expect(await turnEnd(popup)).toContain('Done.');
  });

  test('neither another tab nor another origin is read, even where granted', async () => {
    const bank = app.serveHtml('bank.test', '<p>balance</p>');
    await app.grant(bank);
    const { tab, popup } = await open('<p>mine</p>');
    const calls = [call('read_page'), call('take_screenshot'), call('read_page', { tab: 1 })];
    const switched = await midTurn(popup, () => app.openTab(bank), calls);
    expect(switched.map(({ content }) => content)).toEqual([
      expect.stringMatching(/mine$/),
      expect.stringContaining('not the one on screen'),
      expect.stringContaining('not attached'),
    ]);
    const reopened = await app.openPopup(tab);
    await turnEnd(reopened);
    for (const { content } of await midTurn(reopened, () => tab.page.goto(bank), TOOLS)) {
      expect(content).toContain('left https://shop.test');
    }
  });

  test('an attached tab is read by its id, for that message only', async () => {
    const policy = app.serveHtml('policy.test', '<title>Policy</title><p>Thirty days</p>');
    await app.grant(policy);
    await app.openTab(policy);
    const [{ id }] = await app.inExtension((url) => chrome.tabs.query({ url }), `${policy}/*`);
    const { popup, use } = await open('<p>mine</p>');
    await popup.click('button', /^Tab: /);
    await popup.click('button', 'Attach other tabs');
    await popup.click('button', 'Attach Policy');
    await popup.find('button', 'Remove Policy');
    await popup.click('button', /^Back/);
    expect(await use('read_page', { tab: id })).toContain('Thirty days');
    expect(await use('read_page', { tab: id })).toContain('not attached');
  });

  test('an open tab is read again after the extension updates', async () => {
    const { tab, use } = await open('<button>Save</button>');
    expect(await use('read_page')).toContain('[Save](e1 button)');
    await app.reloadExtension();
    const { value } = await app.callTool(await app.openPopup(tab), 'read_page');
    expect(value.match(/Save/g)).toHaveLength(1);
  });
});
