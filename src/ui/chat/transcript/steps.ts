import type { Block, Entry, Problem, ProposalEntry, ResultEntry, UserEntry } from '../../../agent/log';

export const UNSHOWABLE = 'This part of the chat cannot be shown.';

export interface Source {
  title: string;
  /** A web address, or a path to the extension's document viewer. */
  address?: string;
}

export interface TextStep {
  type: 'text';
  text: string;
  /** The text with a number after each cited claim. */
  marked: string;
  sources: Source[];
}

export interface CallStep {
  type: 'call';
  id: string;
  name: string;
  input: unknown;
  proposal?: ProposalEntry;
  approved?: boolean;
  /** An earlier write is unfinished, so this call has not begun. */
  isQueued?: boolean;
  result?: Omit<ResultEntry, 'kind' | 'callId'>;
}

export type Step =
  | TextStep
  | CallStep
  | { type: 'thinking' | 'remark' | 'notice' | 'partial'; text: string }
  | { type: 'problem'; problem: Problem };

export interface Turn {
  /** Of the user's entry, in the whole chat. */
  index: number;
  user: UserEntry;
  entries: Entry[];
}

export function turnsOf(entries: readonly Entry[], from: number): Turn[] {
  const turns: Turn[] = [];
  for (const [offset, entry] of entries.entries()) {
    if (entry.kind === 'user') turns.push({ index: from + offset, user: entry, entries: [] });
    else turns.at(-1)?.entries.push(entry);
  }
  return turns;
}

type TextBlock = Extract<Block, { type: 'text' }>;

function sourceOf(citation: NonNullable<TextBlock['citations']>[number]): Source {
  if ('url' in citation) return { title: citation.title ?? citation.url, address: citation.url };
  if ('source' in citation) return { title: citation.title ?? 'Document', address: citation.source };
  return { title: citation.document_title ?? 'Document' };
}

function addText(step: TextStep, { text, citations }: TextBlock): void {
  // A gateway or an imported chat may put anything here.
  const cited = [citations ?? []].flat().filter((citation) => citation instanceof Object);
  const numbers = cited.map(sourceOf).map((source) => {
    const known = step.sources.findIndex(({ title, address }) => title === source.title && address === source.address);
    return known < 0 ? step.sources.push(source) : known + 1;
  });
  const claim = text.trimEnd();
  step.text += text;
  step.marked +=
    numbers.length > 0 ? `${claim} [${[...new Set(numbers)].join(', ')}]${text.slice(claim.length)}` : text;
}

/** The result of a tool that the API ran itself, in the form of any other. */
function serverResult(block: Block & { content?: unknown }): NonNullable<CallStep['result']> {
  const { content } = block;
  if (content && typeof content === 'object' && 'error_code' in content) {
    return {
      content: String(content.error_code),
      error: `It failed: ${String(content.error_code).replaceAll('_', ' ')}.`,
    };
  }
  if (block.type === 'web_search_tool_result' && Array.isArray(block.content)) {
    return { content: block.content.map(({ title, url }) => `${title}\n${url}`).join('\n\n') || 'No results.' };
  }
  if (block.type === 'web_fetch_tool_result' && 'url' in block.content) return { content: `Read ${block.content.url}` };
  return { content: JSON.stringify(content) ?? '' };
}

/** What a turn shows, in order. A call gathers its proposal, decision and result. */
export function stepsOf(entries: readonly Entry[]): Step[] {
  const steps: Step[] = [];
  const updateCall = (id: string, change: Partial<CallStep>): void => {
    Object.assign(steps.findLast((step) => step.type === 'call' && step.id === id) ?? {}, change);
  };
  const addBlocks = (blocks: readonly Block[]): void => {
    let open: TextStep | undefined;
    const add = (block: Block): void => {
      if (block.type === 'text') {
        if (!open) {
          open = { type: 'text', text: '', marked: '', sources: [] };
          steps.push(open);
        }
        addText(open, block);
        return;
      }
      open = undefined;
      if (block.type === 'thinking' && block.thinking.trim()) steps.push({ type: 'thinking', text: block.thinking });
      else if (block.type === 'compaction')
        steps.push({ type: 'notice', text: 'Earlier messages were summarised to make room.' });
      else if (block.type === 'tool_use' || block.type === 'server_tool_use') {
        steps.push({ type: 'call', id: block.id, name: block.name, input: block.input });
      } else if ('tool_use_id' in block) updateCall(block.tool_use_id, { result: serverResult(block) });
    };
    for (const block of blocks) {
      try {
        add(block);
      } catch {
        steps.push({ type: 'notice', text: UNSHOWABLE });
      }
    }
  };
  for (const entry of entries) {
    if (entry.kind === 'assistant') addBlocks(entry.shown ?? entry.content);
    else if (entry.kind === 'proposal') updateCall(entry.callId, { proposal: entry });
    else if (entry.kind === 'decision') updateCall(entry.callId, { approved: entry.approved });
    else if (entry.kind === 'result') updateCall(entry.callId, { result: entry });
    else if (entry.kind === 'notice') steps.push({ type: 'notice', text: entry.message });
    else if (entry.kind === 'end') {
      if (entry.partial) steps.push({ type: 'partial', text: entry.partial });
      if (entry.problem) steps.push({ type: 'problem', problem: entry.problem });
    } else if (entry.kind === 'resume') {
      // The attempt that follows replaces the one that failed.
      while (steps.at(-1)?.type === 'problem' || steps.at(-1)?.type === 'partial') steps.pop();
    }
  }
  // A note to the user arrives as the thinking block just before its call, and nothing else tells it from reasoning.
  for (const [index, step] of steps.entries()) {
    const next = steps[index + 1];
    if (step.type === 'thinking' && next?.type === 'call' && next.proposal && !next.proposal.waiver)
      step.type = 'remark';
  }
  const unfinished = steps.filter((step): step is CallStep => step.type === 'call' && !step.result);
  const write = unfinished.findIndex(({ proposal }) => proposal);
  for (const call of write < 0 ? [] : unfinished.slice(write + 1)) call.isQueued = true;
  return steps;
}
