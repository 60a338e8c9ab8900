// Whether a ticket's sender is the buyer of an order.
import { personalKindUnder } from '../../agent/masking/labels';
import { fold, wordsOf } from '../../page/lexicon/fold';
import { EMAIL } from '../../page/lexicon/kinds';
import { IS_SAME, type Person, type PersonKey } from '../../services/shops/person';
import type { FoundOrder } from '../../tabs/orders';

/** What the two have in common; `stranger` if they differ; `unknown` if there is nothing to compare. */
export type Tie = PersonKey | 'stranger' | 'unknown';

const emailsIn = (text: string): string[] => fold(text).match(EMAIL) ?? [];

/** Anyone can sign with another's name or number, so where both have an email, that alone decides. */
export function tieOf({ email, phone, name }: Person, { facts, details = '' }: FoundOrder): Tie {
  const fields = facts.map(({ value }) => value).join('\n');
  const under = (kind: 'PHONE' | 'NAME'): string[] =>
    facts.flatMap(({ label, value }) => (personalKindUnder(label) === kind ? value : []));
  const emails = [emailsIn(fields), emailsIn(details)].find((found) => found.length > 0);
  if (email && emails) return emails.includes(fold(email)) ? 'email' : 'stranger';
  if (phone && under('PHONE').some((number) => IS_SAME.phone(number, phone))) return 'phone';
  const [signed, shown] = [wordsOf(name ?? ''), new Set(wordsOf(`${fields}\n${details}`))];
  if (signed.length > 0 && signed.every((word) => shown.has(word))) return 'name';
  return signed.length > 0 && under('NAME').length > 0 ? 'stranger' : 'unknown';
}
