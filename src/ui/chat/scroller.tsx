import type { ComponentChildren, JSX } from 'preact';

export function Scroller({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard needs focus to scroll it
    <div class="scrolls" tabIndex={0}>
      {children}
    </div>
  );
}
