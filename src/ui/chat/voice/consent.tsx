import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../../components/button';

interface Props {
  title: string;
  text: string;
  onAnswer(isAgreed: boolean): void;
}

/** Says where audio or text goes, before the first use. */
export function Consent({ title, text, onAnswer }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      class="stack"
      aria-label={title}
      onClose={({ currentTarget }) => onAnswer(currentTarget.returnValue === 'yes')}
    >
      <h2>{title}</h2>
      <p>{text}</p>
      <div class="row">
        <Button variant="primary" onClick={() => dialog.current?.close('yes')}>
          Turn on
        </Button>
        <Button onClick={() => dialog.current?.close()}>Not now</Button>
      </div>
    </dialog>
  );
}
