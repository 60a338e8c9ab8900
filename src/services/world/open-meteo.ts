import * as z from 'zod/mini';
import { openMeteoKey } from '../../store/settings/world';
import { failureOf, requestJson } from '../http/request';

export const OPEN_METEO = { name: 'Open-Meteo', href: 'https://open-meteo.com/' };

async function ask<Reply>(
  host: string,
  path: string,
  query: Record<string, string | undefined>,
  reply: z.ZodMiniType<Reply>,
  signal: AbortSignal,
): Promise<Reply> {
  const apikey = await openMeteoKey.get();
  return requestJson({
    service: 'Open-Meteo',
    url: `https://${apikey ? 'customer-' : ''}${host}.open-meteo.com/v1/${path}`,
    query: { ...query, apikey },
    secrets: [apikey],
    reply,
    failure: failureOf(z.object({ reason: z.string() }), ({ reason }) => reason),
    signal,
  });
}

/** The service leaves out every empty field, and a zero counts as empty. */
const degrees = z._default(z.number(), 0);

const place = z.object({
  id: z.number(),
  name: z.string(),
  latitude: degrees,
  longitude: degrees,
  feature_code: z.optional(z.string()),
  country_code: z.optional(z.string()),
  country: z.optional(z.string()),
  admin1: z.optional(z.string()),
  admin2: z.optional(z.string()),
  timezone: z.optional(z.string()),
  population: z.optional(z.number()),
});
export type Place = z.infer<typeof place>;

export async function searchPlaces(
  name: string,
  countryCode: string | undefined,
  signal: AbortSignal,
): Promise<Place[]> {
  const query = { name, count: '100', language: 'en', countryCode };
  const reply = z.object({ results: z.optional(z.array(place)) });
  return (await ask('geocoding-api', 'search', query, reply, signal)).results ?? [];
}

const reading = z.nullish(z.number());
const series = z.optional(z.array(reading));
const current = {
  weather_code: reading,
  temperature_2m: reading,
  apparent_temperature: reading,
  relative_humidity_2m: reading,
  wind_speed_10m: reading,
};
const daily = {
  weather_code: series,
  temperature_2m_min: series,
  temperature_2m_max: series,
  precipitation_probability_max: series,
};
const forecast = z.object({
  timezone: z.string(),
  current: z.optional(z.object({ time: z.string(), ...current })),
  daily: z.optional(z.object({ time: z.array(z.string()), ...daily })),
});
export type Forecast = z.infer<typeof forecast>;

/** In °C, km/h and the place's own time. */
export function fetchForecast({ latitude, longitude }: Place, signal: AbortSignal): Promise<Forecast> {
  const query = {
    latitude: String(latitude),
    longitude: String(longitude),
    current: Object.keys(current).join(),
    daily: Object.keys(daily).join(),
    temperature_unit: 'celsius',
    wind_speed_unit: 'kmh',
    timezone: 'auto',
  };
  return ask('api', 'forecast', query, forecast, signal);
}

/** The WMO codes that Open-Meteo uses. Most of its models give 96 for any strong storm, knowing nothing of hail. */
export const CONDITIONS: Record<number, string> = {
  0: 'Clear sky',
  1: 'Mainly clear',
  2: 'Partly cloudy',
  3: 'Overcast',
  45: 'Fog',
  48: 'Freezing fog',
  51: 'Light drizzle',
  53: 'Drizzle',
  55: 'Dense drizzle',
  56: 'Light freezing drizzle',
  57: 'Freezing drizzle',
  61: 'Light rain',
  63: 'Rain',
  65: 'Heavy rain',
  66: 'Light freezing rain',
  67: 'Freezing rain',
  71: 'Light snow',
  73: 'Snow',
  75: 'Heavy snow',
  77: 'Snow grains',
  80: 'Light showers',
  81: 'Showers',
  82: 'Violent showers',
  85: 'Light snow showers',
  86: 'Heavy snow showers',
  95: 'Thunderstorm',
  96: 'Thunderstorm, possibly with hail',
  97: 'Heavy thunderstorm',
  99: 'Thunderstorm with heavy hail',
};
