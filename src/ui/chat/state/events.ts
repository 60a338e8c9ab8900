import browser from 'webextension-polyfill';
import { EVENTS_PORT, type WorkerEvent } from '../../../background/protocol';
import { chat } from './actions';
import { dropEditsOfDeletedChats } from './edits';
import { report } from './screen';
import { chatId, inOrder, liveByChat, refresh, unsavedByChat } from './session';
import { panelWindowId } from './tab';

const RECONNECT_MS = 50;

async function takeHandoff(): Promise<void> {
  // If the worker dies first, the next connection asks again.
  const handoff = await chat.takeHandoff(await panelWindowId).catch(() => null);
  if (handoff) await (await import('../prompts')).acceptHandoff(handoff);
}

function hear(event: WorkerEvent): void {
  if (event.type === 'handoff') report(takeHandoff());
  else if (event.type === 'changed') {
    if ((event.chatId ?? chatId.value) === chatId.value) report(refresh());
    if (!event.chatId) report(dropEditsOfDeletedChats());
  } else {
    inOrder(() => {
      if (event.type === 'live') liveByChat.value = { ...liveByChat.value, [event.chatId]: event.live };
      else unsavedByChat.value = { ...unsavedByChat.value, [event.chatId]: event };
    });
  }
}

function connect(): void {
  const port = browser.runtime.connect({ name: EVENTS_PORT });
  // Chrome keeps a panel alive behind another of its side panels.
  const sayWhere = (): unknown => panelWindowId?.then((id) => port.postMessage(!document.hidden && id)).catch(() => {});
  document.onvisibilitychange = sayWhere;
  sayWhere();
  port.onMessage.addListener((event) => hear(event as WorkerEvent));
  port.onDisconnect.addListener(() => {
    // What a dead worker held in memory is gone with it. Connecting wakes a new one, which resumes the turn.
    inOrder(() => {
      liveByChat.value = {};
      unsavedByChat.value = {};
    });
    setTimeout(connect, RECONNECT_MS);
  });
  // Once the worker has answered it also hears the port, so no change falls between the two.
  report(takeHandoff().finally(refresh));
}

export function followWorker(): void {
  chatId.subscribe(() => report(refresh()));
  connect();
  report(dropEditsOfDeletedChats());
}
