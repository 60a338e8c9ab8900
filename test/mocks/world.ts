type Handler = (request: Request) => Response;

export const WORLD_KEYS = { apiNinjas: 'ninjas-mock-key', openMeteo: 'meteo-mock-key', twelveData: 'twelve-mock-key' };

// Every figure here is made up.
const INDICATORS = {
  'SP.POP.TOTL': {
    GB: ['2025', 69_487_000],
    TR: ['2025', 85_878_556],
    FR: ['2025', 68_720_337],
    JP: ['2025', 123_366_734],
  },
  'SM.POP.RHCR.EA': { GB: ['2024', 515_677], TR: ['2024', 0], FR: ['2024', 721_771] },
  'VC.IHR.PSRC.P5': { GB: ['2021', 1.1479], TR: ['2023', null], FR: ['2023', 1.335] },
};

const worldBank: Handler = ({ url }) => {
  const { pathname, searchParams } = new URL(url);
  const [, , , code, , id] = pathname.split('/');
  const failure = (id: string, value: string) => Response.json([{ message: [{ id, key: 'Invalid value', value }] }]);
  if (searchParams.get('format') !== 'json') return new Response('<?xml version="1.0"?><wb:data/>');
  if (!INDICATORS[id]) return failure('175', 'The indicator was not found. It may have been deleted or archived.');
  if (code === 'TW') return failure('120', 'The provided parameter value is not valid');
  const [date, value] = INDICATORS[id][code] ?? [];
  const row = { indicator: { id }, country: { id: code }, date, value, unit: '', obs_status: '', decimal: 0 };
  return Response.json([{ page: 1, pages: 1, per_page: 50, total: date ? 1 : 0 }, date ? [row] : null]);
};

const apiNinjas: Handler = ({ url, headers }) => {
  if (headers.get('x-api-key') !== WORLD_KEYS.apiNinjas)
    return Response.json({ error: 'Invalid API Key.' }, { status: 400 });
  const britain = {
    iso2: 'GB',
    population: 67_886,
    refugees: 162.2,
    homicide_rate: 'Only available for premium subscribers.',
  };
  return Response.json(new URL(url).searchParams.get('name') === 'GB' ? [britain] : []);
};

const PLACES = [
  ['Paris', 'PPLA2', 'US', 'United States', 'Texas', 24_782],
  ['Paris', 'PPLC', 'FR', 'France', 'Île-de-France', 2_138_551],
  ['London Heathrow Airport', 'AIRP', 'GB', 'United Kingdom', 'England'],
  ['London', 'PPLC', 'GB', 'United Kingdom', 'England', 8_961_989],
  ['London', 'PPL', 'CA', 'Canada', 'Ontario', 346_765],
  ['San Francisco', 'PPLA2', 'US', 'United States', 'California', 864_816],
  ['Atlanta', 'PPLA', 'US', 'United States', 'Georgia', 463_878],
  ['Ankara', 'PPLC', 'TR', 'Türkiye', 'Ankara', 3_517_182],
  ['Tokyo', 'PPLC', 'JP', 'Japan', 'Tokyo', 8_336_599],
  ['Little Snoring', 'PPL', 'GB', 'United Kingdom', 'England'],
  ['Peacehaven', 'PPL', 'GB', 'United Kingdom', 'England', 18_579, 0],
  ...Array(100).fill(['Franklin Park', 'PPL', 'US', 'United States', 'Illinois']),
  ['Franklin', 'PPL', 'US', 'United States', 'Vermont', 1405],
].map(([name, feature_code, country_code, country, admin1, population, longitude = 2.25], index) => ({
  id: 100 + index,
  name: String(name),
  latitude: 40.5 + (index % 40),
  // The service's JSON is made from protobuf, which leaves out zeros.
  longitude: longitude || undefined,
  feature_code,
  country_code,
  timezone: 'Europe/Paris',
  population,
  country,
  admin1,
}));

const FORECAST = {
  current: {
    time: '2027-01-04T09:15',
    weather_code: 3,
    temperature_2m: 0,
    apparent_temperature: -3.4,
    relative_humidity_2m: null,
    wind_speed_10m: 11.2,
  },
  daily: {
    time: ['2027-01-04', '2027-01-05'],
    weather_code: [61, null],
    temperature_2m_min: [-1.5, null],
    temperature_2m_max: [4, null],
    precipitation_probability_max: [80, null],
  },
};

const openMeteo: Handler = ({ url }) => {
  const { hostname, searchParams: query } = new URL(url);
  const failure = (reason: string) => Response.json({ error: true, reason }, { status: 400 });
  if (hostname.startsWith('customer-') && query.get('apikey') !== WORLD_KEYS.openMeteo) {
    return failure(`The supplied API key ${query.get('apikey')} is invalid.`);
  }
  if (hostname.includes('geocoding')) {
    const [name, area] = query.get('name').toLowerCase().split(/, */);
    const results = PLACES.filter(
      (place) =>
        name.length > 1 &&
        place.name.toLowerCase().startsWith(name) &&
        [undefined, place.admin1.toLowerCase(), place.country.toLowerCase()].includes(area) &&
        [null, place.country_code].includes(query.get('countryCode')),
    ).slice(0, Number(query.get('count') ?? 10));
    return Response.json({ ...(results.length > 0 && { results }), generationtime_ms: 0.1 });
  }
  const asked = ['current', 'daily'].flatMap((section) =>
    query
      .get(section)
      .split(',')
      .map((name) => [section, name]),
  );
  const unknown = asked.find(([section, name]) => !(name in FORECAST[section]));
  return unknown
    ? failure(`Invalid String value ${unknown[1]}`)
    : Response.json({ timezone: 'Europe/Paris', utc_offset_seconds: 3600, ...FORECAST });
};

const QUOTES = {
  AAPL: {
    name: 'Apple Inc.',
    exchange: 'NASDAQ',
    currency: 'USD',
    close: '243.85001',
    last_quote_at: Date.UTC(2026, 11, 31, 21) / 1000,
  },
  VOD: { name: 'Vodafone Group', exchange: 'LSE', currency: 'GBp', close: '68.30000' },
};

const twelveData: Handler = ({ url, headers }) => {
  const failure = (code: number, message: string) => Response.json({ code, message, status: 'error' });
  if (headers.get('authorization') !== `apikey ${WORLD_KEYS.twelveData}`)
    return failure(401, '**apikey** parameter is incorrect or not specified.');
  const symbol = new URL(url).searchParams.get('symbol');
  if (!QUOTES[symbol]) return failure(404, `**symbol** not found: ${symbol}. Please specify it correctly.`);
  const day = { datetime: '2026-12-31', timestamp: Date.UTC(2026, 11, 31, 14, 30) / 1000, is_market_open: false };
  return Response.json({ symbol, ...day, change: '-1.50000', percent_change: '-0.61137', ...QUOTES[symbol] });
};

const PER_DOLLAR = { USD: 1, EUR: 1 / 1.005, JPY: 157.24, KRW: 1440.5, IDR: 16_400, IRR: 1_100_000, KWD: 0.307 };
/** The service rounds a rate by its size. */
const RATE_DECIMALS = [
  [5000, 0],
  [80, 2],
  [20, 3],
  [1, 4],
  [0.0001, 5],
  [0, 6],
];

const frankfurter: Handler = ({ url }) => {
  const { pathname, searchParams } = new URL(url);
  const [, , , base, quote] = pathname.split('/');
  const exact = PER_DOLLAR[quote] / PER_DOLLAR[base];
  const unknown = [base, quote].filter((code) => !PER_DOLLAR[code]);
  if (!exact) return Response.json({ status: 422, message: `invalid currency: ${unknown}` }, { status: 422 });
  const rate = Number(exact.toFixed(RATE_DECIMALS.find(([above]) => exact > above)[1]));
  return Response.json({ date: searchParams.get('date') ?? '2026-12-31', base, quote, rate });
};

/** The world tools' services, by host. */
export const WORLD_MOCKS: Record<string, Handler> = {
  'api.worldbank.org': worldBank,
  'api.api-ninjas.com': apiNinjas,
  'api.open-meteo.com': openMeteo,
  'geocoding-api.open-meteo.com': openMeteo,
  'customer-api.open-meteo.com': openMeteo,
  'customer-geocoding-api.open-meteo.com': openMeteo,
  'api.twelvedata.com': twelveData,
  'api.frankfurter.dev': frankfurter,
};
