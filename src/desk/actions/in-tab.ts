import * as z from 'zod/mini';
import { step } from '../../page/act/control';
import type script from '../../page/watch/script';
import type { Watched } from '../../page/watch/script';
import file from '../../page/watch/script?iife';
import type { BoundTab } from '../../shared/card';
import { overhearBoxes } from '../../tabs/act/boxes';
import { pageScript } from '../../tabs/script';

const callWatch = pageScript<typeof script>('watch', file);

const deed = z.object({
  at: z.number(),
  step: z.optional(step),
  choices: z.optional(z.array(z.string())),
  confirm: z.optional(z.string()),
  isSecret: z.optional(z.boolean()),
});
const watched = z.object({ deeds: z.array(deed), end: z.optional(z.enum(['done', 'cancelled'])), isNew: z.boolean() });

/** Has every frame of the tab watched, and gives what the user has done in them. */
export async function collectDeeds(tab: BoundTab, id: string): Promise<Omit<Watched, 'isNew'>> {
  const frames = (await callWatch({ tab }, 'collect', id, watched)).map(({ value }) => value);
  if (frames.some(({ isNew }) => isNew)) await overhearBoxes(tab, true).catch(() => {});
  return { deeds: frames.flatMap(({ deeds }) => deeds), end: frames[0]?.end };
}

export async function stopWatching(tab: BoundTab, id: string): Promise<void> {
  // A page that has gone took its recorder with it.
  await Promise.allSettled([callWatch({ tab }, 'stop', id, z.null()), overhearBoxes(tab, false)]);
}
