import type { ComponentChildren, JSX } from 'preact';

interface Props {
  title?: string;
  hint?: ComponentChildren;
  /** Buttons beside the title. */
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

/** A card of related controls. */
export function Group({ title, hint, actions, children }: Props): JSX.Element {
  return (
    <section class="group stack">
      {title && (
        <header class="row">
          <div class="grow">
            <h3>{title}</h3>
            <p class="hint">{hint}</p>
          </div>
          {actions}
        </header>
      )}
      {children}
    </section>
  );
}
