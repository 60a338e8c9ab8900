import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Confirm } from '../components/confirm';

let changedForms = 0;
const question = signal<(isAgreed: boolean) => void>();

addEventListener('beforeunload', (event) => {
  if (changedForms > 0) event.preventDefault();
});

/** Marks a form on screen as holding changes that leaving it would lose. */
export function useUnsaved(isChanged: boolean): void {
  useLayoutEffect(() => {
    changedForms += Number(isChanged);
    return () => {
      changedForms -= Number(isChanged);
    };
  }, [isChanged]);
}

/** Leaves at once if nothing would be lost, and otherwise asks first. */
export function leaveForm(leave: () => void, stay?: () => void): void {
  if (changedForms > 0) question.value = (isAgreed) => (isAgreed ? leave() : stay?.());
  else leave();
}

export function UnsavedQuestion(): JSX.Element | null {
  const answer = question.value;
  if (!answer) return null;
  return (
    <Confirm
      title="Discard your changes?"
      text="What you entered here has not been saved."
      action="Discard"
      variant="danger"
      onAnswer={(isAgreed) => {
        question.value = undefined;
        answer(isAgreed);
      }}
    />
  );
}
