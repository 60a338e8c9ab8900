import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Confirm } from '../components/confirm';

let hasChanges = false;
const question = signal<(isAgreed: boolean) => void>();

addEventListener('beforeunload', (event) => {
  if (hasChanges) event.preventDefault();
});

/** Marks the form on screen as holding changes that leaving it would lose. */
export function useUnsaved(isChanged: boolean): void {
  useLayoutEffect(() => {
    hasChanges = isChanged;
    return () => {
      hasChanges = false;
    };
  }, [isChanged]);
}

/** Leaves at once if nothing would be lost, and otherwise asks first. */
export function leaveForm(leave: () => void, stay?: () => void): void {
  if (hasChanges) question.value = (isAgreed) => (isAgreed ? leave() : stay?.());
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
