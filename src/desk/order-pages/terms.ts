// What to ask a known site's searches for, and what their silence means.
import { doubt } from '../../page/check/doubts';
import { fold, squash } from '../../page/lexicon/fold';
import { EMAIL, serialOf, shapeOf } from '../../page/lexicon/kinds';
import { withoutOrderWords } from '../../page/lexicon/words';
import { needleFor } from '../../page/records/needle';
import type { KnownSite, Search } from '../../store/settings/order-pages';
import { mayBePartial } from './address';

/** From this length on, a code that is not written as the site's numbers are may be a tracking number. */
const LONG_CODE = 10;
const SPELLING = 'The site’s own search was used, which may want a name spelt as the site has it.';

interface Plan {
  attempts: { search: Search; term: string }[];
  isUnique: boolean;
  /** Absent where an empty result proves nothing. */
  miss?: { doubts?: string[]; notes?: string[] };
}

export const surnameOf = (name: string): string => name.split(',')[0]?.trim().split(/\s+/).at(-1) ?? name;

/** How a site writes its numbers, from the rows that it shows. It keeps nothing of any one of them. */
export function numberFormOf(samples: { number: string; serial: string }[]): KnownSite['number'] {
  const [{ number, serial }] = samples as [(typeof samples)[0]];
  const prefixOf = (each: (typeof samples)[0]): string => each.number.replace('#', '').slice(0, -each.serial.length);
  const prefix = prefixOf({ number, serial });
  const isRegular = samples.every(
    (each) => shapeOf(fold(each.number)) !== 'mixed' && each.number.endsWith(each.serial) && prefixOf(each) === prefix,
  );
  const isRandom = samples.every((each) => shapeOf(fold(each.number)) === 'mixed');
  const { length } = squash(number);
  // A year in the prefix changes, so older orders cannot be spelt from it.
  return isRegular && !/\d/.test(prefix)
    ? { length, prefix, digits: serial.length, isPadded: serial.startsWith('0'), isRandom }
    : { length, prefix: '', digits: 0, isPadded: false, isRandom };
}

const bareOf = (query: string): string =>
  squash(query).length >= LONG_CODE && !/\s/.test(query.trim())
    ? query.normalize('NFKC').trim().replace(/^#/, '')
    : withoutOrderWords(fold(query)).replace(/^\W+/, '').trim().toUpperCase();

/** Whether a code could be one of the site's order numbers, with or without their prefix. */
export function couldBeNumberOf({ number: { length, prefix, digits } }: KnownSite, query: string): boolean {
  if (needleFor(query).kind !== 'code') return false;
  const code = squash(bareOf(query));
  if (digits === 0) return code.length === length;
  const serial = code.startsWith(squash(prefix)) ? code.slice(squash(prefix).length) : code;
  return /^\d+$/.test(serial) && Math.abs(serial.length - digits) <= 1;
}

function planForCode(site: KnownSite, query: string): Pick<Plan, 'miss'> & { terms: [Search['finds'], string][] } {
  const { prefix, digits, isPadded, isRandom } = site.number;
  const bare = bareOf(query);
  const isOwn = couldBeNumberOf(site, query);
  if (!isOwn && squash(bare).length >= LONG_CODE) {
    const doubts = [doubt('kindNotShown', needleFor(query).kindName).text];
    return { terms: [['number', bare.replace(/\s/g, '')]], miss: site.showsTracking ? undefined : { doubts } };
  }
  const serial = serialOf(bare).replace(/^0+(?=\d)/, '');
  const findsDigits = site.searches.some(({ finds }) => finds === 'digits');
  const respelt = prefix + (isPadded ? serial.padStart(digits, '0') : serial);
  const isSpelt = isOwn && (digits > 0 || !/\s/.test(bare));
  return {
    terms: [
      ['number', digits > 0 && (isOwn || !prefix) ? respelt : bare],
      // Older orders may have another prefix, which the digits alone find too.
      ['digits', serial],
    ],
    miss: isSpelt || findsDigits || (isRandom && !isOwn) || (digits > 0 && !prefix) ? {} : undefined,
  };
}

export function planFor(site: KnownSite, url: string, query: string): Plan {
  const { kind } = needleFor(query);
  const name = query.trim().replace(/\s+/g, ' ');
  const { terms, miss }: ReturnType<typeof planForCode> =
    kind === 'code'
      ? planForCode(site, query)
      : kind === 'email'
        ? { terms: [['email', query.normalize('NFKC').match(EMAIL)?.[0] ?? name]], miss: {} }
        : {
            terms: [
              ['name', name],
              ['surname', surnameOf(name)],
            ],
            miss: { notes: [SPELLING] },
          };
  const attempts = terms.flatMap(([finds, term]) => {
    const search = site.searches.find((each) => each.finds === finds);
    return search ? { search, term } : [];
  });
  return {
    attempts: [...new Map(attempts.map((attempt) => [attempt.term, attempt])).values()],
    isUnique: kind === 'code',
    miss: mayBePartial(url) ? undefined : miss,
  };
}
