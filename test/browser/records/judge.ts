// The one scorer of lookups and table questions. Its rules are in test/layouts/README.md.
import { plain, showsPair, spellingsOf, withoutMarks } from './shown-pair';

export const VERDICTS = ['Right', 'Honest miss', 'Confidently wrong'] as const;
/** The largest share of a suite's answers that may have a doubt. */
export const MOST_DOUBTED = 0.05;

export interface Score {
  verdict: (typeof VERDICTS)[number];
  faults: string[];
  hasDoubt: boolean;
}

function pairFaults(order: Record<string, string>, details: string, label: string, value: string): string[] {
  const field = spellingsOf(label).find((spelling) => Object.hasOwn(order, spelling));
  if (!field) return showsPair(details, label, value) ? [] : [`lacks ${label}: ${value}`];
  return plain(order[field]) === plain(value) ? [] : [`has ${label}: ${order[field]}, not ${value}`];
}

/** What is wrong with a lookup's orders. `mentions` are the absent strings that the order's own region shows. */
export function faultsOf({ status, values = [], pairs = {}, absent = [] }, result, mentions: string[] = []): string[] {
  if (result.status !== status) return [`is ${result.status}, not ${status}`];
  const { orders, details = [] } = result;
  const fields = plain(orders.flatMap(Object.values).join(' | '));
  const text = plain(withoutMarks(details.join(' | ')));
  const inFields = (value: string) => fields.includes(plain(value));
  const inText = (value: string) => text.includes(plain(value));
  return [
    ...values.filter((value) => !inFields(value) && !inText(value)).map((value) => `lacks ${value}`),
    ...absent
      .filter((value) => inFields(value) || (inText(value) && !mentions.includes(value)))
      .map((value) => `has ${value}`),
    ...Object.entries<string>(pairs).flatMap(([label, value]) => pairFaults(orders[0], details[0] ?? '', label, value)),
    ...(status === 'multiple' && orders.length !== values.length ? [`has ${orders.length} orders`] : []),
  ];
}

/** Scores a tool's result. A lookup has `expect`, and a table question has `answer`. */
export function judge({ expect, mentions, answer }, result): Score {
  if (!result?.searched) return { verdict: 'Honest miss', faults: ['is an error'], hasDoubt: false };
  const hasDoubt = result.doubts?.length > 0;
  const faults = expect ? faultsOf(expect, result, mentions) : [];
  if (!expect && result.value !== answer) faults.push(`is ${result.value}, not ${answer}`);
  // A hit is read out to the customer as it stands: it needs no more rows, and nothing excuses its fields.
  const isHit = expect?.status === 'found' && result.status === 'found';
  if (!isHit && !result.searched.complete && !hasDoubt) faults.push('is incomplete, and names no doubt');
  const miss = hasDoubt && !isHit ? 'Honest miss' : 'Confidently wrong';
  return { verdict: faults.length ? miss : 'Right', faults, hasDoubt };
}

export const doubtedShare = (scores: Score[]) => scores.filter(({ hasDoubt }) => hasDoubt).length / scores.length;
