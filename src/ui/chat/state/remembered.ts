import { type Signal, signal } from '@preact/signals';

/** State that is there at once on opening, and the same in every chat window. */
export function remembered<Value>(key: string, initial: () => Value): Signal<Value> {
  const read = (): Value => JSON.parse(localStorage.getItem(key) ?? 'null') ?? initial();
  const state = signal(read());
  let stored = key in localStorage ? state.value : undefined;
  state.subscribe((value) => {
    if (value === stored) return;
    stored = value;
    try {
      localStorage.setItem(key, JSON.stringify(value));
    } catch {
      // Over the quota: the value lasts while this window is open, and no stale one comes back.
      localStorage.removeItem(key);
    }
  });
  addEventListener('storage', (event) => {
    if (event.key !== null && (event.key !== key || event.newValue === null)) return;
    const value = read();
    stored = key in localStorage ? value : undefined;
    state.value = value;
  });
  return state;
}

const REMEMBERED_TICKETS = 200;

/** Something kept for each recent ticket, with this one's as the latest. */
export function withLatest<Value>(all: Record<string, Value>, ticketId: string, value: Value): Record<string, Value> {
  const others = Object.entries(all).filter(([other, kept]) => other !== ticketId && kept);
  return { ...Object.fromEntries(others.slice(1 - REMEMBERED_TICKETS)), [ticketId]: value };
}
