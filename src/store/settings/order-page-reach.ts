import type { OrderPage } from './order-pages';

const KINDS = { number: 'number', digits: 'number', email: 'email', name: 'name', surname: 'name' };

/** What Tabclerk has learned of an order page, for the user. */
export function reachOf({ url, site }: OrderPage): string {
  if (url.includes('…')) return 'Searched only while it is open in a tab, because its address holds a token.';
  if (!site) return 'How it searches is learned at the next lookup.';
  const kinds = new Intl.ListFormat('en-GB').format(new Set(site.searches.map(({ finds }) => KINDS[finds])));
  return [
    kinds
      ? `Its own search finds orders by ${kinds}.`
      : 'No search of its own found a listed order, so its list is read page by page. If it has one, open that and save again.',
    site.hasLinks ? 'Each order’s own page is read too.' : 'Its rows have no link to their orders.',
  ].join(' ');
}
