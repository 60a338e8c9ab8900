import type { ComponentChildren, JSX } from 'preact';
import { useId, useState } from 'preact/hooks';

interface Props {
  label: string;
  class: string;
  face: ComponentChildren;
  /** Its buttons. They are rendered only while it is open. */
  children: ComponentChildren;
}

/** A native popover: Escape, a click outside and the return of focus come from the browser. */
export function Menu({ label, face, children, class: name }: Props): JSX.Element {
  const id = useId();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class={name} popovertarget={id} aria-label={label} title={label}>
        {face}
      </button>
      {/* biome-ignore lint/a11y: it only closes after a click that one of its buttons has handled */}
      <div
        id={id}
        class="menu"
        popover="auto"
        onBeforeToggle={({ newState, currentTarget: menu }) => {
          const { top, left } = menu.previousElementSibling?.getBoundingClientRect() ?? new DOMRect();
          menu.style.cssText = `bottom: ${innerHeight - top + 4}px; --left: ${left}px`;
          setOpen(newState === 'open');
        }}
        onClick={({ currentTarget }) => currentTarget.hidePopover()}
      >
        {isOpen && children}
      </div>
    </>
  );
}
