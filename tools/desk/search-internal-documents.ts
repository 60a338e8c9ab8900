import * as z from 'zod/mini';
import { readTool } from '../../src/agent/tool';
import { POLICY_QUERY, passagesOutput, policyFor } from '../../src/desk/tickets/policy';
import { ownTicket } from '../../src/desk/tickets/reading';
import { hasDocuments } from '../../src/store/documents/library';
import { searchDocuments } from '../../src/store/documents/search';

/** Looking ahead has three seconds in all. */
const MESSAGES_MS = 2000;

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
    return passagesOutput(passages);
  },
  async lookAhead(_, { tab, isOpening }) {
    const output = isOpening ? await policyFor(await ownTicket(tab, MESSAGES_MS)) : undefined;
    return output ? [{ input: POLICY_QUERY, output }] : [];
  },
});
