const CHANNEL = 'changes';

/** Tells every extension page which object stores were written. With no names, all of them were. */
export function announceChange(stores?: string[]): void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage(stores ?? null);
  channel.close();
}

/** Calls back when any extension page or the worker writes to one of these object stores. Returns the way to stop. */
export function watchStores(stores: string[], changed: () => void): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = ({ data }) => stores.some((name) => data?.includes(name) ?? true) && changed();
  return () => channel.close();
}
