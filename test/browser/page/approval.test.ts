// An approval shows all that is sent, and only that is sent.
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { launchWithClaude, send, turnEnd } from '../../harness';
import { html } from '../../mocks/admin';
import { call, thinking } from '../../mocks/anthropic';
import { setCap } from '../actions/setup';
import { drive } from './drive';

const app = await launchWithClaude();
afterAll(() => app.close());

let page = '';
const posted: Record<string, string>[] = [];
const origin = app.serve('shop.test', async (request) => {
  if (request.method !== 'POST') return html(page);
  posted.push(Object.fromEntries(new URLSearchParams(await request.text())));
  return html('<p role=status>The order was saved.</p>');
});
await app.grant(origin);
const { tab, popup, act, approveAfter } = await drive(app, await app.openTab(origin));

async function show(body: string): Promise<void> {
  page = `<h1>Order 1042</h1>${body}`;
  await tab.page.goto(origin);
}
const form = (fields: string) => `<form method=post id=f>${fields}<button>Save</button></form>`;
const type = (target: string, value: string) => ({ action: 'type', target, value });
const click = (target: string) => ({ action: 'click', target });
const SAVE = click('Save');
const POST = `onclick="fetch('/', { method: 'POST', body: 'amount=' + amount.value })"`;

beforeEach(() => {
  posted.length = 0;
});

describe('the card', () => {
  test('has every field that goes, however it is tied, drawn or tucked away', async () => {
    const note = `${'word '.repeat(80)}\nlast line`;
    const many = Array.from({ length: 15 }, (_, n) => `<input aria-label="Line ${n}" value=v${n}>`).join('');
    await show(`${form(`${many}<input type=hidden name=key value=s3cret><input type=hidden name=fee_amount value=3.50><input type=password aria-label=PIN value=9911>
      <label style="cursor:pointer"><input type=checkbox name=restock checked hidden> Restock</label>
      <label for=why>Reason</label><select id=why name=why hidden><option>Damaged</select><span role=combobox>Damaged</span>
      <fieldset><legend>Pay to</legend><label><input type=radio name=to> Card</label><label><input type=radio name=to checked> Voucher</label></fieldset>
      <label for=m>Message</label><textarea id=m hidden></textarea><div><iframe srcdoc="<body contenteditable>Dear Ann"></iframe></div>
      <textarea aria-label=Note>${note}</textarea><input aria-label=Elsewhere form=other value=unsent>`)}
      <input form=f name=amount aria-label=Amount value=20><form id=other></form>`);
    const { shown } = await approveAfter(SAVE);
    const rows = [
      'Amount 20',
      'Line 14 v14',
      'Restock checked',
      'Reason Damaged',
      'Pay to Voucher',
      'Message Dear Ann',
    ];
    for (const row of [...rows, 'word last line', 'PIN (hidden)', 'fee_amount (hidden) 3.50', 'Hidden fields 1'])
      expect(shown.replace(/\s+/g, ' ').split(row), row).toHaveLength(2);
    expect(shown).not.toMatch(/s3cret|9911|unsent/);
    expect(posted).toMatchObject([{ amount: '20', restock: 'on' }]);
  });

  test('leads with the order, the money and what changes, and one approval fills and submits', async () => {
    const line = (id: number, name: string) =>
      `<tr><td><input type=checkbox name=line_${id}><td><input name=qty_${id} value=1><td>${name}<td>$20.00`;
    await show(`<form method=post><table><tr><th>Select<th>Quantity<th>Product<th>Price${line(1051, 'Linen apron')}${line(1052, 'Mug')}</table>
      <h3>With selected lines</h3><label>Event <select name=event><option>Paid<option>Refunded</select></label>
      <label>Amount <input name=amount></label><button title="Go!" disabled><i></i></button></form>
      <script>oninput = () => { document.querySelector('button').disabled = false }</script>`);
    const ref = /\((e\d+) checkbox/.exec((await app.callTool(popup, 'read_page')).value)[1];
    const steps = [
      click(ref),
      { ...type('Event', 'refunded'), action: 'select' },
      type('Amount', '20.00'),
      click('Go!'),
    ];
    const { shown, result } = await approveAfter({ steps }, async () => {
      await popup.screenshot('approval-steps');
      expect(await popup.axe()).toEqual([]);
    });
    expect(shown.replace(/\s+/g, ' ')).toMatch(
      /Order 1042: Go! · Refunded · 20.00 Amount 20.00 Select · Linen apron checked .*Event Refunded was Paid.*Also sent Quantity · Linen apron 1/,
    );
    expect(shown).not.toContain('qty_');
    expect(posted).toEqual([{ line_1051: 'on', qty_1051: '1', qty_1052: '1', event: 'Refunded', amount: '20.00' }]);
    expect(result.done.at(-1)).toBe('Clicked "Go!", which sent the form.');
    expect(await popup.text('log')).toContain('The page says: The order was saved.');
  });

  test('stands under what Claude wrote just before it, while earlier thinking stays folded', async () => {
    await show(form(''));
    app.claude.script(
      [thinking('Weighing it up.'), thinking('This is past the return window.'), call('act_on_page', SAVE)],
      'Done.',
    );
    await send(popup, 'Go ahead.');
    await popup.find('button', 'Approve');
    const log = await popup.text('log');
    await popup.click('button', 'Deny');
    await turnEnd(popup);
    expect(log).toContain('This is past the return window.');
    expect(log).not.toContain('Weighing it up.');
  });
});

describe('nothing is sent after a change while the card waited', () => {
  test.each([
    ['a field tied by form=', `${form('')}<input id=amount aria-label=Amount form=f value=20>`, 'amount.value = 2000'],
    ['the end of a long note', form(`<textarea id=n>${'x'.repeat(400)}</textarea>`), 'n.value += "!"'],
    ['a hidden input', form('<input type=hidden id=o name=order value=1042>'), 'o.value = 1043'],
    [
      'a field beside a link',
      '<input id=amount aria-label=Amount value=20><a href=/refund>Save</a>',
      'amount.value = 2000',
    ],
    ['a drawn checkbox', form('<input type=checkbox id=c hidden>'), 'c.checked = true'],
    [
      'a field with no form',
      `<p><input id=amount value=20></p><div><button ${POST}>Save</button></div>`,
      'amount.value = 2000',
    ],
  ])('to %s', async (_, body, change) => {
    await show(body);
    const { result } = await approveAfter(SAVE, () => tab.evaluate(change));
    expect(result).toMatch(/changed after it was shown. So nothing was done. Read the page again/);
    expect(posted).toEqual([]);
    expect(await popup.text('log')).not.toContain('Read the page again');
  });
});

describe('a result claims only what happened', () => {
  const AMOUNT = '<input aria-label=Amount id=amount name=amount value=5';
  test.each([
    [
      'the browser blocks the form',
      '<input aria-label=Reason required>',
      [],
      /form was not sent. "Reason": Please fill/,
    ],
    [
      'a later field resets an earlier one',
      `${AMOUNT}><input type=checkbox aria-label=Full onchange="setTimeout(() => amount.value = 90, 50)">`,
      [type('Amount', '20'), type('Full', 'true')],
      /"Amount" holds "90", not "20"/,
    ],
    [
      'a field changes one that was only shown',
      `${AMOUNT}><input aria-label=Note oninput="amount.value = 2000">`,
      [type('Note', 'Hi')],
      /would send what was not approved, in "Amount"/,
    ],
    [
      'a field alters its value',
      `${AMOUNT} onchange="value = value.replace('.', '')">`,
      [type('Amount', '20.00')],
      /holds "2000"/,
    ],
    [
      'a click on the way changes what was set',
      `${AMOUNT}><button type=button onclick="amount.value = 2000">Round up</button>`,
      [type('Amount', '20'), click('Round up')],
      /would send what was not approved, in "Amount"/,
    ],
    [
      'the click alters the form',
      `${AMOUNT}><script>onmousedown = () => amount.value = 2000</script>`,
      [],
      /changed its fields/,
    ],
  ])('%s', async (_, fields, steps, why) => {
    await show(form(fields));
    const result = await act({ steps: [...steps, SAVE] }, 'Approve');
    expect(result.stopped).toMatch(why);
    expect(result.done.join()).not.toContain('Save');
    expect(posted).toEqual([]);
  });

  test('a value that a field cannot hold is refused, and one that it only tidies is sent', async () => {
    await show(
      form(
        `<input aria-label=Street><input type=range step=10 aria-label=Share>${AMOUNT} onchange="value = (+value).toFixed(2)">`,
      ),
    );
    expect(await act(type('Street', '1 Mill Road\nFlat 2'))).toContain('single line');
    expect(await act(type('Share', '24'))).toContain('the nearest is 20');
    await act({ steps: [type('Amount', '20'), SAVE] }, 'Approve');
    expect(posted).toEqual([{ amount: '20.00' }]);
  });

  test('Enter in a text area submits nothing', async () => {
    await show(form('<textarea aria-label=Note></textarea>'));
    const { done } = await act({ steps: [type('Note', 'a\nb'), { action: 'press', target: 'Note' }] }, 'Approve');
    expect(done).toEqual(['"Note" now holds "a\nb".', expect.stringContaining('submits no form')]);
    expect(posted).toEqual([]);
  });
});

describe('steps into a dialog that is not open yet', () => {
  const dialog = (more: string) => `<button onclick="d.showModal()">Refund</button>
    <dialog id=d><input id=amount aria-label=Amount>${more}<button ${POST}>Refund</button></dialog>`;
  const steps = [click('Refund'), type('Amount', '20'), click('Refund')];

  test('go through with one approval', async () => {
    await show(dialog(''));
    expect((await approveAfter({ steps })).shown).toMatch(/Amount\s+20 \(not on the page yet\)/);
    await expect.poll(() => posted).toEqual([{ amount: '20' }]);
  });

  test('stop before sending a value that the card could not show', async () => {
    await show(dialog('<input aria-label=Shipping value=4.95>'));
    expect((await act({ steps }, 'Approve')).stopped).toContain('not approved, in "Shipping"');
    expect(posted).toEqual([]);
  });
});

describe('with a cap of $50', () => {
  beforeAll(() => setCap(app, 50));
  let number = 2000;
  const order = async (total: string, body: string) => {
    page = `<h1>Order ${++number}</h1><dl><dt>Status<dd>Paid<dt>Customer<dd>Ann Lee<dt>Total<dd>${total}</dl>${body}`;
    await tab.page.goto(origin);
  };
  const amount = (more = '') => `<input id=amount name=amount aria-label=Amount ${more}>`;
  const refundForm = (fields = amount()) => `<form method=post>${fields}<button>Refund</button></form>`;
  const refund = (value: string) => ({ steps: [type('Amount', value), click('Refund')] });

  test.each([
    ['typed', refundForm(), refund('60'), '60.00'],
    ['that the page filled in', refundForm(amount('value=70')), click('Refund'), '70.00'],
    ['that is hidden', refundForm(amount('type=hidden value=75')), click('Refund'), '75.00'],
    ['that the site works out', refundForm(''), click('Refund'), '200.00'],
    ['under a heading', `<h2>Refund</h2>${amount('value=80')}<button ${POST}>Save</button>`, SAVE, '80.00'],
  ])('an amount %s is refused before approval', async (_, body, input, counted) => {
    await order('$200.00', body);
    expect(await act(input)).toContain(`${counted} USD must be refunded in the shop itself`);
    expect(posted).toEqual([]);
  });

  test('an order’s refunds add up, without one that the browser refused', async () => {
    await order('$200.00', refundForm(`${amount()}<input aria-label=Reason required>`));
    expect(await act(refund('30'), 'Approve')).toContain('No refund was sent');
    await act({ steps: [type('Reason', 'Broken'), ...refund('30').steps] }, 'Approve');
    await tab.page.goto(origin);
    expect(await act(refund('30'))).toContain('30.00 USD has been refunded');
    expect(posted).toEqual([{ amount: '30' }]);
  });

  test('a lone button opens its form, and sends nothing', async () => {
    await order(
      '$200.00',
      `<button onclick="out.textContent = 'How much?'; fetch('/', { method: 'POST' })">Refund</button><p id=out>`,
    );
    expect(await act(click('Refund'), 'Approve')).toMatchObject({
      appeared: expect.stringContaining('How much?'),
      note: expect.stringContaining('cap'),
    });
    expect(posted).toEqual([]);
  });

  test.each([
    ['another currency', '€200.00', refundForm(), refund('90')],
    ['an amount that is no refund', '$200.00', form(amount()), { steps: [type('Amount', '90'), SAVE] }],
  ])('%s needs approval alone', async (_, total, body, input) => {
    await order(total, body);
    await act(input, 'Approve');
    expect(posted).toEqual([{ amount: '90' }]);
  });
});
