import { effect, signal } from '@preact/signals';
import browser from 'webextension-polyfill';
import { remembered } from './remembered';
import { isPopup, type ScreenName, screen } from './screen';
import { activeTab } from './tab';

/** What the popup leaves for its window's panel: the screen on which the user wanted to choose files. */
const errand = remembered<{ windowId?: number; screen?: ScreenName }>('errand', () => ({}));

/** The screen whose file button was pressed in the popup. */
export const choosingOn = signal<ScreenName>();

/** Call it straight from a click: both browsers open the panel only before the first `await`. */
export async function moveToPanel(): Promise<void> {
  const windowId = activeTab.value?.windowId ?? browser.windows.WINDOW_ID_CURRENT;
  await (browser.sidebarAction ? browser.sidebarAction.open() : chrome.sidePanel.open({ windowId }));
  close();
}

/** A file dialog closes the popup, and what was chosen is lost with it. */
export function chooseFilesInPanel(): Promise<void> {
  errand.value = { windowId: activeTab.value?.windowId, screen: screen.value };
  return moveToPanel();
}

export function followPopup(): void {
  if (isPopup) return;
  effect(() => {
    const { windowId, screen: wanted } = errand.value;
    if (!wanted || windowId !== activeTab.value?.windowId) return;
    errand.value = {};
    screen.value = wanted;
    choosingOn.value = wanted;
  });
}
