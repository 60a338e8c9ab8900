import * as z from 'zod/mini';
import { failureOf, requestJson, ServiceError } from '../http/request';

export type Measure = 'population' | 'refugees' | 'homicides';

/** Persons, or for homicides a rate per 100,000. */
interface Figure {
  value: number;
  year?: string;
}

const INDICATORS: Record<Measure, string> = {
  population: 'SP.POP.TOTL',
  refugees: 'SM.POP.RHCR.EA',
  homicides: 'VC.IHR.PSRC.P5',
};

const observations = z.tuple([
  z.unknown(),
  z.nullish(z.array(z.object({ date: z.string(), value: z.nullable(z.number()) }))),
]);
const complaint = z.tuple([z.object({ message: z.array(z.object({ id: z.string(), value: z.string() })) })]);
const UNKNOWN_COUNTRY = '120';

/** The latest figure there is. One indicator a request, so that a retired one costs only itself. */
export async function worldBankFigure(
  code: string,
  measure: Measure,
  signal: AbortSignal,
): Promise<Figure | undefined> {
  try {
    const [, rows] = await requestJson({
      service: 'The World Bank',
      url: `https://api.worldbank.org/v2/country/${code}/indicator/${INDICATORS[measure]}`,
      query: { format: 'json', mrnev: '1' },
      reply: observations,
      failure: failureOf(complaint, ([{ message }]) => message.map(({ value }) => value).join(' ')),
      signal,
    });
    return rows?.flatMap(({ date, value }) => (value === null ? [] : [{ value, year: date }]))[0];
  } catch (error) {
    const said = error instanceof ServiceError ? z.safeParse(complaint, error.body).data : undefined;
    if (said?.[0].message[0]?.id === UNKNOWN_COUNTRY) return undefined;
    throw error;
  }
}

// Fields outside the user's plan arrive as a sentence.
const gated = z.catch(z.optional(z.number()), undefined);

export async function apiNinjasFigures(
  code: string,
  key: string,
  signal: AbortSignal,
): Promise<Partial<Record<Measure, Figure>>> {
  const rows = await requestJson({
    service: 'API Ninjas',
    url: 'https://api.api-ninjas.com/v1/country',
    query: { name: code },
    headers: { 'x-api-key': key },
    secrets: [key],
    reply: z.array(
      z.object({ iso2: z.optional(z.string()), population: gated, refugees: gated, homicide_rate: gated }),
    ),
    failure: z.union([
      failureOf(z.object({ error: z.string() }), ({ error }) => error),
      failureOf(z.object({ message: z.string() }), ({ message }) => message),
    ]),
    signal,
  });
  const row = rows.find(({ iso2 }) => iso2 === code);
  const fromThousands = (count?: number): Figure | undefined =>
    count === undefined ? undefined : { value: Math.round(count * 1000) };
  return {
    population: fromThousands(row?.population),
    refugees: fromThousands(row?.refugees),
    homicides: row?.homicide_rate === undefined ? undefined : { value: row.homicide_rate },
  };
}
