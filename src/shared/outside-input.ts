import { type Schema, Validator } from '@cfworker/json-schema';
import * as z from 'zod/mini';
import type { JsonSchema } from './outside-schema';

export type Arguments = Record<string, unknown>;

/** Why the arguments do not fit the schema, if they do not. The validator needs no eval. */
export function misfit(schema: JsonSchema, input: unknown): string | undefined {
  const { errors } = new Validator(structuredClone(schema) as Schema, '2020-12').validate(input);
  // The last error is the cause; those before it name the levels above.
  const cause = errors.at(-1);
  if (!cause) return undefined;
  const place = cause.instanceLocation.slice(2);
  if (cause.keyword === 'false') return `There is no parameter "${place}".`;
  return place ? `${place}: ${cause.error}` : cause.error;
}

/** A tool's `input`, for a schema that was not written in zod. */
export function inputFitting(schema: JsonSchema): z.ZodMiniType<Arguments> {
  return z.record(z.string(), z.unknown()).check((payload) => {
    const message = misfit(schema, payload.value);
    if (message) payload.issues.push({ code: 'custom', message, input: payload.value });
  });
}
