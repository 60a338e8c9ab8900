import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { versionsOf } from '../../../store/chat-versions';
import { useStored } from '../../use-stored';
import { lazy } from '../lazy';
import { drawing } from '../state/screen';
import { chatId, entries, isBusy, pending, tail } from '../state/session';
import { Welcome } from './welcome';

export const Turns = lazy(async () => (await import('./turns')).Turns);

const Versions = lazy(async () => (await import('./versions')).Versions);

/** Screen readers hold back a busy log, so what cannot wait for the turn's end is said here. */
function announcement(): string {
  const last = entries.value.at(-1);
  if (last?.kind === 'proposal' && !last.waiver) return `Waiting for your approval: ${last.preview?.title}`;
  return isBusy.value ? 'Working' : '';
}

export function Transcript(): JSX.Element {
  const scroller = useRef<HTMLDivElement>(null);
  const isEmpty = entries.value.length === 0 && !pending.value;
  // A reader of the log must not take it for whole before it is on screen.
  const isLoading = !tail.value || drawing.value > 0 || !(isEmpty || Turns.isLoaded());
  const start = pending.value;
  const versions = useStored(() => versionsOf(chatId.value), ['chats'], [chatId.value]).value ?? [];
  // The scroller is reversed: 0 is its end, where it stays by itself as the answer grows.
  useLayoutEffect(() => {
    if (!isEmpty) scroller.current?.scrollTo(0, 0);
  }, [chatId.value, start]);
  return (
    <>
      {versions.length > 1 && <Versions versions={versions} />}
      {isEmpty && tail.value && <Welcome />}
      <div
        ref={scroller}
        class="transcript"
        role="log"
        aria-label="Conversation"
        aria-busy={isBusy.value || isLoading}
        tabIndex={isEmpty ? undefined : 0}
      >
        {!isEmpty && <Turns key={chatId.value} />}
      </div>
      <p class="unseen" role="status">
        {announcement()}
      </p>
    </>
  );
}
