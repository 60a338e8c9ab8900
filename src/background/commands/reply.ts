import type { BoundTab } from '../../agent/card';
import { requireAllowedTool } from '../../store/policy/tools';
import { type Editor, findEditors, insertText, replyText } from '../../tabs/reply';
import { commandGroup } from '../protocol';

export type Insertion = { inserted: true } | { inserted: false; editors: Editor[] };

export default commandGroup('reply', {
  /** Puts a Markdown answer in the tab's editor. Given editors to choose from, call again with the `id` of one. */
  async insert({ tab, text, editor }: { tab: BoundTab; text: string; editor?: string }): Promise<Insertion> {
    await requireAllowedTool('insert_reply');
    const reply = replyText(text);
    const { editors, obvious } = await findEditors(tab);
    const id = editor ?? obvious?.id;
    if (!id) return { inserted: false, editors };
    await insertText(tab, id, reply);
    return { inserted: true };
  },
});
