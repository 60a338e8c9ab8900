import type { Block, Entry, UserEntry } from '../agent/log';
import { ownCall } from '../agent/look-ahead';
import { situation } from '../agent/situation';
import { bindPage } from '../desk/tickets/binding';
import { requireAllowedTool } from '../store/policy/tools';
import { maskPersonalData } from '../store/settings/chat';
import { DRAFT_A_REPLY } from '../store/settings/prompts';
import { ticketIdOf } from '../store/ticket-chats';
import { type Attachment, MESSAGE_LIMIT, type Message } from './protocol';
import { tabForTurn } from './turn-tab';

const EXPLAIN = 'Explain this selection.';
const TRIAGE = /^triage these( tickets)?\.?$/i;

function blockFor(file: Attachment): Block {
  if (file.type === 'image')
    return { type: 'image', source: { type: 'base64', media_type: file.mediaType, data: file.base64 } };
  const source =
    file.type === 'pdf'
      ? ({ type: 'base64', media_type: 'application/pdf', data: file.base64 } as const)
      : ({ type: 'text', media_type: 'text/plain', data: file.text.trim() ? file.text : '(empty file)' } as const);
  // The API wants one citation setting across a request, and searched passages and fetched pages have it on.
  return { type: 'document', title: file.name, source, citations: { enabled: true } };
}

/** A selection is page text, so it enters as a tool's result and never as the user's words. */
function carrying(selection: string): Entry[] {
  const call = ownCall('read_selected_text', {});
  return [
    { kind: 'assistant', content: [call] },
    { kind: 'result', callId: call.id, content: JSON.stringify({ text: selection }) },
  ];
}

/** Checks a message from the UI and turns it into the entries that open a turn. `bound` is the earlier message that it repeats. */
export async function entriesFor(
  message: Message,
  bound: Pick<UserEntry, 'tab' | 'attachedTabs' | 'files'> = {},
): Promise<[UserEntry, Entry[]]> {
  const { attachments = [], attachedTabIds = [], tabId } = message;
  const selection = message.selection?.trim() ? message.selection.toWellFormed() : undefined;
  const text = message.text.trim().toWellFormed() || (selection ? EXPLAIN : '');
  if (!text && attachments.length === 0 && !bound.files?.length) throw new Error('Type a message first.');
  if (new Blob([text, selection ?? '']).size > MESSAGE_LIMIT)
    throw new Error('A message can be up to 1 MB. Shorten it, or send it in parts.');
  if (selection) await requireAllowedTool('read_selected_text');
  if (attachments.some(({ type }) => type !== 'text') && (await maskPersonalData.get())) {
    throw new Error('Images and PDFs cannot be masked, so they cannot be attached while "Mask personal data" is on.');
  }
  const [wanted, attachedTabs] = await Promise.all([
    tabId === undefined ? bound.tab : bindPage(tabId),
    bound.attachedTabs ?? Promise.all(attachedTabIds.map(bindPage)),
  ]);
  const tab = await tabForTurn(message.chatId, wanted);
  const content: Block[] = [...attachments.map(blockFor), { type: 'text', text }, situation(tab, attachedTabs)];
  const files = attachments.map(({ name }) => name);
  const entry: UserEntry = { kind: 'user', text, selection, files, tab, attachedTabs, content };
  if (TRIAGE.test(text) && !ticketIdOf(message.chatId))
    return [{ ...entry, isDirect: true }, [{ kind: 'assistant', content: [ownCall('triage_tickets', {})] }]];
  return [
    tab?.ticket && text === DRAFT_A_REPLY.text ? { ...entry, endsWith: 'insert_reply' } : entry,
    selection ? carrying(selection) : [],
  ];
}
