import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../agent/text';
import type { Setting } from '../store/setting';

export interface SettingState<Value> {
  /** The initial value until the stored one has loaded. */
  value: Value;
  isLoaded: boolean;
  /** Company policy fixes the value: its control must be disabled. */
  isLocked: boolean;
  /** Why the last read or write failed. */
  error: string | undefined;
  /** Resolves to whether the value was stored. */
  set(value: Value): Promise<boolean>;
}

/** A setting, kept in step with every other window. */
export function useSetting<Value>(setting: Setting<Value>): SettingState<Value> {
  const [stored, setStored] = useState<{ value: Value }>();
  const [error, setError] = useState<string>();
  const load = (): Promise<void> =>
    setting.get().then(
      (value) => setStored({ value }),
      (failure) => setError(messageOf(failure)),
    );
  useEffect(() => {
    load();
    return setting.watch(load);
  }, [setting]);
  return {
    value: stored ? stored.value : setting.initial,
    isLoaded: Boolean(stored),
    isLocked: false,
    error,
    async set(value) {
      setStored({ value });
      try {
        await setting.set(value);
        setError(undefined);
        return true;
      } catch (failure) {
        setError(`Not stored: ${messageOf(failure)}`);
        await load();
        return false;
      }
    },
  };
}
