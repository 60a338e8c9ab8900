import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from './button';

interface Props {
  title: string;
  text: string;
  /** The label of the button that agrees. */
  action: string;
  variant?: 'primary' | 'danger';
  onAnswer(isAgreed: boolean): void;
}

/** A modal question, open for as long as it is rendered. Focus starts on Cancel. */
export function Confirm({ title, text, action, variant = 'primary', onAnswer }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  // The "close" event comes with the next frame, which a tab that the user has just left does not draw.
  function answer(isAgreed: boolean): void {
    dialog.current?.close();
    onAnswer(isAgreed);
  }
  return (
    <dialog ref={dialog} aria-label={title} onCancel={() => answer(false)}>
      <div class="stack">
        <h2>{title}</h2>
        <p>{text}</p>
        <div class="row">
          <Button onClick={() => answer(false)}>Cancel</Button>
          <Button variant={variant} onClick={() => answer(true)}>
            {action}
          </Button>
        </div>
      </div>
    </dialog>
  );
}
