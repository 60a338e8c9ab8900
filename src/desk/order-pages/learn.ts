// Learns a site by asking its searches for orders that its list shows.
import { squash } from '../../page/lexicon/fold';
import type { Offer, Sample, TermKind } from '../../page/order-page/offer';
import type { KnownSite, Search } from '../../store/settings/order-pages';
import { canReopen, linkToKeep, listAddress } from './address';
import { ask } from './search';
import type { SiteTabs } from './site-tabs';
import { SignedOutError } from './spare-tab';
import { numberFormOf, surnameOf } from './terms';

const MOST_FIELDS_TRIED = 3;

const TRIALS: { finds: Search['finds']; kind: TermKind; termOf(sample: Sample): string | undefined }[] = [
  { finds: 'number', kind: 'number', termOf: ({ number }) => number.replace('#', '') },
  {
    finds: 'digits',
    kind: 'number',
    termOf: ({ number, serial }) => {
      const digits = serial.replace(/^0+/, '');
      return digits.length > 2 && digits !== number.replace('#', '') && !/\d[a-z]+\d/i.test(number)
        ? digits
        : undefined;
    },
  },
  { finds: 'email', kind: 'email', termOf: ({ email }) => email },
  { finds: 'name', kind: 'name', termOf: ({ name }) => name },
  { finds: 'surname', kind: 'name', termOf: ({ name }) => name && surnameOf(name) },
];

/** A search works if it brings a known row, with the values that the screen has, and not simply the list again. */
async function proves(
  tabs: SiteTabs,
  offer: Offer,
  form: Search['form'],
  term: string,
  sample: Sample,
): Promise<boolean> {
  const question = { term, query: sample.number, isUnique: form !== undefined, recipe: offer.recipe };
  const { orders, rows } = await ask(tabs, { form }, question);
  const [found] = orders;
  if (!found || found.details) return found !== undefined;
  const said = found.facts.map(({ value }) => squash(value)).join('');
  return rows < offer.samples.length && said.length >= squash(sample.text).length / 2;
}

async function searchesOf(tabs: SiteTabs, offer: Offer): Promise<Search[]> {
  const searches: Search[] = [];
  for (const { finds, kind, termOf } of TRIALS) {
    const sample = offer.samples.findLast(termOf);
    const term = sample && termOf(sample);
    if (!sample || !term) continue;
    const byNumber = searches.find((each) => each.finds === 'number');
    const forms = offer.fields
      .filter(({ kinds }) => kinds.includes(kind))
      .map(({ url, field }) => ({ url: listAddress(url, field), field }))
      .filter(({ url }) => canReopen(url))
      .slice(-MOST_FIELDS_TRIED);
    const mayType = offer.hasSearchBox && (finds === 'number' || (byNumber && !byNumber.form));
    for (const form of [...(byNumber && !byNumber.form ? [] : forms), ...(mayType ? [undefined] : [])]) {
      // A site may refuse one kind of term, and Enter in its box may load another page.
      const works = await proves(tabs, offer, form, term, sample).catch((error) => {
        if (error instanceof SignedOutError || tabs.signal.aborted) throw error;
      });
      if (!works) continue;
      searches.push({ finds, ...(form && { form }) });
      break;
    }
  }
  if (offer.hasSearchBox && !searches[0]?.form) await tabs.dropCopy();
  return searches;
}

/** The address that every row's link has, but for its number. */
function orderAddressOf(samples: Sample[]): string | undefined {
  const [address, ...others] = new Set(
    samples.map(({ number, link }) => {
      const digits = /^#?(\d+)$/.exec(number)?.[1];
      return digits && link && linkToKeep(link)?.replace(new RegExp(`(?<=[/=])${digits}(?=[/&?#]|$)`), '{number}');
    }),
  );
  return samples.length > 1 && others.length === 0 && address?.includes('{number}') ? address : undefined;
}

/** Undefined if the list shows no orders to learn from. */
export async function learn(tabs: SiteTabs, offer: Offer): Promise<KnownSite | undefined> {
  const { samples, recipe, showsTracking } = offer;
  if (samples.length === 0) return undefined;
  return {
    searches: canReopen(tabs.page.url) && samples.length > 1 ? await searchesOf(tabs, offer) : [],
    number: numberFormOf(samples),
    order: orderAddressOf(samples),
    hasLinks: samples.some(({ link }) => link),
    showsTracking,
    recipe,
  };
}
