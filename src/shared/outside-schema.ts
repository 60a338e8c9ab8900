export type JsonSchema = Record<string, unknown>;

/** What the API allows as the name of a tool's parameter. */
export const PARAMETER_NAME = /^[a-zA-Z0-9_.-]{1,64}$/;

const TYPES = ['string', 'number', 'integer', 'boolean', 'array', 'object', 'null'];
const BOUNDS = ['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum'];
const COUNTS = ['minLength', 'maxLength', 'minItems', 'maxItems'];
const DEPTH_LIMIT = 12;
/** References can multiply, so a schema is cut back, deepest level first, until it has about this many parts. */
const PART_LIMIT = 400;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** What a `$ref` within the same document points at. */
export function followRef(ref: string, document: unknown): unknown {
  if (!ref.startsWith('#')) return undefined;
  const steps = ref
    .replace(/(%[\da-f]{2})+/gi, decodeURIComponent)
    .split('/')
    .slice(1);
  return steps.reduce<unknown>(
    (node, step) => (node as JsonSchema | undefined)?.[step.replaceAll('~1', '/').replaceAll('~0', '~')],
    document,
  );
}

function compiles(pattern: unknown): boolean {
  try {
    return typeof pattern === 'string' && Boolean(new RegExp(pattern, 'u'));
  } catch {
    return false;
  }
}

function listOf<Item = unknown>(value: unknown): Item[] {
  return Array.isArray(value) ? value : [];
}

/** Hand-written files often put a number in quotes. */
function numberIn(value: unknown): number {
  return typeof value === 'number' || (typeof value === 'string' && value.trim()) ? Number(value) : Number.NaN;
}

/** The keywords that hold no further schema, where they are valid in JSON Schema 2020-12. */
function plainKeywords(source: JsonSchema): JsonSchema {
  const kept: JsonSchema = {};
  const named = [source.type].flat().map((type) => (typeof type === 'string' ? type.trim().toLowerCase() : ''));
  const types = new Set(named.filter((type) => TYPES.includes(type)));
  if (types.size && source.nullable === true) types.add('null');
  if (types.size) kept.type = types.size === 1 ? [...types][0] : [...types];
  for (const key of ['description', 'format']) if (typeof source[key] === 'string') kept[key] = source[key];
  for (const key of ['const', 'default']) if (source[key] !== undefined) kept[key] = source[key];
  for (const key of BOUNDS) if (Number.isFinite(numberIn(source[key]))) kept[key] = numberIn(source[key]);
  if (source.exclusiveMinimum === true && 'minimum' in kept) kept.exclusiveMinimum = kept.minimum;
  if (source.exclusiveMaximum === true && 'maximum' in kept) kept.exclusiveMaximum = kept.maximum;
  for (const key of COUNTS) {
    const count = numberIn(source[key]);
    if (Number.isInteger(count) && count >= 0) kept[key] = count;
  }
  if (compiles(source.pattern)) kept.pattern = source.pattern;
  // YAML reads an unquoted 2024 as a number, even among the choices of a string.
  const choices = listOf(source.enum).map((item) => (source.type === 'string' && item !== null ? String(item) : item));
  if (choices.length) kept.enum = [...new Set(choices)];
  if (source.type === 'string' && typeof kept.default === 'number') kept.default = String(kept.default);
  const required = listOf(source.required).filter((name) => typeof name === 'string');
  if (required.length) kept.required = [...new Set(required)];
  if (source.readOnly === true) kept.readOnly = true;
  return kept;
}

function merge(parts: JsonSchema[]): JsonSchema {
  const merged: JsonSchema = Object.assign({}, ...parts);
  if (merged.properties) merged.properties = Object.assign({}, ...parts.map((part) => part.properties));
  if (merged.required) merged.required = [...new Set(parts.flatMap((part) => listOf(part.required)))];
  // One part's ban on other properties would shut out the other parts'.
  if (parts.filter((part) => part.properties).length > 1) delete merged.additionalProperties;
  return merged;
}

/** OpenAPI marks what only replies hold; a request neither has nor needs it. */
function withoutReadOnly(schema: JsonSchema): JsonSchema {
  if (!isRecord(schema.properties)) return schema;
  const properties = schema.properties as Record<string, JsonSchema>;
  const kept = Object.entries(properties).filter(([, one]) => !one.readOnly);
  const required = listOf<string>(schema.required).filter((name) => !properties[name]?.readOnly);
  return { ...schema, properties: Object.fromEntries(kept), ...('required' in schema && { required }) };
}

/**
 * An OpenAPI or JSON Schema of any draft as a self-contained one that the API accepts.
 * What cannot be carried over is left open, so it never refuses what the original allows.
 */
export function acceptedSchema(schema: unknown, document: unknown = schema): JsonSchema {
  let parts = 0;

  function convert(source: unknown, depthLeft: number, parents: unknown[]): JsonSchema {
    if (!isRecord(source) || parents.includes(source) || ++parts > PART_LIMIT) return {};
    const beside = (other: unknown): JsonSchema => convert(other, depthLeft, [...parents, source]);
    const below = (child: unknown): JsonSchema => withoutReadOnly(convert(child, depthLeft - 1, [...parents, source]));
    const own = plainKeywords(source);
    if (depthLeft > 0) {
      if (isRecord(source.properties)) {
        own.properties = Object.fromEntries(Object.entries(source.properties).map(([key, one]) => [key, below(one)]));
      }
      if (source.additionalProperties === false && !source.patternProperties) own.additionalProperties = false;
      if (isRecord(source.additionalProperties)) own.additionalProperties = below(source.additionalProperties);
      if (isRecord(source.items) && !source.prefixItems) own.items = below(source.items);
      const options = listOf(source.anyOf ?? source.oneOf);
      if (options.length) own.anyOf = options.map(beside).map(withoutReadOnly);
    }
    const target = typeof source.$ref === 'string' ? [followRef(source.$ref, document)] : [];
    return merge([...[...target, ...listOf(source.allOf)].map(beside), own]);
  }

  for (let depth = DEPTH_LIMIT; ; depth--) {
    parts = 0;
    const converted = convert(schema, depth, []);
    if (parts <= PART_LIMIT || depth === 1) return withoutReadOnly(converted);
  }
}

interface ObjectSchema extends JsonSchema {
  type: 'object';
  properties: Record<string, JsonSchema>;
  required: string[];
}

/** An accepted schema as a tool's input, where the API allows no alternatives: their properties become optional. */
export function asInputSchema({ anyOf, ...schema }: JsonSchema): ObjectSchema {
  const properties: ObjectSchema['properties'] = {};
  for (const option of listOf<JsonSchema>(anyOf)) {
    for (const [name, one] of Object.entries((option.properties ?? {}) as ObjectSchema['properties'])) {
      properties[name] = Object.hasOwn(properties, name) ? { anyOf: [properties[name], one] } : one;
    }
  }
  Object.assign(properties, schema.properties);
  return { ...schema, type: 'object', properties, required: listOf(schema.required) };
}
