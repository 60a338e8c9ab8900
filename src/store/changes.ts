const CHANNEL = 'settings';

export function announceChanges(keys: string[]): void {
  const channel = new BroadcastChannel(CHANNEL);
  for (const key of keys) channel.postMessage(key);
  channel.close();
}

/** Calls back when any extension page or the worker stores the setting with this key. Returns the way to stop. */
export function watchKey(key: string, changed: () => void): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = ({ data }) => data === key && changed();
  return () => channel.close();
}
