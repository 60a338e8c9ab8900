import { ArrowLeft } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from '../../components/button';
import { isComposing } from '../keys';
import { focusMessage } from '../state/screen';
import './screens.css';

interface Props {
  title: string;
  actions?: ComponentChildren;
  children: ComponentChildren;
}

function leaveOnEscape(event: KeyboardEvent): void {
  if (event.key !== 'Escape' || event.defaultPrevented || isComposing(event)) return;
  event.preventDefault();
  focusMessage();
}

/** A view that takes the chat's place until the user goes back. */
export function Screen({ title, actions, children }: Props): JSX.Element {
  const root = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    (root.current?.querySelector<HTMLElement>('[type=search]') ?? root.current?.querySelector('button'))?.focus();
  }, []);
  return (
    <section ref={root} class="screen" aria-label={title} onKeyDown={leaveOnEscape}>
      <header class="row">
        <IconButton label="Back" icon={ArrowLeft} onClick={focusMessage} />
        <h2 class="grow">{title}</h2>
        {actions}
      </header>
      {children}
    </section>
  );
}
