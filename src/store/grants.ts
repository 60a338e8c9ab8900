import browser from 'webextension-polyfill';

/** Firefox's match patterns cannot hold a port, so a grant covers the whole host. */
function patternOf(address: string): string {
  const { protocol, hostname } = new URL(address);
  return `${protocol}//${hostname}/*`;
}

/** Asks for access to these origins or URLs. Call it straight from a click, before any `await`. */
export async function requestGrant(addresses: string[]): Promise<boolean> {
  try {
    return await browser.permissions.request({ origins: addresses.map(patternOf) });
  } catch (error) {
    // The browser refuses to ask without a user's gesture, even for what is granted already.
    if (await hasGrant(addresses)) return true;
    throw error;
  }
}

export function hasGrant(addresses: string[]): Promise<boolean> {
  return browser.permissions.contains({ origins: addresses.map(patternOf) });
}

/** Calls back when a grant is given or taken away, here or in the browser's own settings. Returns the way to stop. */
export function watchGrants(changed: () => void): () => void {
  const events = [browser.permissions.onAdded, browser.permissions.onRemoved];
  for (const event of events) event.addListener(changed);
  return () => {
    for (const event of events) event.removeListener(changed);
  };
}
