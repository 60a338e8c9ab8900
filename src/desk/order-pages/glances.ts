import type { ToolContext } from '../../agent/tool';
import type { BoundTab } from '../../shared/card';
import { pause } from '../../shared/pause';
import { glanceAtTab, type TabLookup } from '../orders/lookup';
import { mergeLookups } from './merge';
import { about, nameOf, ownPart, type Place, unread } from './places';
import { credited } from './visit';

type Glances = (TabLookup[] | undefined)[];

/** Starts a glance at each order page that is open in another tab. Returns the way to collect those done in time. */
export function startGlances(
  places: Place[],
  context: ToolContext,
  queries: string[],
): (ms: number) => Promise<Glances> {
  const glances = places.map(({ tab }) =>
    tab && tab.id !== context.tab?.id
      ? glanceAtTab({ tab, signal: context.signal }, queries).catch(() => undefined)
      : undefined,
  );
  return (ms) => {
    const late = pause(ms);
    return Promise.all(glances.map((glance) => Promise.race([glance, late])));
  };
}

/** The current tab's lookup with what glances at the order pages add. */
export function withGlances(
  own: TabLookup | undefined,
  tab: BoundTab | undefined,
  places: Place[],
  glances: (TabLookup | undefined)[],
): TabLookup {
  const others = places.flatMap(({ page, tab: open }, index) => {
    if (open && open.id === tab?.id) return [];
    const glance = glances[index];
    return glance?.count
      ? about(page, credited(glance, page.name, page.url))
      : unread({ skipped: [`The order page ${nameOf(page)} was not searched.`] });
  });
  return mergeLookups([...others, ...ownPart(own, tab)]);
}
