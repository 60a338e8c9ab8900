import { acceptedSchema, followRef, isRecord, type JsonSchema } from '../../shared/outside-schema';
import { clip, messageOf } from '../../shared/text';
import { HTTP_METHODS, type HttpParameter, type HttpTool } from '../../store/http-tool';

type Node = Record<string, unknown>;

/** `server` is set where an operation has another than the document's main one. */
export type ImportableTool = HttpTool & { server?: string };

export interface Importable {
  /** For OpenAPI, the main server: what goes before each tool's URL. The user may correct it. */
  baseUrl?: string;
  tools: ImportableTool[];
  skipped: { name: string; reason: string }[];
}

/** The tool being made from one operation. */
interface Draft {
  document: Node;
  parameters: HttpParameter[];
  query: string[];
  headers: HttpTool['headers'];
}

/** OpenAPI says to ignore parameters for the first three; the browser writes the others. */
const IGNORED_HEADER = /^(accept|content-type|authorization|content-length|host|accept-encoding)$/i;

function text(value: unknown): string {
  return typeof value === 'string' ? value.trim() : '';
}

function resolve(value: unknown, document: Node, hopsLeft = 20): Node {
  if (!isRecord(value)) return {};
  if (typeof value.$ref !== 'string') return value;
  const target = hopsLeft > 0 ? followRef(value.$ref, document) : undefined;
  if (!target) throw new Error(`It refers to ${value.$ref}, which is not in this file.`);
  return resolve(target, document, hopsLeft - 1);
}

function nodes(list: unknown, document: Node): Node[] {
  return Array.isArray(list) ? list.map((item) => resolve(item, document)) : [];
}

function identifier(words: string): string {
  const plain = words.normalize('NFKD').replace(/\p{M}/gu, '');
  return (plain.match(/[a-zA-Z0-9]+/g) ?? []).join('_').slice(0, 60);
}

function serverUrl(holder: Node, document: Node): string | undefined {
  const [server] = nodes(holder.servers, document);
  if (!server) return undefined;
  const variables = resolve(server.variables, document);
  return text(server.url)
    .replace(/\{(.+?)\}/g, (_, name: string) => String(resolve(variables[name], document).default ?? `<${name}>`))
    .replace(/\/+$/, '');
}

/** Returns the name that the model knows it by, which is free among the tool's parameters. */
function addParameter(draft: Draft, wanted: string, required: boolean, { default: _, ...schema }: JsonSchema): string {
  // The default is left to the server: sent along, it would overwrite a field that a PATCH did not mean to touch.
  const stem = identifier(wanted) || 'value';
  let name = stem;
  for (let count = 2; draft.parameters.some((one) => one.name === name); count++) name = `${stem}_${count}`;
  draft.parameters.push({ name, required, schema });
  return name;
}

function addSecurity(draft: Draft, requirements: unknown): void {
  const { document } = draft;
  const schemes = resolve(resolve(document.components, document).securitySchemes, document);
  const options = nodes(requirements, document)
    .map((requirement) => Object.keys(requirement).map((id): Node => ({ ...resolve(schemes[id], document), id })))
    .filter((option) => option.length > 0);
  const canSend = ({ type, scheme, in: place }: Node): boolean =>
    place !== 'cookie' && type !== 'mutualTLS' && (type !== 'http' || /^(bearer|basic)$/i.test(text(scheme)));
  const chosen = options.find((option) => option.every(canSend));
  if (options.length && !chosen) throw new Error('It needs a kind of login other than a key, a token or Basic.');
  for (const scheme of chosen ?? []) {
    const key = `{{secret.${identifier(text(scheme.id)) || identifier(text(scheme.name)) || 'key'}}}`;
    if (scheme.in === 'query') draft.query.push(`${encodeURIComponent(text(scheme.name))}=${key}`);
    else if (scheme.in === 'header') draft.headers.push({ name: text(scheme.name), value: key });
    else if (/basic/i.test(text(scheme.scheme))) {
      draft.headers.push({ name: 'Authorization', value: 'Basic {{secret.user_and_password}}' });
    } else draft.headers.push({ name: 'Authorization', value: `Bearer ${key}` });
  }
}

function addQuery(draft: Draft, parameter: Node, name: string, schema: JsonSchema): void {
  const { style = 'form', explode = style === 'form' } = parameter;
  const isObject = schema.type === 'object' && style !== 'deepObject';
  const isJoined = parameter.content || (schema.type === 'array' && !explode);
  if (parameter.content ? schema.type === 'array' : (isObject && !explode) || (isJoined && style !== 'form')) {
    throw new Error(`Its parameter ${parameter.name} is written in a style that HTTP tools cannot send.`);
  }
  const key = isObject && !isJoined ? '' : encodeURIComponent(String(parameter.name));
  draft.query.push(`${key}={{${name}${isJoined ? '|join' : ''}}}`);
}

/** Returns the path, with its parameters as placeholders. */
function addParameters(draft: Draft, path: string, declared: Node[]): string {
  const schemaOf = ({ schema, content, description }: Node): JsonSchema => {
    const media = resolve(Object.values(resolve(content, draft.document))[0], draft.document);
    const accepted = acceptedSchema(schema ?? media.schema ?? { type: 'string' }, draft.document);
    return text(description) ? { ...accepted, description: clip(text(description), 1000) } : accepted;
  };
  const filled = path.replace(/\{(.+?)\}/g, (_, name: string) => {
    const parameter = declared.find((one) => one.in === 'path' && one.name === name);
    return `{{${addParameter(draft, name, true, schemaOf(parameter ?? {}))}}}`;
  });
  for (const parameter of declared) {
    const [wanted, required] = [String(parameter.name), parameter.required === true];
    if (parameter.in === 'cookie' && required) throw new Error('It needs a cookie, which HTTP tools never send.');
    const isSent = draft.headers.some(({ name }) => name.toLowerCase() === wanted.toLowerCase());
    const schema = schemaOf(parameter);
    if (parameter.in === 'header' && !isSent && !IGNORED_HEADER.test(wanted)) {
      draft.headers.push({ name: wanted, value: `{{${addParameter(draft, wanted, required, schema)}}}` });
    } else if (parameter.in === 'query' && !draft.query.some((item) => item.startsWith(`${wanted}={{secret.`))) {
      addQuery(draft, parameter, addParameter(draft, wanted, required, schema), schema);
    }
  }
  return filled;
}

function addBody(draft: Draft, request: Node): string | undefined {
  const content = resolve(request.content, draft.document);
  const types = Object.keys(content);
  if (!types.length) return undefined;
  const type = [/^application\/json/, /json|\*\/\*/, /urlencoded/].flatMap((kind) =>
    types.filter((one) => kind.test(one)),
  )[0];
  if (!type) throw new Error(`Its body is ${types.join(' or ')}; HTTP tools send JSON and forms.`);
  if (!/^application\/json|\*/.test(type)) draft.headers.push({ name: 'Content-Type', value: type });

  const source = resolve(resolve(content[type], draft.document).schema, draft.document);
  const schema = acceptedSchema(source, draft.document);
  const properties = Object.entries((schema.properties ?? {}) as Record<string, JsonSchema>);
  if (!properties.length || schema.anyOf)
    return `{{${addParameter(draft, 'body', request.required === true, schema)}}}`;
  const required = (schema.required ?? []) as string[];
  const fields = properties.map(([key, one]) => [key, `{{${addParameter(draft, key, required.includes(key), one)}}}`]);
  return JSON.stringify(Object.fromEntries(fields), null, 2);
}

/** A parameter whose place is misspelt would otherwise be left out without a word. */
function withPlace(parameter: Node): Node {
  const place = text(parameter.in).toLowerCase();
  if (['path', 'query', 'header', 'cookie'].includes(place)) return { ...parameter, in: place };
  throw new Error(`Its parameter ${parameter.name} is in "${place}", not in the path, query, header or cookie.`);
}

function toolFrom(document: Node, path: string, item: Node, method: HttpTool['method']): ImportableTool {
  const operation = resolve(item[method.toLowerCase()], document);
  const draft: Draft = { document, parameters: [], query: [], headers: [] };
  // An operation's own parameter replaces its path's.
  const declared = [...nodes(item.parameters, document), ...nodes(operation.parameters, document)].map(withPlace);
  const distinct = [...new Map(declared.map((one) => [`${one.in} ${one.name}`, one])).values()];

  addSecurity(draft, operation.security ?? document.security);
  const address = addParameters(draft, path.replace(/#.*/, ''), distinct);
  const request = resolve(operation.requestBody, document);
  if (method === 'GET' && request.required) throw new Error('Browsers cannot send a body with GET.');
  const body = method === 'GET' ? undefined : addBody(draft, request);

  const words = text(operation.operationId).replace(/([a-z0-9])([A-Z])/g, '$1 $2');
  const about = [...new Set([text(operation.summary), text(operation.description)])].filter(Boolean).join('\n');
  const query = draft.query.length ? `${address.includes('?') ? '&' : '?'}${draft.query.join('&')}` : '';
  return {
    name: (identifier(words) || identifier(`${method} ${path}`)).toLowerCase(),
    description: clip(about || `${method} ${path}`, 1000),
    parameters: draft.parameters,
    method,
    server:
      [operation, item, document].map((holder) => serverUrl(holder, document)).find((url) => url !== undefined) ?? '',
    url: address + query,
    headers: draft.headers,
    body,
  };
}

/** A tool for each operation of an OpenAPI 3 document, and the reason for each that cannot be one. */
export function fromOpenApi(document: Node): Importable {
  const found: Importable = { tools: [], skipped: [] };
  const attempt = (name: string, convert: () => void): void => {
    try {
      convert();
    } catch (error) {
      found.skipped.push({ name, reason: messageOf(error) });
    }
  };
  for (const [path, entry] of Object.entries(resolve(document.paths, document))) {
    if (!path.startsWith('/')) continue;
    attempt(path, () => {
      const item = resolve(entry, document);
      for (const method of HTTP_METHODS.filter((one) => item[one.toLowerCase()])) {
        attempt(`${method} ${path}`, () => found.tools.push(toolFrom(document, path, item, method)));
      }
    });
  }
  const used = found.tools.map(({ server }) => server);
  const baseUrl = used.find((server) => server === (serverUrl(document, document) ?? '')) ?? used[0] ?? '';
  const tools = found.tools.map(({ server, ...tool }) => (server === baseUrl ? tool : { ...tool, server }));
  return { ...found, baseUrl, tools };
}
