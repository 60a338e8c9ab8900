import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { UserEntry } from '../../../agent/log';
import { Button } from '../../components/button';
import { isSubmit } from '../keys';
import { resend } from '../state/actions';
import { editKey, setEdit } from '../state/edits';
import { focusMessage, report } from '../state/screen';
import { entries, isBusy, tail } from '../state/session';
import { Bubble, namesIn } from './bubble';

/** Whether a change was begun after this entry. The new version of the chat will not know of it. */
function hasChangeSince(index: number): boolean {
  const later = entries.value.slice(index - (tail.value?.from ?? 0));
  const harmless = later.flatMap((entry) =>
    entry.kind === 'proposal' && entry.waiver === 'harmless' ? entry.callId : [],
  );
  return later.some((entry) => entry.kind === 'started' && !harmless.includes(entry.callId));
}

export function Editor({ entry, index, text }: { entry: UserEntry; index: number; text: string }): JSX.Element {
  const key = editKey(index);
  const names = namesIn(entry);
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => box.current?.focus(), []);
  const canAsk = !isBusy.value && Boolean(text.trim() || entry.selection || entry.files?.length);
  const ask = (): unknown => canAsk && report(resend(index, text.trim()).then(() => setEdit(key)));
  const cancel = (): void => {
    setEdit(key);
    focusMessage();
  };
  return (
    <div class="editor">
      {(entry.selection || names.length > 0) && <Bubble text="" selection={entry.selection} names={names} />}
      <textarea
        ref={box}
        class="input"
        aria-label="Your question"
        dir="auto"
        rows={3}
        value={text}
        onInput={({ currentTarget }) => setEdit(key, currentTarget.value)}
        onKeyDown={(event) => {
          if (!isSubmit(event)) return;
          event.preventDefault();
          ask();
        }}
      />
      {hasChangeSince(index) && (
        <p class="note brass" role="alert">
          Any change made since this message stays done. Claude will not know of it, and may offer to make it again.
        </p>
      )}
      <div class="row">
        <p class="hint grow">The original is kept too.</p>
        <Button small onClick={cancel}>
          Cancel
        </Button>
        <Button small variant="primary" disabled={!canAsk} onClick={ask}>
          Ask again
        </Button>
      </div>
    </div>
  );
}
