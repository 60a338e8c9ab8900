import browser from 'webextension-polyfill';

const WAKE_ALARM = 'resume-turns';
const HEARTBEAT_MS = 20_000;

let heartbeat: ReturnType<typeof setInterval> | undefined;

/** While a turn runs, API calls keep the worker from idling out, and an alarm wakes it if it is killed anyway. */
export function setBusy(isBusy: boolean): void {
  if (isBusy && !heartbeat) {
    heartbeat = setInterval(() => browser.runtime.getPlatformInfo(), HEARTBEAT_MS);
    void browser.alarms.create(WAKE_ALARM, { periodInMinutes: 0.5 });
  } else if (!isBusy) {
    clearInterval(heartbeat);
    heartbeat = undefined;
    void browser.alarms.clear(WAKE_ALARM);
  }
}
