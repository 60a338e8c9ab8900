import * as z from 'zod/mini';
import { defineRule } from '../policy/rule';
import { blockedSites, EVERY_HOST } from '../policy/sites';
import { isToolAllowed } from '../policy/tools';
import { defineSetting } from '../setting';

/** US dollars that one turn may cost before it asks whether to go on. */
export const turnCostLimit = defineSetting('turnCostLimit', z.number().check(z.positive()), 1);

export const retentionRule = defineRule('retentionDays', {
  schema: z.pipe(
    z.int().check(z.nonnegative()),
    z.transform((days) => days || null),
  ),
  expected: 'a whole number of days, or 0 for no limit',
  // A slip must not delete chats.
  fallback: () => undefined,
  meanwhile: 'each user’s own choice applies',
});

/** Chats untouched for longer are deleted. Null keeps them. */
export const retentionDays = defineSetting(
  'retentionDays',
  z.nullable(z.int().check(z.positive())),
  null,
  retentionRule.get,
);

export const standingInstructions = defineSetting('standingInstructions', z.string().check(z.maxLength(4000)), '');

export const webSearch = defineSetting('webSearch', z.boolean(), false, async () =>
  (await isToolAllowed('web_search')) && !(await blockedSites.get())?.includes(EVERY_HOST) ? undefined : false,
);

export const maskingRule = defineRule('maskPersonalData', {
  schema: z.boolean(),
  expected: 'true or false',
  fallback: () => true,
  meanwhile: 'personal data is masked',
});

export const maskPersonalData = defineSetting('maskPersonalData', z.boolean(), false, maskingRule.get);
