import * as z from 'zod/mini';
import { RESULT_LIMIT, readTool } from '../../src/agent/tool';
import { clip } from '../../src/shared/text';
import { selectedText } from '../../src/tabs/selection';

/** Leaves room for the context, and for the escapes that JSON adds. */
const TEXT_LIMIT = RESULT_LIMIT - 4000;

export default readTool({
  name: 'read_selected_text',
  description: 'The text the user has selected on the page, with a little context.',
  input: z.object({}),
  async run(_, { tab, signal }) {
    const selected = await selectedText({ tab, signal });
    if (!selected) return { result: { text: '', note: 'Nothing is selected.' } };
    const text = clip(selected.text, TEXT_LIMIT);
    const left = selected.text.length - text.length;
    const note = left > 0 ? `${left} more characters are selected.` : undefined;
    return {
      result: { text, context: selected.context || undefined, note },
      advice: note && 'read_page gives the page in parts.',
      card: { type: 'text', title: 'Selected text', text, notes: note ? [note] : [] },
    };
  },
});
