import { type Entry, lastOf } from '../log';
import { toRequest } from '../request';
import { type Alias, aliasesIn, keyOf, maskBlocks } from './aliases';
import { type Finding, findInCard, findInText } from './find';
import { findInRecordText } from './record-text';

function findIn(entry: Entry): Finding[] {
  if (entry.kind !== 'user' && entry.kind !== 'result' && entry.kind !== 'assistant') return [];
  const texts: string[] = [];
  const collect = (text: string): string => {
    texts.push(text);
    return text;
  };
  if (typeof entry.content === 'string') collect(entry.content);
  else maskBlocks<{ type: string }>(entry.content, collect);
  const labelled = entry.kind === 'result' ? [...findInCard(entry.card), ...texts.flatMap(findInRecordText)] : [];
  return [...texts.flatMap(findInText), ...labelled];
}

/** The entries to append so that the next request holds no personal data that can be recognised. */
export function learnAliases(entries: readonly Entry[]): Entry[] {
  const setup = lastOf(entries, 'setup');
  if (!setup?.masked) return [];
  const answered = entries.slice(0, entries.findLastIndex((entry) => entry.kind === 'assistant' && entry.model) + 1);
  const isSigned = answered.includes(setup);
  const unread = isSigned ? entries.slice(answered.length) : entries;
  const known = aliasesIn(entries);
  const seen = new Set(known.map(([, real]) => keyOf(real)));
  const pairs: Alias[] = [];
  for (const [kind, value] of unread.flatMap(findIn)) {
    if (seen.has(keyOf(value))) continue;
    seen.add(keyOf(value));
    pairs.push([`[${kind}_${known.length + pairs.length + 1}]`, value]);
  }
  if (pairs.length === 0) return [];

  const learnt: Entry = { kind: 'aliases', pairs };
  // Masking words that were already sent would break the signatures over them; a new setup retires those.
  const changesSent =
    isSigned && JSON.stringify(toRequest(answered)) !== JSON.stringify(toRequest([...answered, learnt]));
  return changesSent ? [learnt, { ...setup }] : [learnt];
}
