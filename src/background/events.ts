import type browser from 'webextension-polyfill';
import type { WorkerEvent } from './protocol';

const ports = new Set<browser.Runtime.Port>();

/** `current` brings the new window up to date. */
export function addWindow(port: browser.Runtime.Port, current: WorkerEvent[]): void {
  ports.add(port);
  port.onDisconnect.addListener(() => ports.delete(port));
  for (const event of current) port.postMessage(event);
}

export function broadcast(event: WorkerEvent): void {
  for (const port of ports) {
    try {
      port.postMessage(event);
    } catch {
      // The window closed before its disconnect event arrived.
      ports.delete(port);
    }
  }
}
