import * as z from 'zod/mini';
import { ToolError } from '../../agent/tool';
import { defineRule, organisation } from './rule';

export const EVERY_HOST = '*';

function hostOf(address: string): string {
  return URL.parse(address)?.hostname.replace(/\.$/, '') ?? '';
}

/** The host in what administrators write: a name, with or without a scheme, `*.`, a port or a path. Else empty. */
export function parseHost(text: string): string {
  const bare = text.trim().replace(/^([a-z*]+:\/\/)?(\[\*\.\]|\*?\.)?/i, '');
  if (/^\*(\/\*?)?$/.test(bare)) return EVERY_HOST;
  const host = /[\s,;]/.test(bare) ? '' : hostOf(`https://${bare}`);
  return /^([\w-]+(\.[\w-]+)*|\[[\da-f:]+\])$/.test(host) ? host : '';
}

/** Whether an address is on a host or one of its subdomains. */
export function isOnHost(address: string, host: string): boolean {
  return host === EVERY_HOST || `.${hostOf(address)}`.endsWith(`.${host}`);
}

export const blockedSites = defineRule('blockedSites', {
  schema: z.array(z.pipe(z.pipe(z.string(), z.transform(parseHost)), z.string().check(z.minLength(1)))),
  expected: 'a list of host names, such as ["payroll.example.com"]',
  fallback: () => [EVERY_HOST],
  meanwhile: 'every site is blocked',
});

export async function isBlocked(...addresses: string[]): Promise<boolean> {
  const hosts = (await blockedSites.get()) ?? [];
  return addresses.some((address) => hosts.some((host) => isOnHost(address, host)));
}

export async function blockedMessage(): Promise<string> {
  return (await blockedSites.fault()) ?? `This site is blocked for Tabclerk by ${await organisation()}.`;
}

export async function refuseBlocked(address: string): Promise<void> {
  if (await isBlocked(address)) throw new ToolError(await blockedMessage());
}
