import browser from 'webextension-polyfill';
import type { BoundTab } from '../../agent/card';

/** Above the ids of any other rules. */
const FIRST_RULE_ID = 1_000_000;

/** While `work` runs, the browser refuses every request of the tab that is not a plain read. */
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
    return await work();
  } finally {
    await updateSessionRules({ removeRuleIds: [id] });
  }
}
