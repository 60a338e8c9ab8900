import browser from 'webextension-polyfill';
import { draft } from './draft';
import { report } from './screen';
import { shelf } from './shelf';

function checkAttached(): void {
  if (draft.value.tabs?.length) report(import('./attached-tabs').then((tabs) => tabs.detachUnreadableTabs()));
}

export function followAttachedTabs(): void {
  shelf.subscribe(checkAttached);
  for (const event of [browser.tabs.onRemoved, browser.tabs.onUpdated, browser.permissions.onRemoved]) {
    event.addListener(checkAttached);
  }
}
