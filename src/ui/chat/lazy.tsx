import { signal } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';

/** A component whose script loads when it is first shown, or earlier through `preload`. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ((props: Props) => JSX.Element | null) & { preload(): Promise<void>; isLoaded(): boolean } {
  const loaded = signal<ComponentType<Props>>();
  const preload = async (): Promise<void> => {
    if (!loaded.peek()) loaded.value = await load();
  };
  function Lazy(props: Props): JSX.Element | null {
    const Component = loaded.value;
    if (!Component) preload();
    return Component ? <Component {...props} /> : null;
  }
  return Object.assign(Lazy, { preload, isLoaded: () => Boolean(loaded.value) });
}
