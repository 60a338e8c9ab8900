import type { ToolOutput } from '../../agent/tool';
import { type Hit, searchDocuments, wholeLibrary } from '../../store/documents/search';
import type { Ticket } from './in-tab';

const BEST = 3;
/** A policy this short goes whole, since a ticket may be in another language, or need a rule that shares no word with it. */
const SHORT_POLICY_WORDS = 500;

/** Stands for the ticket's words in the call, where they would pass for the model's own. */
export const POLICY_QUERY = { query: '(the ticket’s words)' };

export function passagesOutput(passages: Hit[]): ToolOutput {
  return {
    blocks: passages.map(({ title, source, text }) => ({
      type: 'search_result',
      title,
      source,
      // Whole blocks are cited, so each paragraph is one.
      content: text.split('\n').map((line) => ({ type: 'text', text: line })),
      citations: { enabled: true },
    })),
    card: { type: 'passages', passages },
  };
}

/** The passages that best fit a ticket. A search takes few words, so each end of the thread gets its own. */
export async function policyFor({ subject, messages, draft }: Ticket): Promise<ToolOutput | undefined> {
  const whole = await wholeLibrary(SHORT_POLICY_WORDS);
  if (whole?.length) return passagesOutput(whole);
  const texts = new Set([draft, messages.at(-1)?.text ?? '', messages[0]?.text ?? ''].filter((text) => text.trim()));
  const searches = await Promise.all([...texts].map((text) => searchDocuments(`${subject}\n${text}`)));
  const best = new Map(searches.flatMap((hits) => hits.slice(0, BEST)).map((hit) => [hit.source, hit]));
  return best.size > 0 ? passagesOutput([...best.values()]) : undefined;
}
