import { type ModelRequest, toRequest } from '../../agent/request';
import { newVersionId } from '../../store/chat-versions';
import { appendEntries, readEntries } from '../../store/chats';
import { expectGrant } from '../grants';
import { takeHandoff } from '../handoff';
import { entriesFor } from '../message';
import { withChat } from '../open-chats';
import { commandGroup, type Message } from '../protocol';
import { tabToRepeatIn } from '../turn-tab';

interface Resend {
  chatId: string;
  /** Of the user's entry to replace. */
  index: number;
  text: string;
  tabId?: number;
}

async function send(message: Message): Promise<void> {
  const entries = await entriesFor(message);
  await withChat(message.chatId, ({ conversation }) => conversation.send(...entries));
}

/** History is never rewritten: the edited message goes on in a new version of the chat. Returns its id. */
async function resend({ chatId, index, text, tabId }: Resend): Promise<string> {
  const entries = await withChat(chatId, ({ journal }) => journal.entries);
  const original = entries[index];
  if (original?.kind !== 'user') throw new Error('That message is no longer in the chat.');
  const versionId = newVersionId(chatId);
  const [message, alongside] = await entriesFor(
    { chatId: versionId, text, selection: original.selection },
    { ...original, tab: await tabToRepeatIn(original.tab, tabId) },
  );
  const files = original.content.filter(({ type }) => type !== 'text');
  const earlier = entries.slice(0, entries.slice(0, index).findLastIndex(({ kind }) => kind === 'end') + 1);
  if (earlier.length > 0) await appendEntries(versionId, earlier);
  const edited = { ...message, files: original.files, content: [...files, ...message.content] };
  await withChat(versionId, ({ conversation }) => conversation.send(edited, alongside));
  return versionId;
}

export default commandGroup('chat', {
  send,
  resend,
  stop: (chatId: string): Promise<void> => withChat(chatId, ({ conversation }) => conversation.stop()),
  retry: (chatId: string): Promise<void> => withChat(chatId, ({ conversation }) => conversation.retry()),
  decide: ({ chatId, callId, approved }: { chatId: string; callId: string; approved: boolean }): Promise<void> =>
    withChat(chatId, ({ conversation }) => conversation.decide(callId, approved)),
  takeHandoff,
  expectGrant,
  sentRequest: async (chatId: string): Promise<ModelRequest> => toRequest(await readEntries(chatId)),
});
