// "Save as action": the steps that Claude took, as a draft.
import * as z from 'zod/mini';
import type { Entry } from '../../agent/log';
import { lastOf } from '../../agent/log';
import { labelledInCard } from '../../agent/masking/labelled';
import { type KeptSteps, keptSteps, type Step } from '../../page/act/control';
import { orderOnPage } from '../order-pages/order-tab';
import { requireAllowedSite } from './catalog';
import { type Draft, draftOf } from './draft';
import { labelledOn } from './report';

const EARLIER = 'The first steps are from an earlier message. Remove any that are no part of this change.';

const keptIn = (entry: Entry | undefined): KeptSteps | undefined =>
  entry?.kind === 'result' ? z.safeParse(keptSteps, entry.kept).data : undefined;

/** In the user's own tab, a change may have taken several calls: those of its turn, and any that only led up to it. */
function stepsBefore(entries: readonly Entry[], origin: string): { steps: Step[]; notes: string[] } {
  const steps: Step[] = [];
  let [isOwnTurn, isFromEarlier] = [true, false];
  for (const entry of entries.toReversed()) {
    const kept = keptIn(entry);
    if (entry.kind === 'user') isOwnTurn = false;
    if (!kept) continue;
    if (kept.origin !== origin || kept.order || (kept.isFinished && !isOwnTurn)) break;
    steps.unshift(...kept.steps);
    isFromEarlier ||= !isOwnTurn && kept.steps.length > 0;
  }
  return { steps, notes: isFromEarlier ? [EARLIER] : [] };
}

export async function draftFromChat(entries: readonly Entry[], callId: string): Promise<Draft> {
  const at = entries.findLastIndex((entry) => entry.kind === 'result' && entry.callId === callId);
  const kept = keptIn(entries[at]);
  if (!kept) throw new Error('Those steps are no longer in the chat.');
  const { origin: site } = kept;
  await requireAllowedSite(site);
  const earlier = entries.slice(0, at);
  const shown = kept.order
    ? undefined
    : await orderOnPage({ tab: lastOf(earlier, 'user')?.tab }).catch(() => undefined);
  const labelled = [
    ...(shown ? labelledOn(shown) : []),
    ...earlier.flatMap((entry) => (entry.kind === 'result' ? labelledInCard(entry.card) : [])),
  ];
  const { steps = [], notes = [] } = kept.order ? {} : stepsBefore(earlier, site);
  return draftOf([...steps, ...kept.steps], { site, order: kept.order ?? shown?.title, labelled }, notes);
}
