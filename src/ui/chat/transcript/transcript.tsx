import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { versionsOf } from '../../../store/chat-versions';
import { useStored } from '../../use-stored';
import { lazy } from '../lazy';
import { drawing } from '../state/screen';
import { chatId, entries, isBusy, pending, tail } from '../state/session';
import { shelf } from '../state/shelf';
import { isPlaced, openTicket } from '../state/ticket';

export const Turns = lazy(async () => (await import('./turns')).Turns);

const Welcome = lazy(async () => (await import('./welcome')).Welcome);
const TicketBar = lazy(async () => (await import('../ticket/bar')).TicketBar);
const TicketOrders = lazy(async () => (await import('../ticket/orders')).TicketOrders);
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
  const isKnown = isPlaced.value && Boolean(tail.value);
  const ticket = openTicket.value?.id === shelf.value ? openTicket.value : undefined;
  // A reader of the log must not take it for whole before it is on screen.
  const isLoading = !isKnown || drawing.value > 0 || !(isEmpty || Turns.isLoaded());
  const start = pending.value;
  const versions = useStored(() => versionsOf(chatId.value), ['chats'], [chatId.value]).value ?? [];
  // The scroller is reversed: 0 is its end, where it stays by itself as the answer grows.
  useLayoutEffect(() => {
    if (!isEmpty) scroller.current?.scrollTo(0, 0);
  }, [chatId.value, start]);
  // Its script loads while the tab is still being looked at.
  if (tail.value) (isEmpty ? Welcome : Turns).preload();
  return (
    <>
      {(shelf.value || openTicket.value) && <TicketBar isEmpty={isEmpty} />}
      {versions.length > 1 && <Versions versions={versions} />}
      {isEmpty && isKnown && !shelf.value && <Welcome />}
      <div
        ref={scroller}
        class={isEmpty ? 'transcript unasked' : 'transcript'}
        role="log"
        aria-label="Conversation"
        aria-busy={isBusy.value || isLoading}
        tabIndex={isEmpty && !ticket ? undefined : 0}
      >
        {!isEmpty && isPlaced.value && <Turns key={chatId.value} />}
        {isEmpty && isKnown && ticket && <TicketOrders key={ticket.id} tab={ticket.tab} />}
      </div>
      <p class="unseen" role="status">
        {announcement()}
      </p>
    </>
  );
}
