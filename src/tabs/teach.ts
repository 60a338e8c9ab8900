import * as z from 'zod/mini';
import type { BoundTab } from '../agent/card';
import { type Recipe, recipe } from '../page/recipe/schema';
import type { Pointed, Trial } from '../page/teach/pointer';
import type script from '../page/teach/script';
import file from '../page/teach/script?iife';
import { pageScript } from './script';

const callTeach = pageScript<typeof script>('teach', file);

const MOST_FRAMES = 3;

const texts = z.array(z.string());
const preview = z.object({
  columns: texts,
  rows: z.array(texts),
  count: z.number(),
  idColumn: z.optional(z.string()),
  controls: texts,
  doubts: texts,
});
const pointed = z.nullable(z.union([z.enum(['waiting', 'begun', 'cancelled']), z.object({ recipe, preview })]));
const nothing = z.any();

export async function startPointer(tab: BoundTab, kind: Recipe['kind']): Promise<void> {
  await callTeach({ tab }, 'point', kind, nothing);
}

export async function stopPointer(tab: BoundTab): Promise<void> {
  // A page that has gone took its pointer with it.
  await callTeach({ tab }, 'stop', undefined, nothing).catch(() => {});
}

/** How far the user is, in the frame where they are furthest. A page that was reloaded counts as cancelled. */
export async function readPointer(tab: BoundTab, hasBegun: boolean): Promise<Pointed> {
  const states = (await callTeach({ tab }, 'pointed', hasBegun, pointed)).map(({ value }) => value);
  const trial = states.find((state) => state !== null && typeof state === 'object');
  if (trial) return trial;
  if (states[0] === null || states.includes('cancelled')) return 'cancelled';
  return states.includes('begun') ? 'begun' : 'waiting';
}

/** The outlines of the frames that hold most. */
export async function outlinesOf(tab: BoundTab): Promise<string[]> {
  const outlines = (await callTeach({ tab }, 'outline', undefined, z.string())).map(({ value }) => value);
  return outlines
    .filter(Boolean)
    .sort((a, b) => b.length - a.length)
    .slice(0, MOST_FRAMES);
}

/** What a recipe reads in the frame where it reads most, or why every frame refuses it. */
export async function tryRecipe(tab: BoundTab, tried: Recipe): Promise<Trial | string> {
  const answers = (await callTeach({ tab }, 'preview', tried, z.union([z.string(), preview]))).map(
    ({ value }) => value,
  );
  const [best] = answers.filter((answer) => typeof answer !== 'string').sort((a, b) => b.count - a.count);
  return best ? { recipe: tried, preview: best } : [...new Set(answers.filter(Boolean))].join(' ');
}
