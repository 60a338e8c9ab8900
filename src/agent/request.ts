import type { BetaToolUnion } from '@anthropic-ai/sdk/resources/beta/messages/messages';
import type { AssistantEntry, Block, Entry, ResultEntry } from './log';
import { aliasesIn, maskBlocks, masker } from './masking/aliases';
import { clip, mapStrings } from './text';
import { RESULT_LIMIT } from './tool';

export interface ModelMessage {
  role: 'user' | 'assistant';
  content: Block[];
}

export interface ModelRequest {
  system: string;
  tools: BetaToolUnion[];
  messages: ModelMessage[];
}

/** Problems that the newest content itself may have caused. */
const CAUSED_BY_CONTENT = ['rejected', 'too-large', 'context-full'];

/**
 * Entries that the API rejected and that the user then wrote past. Sent whole, they would fail every later request.
 * No reply was ever signed over them, so they may change.
 */
function rejectedEntries(entries: readonly Entry[]): Set<Entry> {
  const rejected = new Set<Entry>();
  let unanswered: Entry[] = [];
  let wasRejected = false;
  for (const entry of entries) {
    if (entry.kind === 'assistant' && entry.model) unanswered = [];
    if (entry.kind === 'end') wasRejected = CAUSED_BY_CONTENT.includes(entry.problem?.code ?? '');
    if (entry.kind === 'user' && wasRejected) for (const earlier of unanswered.splice(0)) rejected.add(earlier);
    if (entry.kind === 'user' || entry.kind === 'result') unanswered.push(entry);
  }
  return rejected;
}

function shortText(content: string | readonly Block[] | ResultEntry['content']): string {
  const parts =
    typeof content === 'string'
      ? [content]
      : content.map((block) => (block.type === 'text' ? block.text : `[${block.type} left out: the API rejected it]`));
  return clip(parts.join('\n'), RESULT_LIMIT);
}

/** Thinking is signed over the setup, and server tools' blocks depend on it, so neither outlives a change of setup. */
function portableBlocks({ content, shown = content }: AssistantEntry): Block[] {
  return shown.flatMap((block): Block[] => {
    if (block.type === 'text') return [{ type: 'text', text: block.text }];
    return block.type === 'tool_use' || block.type === 'compaction' ? [block] : [];
  });
}

/** A server tool that a paused reply left waiting cannot be followed by the user's words. */
function dropWaitingServerCalls(messages: ModelMessage[]): void {
  const reply = messages.findLast(({ role }) => role === 'assistant');
  if (!reply) return;
  const answered = new Set(reply.content.flatMap((block) => ('tool_use_id' in block ? block.tool_use_id : [])));
  reply.content = reply.content.filter((block) => block.type !== 'server_tool_use' || answered.has(block.id));
  if (reply.content.length === 0) messages.splice(messages.lastIndexOf(reply), 1);
}

/** The request that a chat stands for. As the chat grows under one setup, what was accepted before never changes. */
export function toRequest(entries: readonly Entry[]): ModelRequest {
  const setupAt = entries.findLastIndex(({ kind }) => kind === 'setup');
  const setup = entries[setupAt];
  if (setup?.kind !== 'setup') throw new Error('Nothing has been sent in this chat yet.');
  const mask = setup.masked ? masker(aliasesIn(entries)) : undefined;
  const rejected = rejectedEntries(entries);
  const messages: ModelMessage[] = [];

  const add = (role: ModelMessage['role'], blocks: Block[], isVerbatim = false): void => {
    const content = (mask && !isVerbatim ? maskBlocks(blocks, mask) : blocks).filter(
      (block) => block.type !== 'text' || block.text.trim(),
    );
    const last = messages.at(-1);
    if (role === 'user' && last?.role === 'user') last.content.push(...content);
    else if (content.length > 0) messages.push({ role, content });
  };

  for (const [index, entry] of entries.entries()) {
    if (entry.kind === 'user') {
      dropWaitingServerCalls(messages);
      add('user', rejected.has(entry) ? [{ type: 'text', text: shortText(entry.content) }] : entry.content);
    } else if (entry.kind === 'assistant') {
      const isVerbatim = index > setupAt && entry.model !== undefined;
      add('assistant', isVerbatim ? entry.content : portableBlocks(entry), isVerbatim);
    } else if (entry.kind === 'result') {
      const content = rejected.has(entry) ? shortText(entry.content) : entry.content;
      add('user', [
        {
          type: 'tool_result',
          tool_use_id: entry.callId,
          content,
          ...(entry.error !== undefined && { is_error: true }),
        },
      ]);
    } else if (index === setupAt && messages.at(-1)?.role === 'assistant' && entries[index + 1]?.kind !== 'user') {
      // A paused reply cannot be resumed under another setup, and the API refuses a closing assistant message.
      add('user', [{ type: 'text', text: 'Go on.' }]);
    }
  }
  return mapStrings({ system: setup.system, tools: setup.tools, messages }, (text) => text.toWellFormed());
}
