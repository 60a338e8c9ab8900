import * as z from 'zod/mini';
import { ToolError, writeTool } from '../../src/agent/tool';
import { type Editor, findEditors, insertText, replyText } from '../../src/tabs/reply';

function named(editors: Editor[], wanted: string): Editor | undefined {
  const name = wanted.trim().toLowerCase();
  const partly = editors.filter((editor) => editor.name.toLowerCase().includes(name));
  return partly.length === 1 ? partly[0] : partly.find((editor) => editor.name.toLowerCase() === name);
}

export default writeTool({
  name: 'insert_reply',
  description:
    "Write text at the cursor in the page's reply editor, once the user approves it. Never sends. Omit editor unless asked to choose.",
  input: z.object({ text: z.string(), editor: z.optional(z.string()) }),
  async propose(input, { tab }) {
    const text = replyText(input.text);
    const { editors, obvious } = await findEditors(tab);
    const editor = input.editor && editors.length > 1 ? named(editors, input.editor) : obvious;
    if (!editor) {
      const names = JSON.stringify(editors.slice(0, 20).map(({ name }) => name));
      throw new ToolError(`The page has several editors: ${names}. Ask the user which, and pass its name as "editor".`);
    }
    const facts = [
      { label: 'Site', value: tab?.origin ?? '' },
      { label: 'Editor', value: editor.name },
    ];
    return { plan: { editor, text }, preview: { title: 'Insert this reply', facts, text } };
  },
  async run({ editor, text }, { tab }) {
    await insertText(tab, editor.id, text);
    return {
      result: { inserted: true, editor: editor.name, sent: false },
      card: { type: 'text', title: `Inserted in ${editor.name}`, text, notes: ['Not sent. Review it on the page.'] },
    };
  },
});
