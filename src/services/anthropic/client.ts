import { BaseAnthropic } from '@anthropic-ai/sdk/client';

export interface Account {
  apiKey: string;
  baseURL: string;
  /** Empty unless the key spans several workspaces. */
  workspaceId?: string;
}

export function isGateway({ baseURL }: Account): boolean {
  return new URL(baseURL).hostname !== 'api.anthropic.com';
}

export function clientFor(account: Account): never {
  const { apiKey, baseURL, workspaceId } = account;
  // The resource classes ask for the full client, three times the size, but use only its base.
  return new BaseAnthropic({
    apiKey,
    baseURL,
    defaultHeaders: {
      // The SDK sends the key as a bearer token. Some gateways read only that, and some only this.
      ...(isGateway(account) && { 'x-api-key': apiKey }),
      ...(workspaceId && { 'anthropic-workspace-id': workspaceId }),
    },
    dangerouslyAllowBrowser: true,
    maxRetries: 0,
    fetchOptions: { credentials: 'omit', redirect: 'error' },
  }) as never;
}
