// The parts of the client that are bundled. Plain JavaScript, so that Node can require it in tests too.
export {
  auth,
  Client,
  ProtocolError,
  ProtocolErrorCode,
  SdkHttpError,
  StreamableHTTPClientTransport,
  UnauthorizedError,
} from '@modelcontextprotocol/client';
