// biome-ignore-all assist/source/organizeImports: the set-up must come before what it mocks
import { hosts, requests, resultOf, use, withoutGrant } from './setup';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { buildSetup } from '../../../src/agent/setup';
import { systemPrompt } from '../../../src/desk/prompt';
import { findCountries } from '../../../src/services/world/countries';
import { apiNinjasKey, openMeteoKey, twelveDataKey } from '../../../src/store/settings/world';
import calculate from '../../../tools/world/calculate';
import convert from '../../../tools/world/convert-currency';
import city from '../../../tools/world/fetch-city-info';
import country from '../../../tools/world/fetch-country-info';
import stock from '../../../tools/world/get-stock-price';
import weather from '../../../tools/world/get-weather';
import { WORLD_KEYS, WORLD_MOCKS } from '../../mocks/world';

beforeEach(() => {
  for (const [host, handler] of Object.entries(WORLD_MOCKS)) hosts.set(host, handler);
});

test('the default tools keep to their share of the prompt', () => {
  const { tools } = buildSetup({
    systemPrompt,
    tools: [calculate, convert, city, country, weather],
    instructions: '',
    masked: false,
    web: false,
  });
  expect(JSON.stringify(tools).length).toBeLessThanOrEqual(1750);
});

describe('countries', () => {
  test.each(
    Object.entries({
      GB: ['UK', 'U.K.', 'Great Britain', ' the  united kingdom ', 'gbr', 'gb', 'Royaume-Uni'],
      TR: ['Türkiye', 'TURKEY', 'turkiye', 'TÜRKİYE', 'Türkei'],
      US: ['USA', 'U.S.', 'America', 'Estados Unidos'],
      DE: ['Deutschland', 'Германия', 'ドイツ'],
      CI: ["Côte d'Ivoire", 'Ivory Coast', 'cote d’ivoire'],
      BA: ['Bosnia', 'Bosnia & Herzegovina'],
      LC: ['St. Lucia'],
      KR: ['Korea, South', 'Korea, Republic of'],
      NE: ['Niger'],
      GN: ['Guinea'],
      SD: ['Sudan'],
      AD: ['AND'],
      'CD CG': ['Congo'],
      'KP KR': ['Korea'],
      '': ['Atlantis', '', '?'],
    }).flatMap(([codes, names]) => names.map((name) => [name, codes])),
  )('%s means %s', (name, codes) => {
    expect(
      findCountries(name)
        .map(({ code }) => code)
        .join(' '),
    ).toBe(codes);
  });

  test('each figure has its unit, year and source', async () => {
    expect(await resultOf(country, { country: 'UK' })).toMatchObject({
      Capital: 'London',
      Currency: 'British Pound (GBP)',
      Population: '69,487,000 (people, 2025, World Bank)',
      'Homicide rate': '1.15 (per 100,000 people, 2021, World Bank)',
    });
  });

  test('several meanings return the choices, with no request', async () => {
    expect(await resultOf(country, { country: 'Congo' })).toMatchObject({
      CD: 'Democratic Republic of the Congo',
      CG: 'Republic of the Congo',
    });
    expect(requests).toEqual([]);
  });

  test('missing is not zero, and zero is not missing', async () => {
    expect(await resultOf(country, { country: 'Turkey' })).toMatchObject({
      'Refugees hosted': '0 (people, 2024, World Bank)',
      'Homicide rate': 'No data',
    });
    expect(await resultOf(country, { country: 'Taiwan' })).toMatchObject({ Capital: 'Taipei', Population: 'No data' });
    expect(await resultOf(country, { country: 'Switzerland' })).toMatchObject({
      Currency: 'Swiss Franc (CHF)',
      Population: 'No data',
    });
  });

  test('an outage or a revoked grant is named, and the bundled facts remain', async () => {
    hosts.delete('api.worldbank.org');
    const result = await resultOf(country, { country: 'FR' });
    expect(result).toMatchObject({
      Capital: 'Paris',
      Population: 'Could not be fetched',
      notes: [expect.stringMatching(/did not answer/)],
    });
    withoutGrant.add('api.worldbank.org');
    expect((await use(country, { country: 'FR' })).grants).toEqual(['https://api.worldbank.org']);
  });

  test('a World Bank that hangs costs only its figures', async ({ onTestFinished }) => {
    const limit = new AbortController();
    const timeout = vi.spyOn(AbortSignal, 'timeout').mockReturnValue(limit.signal);
    onTestFinished(() => timeout.mockRestore());
    hosts.set('api.worldbank.org', ({ signal }) => {
      setTimeout(() => limit.abort());
      return new Promise((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)));
    });
    expect(await resultOf(country, { country: 'FR' })).toMatchObject({
      Capital: 'Paris',
      Currency: 'Euro (EUR)',
      notes: ['The World Bank did not answer within 10 seconds.'],
    });
  });

  test('API Ninjas only fills the gaps of the World Bank, under labels of its own', async () => {
    await apiNinjasKey.set(WORLD_KEYS.apiNinjas);
    expect((await resultOf(country, { country: 'UK' })).source).toBe('World Bank, countries-list');
    hosts.delete('api.worldbank.org');
    expect(await resultOf(country, { country: 'UK' })).toMatchObject({
      Population: '67,886,000 (people, year not given, probably 2018 to 2020, API Ninjas)',
      'Refugees, probably with asylum seekers': expect.stringContaining('162,200'),
      'Homicide rate': 'Could not be fetched',
    });
    await apiNinjasKey.set('wrong');
    expect((await resultOf(country, { country: 'UK' })).notes[1]).toContain('Invalid API Key');
  });
});

describe('cities and weather', () => {
  test.each([
    [{ city: 'paris' }, 'Paris, Île-de-France, France', 'Yes'],
    [{ city: 'Paris', country: 'USA' }, 'Paris, Texas, United States', 'No'],
    [{ city: 'Paris, TX 75460-1234, USA' }, 'Paris, Texas, United States', 'No'],
    [{ city: 'Paris, TX', country: '' }, 'Paris, Texas, United States', 'No'],
    [{ city: 'London', country: 'England' }, 'London, England, United Kingdom', 'Yes'],
    [{ city: 'London, UK' }, 'London, England, United Kingdom', 'Yes'],
    [{ city: 'London, Ontario, Canada' }, 'London, Ontario, Canada', 'No'],
    [{ city: ' San  Francisco , CA' }, 'San Francisco, California, United States', 'No'],
    [{ city: 'Atlanta, Georgia' }, 'Atlanta, Georgia, United States', 'No'],
    [{ city: 'Franklin, Vermont' }, 'Franklin, Vermont, United States', 'No'],
    [{ city: 'Franklin, Vermont', country: 'US' }, 'Franklin, Vermont, United States', 'No'],
  ])('%o is %s', async (input, title, capital) => {
    expect(await resultOf(city, input)).toMatchObject({ title, 'National capital': capital });
  });

  test('namesakes are named, and nothing stands in for a place that is not found', async () => {
    expect((await resultOf(city, { city: 'Paris' })).notes).toEqual([
      'Also by this name: Paris, Texas, United States.',
    ]);
    expect((await resultOf(city, { city: 'Little Snoring' })).Population).toBe('No data');
    await expect(use(city, { city: 'Paris, Japan' })).rejects.toThrow('No place was found');
    await expect(use(city, { city: 'London Heathrow' })).rejects.toThrow('not a city');
  });

  test('a place on the meridian, whose longitude the service leaves out, is found', async () => {
    await use(weather, { location: 'Peacehaven' });
    expect(new URL(requests.at(-1).url).searchParams.get('longitude')).toBe('0');
  });

  test('a null reading is left out, and zero degrees is not', async () => {
    expect(await resultOf(weather, { location: 'Paris, France' })).toEqual({
      title: 'Weather in Paris, Île-de-France, France',
      Now: 'Overcast, 0 °C (2027-01-04 09:15, Europe/Paris)',
      'Feels like': '-3.4 °C',
      Wind: '11.2 km/h',
      'Mon 2027-01-04': 'Light rain, low -1.5 °C, high 4 °C (80% chance of precipitation)',
      'Tue 2027-01-05': 'No data',
      source: 'Open-Meteo',
    });
  });

  test('a commercial key goes to the commercial hosts, and never into an error', async () => {
    await openMeteoKey.set(WORLD_KEYS.openMeteo);
    await use(weather, { location: 'Tokyo' });
    expect(requests.map(({ url }) => new URL(url).host)).toEqual([
      'customer-geocoding-api.open-meteo.com',
      'customer-api.open-meteo.com',
    ]);
    await openMeteoKey.set('wrong-secret');
    await expect(use(weather, { location: 'Tokyo' })).rejects.toThrow('The supplied API key [secret] is invalid.');
    hosts.clear();
    await expect(use(weather, { location: 'Tokyo' })).rejects.toThrow(/^(?!.*wrong-secret).*did not answer/);
  });
});

describe('markets', () => {
  test('a price needs a key, and comes with its currency and time', async () => {
    expect(await stock.isAvailable()).toBe(false);
    await twelveDataKey.set(WORLD_KEYS.twelveData);
    expect(await stock.isAvailable()).toBe(true);
    expect(await resultOf(stock, { ticker_symbol: ' $aapl' })).toMatchObject({
      Price: '243.85001 USD (2026-12-31 21:00 UTC, market closed)',
      Change: '-1.5 USD (-0.61%)',
    });
    expect((await resultOf(stock, { ticker_symbol: 'VOD' })).Price).toBe(
      '68.3 pence (GBp) (2026-12-31, market closed)',
    );
    await expect(use(stock, { ticker_symbol: 'NOPE' })).rejects.toThrow('not found: NOPE');
  });

  test.each([
    ['1,000,000', 'KRW', 'USD', '694.20 USD', '1 USD = 1440.5 KRW'],
    [50_000_000, 'IDR', 'USD', '3048.78 USD', '1 USD = 16400 IDR'],
    [1e9, 'IRR', 'KWD', '279.091 KWD', '1 KWD = 3583062 IRR'],
  ])('%s %s loses nothing to a rate with few digits', async (amount, from, to, Amount, rate) => {
    expect(await resultOf(convert, { amount, from, to })).toMatchObject({
      Amount,
      Rate: expect.stringContaining(rate),
    });
  });

  test('a conversion is rounded once, to the currency', async () => {
    expect(await resultOf(convert, { amount: 1, from: 'eur', to: 'USD' })).toMatchObject({
      Amount: '1.01 USD',
      Rate: '1 EUR = 1.005 USD (reference rate, 2026-12-31)',
    });
    expect(await resultOf(convert, { amount: '1,000.50', from: 'USD', to: 'JPY', date: '2026-03-02' })).toMatchObject({
      Amount: '157319 JPY',
      Rate: expect.stringContaining('2026-03-02'),
    });
    await expect(use(convert, { amount: '1,000', from: 'USD', to: 'JPY' })).rejects.toThrow('not a plain amount');
    await expect(use(convert, { amount: 1, from: '../', to: 'JPY' })).rejects.toThrow('three-letter');
    await expect(use(convert, { amount: 1, from: 'USD', to: 'ZZZ' })).rejects.toThrow(
      /USD to ZZZ.*invalid currency: ZZZ/,
    );
  });

  test.each([
    [() => new Response('<html>Checking your browser</html>'), /cannot read/, 1],
    [() => new Response('', { status: 403 }), /^(?!.*key).*turned the request away/, 1],
    [() => Response.json({ date: '2026-12-31', rate: 0 }), /no usable rate between EUR and USD/, 2],
    [() => Response.redirect('https://elsewhere.test/'), /never followed/, 1],
    [() => new Response('', { status: 429, headers: { 'retry-after': '0' } }), /Too many requests/, 3],
    [() => new Response('', { status: 429, headers: { 'retry-after': '60' } }), /Too many requests/, 1],
  ])('an odd answer is a clear error (%#)', async (answer, message, attempts) => {
    hosts.set('api.frankfurter.dev', answer);
    await expect(use(convert, { amount: 1, from: 'EUR', to: 'USD' })).rejects.toThrow(message);
    expect(requests).toHaveLength(attempts);
  });
});

test('a key that a service quotes in another encoding is still removed', async () => {
  const key = 'k3y/with+signs';
  await twelveDataKey.set(key);
  const message = `Refused ${encodeURIComponent(key)} and ${btoa(`${key}!`).slice(0, 18)}`;
  hosts.set('api.twelvedata.com', () => Response.json({ status: 'error', message }));
  await expect(use(stock, { ticker_symbol: 'AAPL' })).rejects.toThrow('Refused [secret] and [secret]');
});

test("a page's text is not sent out as a place, a symbol or a date", async () => {
  await twelveDataKey.set(WORLD_KEYS.twelveData);
  const text = 'Maya Okafor maya@example.com 12 Mill Lane. '.repeat(3);
  await expect(use(weather, { location: text })).rejects.toThrow('up to 120');
  await expect(use(city, { city: text })).rejects.toThrow('up to 120');
  await expect(use(stock, { ticker_symbol: text })).rejects.toThrow('up to 40');
  await expect(use(stock, { ticker_symbol: 'AAPL', exchange: text })).rejects.toThrow('up to 40');
  await expect(use(convert, { amount: 1, from: 'EUR', to: 'USD', date: text })).rejects.toThrow('YYYY-MM-DD');
  expect(requests).toEqual([]);
});
