import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../shared/text';
import type { Setting } from '../store/setting';

export interface SettingState<Value> {
  /** The initial value until the stored one has loaded. */
  value: Value;
  isLoaded: boolean;
  /** The organisation whose policy fixes the value: its control must be disabled. */
  lockedBy: string | undefined;
  /** Why the last read or write failed. */
  error: string | undefined;
  /** Resolves to whether the value was stored. */
  set(value: Value): Promise<boolean>;
}

/** A setting, kept in step with every other window. */
export function useSetting<Value>(
  setting: Pick<Setting<Value>, 'initial' | 'get' | 'set' | 'lockedBy' | 'watch'>,
): SettingState<Value> {
  const [stored, setStored] = useState<{ value: Value }>();
  const [error, setError] = useState<string>();
  const [lockedBy, setLockedBy] = useState<string>();
  async function load(): Promise<void> {
    try {
      setLockedBy(await setting.lockedBy());
      setStored({ value: await setting.get() });
      setError(undefined);
    } catch (failure) {
      setError(messageOf(failure));
    }
  }
  useEffect(() => {
    load();
    return setting.watch(load);
  }, [setting]);
  return {
    value: stored ? stored.value : setting.initial,
    isLoaded: Boolean(stored),
    lockedBy,
    error,
    async set(value) {
      setStored({ value });
      try {
        await setting.set(value);
        setError(undefined);
        return true;
      } catch (failure) {
        await load();
        setError(`Not stored: ${messageOf(failure)}`);
        return false;
      }
    },
  };
}
