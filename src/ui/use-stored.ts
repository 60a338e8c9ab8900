import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../shared/text';
import { watchStores } from '../store/changes';

/** An object store's name, or a way to watch something kept elsewhere, such as the policy. */
type Source = string | ((changed: () => void) => () => void);

/** What `read` gives, read again whenever one of the sources or `inputs` changes. Both are absent at first. */
export function useStored<Value>(
  read: () => Promise<Value>,
  sources: Source[],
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
    const stores = sources.filter((source) => typeof source === 'string');
    const others = sources.filter((source) => typeof source !== 'string');
    const stops = [watchStores(stores, load), ...others.map((watch) => watch(load))];
    return () => {
      latest = undefined;
      for (const stop of stops) stop();
    };
  }, inputs);
  return state;
}
