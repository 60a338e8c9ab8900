import * as z from 'zod/mini';

export const HTTP_METHODS = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'] as const;
export const HTTP_TOOL_LIMIT = 500;

const parameter = z.object({ name: z.string(), required: z.boolean(), schema: z.record(z.string(), z.unknown()) });
export type HttpParameter = z.infer<typeof parameter>;

/** `url`, header values and `body` may hold `{{parameter}}` and `{{secret.name}}`. */
export const httpTool = z.object({
  name: z.string(),
  description: z.string(),
  parameters: z._default(z.array(parameter), []),
  method: z.enum(HTTP_METHODS),
  url: z.string(),
  headers: z._default(z.array(z.object({ name: z.string(), value: z.string() })), []),
  /** JSON, as the user wrote it. */
  body: z.optional(z.string()),
  /** Dotted paths into the reply, separated by commas. */
  keep: z.optional(z.string()),
  /** A field of the reply that must be true, for services that fail under HTTP 200. */
  successField: z.optional(z.string()),
  /** Advice added to a failure, by its status or by a word in its reply. */
  hints: z.optional(z.record(z.string(), z.string())),
  off: z.optional(z.boolean()),
});
export type HttpTool = z.infer<typeof httpTool>;
