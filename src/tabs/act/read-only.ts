import browser from 'webextension-polyfill';
import type { BoundTab } from '../../shared/card';
import { inPageWorld } from './page-world';

/** Above the ids of any other rules. */
const FIRST_RULE_ID = 1_000_000;

/** The browser's rule reaches only hosts that are granted, and no open socket. */
function muteScripts(origin: string, isOn: boolean): void {
  if (self.origin !== origin) return;
  const key = Symbol.for('tabclerk-muted');
  const isWrite = (method: unknown = 'GET'): boolean => !/^(get|head)$/i.test(String(method));
  const mute = (owner: object, name: string, writes: (...args: never[]) => boolean): void => {
    const now = Reflect.get(owner, name);
    const own = now[key] ?? now;
    function muted(this: unknown, ...args: never[]): unknown {
      if (writes(...args)) throw new TypeError('Tabclerk is only reading.');
      return own.apply(this, args);
    }
    Reflect.set(owner, name, isOn ? Object.assign(muted, { [key]: own }) : own);
  };
  mute(window, 'fetch', (input: Partial<Request>, init?: RequestInit) => isWrite(init?.method ?? input.method));
  mute(XMLHttpRequest.prototype, 'open', isWrite);
  mute(Navigator.prototype, 'sendBeacon', () => true);
  mute(WebSocket.prototype, 'send', () => true);
}

/** While `work` runs, the tab's requests are refused unless they are plain reads. */
export async function withoutWrites<Result>(tab: BoundTab, work: () => Promise<Result>): Promise<Result> {
  const id = FIRST_RULE_ID + (tab.id % FIRST_RULE_ID);
  const { updateSessionRules } = browser.declarativeNetRequest;
  const condition = { tabIds: [tab.id], excludedRequestMethods: ['get', 'head', 'options'] };
  await updateSessionRules({
    removeRuleIds: [id],
    // Unless some kind of resource is named, a page's own navigation is exempt.
    addRules: [{ id, action: { type: 'block' }, condition: { ...condition, excludedResourceTypes: ['font'] } }],
  });
  try {
    await inPageWorld(tab, muteScripts, true);
    return await work();
  } finally {
    await inPageWorld(tab, muteScripts, false).catch(() => {});
    await updateSessionRules({ removeRuleIds: [id] });
  }
}
