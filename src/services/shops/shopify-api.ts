import * as z from 'zod/mini';
import { pause } from '../../shared/pause';
import type { Connection } from '../../store/settings/shops';
import { failureOf, requestJson, ServiceError } from '../http/request';

const API_VERSION = '2026-10';
const ATTEMPTS = 4;

/** Tokens from a client ID and secret last a day, which is longer than a worker does. */
const tokens = new Map<string, string>();

async function accessToken(
  { address, client, secret }: Connection,
  renew: boolean,
  signal: AbortSignal,
): Promise<string> {
  if (!client) return secret;
  const owner = `${address} ${client} ${secret}`;
  const known = tokens.get(owner);
  if (known && !renew) return known;
  const { access_token } = await requestJson({
    service: 'Signing in to Shopify with the client ID and secret',
    url: `${address}/admin/oauth/access_token`,
    body: new URLSearchParams({ grant_type: 'client_credentials', client_id: client, client_secret: secret }),
    secrets: [secret],
    reply: z.object({ access_token: z.string() }),
    failure: failureOf(
      z.object({ error: z.string(), error_description: z.optional(z.string()) }),
      (body) => body.error_description ?? body.error,
    ),
    signal,
  });
  tokens.set(owner, access_token);
  return access_token;
}

const problem = z.object({
  message: z.string(),
  path: z.optional(z.array(z.unknown())),
  extensions: z.optional(z.object({ code: z.optional(z.string()) })),
});
const problems = z.object({ errors: z.array(problem) });

/** Some plans withhold customers' details, and answer the rest of the query. */
const isWithheldDetail = ({ path = [], extensions }: z.infer<typeof problem>): boolean =>
  extensions?.code === 'ACCESS_DENIED' &&
  ['email', 'phone', 'billingAddress', 'shippingAddress'].some((field) => path.includes(field));

const failure = z.union([
  failureOf(z.object({ errors: z.string() }), ({ errors }) => errors),
  failureOf(problems.check(z.refine(({ errors }) => !errors.every(isWithheldDetail))), ({ errors }) =>
    [...new Set(errors.map(({ message }) => message))].join(' '),
  ),
]);

export function hasErrorCode(error: ServiceError, code: string): boolean {
  return z.safeParse(problems, error.body).data?.errors.some(({ extensions }) => extensions?.code === code) ?? false;
}

const costed = z.object({
  extensions: z.object({
    cost: z.object({
      requestedQueryCost: z.number(),
      throttleStatus: z.object({ currentlyAvailable: z.number(), restoreRate: z.number() }),
    }),
  }),
});

function secondsUntilAffordable({ body }: ServiceError): number {
  const cost = z.safeParse(costed, body).data?.extensions.cost;
  if (!cost) return 1;
  return (
    Math.max(0, cost.requestedQueryCost - cost.throttleStatus.currentlyAvailable) / cost.throttleStatus.restoreRate
  );
}

/** Repeats only what Shopify turned away unrun: a throttled request, or one with an expired token. */
export async function askShopify<Data>(
  connection: Connection,
  query: string,
  variables: object,
  data: z.ZodMiniType<Data>,
  signal: AbortSignal,
): Promise<Data> {
  let renewed = false;
  for (let attempt = 1; ; attempt++) {
    const token = await accessToken(connection, false, signal);
    try {
      const reply = await requestJson({
        service: 'Shopify',
        url: `${connection.address}/admin/api/${API_VERSION}/graphql.json`,
        headers: { 'x-shopify-access-token': token },
        body: { query, variables },
        secrets: [token, connection.secret],
        reply: z.object({ data }),
        failure,
        signal,
      });
      return (reply as { data: Data }).data;
    } catch (error) {
      if (!(error instanceof ServiceError) || attempt === ATTEMPTS) throw error;
      if (error.status === 429 || hasErrorCode(error, 'THROTTLED'))
        await pause(secondsUntilAffordable(error) * 1000, signal);
      else if (error.status === 401 && connection.client && !renewed) {
        await accessToken(connection, true, signal);
        renewed = true;
      } else throw error;
    }
  }
}
