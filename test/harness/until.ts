import { setTimeout as sleep } from 'node:timers/promises';

export const PATIENCE = 30_000;

/** Polls until `probe` gives something truthy, and returns that. */
export async function until<Value>(
  what: string,
  probe: () => Value | Promise<Value>,
  timeout = PATIENCE,
): Promise<NonNullable<Exclude<Value, false>>> {
  const deadline = Date.now() + timeout;
  for (;;) {
    const value = await probe();
    if (value) return value as NonNullable<Exclude<Value, false>>;
    if (Date.now() > deadline) throw new Error(`Timed out waiting for ${what}.`);
    await sleep(40);
  }
}

/** A promise that a test resolves, to hold a mock's reply until then. */
export function gate(): { opened: Promise<void>; open(): void } {
  let open = () => {};
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  return { opened, open };
}
