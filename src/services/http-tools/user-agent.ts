import browser from 'webextension-polyfill';

let lastRuleId = 0;

/** Chrome ignores a User-Agent given to fetch. The rule lasts for one request, and never touches a tab's. */
export async function withUserAgent<Result>(
  origin: string,
  userAgent: string,
  send: () => Promise<Result>,
): Promise<Result> {
  const id = ++lastRuleId;
  await browser.declarativeNetRequest.updateSessionRules({
    // A worker that was stopped mid-request leaves its rule behind.
    removeRuleIds: [id],
    addRules: [
      {
        id,
        action: {
          type: 'modifyHeaders',
          requestHeaders: [{ header: 'User-Agent', operation: 'set', value: userAgent }],
        },
        condition: {
          urlFilter: `|${origin}/`,
          initiatorDomains: [new URL(browser.runtime.getURL('')).hostname],
          resourceTypes: ['xmlhttprequest'],
        },
      },
    ],
  });
  try {
    return await send();
  } finally {
    await browser.declarativeNetRequest.updateSessionRules({ removeRuleIds: [id] });
  }
}
