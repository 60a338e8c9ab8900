import { ToolError } from '../../agent/tool';
import { type HttpTool, httpSecret, sharedHttpTools } from '../../store/settings/http-tools';
import { looksLikeKey } from './credentials';
import { originOf, placeholdersIn, placeholdersOf } from './placeholders';

export function secretNames(tool: HttpTool): string[] {
  return [...new Set(placeholdersOf(tool).flatMap(({ name, isSecret }) => (isSecret ? name : [])))];
}

/** The secrets that only name the user of a Basic login. With no secret password, the user is the key. */
export function userNames(tool: HttpTool): string[] {
  const login = tool.headers.find(({ name }) => name.toLowerCase() === 'authorization')?.value ?? '';
  const [, user = '', password = ''] = /^Basic ([^:]*):(.*)$/i.exec(login) ?? [];
  if (!placeholdersIn(password).some(({ isSecret }) => isSecret)) return [];
  const uses = (name: string): number => placeholdersOf(tool).filter((one) => one.isSecret && one.name === name).length;
  return placeholdersIn(user).flatMap(({ name, isSecret }) => (isSecret && uses(name) === 1 ? name : []));
}

/** What must not come back in a reply. A user's name is an everyday word, unless it looks like a key. */
export function secretsToRedact(tool: HttpTool, secrets: Record<string, string>): string[] {
  const users = userNames(tool);
  return Object.entries(secrets).flatMap(([name, secret]) => {
    if (users.includes(name) && !looksLikeKey(secret)) return [];
    // A server may quote the password of `user:password` alone, or the key of `Bearer key`.
    const parts = [/:(.{6,})/, /^[a-z-]+ +(\S{6,})$/i].flatMap((part) => part.exec(secret)?.[1] ?? []);
    return [secret, ...parts];
  });
}

/** Each secret that the tool uses, with what is stored for its host. */
export function storedSecrets(tool: HttpTool): Promise<[name: string, value: string | undefined][]> {
  const origin = originOf(tool.url) ?? '';
  return Promise.all(secretNames(tool).map(async (name) => [name, await httpSecret(origin, name).get()]));
}

/** `typed` holds secrets that are being tried before they are saved. */
export async function requireSecrets(tool: HttpTool, typed: Record<string, string>): Promise<Record<string, string>> {
  const secrets = (await storedSecrets(tool)).map(([name, stored]) => {
    const value = Object.hasOwn(typed, name) ? typed[name] : stored;
    if (!value) throw new ToolError(`${tool.name} needs its secret "${name}". Enter it in Settings, under HTTP tools.`);
    return [name, value];
  });
  return Object.fromEntries(secrets);
}

/** Deletes the secrets that only the removed definitions used. */
export async function dropUnusedSecrets(before: HttpTool[], after: HttpTool[]): Promise<void> {
  const keysOf = (tool: HttpTool): string[] => secretNames(tool).map((name) => `${originOf(tool.url)} ${name}`);
  const used = new Set([...after, ...((await sharedHttpTools.get()) ?? [])].flatMap(keysOf));
  for (const key of new Set(before.flatMap(keysOf))) {
    const [origin = '', name = ''] = key.split(' ');
    if (!used.has(key)) await httpSecret(origin, name).set('');
  }
}
