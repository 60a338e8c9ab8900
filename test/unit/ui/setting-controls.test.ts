// @vitest-environment jsdom
import 'fake-indexeddb/auto';
import { h, render } from 'preact';
import { expect, test, vi } from 'vitest';
import { database } from '../../../src/store/database';
import { standingInstructions, turnCostLimit } from '../../../src/store/settings/chat';
import { shopChanges } from '../../../src/store/settings/shops';
import { SettingField } from '../../../src/ui/components/setting-controls';
import { ChangeSwitches } from '../../../src/ui/settings/shops/change-switches';
import { gate } from '../../harness/until';

const policy = gate();
vi.mock('webextension-polyfill', () => ({
  default: {
    storage: {
      managed: { get: () => policy.opened.then(() => ({})) },
      onChanged: { addListener() {}, removeListener() {} },
    },
  },
}));

function mount(component, props) {
  const holder = document.body.appendChild(document.createElement('div'));
  render(h(component, props), holder);
  return holder;
}

async function fieldOf(setting) {
  policy.open();
  const holder = mount(SettingField, { setting, label: 'Text', parse: String, invalid: 'Too long.' });
  const input = holder.querySelector('input');
  await expect.poll(() => input.disabled).toBe(false);
  async function type(text) {
    input.focus();
    input.value = text;
    input.dispatchEvent(new Event('input'));
    await Promise.resolve();
  }
  return { holder, input, type };
}

test('a switch that is pressed before the policy is known wipes nothing', async () => {
  await (await database()).put('settings', { shopify: ['cancel'], stripe: ['cancel'] }, 'shopChanges');
  const [cancel, address, ...others] = mount(ChangeSwitches, { shop: 'shopify' }).querySelectorAll('input');
  others.at(-1).click();
  policy.open();
  await expect.poll(() => cancel.checked).toBe(true);
  address.click();
  await expect.poll(() => shopChanges.get()).toEqual({ shopify: ['cancel', 'address'], stripe: ['cancel'] });
});

test('a field that was left as it had been follows other windows', async () => {
  const { input, type } = await fieldOf(standingInstructions);
  await type('x');
  await type('');
  input.blur();
  await standingInstructions.set('Sign off as Sam.');
  await expect.poll(() => input.value).toBe('Sign off as Sam.');
});

test('a text that could not be stored stays in its field, with the cause', async () => {
  const get = vi.fn(standingInstructions.get);
  const { holder, input, type } = await fieldOf({
    ...standingInstructions,
    get,
    set: () => Promise.reject(new Error('The disk is full.')),
  });
  await type('Warm and brief.');
  await expect.poll(() => get.mock.settledResults.length).toBe(2);
  input.blur();
  await turnCostLimit.set(2);
  await expect.poll(() => get.mock.settledResults[2]?.type).toBe('fulfilled');
  expect(input.value).toBe('Warm and brief.');
  expect(holder.textContent).toContain('Not stored: The disk is full.');
});
