import assert from 'node:assert/strict';
import { recordOf } from '../../src/services/output/facts';
import { apiNinjasFigures, worldBankFigure } from '../../src/services/world/country-figures';
import { messageOf } from '../../src/shared/text';
import { openMeteoKey, twelveDataKey } from '../../src/store/settings/world';
import convert from '../../tools/world/convert-currency';
import stock from '../../tools/world/get-stock-price';
import weather from '../../tools/world/get-weather';
import { checkClaude } from './claude';
import { checkShop, context } from './shop';

type Variables = Record<string, string | undefined>;

interface Check {
  service: string;
  /** Environment variables, whose values `run` gets. */
  needs: string[];
  /** Returns what it saw, or throws. */
  run(values: string[], variables: Variables): Promise<string>;
}

async function figuresFrom(tool, input: object): Promise<string> {
  const [first] = Object.entries(recordOf((await tool.run(input, context())).card.facts));
  assert.match(first?.[1] ?? '', /\d/, 'The answer has no figure.');
  return first.join(' ');
}

async function weatherWith(key: string): Promise<string> {
  await openMeteoKey.set(key);
  return figuresFrom(weather, { location: 'London, United Kingdom' });
}

const CHECKS: Check[] = [
  {
    service: 'Anthropic',
    needs: ['ANTHROPIC_API_KEY'],
    run: ([apiKey], { ANTHROPIC_WORKSPACE_ID: workspaceId }) => checkClaude(apiKey, workspaceId),
  },
  {
    service: 'Stripe',
    needs: ['STRIPE_KEY', 'STRIPE_ORDER'],
    run: ([secret, order]) => checkShop('stripe', { address: '', client: '', secret }, order),
  },
  {
    service: 'Shopify',
    needs: ['SHOPIFY_STORE', 'SHOPIFY_SECRET', 'SHOPIFY_ORDER'],
    run: ([address, secret, order], { SHOPIFY_CLIENT_ID: client = '' }) =>
      checkShop('shopify', { address, client, secret }, order),
  },
  {
    service: 'WooCommerce',
    needs: ['WOOCOMMERCE_SITE', 'WOOCOMMERCE_KEY', 'WOOCOMMERCE_SECRET', 'WOOCOMMERCE_ORDER'],
    run: ([address, client, secret, order]) => checkShop('woocommerce', { address, client, secret }, order),
  },
  {
    service: 'World Bank',
    needs: [],
    async run() {
      const figure = await worldBankFigure('GB', 'population', context().signal);
      assert(figure?.value > 5e7 && figure.value < 1e8, `Britain's population came as ${figure?.value}.`);
      return `population ${figure.value}`;
    },
  },
  { service: 'Frankfurter', needs: [], run: () => figuresFrom(convert, { amount: '10', from: 'EUR', to: 'USD' }) },
  { service: 'Open-Meteo', needs: [], run: () => weatherWith('') },
  { service: 'Open-Meteo with a key', needs: ['OPEN_METEO_KEY'], run: ([key]) => weatherWith(key) },
  {
    service: 'Twelve Data',
    needs: ['TWELVE_DATA_KEY'],
    async run([key]) {
      await twelveDataKey.set(key);
      return figuresFrom(stock, { ticker_symbol: 'AAPL' });
    },
  },
  {
    service: 'API Ninjas',
    needs: ['API_NINJAS_KEY'],
    async run([key]) {
      const { population } = await apiNinjasFigures('GB', key, context().signal);
      assert(population?.value > 5e7 && population.value < 1e8, `Britain's population came as ${population?.value}.`);
      return `population ${population.value}`;
    },
  },
];

const WITHOUT_CHECK = ['Slack', 'Jira', 'HubSpot', 'MCP servers', 'Anthropic’s web search'];

export interface Report {
  service: string;
  state: 'passed' | 'failed' | 'not checked';
  detail: string;
}

/** Checks each service that the variables give keys for, and reports on every service. */
export async function checkServices(variables: Variables): Promise<Report[]> {
  const { STRIPE_KEY: stripeKey } = variables;
  if (stripeKey && !/^[rs]k_test_/.test(stripeKey.trim())) {
    throw new Error('STRIPE_KEY is not a test key (rk_test_… or sk_test_…). Nothing was checked.');
  }
  const reports: Report[] = [];
  for (const { service, needs, run } of CHECKS) {
    const missing = needs.filter((name) => !variables[name]);
    const outcome: Omit<Report, 'service'> = missing.length
      ? { state: 'not checked', detail: `set ${missing.join(', ')}` }
      : await run(
          needs.map((name) => variables[name]),
          variables,
        ).then(
          (detail) => ({ state: 'passed', detail }),
          (error) => ({ state: 'failed', detail: messageOf(error) }),
        );
    reports.push({ service, ...outcome });
  }
  return [
    ...reports,
    ...WITHOUT_CHECK.map((service): Report => ({ service, state: 'not checked', detail: 'it has no live check' })),
  ];
}
