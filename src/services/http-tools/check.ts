import { PARAMETER_NAME } from '../../shared/outside-schema';
import { messageOf } from '../../shared/text';
import type { HttpTool } from '../../store/settings/http-tools';
import { credentialProblems } from './credentials';
import { FILTERS, originOf, parseBody, placeholdersIn, placeholdersOf } from './placeholders';

const SIZE_LIMIT = 100_000;
/** Browsers drop these without a word. */
const BROWSER_HEADER = /^(host|cookie|origin|referer|connection|content-length|accept-encoding|date|(sec|proxy)-.*)$/i;

function* urlProblems({ url, parameters }: HttpTool): Generator<string> {
  const blank = /<[\w-]+>/.exec(url)?.[0];
  if (blank) yield `Replace ${blank} in the URL.`;
  if (/^[^/]*\/\/[^/?]*@/.test(url)) yield 'Move the login from the URL to an Authorization header.';
  if (!originOf(url)) yield 'The URL must start with https:// or http:// and a host that is written out in full.';
  if (url.includes('#')) yield 'A # and what follows it are never sent. Remove it from the URL, or write %23.';
  const single = /(?<!\{)\{([\w.-]+)\}/.exec(url)?.[1];
  if (single) yield `Write {{${single}}} in the URL, with two braces.`;
  for (const { name, isSecret } of placeholdersIn(url.split('?')[0] ?? '')) {
    const parameter = parameters.find((one) => one.name === name);
    if (!isSecret && parameter && !parameter.required && parameter.schema.default === undefined) {
      yield `${name} is part of the URL's path, so it must be required.`;
    }
  }
}

function* headerProblems({ headers }: HttpTool): Generator<string> {
  for (const { name } of headers) {
    if (!/^[\w!#$%&'*+.^`|~-]+$/.test(name)) yield `"${name}" is not a valid header name.`;
    if (BROWSER_HEADER.test(name)) yield `Browsers do not let an extension set the ${name} header.`;
  }
}

function* bodyProblems({ body, method }: HttpTool): Generator<string> {
  if (!body) return;
  if (method === 'GET') yield 'A GET request cannot have a body.';
  try {
    JSON.stringify(parseBody(body), (key, value) => {
      if (Number.isInteger(value) && !Number.isSafeInteger(value)) throw new Error('put very long numbers in quotes');
      if (key.includes('{{')) throw new Error(`${key} can be a value, but not the name of a field`);
      return value;
    });
  } catch (error) {
    yield `The body is not valid JSON: ${messageOf(error)}.`;
  }
}

function* parameterProblems(tool: HttpTool): Generator<string> {
  const names = tool.parameters.map(({ name }) => name);
  const placeholders = placeholdersOf(tool);
  const used = placeholders.filter(({ isSecret }) => !isSecret).map(({ name }) => name);
  for (const [index, name] of names.entries()) {
    if (!PARAMETER_NAME.test(name)) yield `The parameter name "${name}" must be 1 to 64 letters, digits, _, - or dots.`;
    if (names.indexOf(name) !== index) yield `Two parameters are named ${name}.`;
  }
  for (const name of used) if (!names.includes(name)) yield `{{${name}}} is not one of the parameters.`;
  for (const name of names) if (!used.includes(name)) yield `Put {{${name}}} in the URL, a header or the body.`;
  for (const { filter } of placeholders) {
    if (filter && !Object.hasOwn(FILTERS, filter)) yield `Use ${Object.keys(FILTERS).join(', ')}, not |${filter}.`;
  }
}

/** The first reason why a definition cannot be used, for the person who edits it. */
export function problemOf(tool: HttpTool): string | undefined {
  if (!/^[\w-]{1,64}$/.test(tool.name)) return 'The name must be 1 to 64 letters, digits, _ or -, such as get_invoice.';
  if (!tool.description.trim()) return 'Describe the tool, so that Claude knows when to use it.';
  if (JSON.stringify(tool).length > SIZE_LIMIT) return 'The definition is longer than 100,000 characters.';
  const checks = [urlProblems, headerProblems, bodyProblems, parameterProblems, credentialProblems];
  return checks.flatMap((check) => [...check(tool)])[0];
}
