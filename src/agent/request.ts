import type { BetaToolUnion } from '@anthropic-ai/sdk/resources/beta/messages/messages';
import { mapStrings } from '../shared/text';
import type { AssistantEntry, Block, Entry } from './log';
import { aliasesIn, maskBlocks, masker } from './masking/aliases';
import { withdrawnContent, withdraws } from './withdrawn';

export interface ModelMessage {
  role: 'user' | 'assistant';
  content: Block[];
}

export interface ModelRequest {
  system: string;
  tools: BetaToolUnion[];
  messages: ModelMessage[];
}

const CUT_SHORT = '[This answer was cut short here.]';

/** Thinking is signed over the setup, and server tools' blocks depend on it, so neither outlives a change of setup. */
function portableBlocks({ content, shown = content }: AssistantEntry, isMasked: boolean): Block[] {
  return shown.flatMap((block): Block[] => {
    if (block.type === 'text') return [{ type: 'text', text: block.text }];
    // A summary cannot be masked; without it, the server makes a new one.
    return block.type === 'tool_use' || (block.type === 'compaction' && !isMasked) ? [block] : [];
  });
}

/** A server tool that a paused reply left waiting cannot be followed by the user's words. */
function dropWaitingServerCalls(messages: ModelMessage[]): void {
  const reply = messages.findLast(({ role }) => role === 'assistant');
  if (!reply) return;
  const answered = new Set(reply.content.flatMap((block) => ('tool_use_id' in block ? block.tool_use_id : [])));
  const kept = reply.content.filter((block) => block.type !== 'server_tool_use' || answered.has(block.id));
  // Nor may a reply end on the thinking that led to the call.
  reply.content = kept.slice(0, kept.findLastIndex(({ type }) => !type.endsWith('thinking')) + 1);
  if (reply.content.length === 0) messages.splice(messages.lastIndexOf(reply), 1);
}

/** The request that a chat stands for. As the chat grows under one setup, what was accepted before never changes. */
export function toRequest(entries: readonly Entry[]): ModelRequest {
  const setupAt = entries.findLastIndex(({ kind }) => kind === 'setup');
  const setup = entries[setupAt];
  if (setup?.kind !== 'setup') throw new Error('Nothing has been sent in this chat yet.');
  const mask = setup.masked ? masker(aliasesIn(entries)) : undefined;
  const withdrawn = withdrawnContent(entries);
  const messages: ModelMessage[] = [];
  let unfinished: string | undefined;

  const add = (role: ModelMessage['role'], blocks: Block[], isVerbatim = false): void => {
    const content = (mask && !isVerbatim ? maskBlocks(blocks, mask) : blocks).filter(
      (block) => block.type !== 'text' || block.text.trim(),
    );
    const last = messages.at(-1);
    if (role === 'user' && last?.role === 'user') last.content.push(...content);
    else if (content.length > 0) messages.push({ role, content });
  };

  for (const [index, entry] of entries.entries()) {
    const standIn = withdrawn.get(entry);
    if (entry.kind === 'user') {
      dropWaitingServerCalls(messages);
      // The user has read it, and may be asking about it. Retry, though, starts the answer afresh.
      if (unfinished) add('assistant', [{ type: 'text', text: `${unfinished}\n\n${CUT_SHORT}` }]);
      add('user', standIn ? [{ type: 'text', text: standIn }] : entry.content);
    } else if (entry.kind === 'assistant') {
      const isVerbatim = index > setupAt && entry.model !== undefined;
      add('assistant', isVerbatim ? entry.content : portableBlocks(entry, Boolean(mask)), isVerbatim);
    } else if (entry.kind === 'end') {
      unfinished = withdraws(entry.problem) ? undefined : entry.partial;
    } else if (entry.kind === 'result') {
      const content = standIn ?? entry.content;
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
