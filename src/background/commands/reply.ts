import {
  boxName,
  type Editor,
  findEditors,
  insertReply,
  replyOf,
  requireTicket,
  titleOf,
} from '../../desk/tickets/reply';
import type { BoundTab } from '../../shared/card';
import { requireAllowedTool } from '../../store/policy/tools';
import { commandGroup } from '../protocol';

export type Insertion =
  /** On a ticket, `place` names it and the kind of box. */
  { inserted: true; place?: string } | { inserted: false; question: string; editors: { id: string; name: string }[] };

function choiceOf({ id, kind, name, audience }: Editor): { id: string; name: string } {
  if (kind === 'opener') return { id, name: 'Open it and insert' };
  return { id, name: kind === 'box' && audience === 'internal' ? `${name} (not sent to the customer)` : name };
}

export default commandGroup('reply', {
  /**
   * Puts a Markdown answer in the tab's editor, if that shows the ticket it is bound to. Given editors to choose from,
   * call again with the `id` of one.
   */
  async insert({ tab, text, editor: id }: { tab: BoundTab; text: string; editor?: string }): Promise<Insertion> {
    await requireAllowedTool('insert_reply');
    const reply = replyOf(text);
    const { ticket, editors, obvious } = await findEditors(tab);
    requireTicket(tab.ticket, ticket);
    const editor = id === undefined ? obvious : editors.find((each) => each.id === id);
    if (id !== undefined && !editor)
      throw new Error('That editor has closed, or the page has moved on, so nothing was inserted.');
    // Nothing on the page is pressed unasked.
    if (!editor || (id === undefined && editor.kind === 'opener')) {
      const isClosed = editors.some(({ kind }) => kind === 'opener');
      const question = isClosed ? 'The reply box is closed.' : 'Into which box?';
      return { inserted: false, question, editors: editors.map(choiceOf) };
    }
    const box = await insertReply(tab, { ticket, editor, reply });
    return {
      inserted: true,
      ...(ticket && { place: `${box.audience ? boxName(box).toLowerCase() : 'reply box'} of “${titleOf(ticket)}”` }),
    };
  },
});
