import * as z from 'zod/mini';
import { readTool } from '../../src/agent/tool';
import { factIf, factsOutput } from '../../src/services/output/facts';
import { CONDITIONS, type Forecast, fetchForecast, OPEN_METEO } from '../../src/services/world/open-meteo';
import { findPlace, fullName } from '../../src/services/world/places';
import type { Fact } from '../../src/shared/card';

type Reading = number | null | undefined;

const shown = (reading: Reading, unit: string, lead = ''): string | undefined =>
  typeof reading === 'number' ? `${lead}${reading}${unit}` : undefined;

const summary = (code: Reading, ...parts: (string | undefined)[]): string =>
  [CONDITIONS[code ?? -1], ...parts].filter(Boolean).join(', ') || 'No data';

function now({ current, timezone }: Forecast): Fact[] {
  if (!current) return [{ label: 'Now', value: 'No data' }];
  return [
    {
      label: 'Now',
      value: summary(current.weather_code, shown(current.temperature_2m, ' °C')),
      note: `${current.time.replace('T', ' ')}, ${timezone}`,
    },
    ...factIf('Feels like', shown(current.apparent_temperature, ' °C')),
    ...factIf('Wind', shown(current.wind_speed_10m, ' km/h')),
    ...factIf('Humidity', shown(current.relative_humidity_2m, '%')),
  ];
}

function days({ daily }: Forecast): Fact[] {
  return (daily?.time ?? []).map((date, day) => ({
    label: `${new Date(date).toLocaleDateString('en', { weekday: 'short', timeZone: 'UTC' })} ${date}`,
    value: summary(
      daily?.weather_code?.[day],
      shown(daily?.temperature_2m_min?.[day], ' °C', 'low '),
      shown(daily?.temperature_2m_max?.[day], ' °C', 'high '),
    ),
    note: shown(daily?.precipitation_probability_max?.[day], '% chance of precipitation'),
  }));
}

export default readTool({
  name: 'get_weather',
  description: 'Weather now and for 7 days at "City" or "City, Region, Country".',
  input: z.object({ location: z.string() }),
  async run({ location }, { signal }) {
    const { place, notes } = await findPlace(location, undefined, signal);
    const forecast = await fetchForecast(place, signal);
    const facts = [...now(forecast), ...days(forecast)];
    return factsOutput({ title: `Weather in ${fullName(place)}`, facts, sources: [OPEN_METEO], notes });
  },
});
