import { createHash, randomUUID } from 'node:crypto';

type Handler = (request: Request) => Response | Promise<Response>;

/**
 * An authorisation server with registration, PKCE and rotating refresh tokens, whose user always agrees.
 * Given an `app`, it registers no client, and takes only that one, with its secret.
 */
export function mockOAuth(issuer: string, resource: string, app?: { id: string; secret: string; redirect: string }) {
  const clients = new Map<string, string[]>(app && [[app.id, [app.redirect]]]);
  const codes = new Map<string, URLSearchParams>();
  const [accessTokens, refreshTokens] = [new Set<string>(), new Set<string>()];
  const refuse = (error: string) => Response.json({ error }, { status: 400 });

  function authorize(query: URLSearchParams): Response {
    if (!clients.get(query.get('client_id'))?.includes(query.get('redirect_uri'))) return refuse('invalid_client');
    if (query.get('code_challenge_method') !== 'S256' || query.get('resource') !== resource)
      return refuse('invalid_request');
    const code = randomUUID();
    codes.set(code, query);
    return Response.redirect(
      `${query.get('redirect_uri')}?${new URLSearchParams({ code, state: query.get('state'), iss: issuer })}`,
    );
  }

  function isRedeemable(form: URLSearchParams): boolean {
    if (form.get('grant_type') === 'refresh_token') return refreshTokens.delete(form.get('refresh_token'));
    const asked = codes.get(form.get('code'));
    codes.delete(form.get('code'));
    const challenge = createHash('sha256')
      .update(form.get('code_verifier') ?? '')
      .digest('base64url');
    const same = ['client_id', 'redirect_uri', 'resource'].every((name) => asked?.get(name) === form.get(name));
    return same && asked?.get('code_challenge') === challenge;
  }

  async function endpoints(request: Request): Promise<Response> {
    const { pathname, searchParams } = new URL(request.url);
    if (pathname === '/.well-known/oauth-authorization-server') {
      return Response.json({
        issuer,
        authorization_endpoint: `${issuer}/authorize`,
        token_endpoint: `${issuer}/token`,
        registration_endpoint: app ? undefined : `${issuer}/register`,
        response_types_supported: ['code'],
        code_challenge_methods_supported: ['S256'],
        token_endpoint_auth_methods_supported: [app ? 'client_secret_post' : 'none'],
        authorization_response_iss_parameter_supported: true,
      });
    }
    if (pathname === '/register') {
      const client = { ...(await request.json()), client_id: randomUUID() };
      clients.set(client.client_id, client.redirect_uris);
      return Response.json(client, { status: 201 });
    }
    if (pathname === '/authorize') return authorize(searchParams);
    if (pathname !== '/token') return new Response(null, { status: 404 });
    const form = new URLSearchParams(await request.text());
    if (app && form.get('client_secret') !== app.secret) return refuse('invalid_client');
    if (!isRedeemable(form)) return refuse('invalid_grant');
    const [access_token, refresh_token] = [randomUUID(), randomUUID()];
    accessTokens.add(access_token);
    refreshTokens.add(refresh_token);
    return Response.json({ access_token, refresh_token, token_type: 'Bearer', expires_in: 3600 });
  }

  /** Puts an MCP server behind this sign-in. */
  function protect(handler: Handler): Handler {
    const metadata = new URL('/.well-known/oauth-protected-resource', resource).href;
    return (request) => {
      if (request.url.startsWith(metadata)) return Response.json({ resource, authorization_servers: [issuer] });
      if (accessTokens.has(request.headers.get('authorization')?.replace('Bearer ', ''))) return handler(request);
      return new Response(null, {
        status: 401,
        headers: { 'www-authenticate': `Bearer resource_metadata="${metadata}"` },
      });
    };
  }

  return { handle: endpoints, protect, accessTokens, refreshTokens };
}
