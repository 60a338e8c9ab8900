import 'fake-indexeddb/auto';
import '../group-by';
import fc from 'fast-check';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import group from '../../../src/background/commands/settings';
import { addAction, listTaughtActions, usableActions } from '../../../src/desk/actions/catalog';
import { actionOf, draftOf } from '../../../src/desk/actions/draft';
import { distinctKeys } from '../../../src/desk/actions/keys';
import { inPagesNotation, moneyIn, requireUnderCap } from '../../../src/desk/actions/money';
import { reportOn } from '../../../src/desk/actions/report';
import { differenceBetween } from '../../../src/desk/actions/snapshot';
import { resolveSteps, valuesOf } from '../../../src/desk/actions/values';
import { extrasAmong } from '../../../src/page/act/extras';
import { saveAction } from '../../../src/store/actions';
import { database } from '../../../src/store/database';
import { policyOverview } from '../../../src/store/policy-overview';
import { refundCap } from '../../../src/store/settings/shops';
import { type TaughtStep, taughtActions } from '../../../src/store/settings/taught-actions';

const managed = vi.hoisted(() => ({ policy: {}, listeners: new Set<(...args) => void>() }));
vi.mock('../../../src/background/menu', () => ({ buildMenu: async () => {} }));
vi.mock('webextension-polyfill', () => ({
  default: {
    runtime: { getManifest: () => ({}) },
    storage: {
      managed: { get: async () => managed.policy },
      onChanged: { addListener: (listener) => managed.listeners.add(listener) },
    },
  },
}));
vi.stubGlobal('navigator', { locks: { request: (_name, work) => work() } });

function setPolicy(policy = {}) {
  managed.policy = policy;
  for (const listener of managed.listeners) listener({}, 'managed');
}

beforeEach(async () => {
  setPolicy();
  for (const store of ['settings', 'actions'] as const) await (await database()).clear(store);
});

const site = 'https://shop.test';
const click = (name: string, more = {}): TaughtStep => ({
  action: 'click',
  control: { kind: 'button', name, ...more },
});
const type = (name: string, value: string, more = {}): TaughtStep => ({
  action: 'type',
  control: { kind: 'textbox', name, ...more },
  value,
});
const action = (steps: unknown[] = [click('Cancel order')], more = {}) => ({ name: 'Cancel', site, steps, ...more });
const fileWith = (...actions) => JSON.stringify({ format: 'tabclerk-settings', version: 1, settings: { actions } });
const { exportFile, previewImport, applyImport } = group.commands;

describe('sharing', () => {
  test('an action travels by settings file, and is off until its steps are agreed to', async () => {
    await addAction(action() as never);
    const text = await exportFile();
    await taughtActions.set([]);
    const { changes } = await previewImport(text);
    expect(changes).toMatchObject([{ to: 'Press “Cancel order”', caution: expect.stringContaining('your login') }]);
    await applyImport({ text, chosen: changes });
    expect(await taughtActions.get()).toEqual([action()]);
  });

  test.each([
    [action([type('Password', 'x')]), 'password or card field'],
    [action([type('Number', '1', { field: 'cardNumber' })]), 'password or card field'],
    [action([type('Note', '4242 4242 4242 4242')]), 'card number'],
    [action([{ ...click('Go'), script: 'alert(1)' }]), '"script", which does not exist'],
    [action([{ ...type('Note', 'x'), ask: 'Note' }]), 'either "value" or'],
    [action(undefined, { site: 'https://*.test' }), 'not a site'],
    [action(undefined, { site: 'javascript:1' }), 'not a site'],
  ])('a file with %j is refused', async (given, cause) => {
    await expect(previewImport(fileWith(given))).rejects.toThrow(cause);
  });

  test.each([
    [{}, ['Shared', 'Cancel']],
    [{ allowedTools: ['act_on_page'] }, ['Shared']],
    [{ allowedTools: ['action:shop.test'] }, ['Shared', 'Cancel']],
    [{ allowedTools: ['action:other.test'] }, ['Shared']],
    [{ allowedTools: 'everything' }, []],
    [{ blockedSites: ['shop.test'] }, []],
  ])('under the policy %j, %j are offered', async (policy, names) => {
    await addAction(action() as never);
    setPolicy({ ...policy, sharedActions: JSON.stringify([action(undefined, { name: 'Shared' })]) });
    expect((await usableActions()).map(({ action }) => action.name)).toEqual(names);
  });

  test('a malformed shared action shares none, and the fault names it', async () => {
    setPolicy({ sharedActions: JSON.stringify([action(), action([type('CVV', '1')])]) });
    expect(await listTaughtActions()).toEqual([]);
    expect((await policyOverview()).faults).toEqual([expect.stringMatching(/entry 2.*password or card/)]);
  });

  test('any names give distinct keys that the API takes', () => {
    fc.assert(
      fc.property(fc.array(fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('Order', 'a', 'a 2'))), (names) => {
        const keys = distinctKeys(names, 'value', ['order']);
        expect(new Set([...keys, 'order']).size).toBe(names.length + 1);
        for (const key of keys) expect(key).toMatch(/^\w{1,56}$/);
      }),
      { seed: 16 },
    );
  });
});

describe('from one order to any', () => {
  const example = { site, order: '#1042', labelled: [{ label: 'Customer', value: 'Ana Diaz' }] };
  const taught = actionOf(
    draftOf(
      [
        click('Return #1042', { section: 'Ana Diaz' }),
        type('Quantity', '2', { row: 'Linen apron' }),
        type('Note', 'Ana called'),
        type('Note', 'Ana wrote'),
        type('Type the number', '1042'),
        { action: 'select', control: { kind: 'select', name: 'Status' }, value: 'Returned', choices: ['Paid'] },
        { ...click('Save'), confirm: 'Pay Ana Diaz $20.00?' },
      ],
      example,
    ),
  );

  test('nothing of the example is stored', () => {
    expect(JSON.stringify(taught)).not.toMatch(/1042|Ana|Linen|20/);
    expect(valuesOf(taught).map(({ key, isRequired }) => [key, isRequired])).toEqual([
      ['line', true],
      ['quantity', true],
      ['note', false],
    ]);
  });

  test('values go in as they are given, and a field that is left out is not touched', () => {
    const steps = resolveSteps(taught, '77$&', { line: 'Oak {order}', quantity: '1' });
    expect(steps.map(({ control, value }) => [control.name, control.row, value])).toEqual([
      ['Return #77$&', undefined, undefined],
      ['Quantity', 'Oak {order}', '1'],
      ['Type the number', undefined, '77$&'],
      ['Status', undefined, 'Returned'],
      ['Save', undefined, undefined],
    ]);
    expect(() => resolveSteps(taught, '77', { line: ' ', quantity: '1' })).toThrow('needs a value for "Line"');
  });
});

const orderWith = (total: string, more = []) => ({
  title: '#7',
  facts: [{ label: 'Total', value: total }, ...more],
  tables: [{ columns: [], rows: [['Oak board', '3', total.replace(/\d+/, '12')]] }],
});

describe('money', () => {
  beforeEach(() => refundCap.set({ USD: 50, CAD: 40, EUR: 100 }));

  test.each([
    ['Pay', [type('Amount', '12,50')], '90,00 €', { amount: '12.5', currency: 'EUR', isAtMost: false }],
    ['Pay', [type('Amount', '-5'), type('Shipping refund', '3')], '$90.00', { amount: '8', currency: 'CAD' }],
    ['Undo', [click('Refund all')], 'US$90.00', { amount: '90', currency: 'USD', isAtMost: true }],
    ['Refund', [type('Quantity', '2', { row: 'oak' })], '€90.00', { amount: '24', isAtMost: true }],
    ['Refund', [type('Quantity', '1', { row: 'oak' }), type('Shipping refund', '4')], '€90.00', { amount: '16' }],
    ['Refund', [type('Reason for refund', 'Broken')], '€90.00', { amount: '90', isAtMost: true }],
  ])('%s with %j on an order of %s', async (name, steps, total, money) => {
    expect(await moneyIn(name, steps, orderWith(total))).toMatchObject(money);
  });

  test('a line with its tax, and an amount that the page fills in, count too', async () => {
    const order = { ...orderWith('€400.00'), tables: [{ columns: [], rows: [['Apron', '3', '€100.00', '€8.00']] }] };
    expect((await moneyIn('Refund', [type('Quantity', '3', { row: 'apron' })], order)).amount).toBe('324');
    const credit = { ...click('Issue'), extras: [{ label: 'Amount', isMoney: true }] };
    expect(await moneyIn('Goodwill', [credit], order)).toMatchObject({ amount: '400', isAtMost: true });
    expect((await moneyIn('Goodwill', [credit], order, [{ value: '500.00' } as never])).amount).toBe('500');
  });

  test.each(['Amount', 'Credit', 'Betrag'])('a short form’s own "%s" is money that it sends', (label) => {
    expect(extrasAmong([{ id: 'a', label, value: '500.00', isMoney: true, isEdited: false }])).toHaveLength(1);
  });

  test('an address holds none, and a currency with no cap is refused', async () => {
    expect(await moneyIn('Move', [type('Postcode', '45402')], orderWith('£9.00'))).toBeUndefined();
    await expect(moneyIn('Pay', [type('Amount', '1')], orderWith('£9.00'))).rejects.toThrow(
      'No refund cap is set for £',
    );
  });

  test.each(['1,234', '1e3', '9 or 900', '50%', '２０００'])('%s is no amount', (value) => {
    const asked = action([{ ...type('Amount', ''), value: undefined, ask: 'Amount' }]) as never;
    const steps = resolveSteps(asked, '7', { amount: value });
    expect(() => inPagesNotation(steps, orderWith('$90.00'))).toThrow('not a plain amount');
  });

  test('an amount is written with the page’s decimal mark', () => {
    const steps = [type('Amount', '12.50'), type('Amount', '12,50', { kind: 'number' })];
    expect(inPagesNotation(steps, orderWith('90,00 €')).map(({ value }) => value)).toEqual(['12,50', '12.50']);
  });

  test('the cap counts earlier refunds, in the log or on the page', async () => {
    const money = { amount: '30', currency: 'EUR', isAtMost: false };
    const refunded = [{ label: 'Refunded', value: '-€80.00' }];
    await expect(requireUnderCap(money, orderWith('€200.00', refunded))).rejects.toThrow('80.00 EUR has been');
    const preview = { title: '', facts: [], about: { order: '7', amount: '75.00 EUR' } };
    await saveAction({ id: 'a', at: 1, outcome: 'unknown', preview } as never);
    await expect(requireUnderCap(money, orderWith('€200.00'))).rejects.toThrow('75.00 EUR has been');
    await expect(requireUnderCap(money, orderWith('€200.00'), 'a')).resolves.toBeUndefined();
  });
});

describe('the report', () => {
  const at = (street: string, text = '') => ({ title: '7', facts: [{ label: 'Street', value: street }], text });
  const steps = [type('Street', 'New Lane'), click('Save'), click('Notify')];
  const plan = {
    id: '',
    name: '',
    site,
    order: at('Old Road'),
    steps,
    seen: [{ now: 'Old Road', row: '', sends: [] }],
  };
  const statusOf = (...args: Parameters<typeof reportOn>) => reportOn(...args).result.status;

  test('passing time is no change', () => {
    expect(
      differenceBetween(at('a', 'Paid just now, 9:59:01'), at('a', 'Paid 2 minutes ago, 9:59:40')),
    ).toBeUndefined();
    expect(differenceBetween(at('120 S Main St'), at('450 S Main St'))?.changed).toHaveLength(1);
    expect(differenceBetween(at('a', 'Paid\nPaid'), at('a', 'Paid'))?.disappeared).toEqual(['Paid']);
  });

  test('only what the order shows is a success', () => {
    const whole = { done: 3, sent: 3 };
    expect(statusOf(plan, whole, at('New Lane'))).toBe('succeeded');
    expect(statusOf(plan, whole, at('Old Road', 'Edit refused'))).toBe('incomplete');
    expect(statusOf(plan, whole, at('Old Road'))).toBe('unconfirmed');
    expect(statusOf({ ...plan, seen: [] }, whole, at('Old Road', 'Gateway declined'))).toBe('unconfirmed');
    expect(statusOf(plan, whole, undefined)).toBe('unconfirmed');
  });

  test('an interrupted step is neither done nor undone', () => {
    const ending = { done: 1, sent: 2, stopped: 'It was interrupted.' };
    expect(reportOn(plan, ending, at('New Lane')).result).toMatchObject({
      status: 'incomplete',
      unsure: ['Press “Save”'],
      not_done: ['Press “Notify”'],
    });
    expect(() => reportOn(plan, ending, at('Old Road'))).toThrow('step 2 of 3');
  });
});
