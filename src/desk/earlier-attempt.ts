import type { Preview } from '../shared/card';
import { outcomeOf } from '../store/action-words';
import { listActions } from '../store/actions';

/** A warning, if the last try at this change, or the last change to its order, may or may not have gone through. */
export async function warningOn({ title, about }: Pick<Preview, 'title' | 'about'>): Promise<string | undefined> {
  const latest = (await listActions()).find(
    ({ preview }) => preview.title === title || (about?.order !== undefined && preview.about?.order === about.order),
  );
  if (!latest || !/unknown|unconfirmed|incomplete/.test(outcomeOf(latest))) return undefined;
  const when = new Date(latest.at).toLocaleString();
  return `“${latest.preview.title}” was tried on ${when}, and it is not known whether it took effect.`;
}
