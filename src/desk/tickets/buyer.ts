// Whether a ticket's sender is the buyer of an order.
import { personalKindUnder } from '../../agent/masking/labels';
import { fold, wordsOf } from '../../page/lexicon/fold';
import { EMAIL } from '../../page/lexicon/kinds';
import { REMARK_WORD } from '../../page/lexicon/words';
import { IS_SAME, type Person, type PersonKey } from '../../services/shops/person';
import type { FoundOrder } from '../orders/lookup';

/** What the two have in common; `stranger` if they differ; `unknown` if there is nothing to compare. */
export type Tie = PersonKey | 'stranger' | 'unknown';

const emailsIn = (text: string): string[] => fold(text).match(EMAIL) ?? [];

/** Anyone can sign with another's name or number, so where both have an email, that alone decides. */
export function tieOf({ email, phone, name }: Person, { facts, details = '' }: FoundOrder): Tie {
  const own = facts.filter(({ label }) => !REMARK_WORD.test(fold(label)));
  const fields = own.map(({ value }) => value).join('\n');
  const under = (kind: 'PHONE' | 'NAME'): string[] =>
    facts.flatMap(({ label, value }) => (personalKindUnder(label) === kind ? value : []));
  const [labelled, inText] = [emailsIn(fields), emailsIn(details)];
  // Further down an order's page are notes, which may name anyone.
  const buyers = labelled.length > 0 ? labelled : inText.slice(0, 1);
  if (email && buyers.length > 0) return buyers.includes(fold(email)) ? 'email' : 'stranger';
  if (phone && under('PHONE').some((number) => IS_SAME.phone(number, phone))) return 'phone';
  const [signed, shown] = [wordsOf(name ?? ''), new Set(wordsOf(`${fields}\n${details}`))];
  if (signed.length > 0 && signed.every((word) => shown.has(word))) return 'name';
  return signed.length > 0 && under('NAME').length > 0 ? 'stranger' : 'unknown';
}
