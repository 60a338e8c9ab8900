import * as z from 'zod/mini';
import { ToolError, writeTool } from '../../src/agent/tool';
import { boxName, type Editor, findEditors, insertReply, replyOf, titleOf } from '../../src/desk/tickets/reply';
import { previewOfReply } from '../../src/desk/tickets/reply-preview';

function named(editors: Editor[], wanted: string): Editor | undefined {
  const name = wanted.trim().toLowerCase();
  const partly = editors.filter((editor) => editor.name.toLowerCase().includes(name));
  return partly.length === 1 ? partly[0] : partly.find((editor) => editor.name.toLowerCase() === name);
}

export default writeTool({
  name: 'insert_reply',
  description:
    "Write text in the page's reply editor, once the user approves it. Never sends. Omit editor unless asked to choose. done ends your turn, so write any note for the user before the call.",
  input: z.object({ text: z.string(), editor: z.optional(z.string()), done: z.optional(z.boolean()) }),
  endsTurn: ({ done }) => done === true,
  async propose(input, { tab }) {
    const reply = replyOf(input.text);
    const { ticket, editors, obvious } = await findEditors(tab);
    const editor = input.editor && (editors.length > 1 || !obvious) ? named(editors, input.editor) : obvious;
    if (!editor) {
      const names = JSON.stringify(editors.slice(0, 20).map(({ name }) => name));
      throw new ToolError(`It is not clear which editor is meant. The page has ${names}.`).advise(
        'Ask the user which, and pass its name as "editor".',
      );
    }
    const plan = { ticket, editor, reply };
    return { plan, preview: previewOfReply(tab, plan) };
  },
  async run(plan, { tab }) {
    const { ticket, reply } = plan;
    const box = await insertReply(tab, plan);
    const title = ticket ? `Inserted in ${titleOf(ticket)}: ${boxName(box)}` : `Inserted in ${box.name}`;
    return {
      result: { inserted: true, editor: ticket ? boxName(box) : box.name, sent: false },
      isConfirmed: true,
      card: { type: 'text', title, text: reply.text, notes: ['Not sent. Review it on the page.'] },
    };
  },
});
