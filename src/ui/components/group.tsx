import type { ComponentChildren, JSX } from 'preact';

interface Props {
  title?: string;
  hint?: ComponentChildren;
  children?: ComponentChildren;
}

/** A card of related controls. */
export function Group({ title, hint, children }: Props): JSX.Element {
  return (
    <section class="group stack">
      {title && (
        <header>
          <h3>{title}</h3>
          <p class="hint">{hint}</p>
        </header>
      )}
      {children}
    </section>
  );
}
