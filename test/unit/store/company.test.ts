import { anthropicKey } from '../../../src/store/secrets';
import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { buildSetup } from '../../../src/agent/setup';
import group from '../../../src/background/commands/settings';
import { systemPrompt } from '../../../src/desk/prompt';
import { listTools } from '../../../src/services/http-tools/catalog';
import { appendEntries, getChat } from '../../../src/store/chats';
import { database } from '../../../src/store/database';
import { isBlocked, parseHost } from '../../../src/store/policy/sites';
import { isToolAllowed, refusalOf } from '../../../src/store/policy/tools';
import { POLICY_NAMES, policyOverview } from '../../../src/store/policy-overview';
import { maskPersonalData, retentionDays, standingInstructions, webSearch } from '../../../src/store/settings/chat';
import { httpSecret, httpTools } from '../../../src/store/settings/http-tools';
import { baseUrl, jobModel, knownModels, model, workspaceId } from '../../../src/store/settings/model';
import { savedPrompts } from '../../../src/store/settings/prompts';
import { refundCap, shopChanges } from '../../../src/store/settings/shops';

const managed = vi.hoisted(() => ({
  policy: undefined as object | undefined,
  listeners: new Set<(...args) => void>(),
}));
vi.mock('../../../src/background/menu', () => ({ buildMenu: async () => {} }));
// Firefox's behaviour: values arrive unchecked, and with no policy `get` rejects.
vi.mock('webextension-polyfill', () => ({
  default: {
    runtime: { getManifest: () => ({}) },
    storage: {
      managed: { get: async () => managed.policy ?? Promise.reject(new Error('Managed storage manifest not found')) },
      onChanged: { addListener: (listener) => managed.listeners.add(listener) },
    },
  },
}));
vi.stubGlobal('navigator', { locks: { request: (_name, work) => work() } });

function setPolicy(policy?: object) {
  managed.policy = policy;
  for (const listener of managed.listeners) listener({}, 'managed');
}

async function wipe() {
  const db = await database();
  await Promise.all([db.clear('settings'), db.clear('secrets')]);
}

beforeEach(async () => {
  setPolicy();
  await wipe();
});

const EXAMPLE = JSON.parse(readFileSync('docs/policy.example.json', 'utf8'));
const [TOOL] = JSON.parse(EXAMPLE.sharedHttpTools).tools;

describe('policy', () => {
  test('it fixes the changes that are on in shops, and one that a shop lacks switches all off', async () => {
    await shopChanges.set({ shopify: ['note'] });
    setPolicy({ shopChanges: { shopify: ['cancel'] } });
    expect(await shopChanges.get()).toEqual({ shopify: ['cancel'] });
    setPolicy({ shopChanges: { shopify: ['cancel'], stripe: ['return'] } });
    expect(await shopChanges.get()).toEqual({});
  });

  test('Chrome’s schema names every value, and the example has no fault', async () => {
    const { properties } = JSON.parse(readFileSync('public/policy-schema.json', 'utf8'));
    expect(Object.keys(properties).sort()).toEqual(POLICY_NAMES.toSorted());
    setPolicy(EXAMPLE);
    expect((await policyOverview()).faults).toEqual([]);
  });

  test('a workspace is locked, and a malformed one sends nothing', async () => {
    setPolicy({ workspaceId: 'wrkspc_01Acme' });
    expect(await workspaceId.get()).toBe('wrkspc_01Acme');
    await expect(workspaceId.set('wrkspc_01Mine')).rejects.toThrow('locked');
    setPolicy({ workspaceId: 'Support' });
    await expect(workspaceId.get()).rejects.toThrow('starts with wrkspc_');
  });

  test('a lock hides the user’s value and refuses another, until it is lifted', async () => {
    await refundCap.set({ USD: 900, JPY: 5 });
    await webSearch.set(true);
    setPolicy(EXAMPLE);
    expect(await refundCap.get()).toEqual(EXAMPLE.refundCap);
    expect([await jobModel.get(), await webSearch.get()]).toEqual([EXAMPLE.model, false]);
    await expect(maskPersonalData.set(false)).rejects.toThrow('locked by Acme Support');
    setPolicy();
    expect([await refundCap.get(), await refundCap.lockedBy()]).toEqual([{ USD: 900, JPY: 5 }, undefined]);
  });

  test.each([
    [
      'malformed',
      {
        baseUrl: 'acme',
        model: ' ',
        maskPersonalData: 'no',
        blockedSites: ['a.test, b.test'],
        allowedTools: ['read page'],
        refundCap: { usd: 5 },
        retentionDays: -1,
      },
    ],
    ['withheld by Chrome', { required: [...EXAMPLE.required, 'retentionDays'] }],
  ])('values that are %s fail closed, and are named', async (_, policy) => {
    await refundCap.set({ USD: 900 });
    setPolicy(policy);
    await expect(baseUrl.get()).rejects.toThrow('"baseUrl"');
    await expect(model.get()).rejects.toThrow('"model"');
    expect([
      await maskPersonalData.get(),
      await isBlocked('https://shop.test'),
      await isToolAllowed('calculate'),
    ]).toEqual([true, true, false]);
    expect([await refundCap.get(), await retentionDays.get()]).toEqual([{}, null]);
    expect((await policyOverview()).faults).toHaveLength(7);
  });

  test.each([
    'bank.test',
    ' BANK.test. ',
    '*.bank.test',
    '[*.]bank.test',
    'https://bank.test:8443/a',
    '*://*.bank.test/*',
  ])('%j blocks that host and its subdomains alone', async (site) => {
    setPolicy({ blockedSites: [site] });
    const addresses = [
      'http://bank.test:81',
      'https://a.b.bank.test./x',
      'https://mybank.test',
      'https://bank.test.org',
    ];
    expect(await Promise.all(addresses.map((address) => isBlocked(address)))).toEqual([true, true, false, false]);
  });

  test('any host is found again in its address', () => {
    const isFound = (host) => parseHost(`https://${host.toUpperCase()}/a?b`) === host;
    fc.assert(fc.property(fc.domain(), isFound), { seed: 7 });
  });

  test('the web tools are told of blocked hosts', () => {
    const { tools } = buildSetup({
      systemPrompt,
      tools: [],
      instructions: '',
      masked: false,
      web: true,
      blockedHosts: ['bank.test'],
    });
    expect(tools.map((tool) => tool.blocked_domains)).toEqual([['bank.test'], ['bank.test']]);
  });

  test('users’ own tools are allowed by host, never by a name that they chose', async () => {
    const own = (name, host) => ({ ...TOOL, name, url: `https://${host}/{{number}}` });
    await httpTools.set([own('crm', 'api.crm.test'), own('other', 'other.test'), own('get_invoice', 'crm.test')]);
    setPolicy({ ...EXAMPLE, allowedTools: ['other', 'http:crm.test', 'mcp:jira.test'] });
    expect((await listTools()).map(({ problem }) => problem)).toEqual([
      undefined,
      undefined,
      'HTTP tools on this host are not allowed by Acme Support.',
      'There is already a tool named get_invoice.',
    ]);
    expect(await refusalOf('mcp', 'https://jira.test/mcp')).toBeUndefined();
    expect(await refusalOf('mcp', 'https://crm.test/mcp')).toMatch(/not allowed/);
  });
});

describe('settings file', () => {
  const { exportFile, previewImport, applyImport } = group.commands;
  const fileOf = (settings, version = 1) => JSON.stringify({ format: 'tabclerk-settings', version, settings });
  const importAll = async (text) => applyImport({ text, chosen: (await previewImport(text)).changes });

  test('an export holds no secret, and brings a new profile to the same settings', async () => {
    await anthropicKey.set('sk-ant-secret');
    await httpSecret('https://billing.acme.example', 'token').set('tool-secret');
    await httpTools.set([
      TOOL,
      { ...TOOL, name: 'pasted', headers: [{ name: 'Authorization', value: 'pasted-secret' }] },
    ]);
    await standingInstructions.set('Grüße, 山田');
    await refundCap.set({ USD: 49.5 });
    await shopChanges.set({ shopify: ['cancel', 'note'] });
    const text = await exportFile();
    expect(text).not.toMatch(/-secret|knownModels/);
    expect(await group.commands.leftOutOfExport()).toEqual(['pasted']);
    await wipe();
    await importAll(text);
    expect(await exportFile()).toBe(text);
    expect((await previewImport(text)).changes).toEqual([]);
  });

  test('any prompts and tools that can be stored come back from their export, here and in a new profile', async () => {
    const prompt = fc.record({
      id: fc.uuid(),
      name: fc.oneof(fc.constantFrom('Soften', 'soften', 'SOFTEN'), fc.string({ minLength: 1, unit: 'grapheme' })),
      text: fc.constantFrom('a', 'b', '```\n{page}\n```'),
    });
    const toolNames = fc.uniqueArray(fc.constantFrom('get_bill', 'Get_Bill', 'GET_BILL', 'other'));
    const stored = async () => [(await savedPrompts.get()).map(({ id: _, ...rest }) => rest), await httpTools.get()];
    await fc.assert(
      fc.asyncProperty(fc.array(prompt), toolNames, async (prompts, names) => {
        await savedPrompts.set(prompts.toReversed());
        await httpTools.set(names.map((name) => ({ ...TOOL, name })));
        const [before, text] = [await stored(), await exportFile()];
        await savedPrompts.set(prompts);
        expect((await previewImport(text)).changes).toEqual([]);
        await wipe();
        await importAll(text);
        expect(await stored()).toEqual(before);
        expect(new Set((await savedPrompts.get()).map(({ id }) => id)).size).toBe(prompts.length);
      }),
      { seed: 17, numRuns: 60 },
    );
  });

  test('a prompt replaces the one whose name differs only by case', async () => {
    await savedPrompts.set([{ id: '1', name: 'Soften', text: 'a' }]);
    await importAll(fileOf({ savedPrompts: [{ id: '2', name: 'soften', text: 'b' }] }));
    expect(await savedPrompts.get()).toEqual([{ id: '1', name: 'soften', text: 'b' }]);
  });

  test('an imported retention deletes older chats at once', async () => {
    await appendEntries('old', [{ kind: 'end' }], { updatedAt: 1 });
    await importAll(fileOf({ retentionDays: 30 }));
    expect(await getChat('old')).toBeUndefined();
  });

  test('risky changes carry a caution, and a new address never gets the stored key', async () => {
    await Promise.all([
      anthropicKey.set('sk-ant-secret'),
      maskPersonalData.set(true),
      refundCap.set({ USD: 50, EUR: 50 }),
    ]);
    const text = fileOf({
      baseUrl: 'https://other.test',
      maskPersonalData: false,
      retentionDays: 1,
      refundCap: { USD: 51, EUR: 5, JPY: 1 },
      shopChanges: { stripe: ['cancel'] },
    });
    const { changes } = await previewImport(text);
    const safe = changes.filter(({ caution }) => !caution);
    expect(safe.map(({ label }) => label)).toEqual(['Refund cap in EUR']);
    await applyImport({ text, chosen: safe });
    expect([await refundCap.get(), await maskPersonalData.get(), await anthropicKey.get()]).toEqual([
      { USD: 50, EUR: 5 },
      true,
      'sk-ant-secret',
    ]);
    await importAll(text);
    expect([await baseUrl.get(), await anthropicKey.get(), await knownModels.get()]).toEqual([
      'https://other.test',
      undefined,
      [],
    ]);
  });

  test('an imported base URL is read as a typed one is', async () => {
    expect((await previewImport(fileOf({ baseUrl: `${baseUrl.initial}/` }))).changes).toEqual([]);
    await importAll(fileOf({ baseUrl: 'https://other.test/v1/' }));
    expect(await baseUrl.get()).toBe('https://other.test');
  });

  test('a lock that arrives after the preview stops the whole import', async () => {
    const text = fileOf({ standingInstructions: 'Be brief.', model: 'other' });
    const { changes } = await previewImport(text);
    setPolicy(EXAMPLE);
    await expect(applyImport({ text, chosen: changes })).rejects.toThrow('changed since this preview');
    await expect(importAll(text)).rejects.toThrow();
    expect(await standingInstructions.get()).toBe('');
  });

  test('lists are merged', async () => {
    await savedPrompts.set([{ id: '1', name: 'Mine', text: 'a' }]);
    await importAll(fileOf({ savedPrompts: [{ id: '1', name: 'Theirs', text: 'b' }] }));
    const prompts = await savedPrompts.get();
    expect([prompts.map(({ name }) => name), new Set(prompts.map(({ id }) => id)).size]).toEqual([
      ['Mine', 'Theirs'],
      2,
    ]);
  });

  test.each([
    ['{"format":', 'not valid JSON'],
    ['[]', 'not a settings file'],
    [fileOf({ model: 'other' }, 2), 'version 2'],
    [
      fileOf({ model: 'other', refundCap: { USD: '1,000' } }),
      '"refundCap.USD" in the file is wrong. Expected a number',
    ],
    [fileOf({ model: 'other', refundCap: { usd: 1 } }), 'Expected its name to be text that matches /^[A-Z]{3}$/'],
    [fileOf({ model: 'other', turnCostLimit: 0 }), 'Expected more than 0.'],
    [fileOf({ model: 'other', baseUrl: 'gateway' }), 'Expected an address'],
    [fileOf({ model: 'other', httpTools: [{ ...TOOL, method: 'get' }] }), 'Expected one of GET, POST'],
    [fileOf({ model: 'other', httpTools: [TOOL, TOOL] }), 'twice'],
  ])('a bad file changes nothing: %s', async (text, cause) => {
    await expect(applyImport({ text, chosen: [{ label: 'Model', from: model.initial, to: 'other' }] })).rejects.toThrow(
      cause,
    );
    expect(await model.get()).toBe(model.initial);
  });
});
