import type { Direction } from '../../page/act/scroll';
import type { NamedStep, Sight } from './runner';

/** A step as it was seen, or as it was named if its control is not on the page yet. */
export type Planned = Sight | NamedStep;

export type Plan =
  | { kind: 'steps'; steps: Planned[] }
  | { kind: 'scroll'; frameId: number; ref?: string; direction?: Direction }
  | { kind: 'navigate'; url: string };

export const isSeen = (step: Planned): step is Sight => 'token' in step;

export function tokensByFrame(steps: Planned[]): [frameId: number, tokens: string[]][] {
  const frames = Map.groupBy(steps.filter(isSeen), ({ frameId }) => frameId);
  return [...frames].map(([frameId, sights]) => [frameId, sights.map(({ token }) => token)]);
}
