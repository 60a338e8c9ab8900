import { clip } from '../shared/text';
import type { Entry, Problem, ResultEntry, UserEntry } from './log';
import { RESULT_LIMIT } from './tool';

type Sent = UserEntry | ResultEntry;

function asShortText({ content }: Sent): string {
  if (typeof content === 'string') return clip(content, RESULT_LIMIT);
  const parts = content.map((block) =>
    block.type === 'text' ? block.text : `[${block.type} left out: the API rejected it]`,
  );
  return clip(parts.join('\n'), RESULT_LIMIT);
}

/** By the problem that new content caused: what stands in for that content. */
const STAND_INS: Record<string, (entry: Sent) => string> = {
  'bad-content': asShortText,
  'too-large': asShortText,
  'context-full': asShortText,
  refusal: () => '[Withdrawn after a refusal.]',
};

export function withdraws(problem: Problem | undefined): boolean {
  return Object.hasOwn(STAND_INS, problem?.code ?? '');
}

/**
 * Stand-ins for content that failed and that the user then wrote past. Sent again, it would fail every later request.
 * No reply was ever signed over it, so it may change. A write's result always stays.
 */
export function withdrawnContent(entries: readonly Entry[]): Map<Entry, string> {
  const withdrawn = new Map<Entry, string>();
  const writes = new Set(entries.flatMap((entry) => (entry.kind === 'started' ? entry.callId : [])));
  let unanswered: Sent[] = [];
  let standIn: ((entry: Sent) => string) | undefined;
  for (const entry of entries) {
    if (entry.kind === 'assistant' && entry.model) unanswered = [];
    if (entry.kind === 'end') standIn = STAND_INS[entry.problem?.code ?? ''];
    if (entry.kind === 'user' && standIn)
      for (const earlier of unanswered.splice(0)) withdrawn.set(earlier, standIn(earlier));
    if (entry.kind === 'user' || (entry.kind === 'result' && !writes.has(entry.callId))) unanswered.push(entry);
  }
  return withdrawn;
}
