import * as z from 'zod/mini';
import { readTool } from '../../src/agent/tool';
import { hasDocuments } from '../../src/store/documents/library';
import { searchDocuments } from '../../src/store/documents/search';

export default readTool({
  name: 'search_internal_documents',
  description:
    "Search the user's policies, macros and FAQs by keyword, in the documents' language. Cite the passages you rely on.",
  input: z.object({ query: z.string() }),
  isAvailable: hasDocuments,
  async run({ query }) {
    const passages = await searchDocuments(query);
    if (passages.length === 0) {
      return {
        result: "No passage has these words. Try others, or the documents' own language.",
        card: { type: 'passages', passages, notes: ['No passage has these words.'] },
      };
    }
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
  },
});
