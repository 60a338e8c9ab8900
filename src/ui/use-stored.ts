import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../agent/text';
import { watchStores } from '../store/changes';

/** What `read` gives, read again whenever one of the object stores or `inputs` changes. Both are absent at first. */
export function useStored<Value>(
  read: () => Promise<Value>,
  stores: string[],
  inputs: unknown[] = [],
): { value?: Value; error?: string } {
  const [state, setState] = useState<{ value?: Value; error?: string }>({});
  useEffect(() => {
    let latest: unknown;
    const load = async (): Promise<void> => {
      const mine = read().then(
        (value) => ({ value }),
        (error) => ({ error: messageOf(error) }),
      );
      latest = mine;
      const outcome = await mine;
      if (latest === mine) setState(outcome);
    };
    load();
    const stop = watchStores(stores, load);
    return () => {
      latest = undefined;
      stop();
    };
  }, inputs);
  return state;
}
