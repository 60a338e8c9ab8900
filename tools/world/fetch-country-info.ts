import * as z from 'zod/mini';
import { readTool, ToolError, type ToolOutput } from '../../src/agent/tool';
import { factsOutput } from '../../src/services/output/facts';
import { type Country, findCountries } from '../../src/services/world/countries';
import { apiNinjasFigures, type Measure, worldBankFigure } from '../../src/services/world/country-figures';
import type { Fact } from '../../src/shared/card';
import { messageOf } from '../../src/shared/text';
import { apiNinjasKey } from '../../src/store/settings/world';

/** Both sources, one after the other, fit in the tool's time. */
const SECONDS_FOR_A_SOURCE = 10;

const MEASURES: { measure: Measure; label: string; undatedLabel?: string; unit: string }[] = [
  { measure: 'population', label: 'Population', unit: 'people' },
  {
    measure: 'refugees',
    label: 'Refugees hosted',
    undatedLabel: 'Refugees, probably with asylum seekers',
    unit: 'people',
  },
  { measure: 'homicides', label: 'Homicide rate', unit: 'per 100,000 people' },
];

async function describe({ code, name, capital, currencies }: Country, stop: AbortSignal): Promise<ToolOutput> {
  const failures: unknown[] = [];
  /** Null if the source fails or hangs, which costs only its own figures. */
  async function ask<Answer>(source: string, fetch: (signal: AbortSignal) => Promise<Answer>): Promise<Answer | null> {
    const timeout = AbortSignal.timeout(SECONDS_FOR_A_SOURCE * 1000);
    return fetch(AbortSignal.any([stop, timeout])).catch((error: unknown) => {
      stop.throwIfAborted();
      failures.push(timeout.aborted ? `${source} did not answer within ${SECONDS_FOR_A_SOURCE} seconds.` : error);
      return null;
    });
  }
  const dated = await Promise.all(
    MEASURES.map(({ measure }) => ask('The World Bank', (signal) => worldBankFigure(code, measure, signal))),
  );
  const key = dated.every(Boolean) ? undefined : await apiNinjasKey.get();
  const undated = key ? await ask('API Ninjas', (signal) => apiNinjasFigures(code, key, signal)) : null;
  const worldBank = { name: 'World Bank', href: `https://data.worldbank.org/?locations=${code}` };
  const apiNinjas = { name: 'API Ninjas', href: 'https://api-ninjas.com/api/country' };
  const sources = new Set<typeof worldBank>();
  const figures = MEASURES.map(({ measure, label, undatedLabel = label, unit }, index): Fact => {
    const figure = dated[index] ?? undated?.[measure];
    if (!figure) return { label, value: dated[index] === null ? 'Could not be fetched' : 'No data' };
    const source = figure.year ? worldBank : apiNinjas;
    sources.add(source);
    return {
      label: figure.year ? label : undatedLabel,
      value: figure.value.toLocaleString('en', { maximumFractionDigits: 2 }),
      note: `${unit}, ${figure.year ?? 'year not given, probably 2018 to 2020'}, ${source.name}`,
    };
  });
  const currencyNames = new Intl.DisplayNames('en', { type: 'currency' });
  const facts = [
    { label: 'Capital', value: capital || 'None' },
    { label: 'Currency', value: currencies.map((unit) => `${currencyNames.of(unit)} (${unit})`).join(', ') || 'None' },
    ...figures,
  ];
  return {
    ...factsOutput({
      title: `${name} (${code})`,
      facts,
      sources: [...sources, { name: 'countries-list', href: 'https://github.com/annexare/Countries' }],
      notes: [...new Set(failures.map(messageOf))],
    }),
    grants: [...new Set(failures.flatMap((error) => (error instanceof ToolError ? error.grants : [])))],
  };
}

export default readTool({
  name: 'fetch_country_info',
  description: "A country's capital, currency, population, refugees and homicide rate, by name or ISO code.",
  input: z.object({ country: z.string() }),
  async run({ country }, { signal }) {
    const choices = findCountries(country);
    if (!choices[0])
      throw new ToolError(`No country is known as "${country}".`).advise('Try its English name or ISO code.');
    if (choices.length === 1) return describe(choices[0], signal);
    const facts = choices.map(({ code, name }) => ({ label: code, value: name }));
    return factsOutput({ title: `"${country}" can mean several countries`, facts });
  },
});
