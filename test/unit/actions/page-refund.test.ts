import { expect, test, vi } from 'vitest';
import { underCap } from '../../../src/desk/actions/page-refund';

vi.mock('webextension-polyfill', () => ({ default: {} }));
vi.mock('../../../src/store/settings/shops', async (original) => ({
  ...(await original<object>()),
  refundCap: { get: async () => ({ USD: 50 }) },
}));
vi.mock('../../../src/store/actions', () => ({ listActions: async () => [] }));
vi.mock('../../../src/desk/order-pages/order-tab', () => ({
  orderOnPage: async () => ({ title: '1001', facts: [{ label: 'Total', value: '$200.00' }] }),
}));

const TICKET = { key: 'k', subject: '' };

test.each([
  ['Refund payment', undefined, '', true],
  ['Refund payment', TICKET, 'Cancel the order', true],
  ['Refund', TICKET, '', false],
  ['Partially refunded', undefined, '', false],
])('saving with "%s" ticked, on %j in "%s", is held to the cap: %s', async (label, ticket, dialog, isCapped) => {
  const save = {
    token: 't',
    step: { action: 'click', control: { kind: 'button', name: 'Save' } },
    label: 'Save',
    sends: [{ id: 'tick', label, value: 'checked' }],
    submits: true,
    dialog,
  };
  const outcome = await underCap([save as never], { tab: { id: 1, ticket } }, undefined, 'chat').catch(
    ({ message }) => message,
  );
  expect(outcome).toEqual(isCapped ? expect.stringContaining('200.00 USD') : {});
});
