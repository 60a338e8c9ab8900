import { useEffect, useRef, useState } from 'preact/hooks';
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
  const [readError, setReadError] = useState<string>();
  const [writeError, setWriteError] = useState<string>();
  const [lockedBy, setLockedBy] = useState<string>();
  const lastWrite = useRef(Promise.resolve());
  async function load(): Promise<void> {
    const write = lastWrite.current;
    try {
      setLockedBy(await setting.lockedBy());
      await Promise.allSettled([write]);
      const value = await setting.get();
      // What was read before the user's last change must not undo it. That change brings a read of its own.
      if (write !== lastWrite.current) return;
      setStored({ value });
      setReadError(undefined);
    } catch (failure) {
      setReadError(messageOf(failure));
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
    error: writeError ?? readError,
    async set(value) {
      setStored({ value });
      try {
        lastWrite.current = setting.set(value);
        await lastWrite.current;
        setWriteError(undefined);
        return true;
      } catch (failure) {
        setWriteError(`Not stored: ${messageOf(failure)}`);
        await load();
        return false;
      }
    },
  };
}
