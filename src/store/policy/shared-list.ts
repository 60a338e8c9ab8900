import * as z from 'zod/mini';
import { faultIn } from '../fault';
import { defineRule, type Rule } from './rule';

const json = z.transform((text: string, { issues }): unknown => {
  try {
    return JSON.parse(text);
  } catch {
    issues.push({ code: 'custom', message: 'is not valid JSON', input: text });
    return undefined;
  }
});

/**
 * The list that a settings file holds under `key`, brought by the policy. It comes as text, because Chrome strips a
 * misspelt or mistyped field from a policy, and the rest would pass for a whole item.
 */
export function defineSharedList<Item>(
  name: string,
  list: z.ZodMiniType<Item[]>,
  key: string,
  meanwhile: string,
): Rule<Item[]> {
  return defineRule(name, {
    schema: z.pipe(z.pipe(z.string(), json), list),
    expected: `the "${key}" list of a settings file, as one string`,
    cause: (issue) => faultIn(issue.path.slice(1).join('.'), issue),
    fallback: () => undefined,
    meanwhile,
  });
}
