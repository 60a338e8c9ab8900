import { type Entry, lastOf } from '../log';
import { toRequest } from '../request';
import { type Alias, aliasesIn, keyOf, maskBlocks } from './aliases';
import { findInText, inFact } from './find';
import { labelledIn, labelledInCard } from './labelled';
import type { Finding, Kind } from './labels';

function findIn(entry: Entry): Finding[] {
  if (entry.kind === 'end') return findInText(entry.partial ?? '');
  if (entry.kind !== 'user' && entry.kind !== 'result' && entry.kind !== 'assistant') return [];
  const texts: string[] = [];
  const collect = (text: string): string => {
    texts.push(text);
    return text;
  };
  if (typeof entry.content === 'string') collect(entry.content);
  else maskBlocks<{ type: string }>(entry.content, collect);
  const anywhere = texts.flatMap(findInText);
  if (entry.kind !== 'result') return anywhere;
  const labelled = [...labelledInCard(entry.card), ...texts.flatMap(labelledIn)];
  return [...anywhere, ...(entry.personal ?? []), ...labelled.flatMap(inFact)];
}

function newAliases(entries: readonly Entry[], findings: Finding[]): Entry[] {
  const known = aliasesIn(entries);
  const seen = new Set(known.map(([, real]) => keyOf(real)));
  const pairs: Alias[] = [];
  for (const [kind, value] of findings) {
    if (seen.has(keyOf(value))) continue;
    seen.add(keyOf(value));
    pairs.push([`[${kind}_${known.length + pairs.length + 1}]`, value]);
  }
  return pairs.length > 0 ? [{ kind: 'aliases', pairs }] : [];
}

/** The entries to append so that the next request holds no personal data that can be recognised. */
export function learnAliases(entries: readonly Entry[]): Entry[] {
  const setup = lastOf(entries, 'setup');
  if (!setup?.masked) return [];
  const answered = entries.slice(0, entries.findLastIndex((entry) => entry.kind === 'assistant' && entry.model) + 1);
  const isSigned = answered.includes(setup);
  const unread = isSigned ? entries.slice(answered.length) : entries;
  const learnt = newAliases(entries, unread.flatMap(findIn));
  const unsent = [...unread.filter(({ kind }) => kind === 'aliases'), ...learnt];
  // Masking words that were already sent would break the signatures over them; a new setup retires those.
  const changesSent =
    isSigned &&
    unsent.length > 0 &&
    JSON.stringify(toRequest(answered)) !== JSON.stringify(toRequest([...answered, ...unsent]));
  return changesSent ? [...learnt, { ...setup }] : learnt;
}

/** A job's answer comes back as running text with the real values, so its chat must learn those from it. */
export function adoptAliases(entries: readonly Entry[], job: readonly Entry[], answer: string): Entry[] {
  const used = aliasesIn(job).filter(([, real]) => answer.includes(real));
  return newAliases(
    entries,
    used.map(([placeholder, real]) => [placeholder.slice(1, placeholder.indexOf('_')) as Kind, real]),
  );
}
