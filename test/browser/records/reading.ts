// One tab that shows any markup, and the page script's reading of it.
import { afterAll, beforeAll, expect } from 'vitest';
import { type Chromium, launch, type View } from '../../harness';
import { pageCaller } from './in-page';
import { page } from './layouts';

let app: Chromium;
let tab: View;
export let call: Awaited<ReturnType<typeof pageCaller>>;
let html = '';
export const SITE = 'https://layouts.test/';

export function keepTabOpen() {
  beforeAll(async () => {
    app = await launch();
    app.serve('layouts.test', () => new Response(html, { headers: { 'content-type': 'text/html' } }));
    await app.grant(SITE.slice(0, -1));
    call = await pageCaller(app);
    tab = await app.openTab(SITE);
  });
  afterAll(() => app.close());
}

export async function show(body: string, attributes?: string) {
  html = page(body, attributes);
  await tab.page.reload();
}

export async function find(...queries: string[]) {
  const [{ value, error }] = await call(SITE, 'glance', queries);
  expect(error).toBeUndefined();
  return value.map(({ orders }) =>
    orders.map(({ facts }) =>
      Object.fromEntries(facts.map(({ label, value }) => [label, value.replaceAll('\n', ' ')])),
    ),
  );
}

/** What the model gets of an order that is shown alone, besides its fields. */
export async function detailsOf(query: string) {
  const [{ value }] = await call(SITE, 'glance', [query]);
  return value[0].orders[0];
}
