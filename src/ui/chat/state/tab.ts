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

/** Tabs that the popup was opened on, as "id origin". The browser has no way to ask which hold `activeTab`. */
const opened = remembered<string[]>('openedOn', () => []);

async function queryTab(): Promise<browser.Tabs.Tab | undefined> {
  return (await browser.tabs.query({ active: true, currentWindow: true }))[0];
}

export async function activeTabId(): Promise<number | undefined> {
  return activeTab.value?.id ?? (await queryTab())?.id;
}

async function accessTo(id: number, origin: string): Promise<ActiveTab['access']> {
  const key = `${id} ${origin}`;
  if (isPopup && !opened.value.includes(key)) opened.value = [key, ...opened.value].slice(0, REMEMBERED_TABS);
  // Without the permission to see tab names, the browser reveals the address only of a tab that may be read.
  const isReadable =
    opened.value.includes(key) || !(await browser.permissions.contains(TAB_NAMES)) || (await hasGrant([origin]));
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
  opened.subscribe(update);
  browser.tabs.onActivated.addListener(update);
  browser.tabs.onUpdated.addListener((_id, _change, tab) => tab.active && update());
  browser.permissions.onAdded.addListener(update);
  browser.permissions.onRemoved.addListener(update);
}
