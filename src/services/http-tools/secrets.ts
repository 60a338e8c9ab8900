import { ToolError } from '../../agent/tool';
import { type HttpTool, httpSecret, sharedHttpTools } from '../../store/settings/http-tools';
import { originOf, placeholdersOf } from './placeholders';

export function secretNames(tool: HttpTool): string[] {
  return [...new Set(placeholdersOf(tool).flatMap(({ name, isSecret }) => (isSecret ? name : [])))];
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
