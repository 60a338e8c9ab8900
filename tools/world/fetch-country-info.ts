import * as z from 'zod/mini';
import type { Fact } from '../../src/agent/card';
import { messageOf } from '../../src/agent/text';
import { readTool, ToolError, type ToolOutput } from '../../src/agent/tool';
import { factsOutput } from '../../src/services/facts';
import { type Country, findCountries } from '../../src/services/world/countries';
import { apiNinjasFigures, type Measure, worldBankFigure } from '../../src/services/world/country-figures';
import { apiNinjasKey } from '../../src/store/settings/world';

const MEASURES: { measure: Measure; label: string; unit: string }[] = [
  { measure: 'population', label: 'Population', unit: 'people' },
  { measure: 'refugees', label: 'Refugees hosted', unit: 'people' },
  { measure: 'homicides', label: 'Homicide rate', unit: 'per 100,000 people' },
];

async function describe({ code, name, capital, currencies }: Country, signal: AbortSignal): Promise<ToolOutput> {
  const failures: unknown[] = [];
  const noted = (error: unknown): null => {
    signal.throwIfAborted();
    failures.push(error);
    return null;
  };
  const key = await apiNinjasKey.get();
  const ninjas = key ? await apiNinjasFigures(code, key, signal).catch(noted) : null;
  const worldBank = { name: 'World Bank', href: `https://data.worldbank.org/?locations=${code}` };
  const apiNinjas = { name: 'API Ninjas', href: 'https://api-ninjas.com/api/country' };
  const sources = new Set<typeof worldBank>();
  const figures = MEASURES.map(async ({ measure, label, unit }): Promise<Fact> => {
    const figure = ninjas?.[measure] ?? (await worldBankFigure(code, measure, signal).catch(noted));
    if (!figure) return { label, value: figure === null ? 'Could not be fetched' : 'No data' };
    const source = ninjas?.[measure] ? apiNinjas : worldBank;
    sources.add(source);
    const value = figure.value.toLocaleString('en', { maximumFractionDigits: 2 });
    return { label, value, note: `${unit}, ${figure.year ?? 'year not given'}, ${source.name}` };
  });
  const currencyNames = new Intl.DisplayNames('en', { type: 'currency' });
  const facts = [
    { label: 'Capital', value: capital || 'None' },
    { label: 'Currency', value: currencies.map((unit) => `${currencyNames.of(unit)} (${unit})`).join(', ') || 'None' },
    ...(await Promise.all(figures)),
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
    if (!choices[0]) throw new ToolError(`No country is known as "${country}". Try its English name or ISO code.`);
    if (choices.length === 1) return describe(choices[0], signal);
    const facts = choices.map(({ code, name }) => ({ label: code, value: name }));
    return factsOutput({ title: `"${country}" can mean several countries`, facts });
  },
});
