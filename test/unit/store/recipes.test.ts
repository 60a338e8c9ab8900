import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import group from '../../../src/background/commands/settings';
import { isOfKind, kindOf } from '../../../src/desk/page-kind';
import { recipesFor, removeRecipe, saveRecipe } from '../../../src/desk/recipes';
import { database } from '../../../src/store/database';
import { policyOverview } from '../../../src/store/policy-overview';
import { RECIPE_LIMIT, recipes } from '../../../src/store/settings/recipes';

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
  await (await database()).clear('settings');
});

const SHOP = 'https://shop.test';
const taught = (path: string, more = {}) => ({
  name: 'Orders',
  address: SHOP + path,
  recipe: { kind: 'list', rows: '.row', ...more },
});
const fileWith = (list) => JSON.stringify({ format: 'tabclerk-settings', version: 1, settings: { recipes: list } });
const { exportFile, previewImport, applyImport } = group.commands;

describe('kinds of address', () => {
  test.each([
    ['/orders/page/3/?search_type=name&find=jo&page=2#top', '/orders', '/orders?country=de', '/orders/1042'],
    ['/store/77/orders/ORD-1042', '/store/*/orders/*', '/store/main/orders/KHWLILZLL', '/store/77/orders/new'],
    ['/orders/jo%40mail.test', '/orders/*', '/orders/5', '/customers/5'],
    ['/a.php?page=orders&_nonce=abc', '/a.php?page=orders', '/a.php?m=5&page=orders', '/a.php?page=orders&id=5'],
    [
      '/?route=order|info&order_id=5&user_token=abc',
      '/?order_id=*&route=order|info',
      '/?route=order|info&order_id=6',
      '/?route=order',
    ],
    ['/?r=orders/1042', '/?r=orders/*', '/?r=orders/77', '/?r=orders'],
    ['/app#!/orders/1042?tab=notes', '/app#/orders/*', '/app#/orders/9', '/app#/customers/9'],
    ['/web#id=5&model=sale&cids=1', '/web#/?id=*&model=sale', '/web#model=sale&id=6', '/web#model=sale'],
    ['/reset/abcdefghij/orders;jsessionid=A1', '/reset/*/orders', '/reset/klmnopqrst/orders', '/orders'],
    ['/注文/5', '/%E6%B3%A8%E6%96%87/*', '/注文/6', '/顧客/6'],
  ])('%s is of the kind %s, like %s and unlike %s', (path, kind, like, unlike) => {
    expect(kindOf(SHOP + path)).toBe(SHOP + kind);
    expect([path, like, unlike].map((each) => isOfKind(SHOP + each, SHOP + kind))).toEqual([true, true, false]);
    expect(isOfKind(`https://other.test${path}`, SHOP + kind)).toBe(false);
  });

  test('any address is of its own kind', () => {
    const parts = ['/', '?', '#', '&', '=', ';', '%', '*', '!', 'id', 'page', 'p', 'orders', '7', '42', 'é', 'token'];
    const paths = fc.array(fc.constantFrom(...parts), { maxLength: 14 }).map((all) => `${SHOP}/${all.join('')}`);
    fc.assert(
      fc.property(paths, (address) => isOfKind(address, kindOf(address))),
      { seed: 7, numRuns: 3000 },
    );
  });
});

describe('stored recipes', () => {
  test('a page gets the user’s, then the policy’s, and none where it is blocked', async () => {
    const [own, shared] = [taught('/orders'), taught('/orders', { rows: 'tr' })];
    await saveRecipe(own);
    await saveRecipe(taught('/customers'));
    setPolicy({ sharedRecipes: JSON.stringify([shared]) });
    expect(await recipesFor(`${SHOP}/orders?page=2`)).toEqual([own.recipe, shared.recipe]);
    await removeRecipe(own);
    expect(await recipesFor(`${SHOP}/orders`)).toEqual([shared.recipe]);
    setPolicy({ sharedRecipes: JSON.stringify([shared]), blockedSites: ['shop.test'] });
    expect(await recipesFor(`${SHOP}/orders`)).toEqual([]);
    await expect(saveRecipe(own)).rejects.toThrow('blocked');
  });

  test('neither an odd address nor a damaged store fails a lookup', async () => {
    setPolicy({ sharedRecipes: JSON.stringify([taught('/orders')]) });
    await (await database()).put('settings', 'damaged', 'recipes');
    expect([await recipesFor(''), await recipesFor('about:blank')]).toEqual([[], []]);
    expect(await recipesFor(`${SHOP}/orders`)).toHaveLength(1);
  });

  test('teaching a page again replaces its recipe, also at the limit', async () => {
    await recipes.set(Array.from({ length: RECIPE_LIMIT }, (_, index) => taught(`/${'a'.repeat(index + 1)}`)));
    await saveRecipe(taught('/a', { rows: 'li' }));
    expect(await recipesFor(`${SHOP}/a`)).toEqual([{ kind: 'list', rows: 'li' }]);
    await expect(saveRecipe(taught('/b'))).rejects.toThrow('up to 100 recipes');
    expect((await previewImport(fileWith([taught('/b')]))).changes[0].refusal).toContain('up to 100 recipes');
  });

  test('they travel in a settings file; one that presses a control needs a yes, and a blocked one is refused', async () => {
    const all = [taught('/orders'), taught('/sales', { next: 'a.on' })];
    await recipes.set([...all, { ...taught(''), address: 'https://payroll.test/' }]);
    const text = await exportFile();
    await recipes.set([]);
    setPolicy({ blockedSites: ['payroll.test'] });
    const { changes } = await previewImport(text);
    expect(changes.map(({ caution, refusal }) => refusal ?? caution)).toEqual([
      undefined,
      'Tabclerk would press a.on there, to turn pages.',
      expect.stringContaining('blocked'),
    ]);
    await applyImport({ text, chosen: changes.slice(0, 2) });
    expect(await recipes.get()).toEqual(all);
  });

  test('a settings file from before recipes imports, and leaves them alone', async () => {
    await saveRecipe(taught('/orders'));
    const text = readFileSync('test/samples/settings-1.json', 'utf8');
    await applyImport({ text, chosen: (await previewImport(text)).changes });
    expect(await recipes.get()).toEqual([taught('/orders')]);
  });

  test.each([
    [taught('/', { rows: 'tr:has(a)' }), /recipe\.rows" .*is wrong\. It is not a selector/],
    [taught('/', { nxt: 'a' }), /It has "nxt", which does not exist/],
    [taught('/', { kind: 'table' }), /recipe\.kind" .*is wrong\. Expected one of list, order/],
    [{ ...taught(''), address: 'https://*/orders' }, /address" .*is wrong\. It is not an address on one site/],
  ])('a malformed one is refused with the cause, in a file and in a policy: %j', async (bad, cause) => {
    await expect(previewImport(fileWith([bad]))).rejects.toThrow(cause);
    setPolicy({ sharedRecipes: JSON.stringify([taught('/orders'), bad]) });
    const [fault] = (await policyOverview()).faults;
    expect(fault).toMatch(cause);
    expect(fault).toContain('entry 2');
    expect(await recipesFor(`${SHOP}/orders`)).toEqual([]);
  });

  test('a policy’s text that is no JSON is named as that', async () => {
    setPolicy({ sharedRecipes: '[{' });
    expect((await policyOverview()).faults).toEqual([expect.stringContaining('It is not valid JSON.')]);
  });
});
