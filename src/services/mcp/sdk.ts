import type * as Sdk from '@modelcontextprotocol/client';

type Errors = 'ProtocolError' | 'ProtocolErrorCode' | 'SdkHttpError' | 'UnauthorizedError';

/**
 * The official client, evaluated on first use. A service worker cannot import(), and a static import would build
 * all of the client's schemas at every start; the bundler makes a required module wait for its first call.
 */
export function sdk(): Pick<typeof Sdk, 'auth' | 'Client' | 'StreamableHTTPClientTransport' | Errors> {
  return require('./sdk-exports.js');
}
