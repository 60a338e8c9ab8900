import type browser from 'webextension-polyfill';
import type { WorkerEvent } from './protocol';

/** Each chat window and, if it is a side panel on screen, the browser window that holds it. */
const ports = new Map<browser.Runtime.Port, number | false>();

/** `current` brings the new window up to date. */
export function addWindow(port: browser.Runtime.Port, current: WorkerEvent[]): void {
  ports.set(port, false);
  port.onMessage.addListener((windowId) => ports.set(port, windowId as number | false));
  port.onDisconnect.addListener(() => ports.delete(port));
  for (const event of current) port.postMessage(event);
}

export function hasPanel(windowId: number | undefined): boolean {
  return windowId !== undefined && [...ports.values()].includes(windowId);
}

export function broadcast(event: WorkerEvent): void {
  for (const port of ports.keys()) {
    try {
      port.postMessage(event);
    } catch {
      // The window closed before its disconnect event arrived.
      ports.delete(port);
    }
  }
}
