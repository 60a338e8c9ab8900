import * as z from 'zod/mini';
import type { ForeignFrame, FrameAddress } from '../page/frames/find';
import { isReached } from '../page/frames/reach';
import type script from '../page/frames/script';
import file from '../page/frames/script?iife';
import type { BoundTab } from '../shared/card';
import { hasGrant } from '../store/grants';
import { isBlocked } from '../store/policy/sites';
import { pageScript } from './script';

const callFrames = pageScript<typeof script>('frames', file);

const address = z.object({ path: z.string(), origin: z.string() });
const survey = z.object({
  address,
  foreign: z.array(z.extend(address, { name: z.string(), isGrantable: z.boolean() })),
});

export interface UnreadableFrame {
  /** Its title and host, for the user and the model. */
  name: string;
  /** The origin to grant; absent where no grant would help. */
  origin?: string;
  /** The company's policy keeps it closed. */
  isBlocked?: boolean;
}

type SkippedFrame = ForeignFrame & { isBlocked: boolean };

/** The frames that injection reaches, and the visible ones that it silently skips. */
export async function surveyFrames(
  tab: BoundTab | undefined,
): Promise<{ reached: FrameAddress[]; skipped: SkippedFrame[] }> {
  const frames = await callFrames({ tab }, 'survey', undefined, survey);
  const reached = frames.map(({ value }) => value.address);
  const unreached = frames.flatMap(({ value }) => value.foreign).filter((frame) => !isReached(frame, reached));
  // A frame can stay closed though its source is granted: it was redirected, or failed to load.
  const skipped = unreached.map(async (frame) => ({
    ...frame,
    isBlocked: await isBlocked(frame.origin),
    isGrantable: frame.isGrantable && !(await hasGrant([frame.origin])),
  }));
  return { reached, skipped: await Promise.all(skipped) };
}

export function asUnreadable({ name, origin, isGrantable, isBlocked }: SkippedFrame): UnreadableFrame {
  if (isBlocked) return { name: `from ${origin}`, isBlocked };
  return { name: name || 'with no title', ...(isGrantable && { origin }) };
}

export async function unreadableFrames(tab: BoundTab | undefined): Promise<UnreadableFrame[]> {
  return (await surveyFrames(tab)).skipped.map(asUnreadable);
}

/** For a tool's `grants`. */
export function grantsFor(frames: UnreadableFrame[]): string[] {
  return [...new Set(frames.flatMap(({ origin }) => origin ?? []))];
}

/** One sentence for each frame, for a result's notes. */
export function notesOn(frames: UnreadableFrame[]): string[] {
  const notes = frames.map(({ name, origin, isBlocked }) =>
    origin
      ? `The frame ${name} was not read: it needs a grant for ${origin}.`
      : `The frame ${name} was not read: ${isBlocked ? 'company policy blocks that site' : 'the browser keeps it closed'}.`,
  );
  return [...new Set(notes)].slice(0, 10);
}
