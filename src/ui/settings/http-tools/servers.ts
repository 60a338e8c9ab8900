import type { Importable, ImportableTool } from '../../../formats/http-tools/openapi';
import type { HttpTool } from '../../../store/http-tool';

/** What the user has typed, by the address that the document gives. */
export type TypedAddresses = Record<string, string>;

const trimmed = (address: string): string => address.trim().replace(/\/+$/, '');

/** The document's servers, the main one first. A file of exported tools has none. */
export function serversOf({ baseUrl, tools }: Importable): string[] {
  return baseUrl === undefined ? [] : [...new Set([baseUrl, ...tools.flatMap(({ server }) => server ?? [])])];
}

/** Once one address is changed, as for a sandbox, the document's others are no longer taken for granted. */
export function addressFor(server: string, typed: TypedAddresses): string {
  const isMoved = Object.entries(typed).some(([given, now]) => trimmed(now) !== given);
  return typed[server] ?? (isMoved ? '' : server);
}

export function placed({ server, ...tool }: ImportableTool, found: Importable, typed: TypedAddresses): HttpTool {
  const given = server ?? found.baseUrl;
  return given === undefined ? tool : { ...tool, url: trimmed(addressFor(given, typed)) + tool.url };
}
