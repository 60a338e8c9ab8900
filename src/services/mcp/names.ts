import { isRecord } from '../../shared/outside-schema';
import type { McpServer } from '../../store/settings/mcp';

export async function hashOf(value: unknown): Promise<string> {
  const sorted = JSON.stringify(value, (_, item: unknown) =>
    isRecord(item) ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1))) : item,
  );
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(sorted));
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** Where the API's rules change a name, a hash keeps it apart from others that would become the same. */
export async function aliasOf(server: McpServer, name: string): Promise<string> {
  const whole = `mcp__${server.id}__${name}`;
  if (/^[\w-]{1,64}$/.test(whole)) return whole;
  return `${whole.replace(/[^\w-]/g, '_').slice(0, 55)}_${(await hashOf(name)).slice(0, 8)}`;
}

const slugOf = (text: string): string => text.match(/[a-z0-9]+/g)?.join('-') ?? '';

/** Settings files tell servers apart by id, so a name that loses letters gets its host's words and a hash. */
async function stemOf(name: string, url: string): Promise<string> {
  const plain = name.normalize('NFKD').toLowerCase().replace(/\p{M}/gu, '');
  if (slugOf(plain) && !/(?![a-z])\p{L}/u.test(plain)) return slugOf(plain).slice(0, 20);
  const words = slugOf(/[a-z]/.test(plain) ? plain : new URL(url).hostname.replace(/^mcp\./, ''));
  return `${words.slice(0, 13)}-${(await hashOf(name)).slice(0, 6)}`;
}

export async function freeId(name: string, url: string, servers: McpServer[]): Promise<string> {
  const stem = await stemOf(name, url);
  for (let count = 1; ; count++) {
    const id = count === 1 ? stem : `${stem}-${count}`;
    if (!servers.some((server) => server.id === id)) return id;
  }
}
