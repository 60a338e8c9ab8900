/** Tells texts apart without holding them, since an address may carry a token. */
export async function fingerprint(text: string): Promise<string> {
  const hash = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text));
  return [...new Uint8Array(hash, 0, 16)].map((byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** An anchor leads to a place on the same page, where a route leads to another. */
export function pageOf(address: string): Promise<string> {
  return fingerprint(address.replace(/#[^/=]*$/, ''));
}
