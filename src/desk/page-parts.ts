// A long page's later parts come from the reading that gave its first, so that no line falls between two.
import type { PageText } from '../tabs/page-text';

const MOST_KEPT = 4;
const CHANGED = 'The page has changed since part 1. This part is as it was then; part 1 reads it anew.';
const ANEW = 'This is a new reading, so it may not follow on from a part that was read before.';

const readings = new Map<string, PageText>();

/** After a change, the model wants the page as it is now. */
export function forgetReadings(): void {
  readings.clear();
}

/** The reading to take a part from, given the page as it is `now`. `reader` names the chat, tab and query. */
export function readingFor(reader: string, part: number, now: PageText): PageText {
  const key = `${reader} ${now.url}`;
  const first = part > 1 ? readings.get(key) : undefined;
  if (first) return first.text === now.text ? now : { ...first, notes: [...first.notes, CHANGED] };
  readings.delete(key);
  readings.set(key, now);
  for (const old of [...readings.keys()].slice(0, -MOST_KEPT)) readings.delete(old);
  return part > 1 ? { ...now, notes: [...now.notes, ANEW] } : now;
}
