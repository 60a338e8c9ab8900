import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { type AppWithClaude, ask, launchWithClaude, send, switchMaskingOn, turnEnd } from '../../harness';
import { call, resultsIn } from '../../mocks/anthropic';
import { drive } from './drive';

let app: AppWithClaude;
beforeAll(async () => {
  app = await launchWithClaude();
});
afterAll(() => app.close());

const open = async (html) => drive(app, await app.openTab(app.serveHtml('shop.test', html)));

const ORDERS = `<table>${[1041, 1042].map((n) => `<tr><td>${n}<td><button onclick="out.append('Refunded ' + this.closest('tr').cells[0].innerText)">Refund</button>`).join('')}</table>
  <button>Cancel all</button><p id=out></p>`;

describe('act_on_page', () => {
  test('a long name is matched whole', async () => {
    const start =
      'Resend the order confirmation and the VAT invoice to the customer and to every address on the account';
    const { tab, act } = await open(
      ['today', 'tomorrow']
        .map((day) => `<button onclick="document.title = '${day}'">${start} ${day}</button>`)
        .join(''),
    );
    await act({ action: 'click', target: `${start} tomorrow` }, 'Approve');
    expect(await tab.page.title()).toBe('tomorrow');
  });

  test('a drawn menu whose field lies over its value goes by its caption, chosen or not', async () => {
    const menu = (
      caption,
      value,
    ) => `<p>${caption}</p><div style="position:relative;height:30px"><div style="overflow:hidden">
      <div>${value}</div><div style="position:absolute;inset:0"><input role="combobox"></div></div></div>`;
    const { popup } = await open(menu('Reason', '') + menu('Carrier', 'Royal Mail'));
    const { content } = await app.callTool(popup, 'read_page', {});
    expect(content).toMatch(/\[Reason\]\(e\d+ combobox\).*\[Carrier\]\(e\d+ combobox\)/s);
  });

  test('clicks only what is unambiguous, highlighted and approved', async () => {
    const { tab, act, approveAfter } = await open(ORDERS);
    expect(await act({ action: 'click', target: 'Cancel' })).toMatch(/No control is called.*\n\[Cancel all\]/);
    const refusal = await act({ action: 'click', target: 'refund' });
    expect(refusal).toContain('ambiguous: 2 controls');
    const target = /\((e\d+) button\) in "1042/.exec(refusal)[1];
    await act({ action: 'click', target }, 'Deny');
    expect(await tab.text()).not.toContain('Refunded');
    await expect.poll(() => tab.evaluate(() => document.getAnimations().length)).toBe(0);

    const outlines = () => [...document.querySelectorAll('td button')].map((it) => getComputedStyle(it).outlineStyle);
    const { shown, result } = await approveAfter({ action: 'click', target }, async () => {
      expect(await tab.evaluate(outlines)).toEqual(['none', 'solid']);
    });
    expect(shown).toContain('1042 Refund');
    expect(result).toEqual({ done: ['Clicked "Refund".'], appeared: 'Refunded 1042' });
  });

  test('refuses a row that was reused, whether after reading or after asking', async () => {
    const { tab, popup, act, approveAfter } = await open(ORDERS);
    const renumber = (to) => tab.evaluate(`document.querySelector('td').textContent = ${to}`);
    await app.callTool(popup, 'read_page');
    await renumber(7);
    expect(await act({ action: 'click', target: 'e1' })).toContain('has changed');
    const target = /\| 7 \| \[Refund\]\((e\d+)/.exec((await app.callTool(popup, 'read_page')).value)[1];
    expect((await approveAfter({ action: 'click', target }, () => renumber(8))).result).toContain('nothing was done');
    expect(await tab.text()).not.toContain('Refunded');
  });

  test('fills a form across a frame and a closed shadow root with one approval', async () => {
    const { approveAfter, popup } = await open(
      `<label>Name * <input value=Old></label><label><input type=checkbox> Notify</label>
      <label>Status <select><option>Open<option value=s>Shipped</select></label><div contenteditable aria-label=Memo>draft</div>
      <div><template shadowrootmode=closed><input type=date aria-label=Due></template></div>
      <iframe srcdoc="<textarea placeholder=Note></textarea>"></iframe>`,
    );
    const values = {
      name: 'Ann',
      Notify: 'true',
      Status: 'shipped',
      Memo: 'new',
      Due: '2027-01-05',
      Note: '<b>hi</b>',
    };
    const fields = Object.entries(values).map(([target, value]) => ({ target, value }));
    const { shown, result } = await approveAfter({ action: 'type', fields }, () => popup.screenshot('act-approval'));
    expect(shown).toMatch(/Fill in 6 fields.*Ann.*was Old.*Shipped/s);
    expect(result.done).toEqual([
      '"Name" now holds "Ann".',
      '"Notify" now holds "checked".',
      '"Status" now holds "Shipped".',
      '"Memo" now holds "new".',
      '"Due" now holds "2027-01-05".',
      '"Note" now holds "<b>hi</b>".',
    ]);
  });

  test('drives React’s own fields and menus', async () => {
    const { tab, act } = await drive(app, await app.openCorpus('mui-grid'));
    await act({ action: 'select', target: 'Rows per page', value: '50' }, 'Approve');
    await tab.waitForText('1–50 of 87');
    await act({ action: 'click', target: 'Search' }, 'Approve');
    await act({ action: 'type', target: 'Search', value: 'ABC-957' }, 'Approve');
    await tab.waitForText('1–1 of 1');
  });

  test('refuses, without asking, what it must not or cannot do', async () => {
    const { popup } = await open(
      `<input type=password aria-label=Login><label>Card number <input></label><input type=date aria-label=Due>
      <button disabled>Save</button><a href="mailto:a@shop.test">Write</a>`,
    );
    const refusals = [
      [{ action: 'type', target: 'Login', value: 'x' }, 'never uses password or card'],
      [{ action: 'type', target: 'Card number', value: '1' }, 'never uses password or card'],
      [{ action: 'type', target: 'Due', value: 'tomorrow' }, 'takes a date'],
      [{ action: 'click', target: 'Save' }, 'disabled'],
      [{ action: 'click', target: 'Write' }, 'Only http and https'],
      [{ action: 'navigate', value: 'javascript:void 0' }, 'http or https'],
    ];
    const results = [];
    app.claude.script(
      refusals.map(([input]) => call('act_on_page', input)),
      (body) => {
        results.push(...resultsIn(body));
        return 'Done.';
      },
    );
    await send(popup, 'Go ahead.');
    await turnEnd(popup);
    expect(results.map(({ content }) => content)).toEqual(
      expect.arrayContaining(refusals.map(([, why]) => expect.stringContaining(why))),
    );
  });

  test('scrolls the main list without asking', async () => {
    const { act } = await drive(app, await app.openCorpus('ag-grid'));
    const result = await act({ action: 'scroll', value: 'bottom' });
    expect(result.done).toEqual(['Scrolled to 100% of the way.']);
    expect(result.appeared).toContain('ORD-');
  });

  test('does not say that the tab left when it has only lost access', async () => {
    const hidden = app.serveHtml('hidden.test', '<p>unseen</p>');
    const { popup, act } = await open(`<a href="${hidden}/">Next</a>`);
    expect((await act({ action: 'click', target: 'Next' }, 'Approve')).note).toContain("took back Tabclerk's access");
    await popup.find('button', /shop\.test/);
  });

  test('follows the page to its next address, but never reads another site', async () => {
    const other = app.serveHtml('other.test', '<p>elsewhere</p>');
    const { tab, approveAfter } = await open({
      '/': '<form action=/found><input name=q aria-label=Find value=1042><button>Go</button></form>',
      '/found': '<title>Found</title><p>One order</p>',
    });
    const { shown, result } = await approveAfter({ action: 'press', target: 'Find' }, () => {});
    expect(shown).toMatch(/1042.*https:\/\/shop.test\/found/s);
    expect(result).toMatchObject({ url: 'https://shop.test/found?q=1042', title: 'Found', appeared: 'One order' });
    await app.grant(other);
    const away = await (await drive(app, tab)).approveAfter({ action: 'navigate', value: `${other}/a?b=c` }, () => {});
    expect(away.shown).toContain('https://other.test/a?b=c');
    expect(away.result).toEqual({
      done: ['Went to the address.'],
      note: expect.stringContaining('left https://shop.test'),
    });
  });
});

describe('take_screenshot', () => {
  const page = (secret, card) => `<body style="font:28px sans-serif"><h1>Checkout</h1>
    <p><label>CVV <input value=${secret} style="font:inherit;caret-color:transparent"></label>
    <input name=password value=${secret} style="font:inherit;background:none!important">
    <p style="width:600px">Security code: ${secret}</p><p style="width:600px">Paid with <b>${card.slice(0, 9)}</b>${card.slice(9)}</p>
    <div><template shadowrootmode=closed><textarea>${card}</textarea></template></div>
    <iframe srcdoc="<p>${card}</p>"></iframe><iframe src="https://pay.test/${secret}"></iframe>
    <iframe sandbox srcdoc="<p>${card}</p>"></iframe>`;

  async function shoot(html) {
    const { tab, popup } = await open(html);
    await tab.page.setViewport({ width: 2400, height: 900 });
    const [image, ...notes] = (await app.callTool(popup, 'take_screenshot')).content;
    expect(await tab.evaluate(() => document.getAnimations().length)).toBe(0);
    return { tab, popup, data: image.source.data, notes: notes.map(({ text }) => text).join() };
  }

  test('pages that differ only in their secrets give the same picture', async () => {
    app.serve('pay.test', ({ url }) => new Response(url));
    const first = await shoot(page('737', '4111 1111 1111 1111'));
    await first.popup.screenshot('screenshot-card');
    const second = await shoot(page('208', '5555 5555 5555 4444'));
    const other = await shoot(page('208', '5555 5555 5555 4444').replace('Checkout', 'Basket'));
    expect(second.data === first.data).toBe(true);
    expect(other.data === first.data).toBe(false);
    expect(first.notes).toContain('grant for https://pay.test');
    const width = await other.tab.evaluate(
      async (data) => (await createImageBitmap(await (await fetch(`data:image/jpeg;base64,${data}`)).blob())).width,
      first.data,
    );
    expect(width).toBeLessThanOrEqual(1568);
  });

  test('is not offered while personal data is masked', async () => {
    await switchMaskingOn(app);
    const { popup } = await open('<p>Order</p>');
    await popup.click('button', 'New chat');
    await ask(popup, 'Hello');
    const names = app.claude.requests.at(-1).tools.map(({ name }) => name);
    expect(names).toContain('read_page');
    expect(names).not.toContain('take_screenshot');
  });
});
