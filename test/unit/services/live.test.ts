// biome-ignore-all assist/source/organizeImports: the set-up must come before what it mocks
import { hosts, requests } from './setup';
import { expect, test } from 'vitest';
import { checkServices } from '../../live/checks';
import { API_HOST, API_KEY, call, mockAnthropic, resultsIn, text } from '../../mocks/anthropic';
import { mockShopify, mockStripe, mockWooCommerce } from '../../mocks/shops';
import { WORLD_KEYS, WORLD_MOCKS } from '../../mocks/world';

function citedAnswer(body) {
  const [{ source, title, content }] = resultsIn(body)[0].value;
  const citation = {
    type: 'search_result_location',
    source,
    title,
    cited_text: content[0].text,
    search_result_index: 0,
    start_block_index: 0,
    end_block_index: 1,
  };
  return [text('45 days.', [citation]), text(' [EMAIL_1]')];
}

function serveAll(answer: unknown = citedAnswer) {
  const [shopify, woo, stripe] = [mockShopify(), mockWooCommerce(), mockStripe()];
  const claude = mockAnthropic();
  claude.script([call('search_internal_documents', { query: 'returns period' })], answer as never);
  for (const [host, handle] of Object.entries({ ...WORLD_MOCKS, [API_HOST]: claude.handle })) hosts.set(host, handle);
  for (const shop of [shopify, woo, stripe]) {
    hosts.set(shop.host, shop.handle);
    shop.addOrder({ number: '1001' });
  }
  const variables = {
    ANTHROPIC_API_KEY: API_KEY,
    STRIPE_KEY: stripe.credentials.secret,
    STRIPE_ORDER: 'pi_Mock1',
    SHOPIFY_STORE: shopify.host,
    SHOPIFY_CLIENT_ID: shopify.credentials.client,
    SHOPIFY_SECRET: shopify.credentials.secret,
    SHOPIFY_ORDER: '#1001',
    WOOCOMMERCE_SITE: woo.host,
    WOOCOMMERCE_KEY: woo.credentials.client,
    WOOCOMMERCE_SECRET: woo.credentials.secret,
    WOOCOMMERCE_ORDER: '1001',
    OPEN_METEO_KEY: WORLD_KEYS.openMeteo,
    TWELVE_DATA_KEY: WORLD_KEYS.twelveData,
    API_NINJAS_KEY: WORLD_KEYS.apiNinjas,
  };
  return { shopify, woo, stripe, variables };
}

const inState = (reports, wanted: string) => reports.filter(({ state }) => state === wanted);
const names = (reports) => reports.map(({ service }) => service);

test('with every key, each check passes, and only test money moves', async () => {
  const { shopify, woo, stripe, variables } = serveAll();
  const reports = await checkServices(variables);
  expect(inState(reports, 'failed')).toEqual([]);
  expect(inState(reports, 'passed')).toHaveLength(10);
  expect(reports.find(({ service }) => service === 'Shopify').detail).toContain('items drafted; return ruled out');
  expect([shopify, woo, stripe].map(({ writeRequests }) => writeRequests)).toEqual([1, 0, 1]);
});

test('with no key, the keyless services are checked and the rest are named', async () => {
  serveAll();
  const reports = await checkServices({ STRIPE_KEY: 'sk_test_1' });
  expect(names(inState(reports, 'passed'))).toEqual(['World Bank', 'Frankfurter', 'Open-Meteo']);
  expect(reports).toContainEqual({ service: 'Stripe', state: 'not checked', detail: 'set STRIPE_ORDER' });
  expect(names(inState(reports, 'not checked'))).toEqual(expect.arrayContaining(['Anthropic', 'Shopify', 'Slack']));
});

test('a live Stripe key is refused before any request', async () => {
  await expect(checkServices({ ...serveAll().variables, STRIPE_KEY: 'rk_live_1' })).rejects.toThrow('not a test key');
  expect(requests).toEqual([]);
});

test('a real store, a silent service and an uncited answer each fail', async () => {
  const { shopify, variables } = serveAll('45 days. [EMAIL_1]');
  shopify.isForDevelopment = false;
  hosts.delete('api.frankfurter.dev');
  expect(names(inState(await checkServices(variables), 'failed'))).toEqual(['Anthropic', 'Shopify', 'Frankfurter']);
  expect(shopify.writeRequests).toBe(0);
});
