import * as z from 'zod/mini';
import { HTTP_TOOL_LIMIT, httpTool } from '../http-tool';
import { defineRule } from '../policy/rule';
import { type Secret, secret } from '../secrets';
import { defineSetting } from '../setting';

export * from '../http-tool';

export const httpTools = defineSetting('httpTools', z.array(httpTool), []);

function parsedOrNull(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return null;
  }
}

const exportedFile = z.object({ version: z.literal(1), tools: z.array(httpTool).check(z.maxLength(HTTP_TOOL_LIMIT)) });

/** Text, because Chrome strips from a policy whatever its schema does not name, as it would a parameter's schema. */
export const sharedHttpTools = defineRule('sharedHttpTools', {
  schema: z.pipe(
    z.pipe(z.pipe(z.string(), z.transform(parsedOrNull)), exportedFile),
    z.transform(({ tools }) => tools),
  ),
  expected: 'the text of a file of HTTP tools exported from Settings',
  fallback: () => undefined,
  meanwhile: 'no tool is shared',
});

/** Kept by origin, so a definition that is edited or imported to point elsewhere finds none. */
export function httpSecret(origin: string, name: string): Secret {
  return secret(`http-tool ${origin} ${name}`);
}
