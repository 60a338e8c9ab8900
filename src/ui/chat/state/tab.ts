import { signal } from '@preact/signals';
import browser from 'webextension-polyfill';
import { hasGrant } from '../../../store/grants';
import { remembered } from './remembered';
import { isPopup } from './screen';

export interface ActiveTab {
  id: number;
  windowId: number;
  title?: string;
  origin?: string;
  /** `unknown`: the browser does not even say where the tab is. `closed`: a page that no extension may read. */
  access: 'readable' | 'needs-grant' | 'unknown' | 'closed';
}

export const TAB_NAMES: browser.Permissions.Permissions = { permissions: ['tabs'] };

const REMEMBERED_TABS = 30;

export const activeTab = signal<ActiveTab>();

/** Tabs that the popup or the context menu was used on, as "id origin". The browser has no way to ask which hold `activeTab`. */
const opened = remembered<string[]>('openedOn', () => []);

async function queryTab(): Promise<browser.Tabs.Tab | undefined> {
  return (await browser.tabs.query({ active: true, currentWindow: true }))[0];
}

/** The browser window that holds this side panel. */
export const panelWindowId = isPopup ? undefined : browser.windows.getCurrent().then(({ id }) => id);

export async function activeTabId(): Promise<number | undefined> {
  return activeTab.value?.id ?? (await queryTab())?.id;
}

/** Notes that the user has just given `activeTab` to the tab in front. */
export async function noteVisit(): Promise<void> {
  const { id, url = '' } = (await queryTab()) ?? {};
  const key = `${id} ${URL.parse(url)?.origin}`;
  opened.value = [key, ...opened.value.filter((other) => other !== key)].slice(0, REMEMBERED_TABS);
}

async function accessTo(id: number, origin: string): Promise<ActiveTab['access']> {
  // Without the permission to see tab names, the browser reveals the address only of a tab that may be read.
  const isReadable =
    isPopup ||
    opened.value.includes(`${id} ${origin}`) ||
    !(await browser.permissions.contains(TAB_NAMES)) ||
    (await hasGrant([origin]));
  return isReadable ? 'readable' : 'needs-grant';
}

async function describe({ id = -1, windowId = -1, url, title }: browser.Tabs.Tab): Promise<ActiveTab> {
  if (!url?.startsWith('http')) return { id, windowId, title, access: url || isPopup ? 'closed' : 'unknown' };
  const { origin } = new URL(url);
  return { id, windowId, title, origin, access: await accessTo(id, origin) };
}

let latest: Promise<unknown> | undefined;

async function update(): Promise<void> {
  const mine = queryTab().then((tab) => tab && describe(tab));
  latest = mine;
  const tab = await mine;
  if (latest === mine) activeTab.value = tab;
}

export function followTab(): void {
  if (isPopup) noteVisit();
  opened.subscribe(update);
  browser.tabs.onActivated.addListener(update);
  browser.tabs.onUpdated.addListener((_id, _change, tab) => tab.active && update());
  browser.permissions.onAdded.addListener(update);
  browser.permissions.onRemoved.addListener(update);
}
