import { escapeTags } from '../../shared/text';
import type { HttpTool } from '../../store/settings/http-tools';

const PLACEHOLDER = /\{\{\s*(secret\.)?([\w.-]+)\s*(?:\|\s*(\w+)\s*)?\}\}/g;
const STRING_OR_PLACEHOLDER = new RegExp(`"(?:[^"\\\\]|\\\\.)*"|${PLACEHOLDER.source}`, 'g');

export const FILTERS: Record<string, (text: string) => string> = {
  /** Slack reads `<!channel>` and `<@U1>` as mentions. */
  escape: escapeTags,
  /** A string in a query language such as JQL. */
  quote: (text) => JSON.stringify(text),
  /** A list as one value with commas, where it would otherwise repeat. */
  join: (text) => text,
};

export interface Placeholder {
  name: string;
  isSecret: boolean;
  filter: string | undefined;
}

export function placeholdersIn(template: string): Placeholder[] {
  return [...template.matchAll(PLACEHOLDER)].map(([, secret, name = '', filter]) => ({
    name,
    isSecret: Boolean(secret),
    filter,
  }));
}

export function placeholdersOf({ url, headers, body = '' }: HttpTool): Placeholder[] {
  return [url, ...headers.map(({ value }) => value), body].flatMap(placeholdersIn);
}

/** One pass, so that a value which looks like a placeholder stays as it is. */
export function fill(template: string, textOf: (placeholder: Placeholder) => string): string {
  return template.replace(PLACEHOLDER, (_, secret, name, filter) => textOf({ name, isSecret: !!secret, filter }));
}

/** The parameter that a template consists of, if it has nothing else. Its value then keeps its type. */
export function soleParameter(template: string): string | undefined {
  const [first, ...others] = placeholdersIn(template);
  if (!first || others.length || first.isSecret || first.filter) return undefined;
  return fill(template, () => '') === '' ? first.name : undefined;
}

/** A placeholder may be written with or without quotes around it. */
export function parseBody(body: string): unknown {
  return JSON.parse(body.replace(STRING_OR_PLACEHOLDER, (part) => (part.startsWith('"') ? part : `"${part}"`)));
}

/** The scheme, host and port, provided that they are written out and nothing filled in can extend them. */
export function originOf(url: string): string | undefined {
  const written = /^https?:\/\/[^/?#{}<>\\@\s]+(?=[/?]|$)/i.exec(url)?.[0];
  return written && URL.canParse(written) ? new URL(written).origin : undefined;
}
