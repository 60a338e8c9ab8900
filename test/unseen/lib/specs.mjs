import { listPage } from '../../corpus/lib/cases.mjs';
import { list } from '../../corpus/lib/format.mjs';

export const NOT_FOUND = { status: 'not_found' };

/** A list page whose data also carries what its frame shows. */
export function framedList({ nav, ...spec }) {
  const page = listPage(spec);
  return { ...page, data: { ...page.data, title: spec.title, nav: list(nav) } };
}
