import { holdsKey, looksLikeKey, pathHoldsKey } from '../http-tools/credentials';

// An address has no other use for these names, as an HTTP tool's query may have.
const KEY_NAME = /key|token|secret|passw|credential|^(auth|pass|pwd|sig|signature|code|jwt)$/i;

function loginHoldsKey({ username, password, searchParams }: URL): boolean {
  const isKey = ([name, value]: [string, string]): boolean =>
    KEY_NAME.test(name) || looksLikeKey(name) || holdsKey(name, value) || (!/id$/i.test(name) && looksLikeKey(value));
  return Boolean(username || password) || [...searchParams].some(isKey);
}

/** A typed address, ready to store. */
export function cleanAddress(typed: string): string {
  const url = URL.canParse(typed) ? new URL(typed) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) throw new Error('The address must start with https:// or http://.');
  if (loginHoldsKey(url)) {
    throw new Error('The address seems to hold a key, and addresses are exported. Enter it as a bearer token.');
  }
  return url.href;
}

/** What looks like a key in a path may be an id that the server needs, so it can be stored, but not shared. */
export function isShareable(address: string): boolean {
  return !loginHoldsKey(new URL(address)) && !pathHoldsKey(address);
}
