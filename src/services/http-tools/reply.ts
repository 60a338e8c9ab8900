import { isRecord } from '../../shared/outside-schema';
import { redact } from '../http/redact';

const REPLY_LIMIT = 5_000_000;
const BINARY = /^(image|audio|video|font)\/|^application\/(pdf|zip|gzip|vnd\.(openxml|ms-))/;

function decoderFor(contentType: string): TextDecoder {
  try {
    return new TextDecoder(/charset="?([\w-]+)/i.exec(contentType)?.[1]);
  } catch {
    // Servers make up names such as "binary" and "utf8mb4".
    return new TextDecoder();
  }
}

/** Undefined past the size limit, where reading stops. */
async function readText(response: Response): Promise<string | undefined> {
  const decoder = decoderFor(response.headers.get('content-type') ?? '');
  let [text, size] = ['', 0];
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    if (size > REPLY_LIMIT) return undefined;
    text += decoder.decode(chunk, { stream: true });
  }
  return text;
}

/** A 64-bit id would lose its last digits as a number, so it becomes text. */
function keepDigits(_key: string, value: unknown, context?: { source?: string }): unknown {
  return Number.isInteger(value) && !Number.isSafeInteger(value) ? (context?.source ?? value) : value;
}

/** The body without secrets: data if it is JSON, otherwise text. Undefined if it is too large. */
export async function readReply(response: Response, secrets: string[]): Promise<unknown> {
  const type = response.headers.get('content-type') ?? '';
  if (BINARY.test(type)) {
    await response.body?.cancel();
    return `A file of type ${redact(type, secrets)}, which HTTP tools do not read.`;
  }
  let text = await readText(response);
  if (text === undefined) return undefined;
  try {
    // Writing it out again undoes any escapes that could hide a secret.
    text = JSON.stringify(JSON.parse(text, keepDigits));
    return JSON.parse(redact(text, secrets));
  } catch {
    return redact(text, secrets);
  }
}

function stepsOf(path: string): string[] {
  return path.split(/[.[\]]/).flatMap((step) => (['', '$', '*'].includes(step.trim()) ? [] : step.trim()));
}

export function valueAt(data: unknown, path: string): unknown {
  return stepsOf(path).reduce((value, step) => (value as Record<string, unknown> | undefined)?.[step], data);
}

function project(data: unknown, paths: string[][]): unknown {
  if (paths.length === 0) return undefined;
  if (data === null || paths.some((steps) => steps.length === 0)) return data;
  const under = (key: string): string[][] => paths.filter(([first]) => first === key).map((steps) => steps.slice(1));
  if (Array.isArray(data)) {
    const everyItem = paths.filter(([first = '']) => !/^\d+$/.test(first));
    const items = data.map((item, index) => project(item, [...everyItem, ...under(String(index))]));
    if (items.length && items.every((item) => item === undefined)) return undefined;
    return everyItem.length ? items.map((item) => item ?? {}) : items.filter((item) => item !== undefined);
  }
  if (!isRecord(data)) return undefined;
  const fields = Object.entries(data).map(([key, value]) => [key, project(value, under(key))]);
  const kept = fields.filter(([, value]) => value !== undefined);
  return kept.length ? Object.fromEntries(kept) : undefined;
}

/** Only the listed paths of the data, in its own shape; a path goes through lists. Undefined if it has none of them. */
export function keepPaths(data: unknown, paths: string): unknown {
  const listed = paths.split(/[,\n]/).filter((path) => path.trim());
  return listed.length ? project(data, listed.map(stepsOf)) : data;
}
