import { detailPage, listPage } from '../../corpus/lib/cases.mjs';
import { list } from '../../corpus/lib/format.mjs';

export const NOT_FOUND = { status: 'not_found' };

/** An order's code, made of the alphabet's characters. */
export const scramble = (n, alphabet, length) =>
  Array.from({ length }, (_, place) => alphabet[((n * (7919 + place * 104729)) % 1000003) % alphabet.length]).join('');

/** A list page whose data also carries what its frame shows. */
export function framedList({ nav, ...spec }) {
  const page = listPage(spec);
  return { ...page, data: { ...page.data, title: spec.title, nav: list(nav) } };
}

/** A page about one order, with the usual seven lookups. `typed` holds what is typed where it differs from the page. */
export function orderPage({ order, status, products, pairs, absent, typed, ...page }) {
  const found = (...values) => ({ status: 'found', values: [order.id, order.customer, ...values], pairs, absent });
  return detailPage({
    ...page,
    data: order,
    cases: [
      [order.id, 'plain', found(status)],
      [typed.id, 'as-typed', found(...products)],
      [typed.name, 'name', found(order.email)],
      [typed.email, 'email', found(order.email)],
      [typed.tracking, 'tracking', found(order.tracking)],
      [order.mentioned, 'mention-only', NOT_FOUND],
      [typed.oneDigitOff, 'one-digit-off', NOT_FOUND],
    ],
  });
}
