import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { fromOpenApi } from '../../../src/formats/http-tools/openapi';
import { exportTools, readToolFile } from '../../../src/formats/http-tools/tool-file';
import { problemOf } from '../../../src/services/http-tools/check';
import { buildRequest } from '../../../src/services/http-tools/request';
import { misfit } from '../../../src/shared/outside-input';
import { acceptedSchema, asInputSchema } from '../../../src/shared/outside-schema';
import { placed as placedAt } from '../../../src/ui/settings/http-tools/servers';
import { CREDITS_SPEC, PURCHASING_SPEC } from '../../mocks/team-tools';

const SPEC = readFileSync(PURCHASING_SPEC, 'utf8');
const read = (content: string | Uint8Array) => readToolFile(new Blob([content]));
const placed = (tool) => ({ ...tool, url: `https://api.test${tool.url}` });

test('each operation becomes a tool, or says why not', async () => {
  const { baseUrl, tools, skipped } = await read(SPEC);
  expect(baseUrl).toBe('https://eu.purchasing.test/v2');
  expect(tools.map(({ name }) => name)).toEqual([
    'list_purchase_orders',
    'create_purchase_order',
    'get_purchase_order',
  ]);
  expect(skipped).toEqual([
    { name: 'PUT /purchase-orders/{number}/scan', reason: expect.stringContaining('image/png') },
  ]);
  const [list, create] = tools.map(placed);
  expect(buildRequest(list, { status: ['open', 'received'], page_size: 5 }, { apiKey: 'key' })).toEqual({
    method: 'GET',
    url: 'https://api.test/purchase-orders?status=open%2Creceived&page%5Bsize%5D=5',
    headers: [['X-Api-Key', 'key']],
  });
  expect(list.parameters[1].schema).toEqual({ type: 'integer', minimum: 0, exclusiveMinimum: 0 });
  expect(create.parameters).toEqual([
    { name: 'supplier', required: true, schema: { type: 'string' } },
    { name: 'note', required: false, schema: { type: ['string', 'null'] } },
    { name: 'replaces', required: false, schema: {} },
  ]);
  expect(buildRequest(create, { supplier: 'Acme', note: null }).body).toBe('{"supplier":"Acme","note":null}');
});

test.each([
  ['JSON', `\n${JSON.stringify(parse(SPEC), null, '\t')}`],
  ['a byte order mark and CRLF', `\uFEFF${SPEC.replaceAll('\n', '\r\n')}`],
  ['a Markdown fence and CR', `\`\`\`yaml\n${SPEC}\`\`\`\n`.replaceAll('\n', '\r')],
  [
    'loose keywords',
    SPEC.replace('in: query', 'in: Query').replace('integer', 'Integer').replace('mum: 0', 'mum: "0"'),
  ],
  ['UTF-16', Buffer.from(`\uFEFF${SPEC}`, 'utf16le')],
  ['Windows-1252', Buffer.from(SPEC, 'latin1')],
])('%s reads the same', async (_, content) => {
  expect(await read(content)).toEqual(await read(SPEC));
});

test('an operation with a misplaced parameter is left out, not sent without it', async () => {
  expect((await read(SPEC.replace('in: query', 'in: qurey'))).skipped[0].reason).toContain('status is in "qurey"');
});

test('no operation stays on its own server once the address is changed', async () => {
  const found = await read(readFileSync(CREDITS_SPEC));
  const urls = (typed) => found.tools.map((tool) => placedAt(tool, found, typed).url);
  expect(urls({})).toEqual(['https://live.test/credits', 'https://reports.live.test/report']);
  const sandbox = { 'https://live.test': ' https://sandbox.test/ ' };
  expect(urls(sandbox)).toEqual(['https://sandbox.test/credits', '/report']);
  expect(urls({ ...sandbox, 'https://reports.live.test': 'https://sandbox.test' })[1]).toBe(
    'https://sandbox.test/report',
  );
});

test('a document whose only server is its path’s offers that as the address', async () => {
  const paths = { '/credits': { servers: [{ url: 'https://live.test' }], get: {} } };
  expect(fromOpenApi({ paths })).toMatchObject({ baseUrl: 'https://live.test', tools: [{ url: '/credits' }] });
});

test('an export imports as it was', async () => {
  const tools = (await read(SPEC)).tools.map(placed);
  expect((await read(exportTools(tools))).tools).toEqual(tools);
});

test.each([
  ['swagger: "2.0"', 'Swagger 2'],
  ['openapi: 3.1.0\npaths:\n  a: [', /not valid JSON or YAML.*line 3/],
  ['openapi: 3.1.0', 'no operations'],
  ['', 'neither'],
  ['{"format":"tabclerk-http-tools","version":2}', 'newer'],
  ['{"format":"tabclerk-http-tools","version":1,"tools":[{"name":"a"}]}', /Tool 1 .* "description"/],
])('%j is refused with its cause', async (content, message) => {
  await expect(read(content)).rejects.toThrow(message);
});

test('whatever its parameters are called, an operation becomes a valid tool that sends them under their names', () => {
  const names = fc.uniqueArray(fc.string({ unit: fc.constantFrom(...'ab_ $[]é&=.名'), minLength: 1 }), {
    minLength: 1,
  });
  fc.assert(
    fc.property(names, (wanted) => {
      const properties = Object.fromEntries(wanted.map((name) => [name, { type: 'string' }]));
      const post = {
        parameters: wanted.map((name) => ({ name, in: 'query' })),
        requestBody: { content: { 'application/json': { schema: { properties } } } },
      };
      const tool = placed(fromOpenApi({ paths: { '/x': { post } } }).tools[0]);
      expect(problemOf(tool)).toBeUndefined();
      const { url, body } = buildRequest(tool, Object.fromEntries(tool.parameters.map(({ name }) => [name, 'v'])));
      expect([...new URL(url).searchParams.keys()]).toEqual(wanted);
      expect(Object.keys(JSON.parse(body))).toEqual(wanted);
    }),
    { seed: 6 },
  );
});

test('any schema becomes one that can be declared and validated against', () => {
  const keys = ['type', 'properties', 'items', 'allOf', 'oneOf', '$ref', 'required', 'enum', 'pattern', 'format', 'a'];
  const values = [fc.constantFrom('string', 'object', 'file', '#', '#/a', '#/%', '(', 'constructor', true, null, -1)];
  fc.assert(
    fc.property(fc.object({ key: fc.constantFrom(...keys), values, maxDepth: 4 }), (source) => {
      const schema = asInputSchema(acceptedSchema(source));
      expect(Object.keys(schema).filter((key) => /Of$|^\$/.test(key))).toEqual([]);
      misfit(schema, { a: 'text', type: [{}] });
    }),
    { seed: 6, numRuns: 500 },
  );
});

test('references that multiply are cut back', () => {
  const level = (next: number) => ({
    properties: Object.fromEntries([...'abcdefghij'].map((key) => [key, { $ref: `#/${next}` }])),
  });
  const document = Object.fromEntries(Array.from({ length: 30 }, (_, at) => [at, level(at + 1)]));
  const schema = acceptedSchema(document[0], document);
  expect(Object.keys(schema.properties)).toHaveLength(10);
  expect(JSON.stringify(schema).length).toBeLessThan(10_000);
});
