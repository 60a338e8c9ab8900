import { ToolError } from '../../agent/tool';
import type { Arguments } from '../../shared/outside-input';
import { isRecord } from '../../shared/outside-schema';
import type { HttpTool } from '../../store/settings/http-tools';
import { base64, withoutBearer } from '../http/redact';
import { FILTERS, fill, type Placeholder, parseBody, placeholdersIn, soleParameter } from './placeholders';

export interface HttpRequest {
  method: string;
  url: string;
  headers: [name: string, value: string][];
  body?: string;
}

interface Values {
  given: Map<string, unknown>;
  /** Absent in a preview. */
  secrets: Record<string, string> | undefined;
}

function asText(value: unknown): string {
  if (Array.isArray(value)) return value.map(asText).join(',');
  return isRecord(value) ? JSON.stringify(value) : String(value ?? '').toWellFormed();
}

function textOf({ name, isSecret, filter = '' }: Placeholder, { given, secrets }: Values): string {
  if (isSecret) return withoutBearer(secrets?.[name] ?? '********');
  const text = asText(given.get(name));
  return FILTERS[filter]?.(text) ?? text;
}

/** True when the template has parameters and none has a value: its header, query item or field is then left out. */
function isUnfilled(template: string, { given }: Values): boolean {
  const parameters = placeholdersIn(template).filter(({ isSecret }) => !isSecret);
  return parameters.length > 0 && parameters.every(({ name }) => (given.get(name) ?? null) === null);
}

function fillPath(template: string, values: Values): string {
  return fill(template, (placeholder) => {
    const text = textOf(placeholder, values);
    // A webhook's secret is several segments long.
    if (placeholder.isSecret) return encodeURI(text).replace(/[?#]/g, encodeURIComponent);
    // Encoding is not enough here: browsers resolve an encoded "..", and some servers decode slashes first.
    if (text === '' || text.split(/[/\\]/).some((part) => part === '.' || part === '..')) {
      throw new ToolError(`${placeholder.name} is part of the address, so it cannot be empty, "." or "..".`);
    }
    return encodeURIComponent(text);
  });
}

/** Lists repeat their name, and objects nest in brackets. */
function formItems(name: string, value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap((one, at) => formItems(isRecord(one) ? `${name}[${at}]` : name, one));
  if (!isRecord(value)) return [`${name}=${encodeURIComponent(asText(value))}`];
  return Object.entries(value).flatMap(([key, one]) => {
    return formItems(name ? `${name}[${encodeURIComponent(key)}]` : encodeURIComponent(key), one);
  });
}

function fillQueryItem(item: string, values: Values): string[] {
  if (!item || isUnfilled(item, values)) return [];
  const encoded = (template: string): string => fill(template, (one) => encodeURIComponent(textOf(one, values)));
  const [name = '', ...rest] = item.split('=');
  const sole = soleParameter(rest.join('='));
  return sole ? formItems(encoded(name), values.given.get(sole)) : [encoded(item)];
}

function fillHeader(name: string, template: string, values: Values): string {
  // A secret that is the whole of a login brings its own scheme, if the API wants one.
  const isWholeLogin = /auth/i.test(name) && fill(template, () => '') === '';
  const text = fill(
    template,
    (one) => (isWholeLogin && one.isSecret && values.secrets?.[one.name]) || textOf(one, values),
  );
  const login = name.toLowerCase() === 'authorization' && /^Basic (.*:.*)$/i.exec(text)?.[1];
  if (login && values.secrets) return `Basic ${base64(login)}`;
  if (/[^\t\x20-\x7e\xa0-\xff]/.test(text)) {
    throw new ToolError(`The ${name} header cannot hold line breaks or characters outside Latin-1.`);
  }
  return text;
}

function fillJson(template: unknown, values: Values): unknown {
  if (typeof template === 'string') {
    const sole = soleParameter(template);
    if (sole) return values.given.get(sole);
    return isUnfilled(template, values) ? undefined : fill(template, (placeholder) => textOf(placeholder, values));
  }
  if (Array.isArray(template)) return template.map((one) => fillJson(one, values)).filter((one) => one !== undefined);
  if (!isRecord(template)) return template;
  const fields = Object.entries(template).map(([key, one]) => [key, fillJson(one, values)]);
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}

/** The request that valid arguments make of a valid definition. Without secrets, stars stand in their place. */
export function buildRequest(tool: HttpTool, input: Arguments, secrets?: Record<string, string>): HttpRequest {
  const defaults = tool.parameters.map(({ name, schema }): [string, unknown] => [name, schema.default ?? undefined]);
  const values = { given: new Map([...defaults, ...Object.entries(input)]), secrets };
  for (const [name, value] of values.given) {
    if (Number.isInteger(value) && !Number.isSafeInteger(value)) {
      throw new ToolError(`${name} has too many digits to send exactly as a number. Make it a text parameter.`);
    }
  }

  const [path = '', ...afterPath] = tool.url.split('?');
  const items = afterPath.join('?').split('&');
  const query = items.flatMap((item) => fillQueryItem(item, values)).join('&');
  const url = new URL(fillPath(path, values) + (query && `?${query}`)).href;
  const headers: HttpRequest['headers'] = tool.headers
    .filter(({ value }) => !isUnfilled(value, values))
    .map(({ name, value }) => [name, fillHeader(name, value, values)]);

  const data = tool.body ? fillJson(parseBody(tool.body), values) : undefined;
  if (data === undefined) return { method: tool.method, url, headers };
  const type = new Headers(headers).get('content-type');
  if (!type) headers.push(['Content-Type', 'application/json']);
  const body = type?.includes('x-www-form-urlencoded') ? formItems('', data).join('&') : JSON.stringify(data);
  return { method: tool.method, url, headers, body };
}
