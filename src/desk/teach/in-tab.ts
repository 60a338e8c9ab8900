import * as z from 'zod/mini';
import { ToolError } from '../../agent/tool';
import { type Recipe, recipe } from '../../page/recipe/schema';
import type { Pointed, Trial } from '../../page/teach/pointer';
import type script from '../../page/teach/script';
import file from '../../page/teach/script?iife';
import type { BoundTab } from '../../shared/card';
import { PageGoneError, pageScript } from '../../tabs/script';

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

/** How far the user is, in the frame where they are furthest. A page that has gone counts as cancelled. */
export async function readPointer(tab: BoundTab, hasBegun: boolean): Promise<Pointed> {
  const frames = await callTeach({ tab }, 'pointed', hasBegun, pointed).catch((error: unknown) =>
    error instanceof PageGoneError || error instanceof ToolError ? [] : Promise.reject(error),
  );
  const states = frames.map(({ value }) => value);
  const trial = states.find((state) => state !== null && typeof state === 'object');
  if (trial) return trial;
  if (!states[0] || states.includes('cancelled')) return 'cancelled';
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
  if (!best) return [...new Set(answers.filter(Boolean))].join(' ');
  // A control that the preview does not name is not approved, so it must not be pressed on another day.
  const { next, previous, ...reading } = tried;
  const named = Object.entries({ next, previous }).filter(([, selector]) => selector);
  return { recipe: { ...reading, ...Object.fromEntries(named.slice(0, best.controls.length)) }, preview: best };
}
