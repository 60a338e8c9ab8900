import * as z from 'zod/mini';
import { defineSetting } from '../setting';

/** US dollars that one turn may cost before it asks whether to go on. */
export const turnCostLimit = defineSetting('turnCostLimit', z.number().check(z.positive()), 1);

/** Chats untouched for longer are deleted. Null keeps them. */
export const retentionDays = defineSetting('retentionDays', z.nullable(z.int().check(z.positive())), null);

export const standingInstructions = defineSetting('standingInstructions', z.string().check(z.maxLength(4000)), '');

export const webSearch = defineSetting('webSearch', z.boolean(), false);

export const maskPersonalData = defineSetting('maskPersonalData', z.boolean(), false);
