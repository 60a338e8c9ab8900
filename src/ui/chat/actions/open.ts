import { signal } from '@preact/signals';
import browser from 'webextension-polyfill';
import type actionCommands from '../../../background/commands/taught-actions';
import type { Offer } from '../../../background/commands/taught-actions';
import type { Draft } from '../../../desk/actions/draft';
import type { Watch } from '../../../desk/actions/watching';
import { watchStores } from '../../../store/changes';
import { remote } from '../../worker';
import { screen } from '../state/screen';
import { activeTabId } from '../state/tab';

export const actions = remote<typeof actionCommands>('taughtActions');

let stopWatching: () => void;

/** The buttons for order cards. They are asked for once a card is shown. */
export const offers = signal<Offer[]>([], {
  watched() {
    const load = (): unknown =>
      actions.offers().then(
        (all) => Object.assign(offers, { value: all }),
        () => {},
      );
    load();
    stopWatching = watchStores(['settings'], load);
  },
  unwatched: () => stopWatching(),
});

/** The steps that "Save as action" was chosen for. With none, the screen is about teaching by hand. */
export const keptDraft = signal<Draft>();

export function openTeaching(draft?: Draft): void {
  keptDraft.value = draft;
  screen.value = 'teach';
}

export async function storedWatch(): Promise<Watch | undefined> {
  return (await browser.storage.session.get('watch')).watch as Watch | undefined;
}

/** Teaching closes the popup, so a chat window that opens on the same tab goes on from there. */
export async function resumeTeaching(): Promise<void> {
  const watch = await storedWatch();
  if (watch && watch.tab.id === (await activeTabId())) openTeaching();
}
