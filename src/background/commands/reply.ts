import { ToolError } from '../../agent/tool';
import {
  boxName,
  type Editor,
  findEditors,
  insertReply,
  type Placement,
  replyOf,
  requireTicket,
  titleOf,
} from '../../desk/tickets/reply';
import { previewOfReply } from '../../desk/tickets/reply-preview';
import type { BoundTab } from '../../shared/card';
import { messageOf } from '../../shared/text';
import { saveAction } from '../../store/actions';
import type { Action } from '../../store/database';
import { requireAllowedTool } from '../../store/policy/tools';
import { commandGroup } from '../protocol';

export type Insertion =
  /** On a ticket, `place` names it and the kind of box. */
  { inserted: true; place?: string } | { inserted: false; question: string; editors: { id: string; name: string }[] };

function choiceOf({ id, kind, name, audience }: Editor): { id: string; name: string } {
  if (kind === 'opener') return { id, name: 'Open it and insert' };
  return { id, name: kind === 'box' && audience === 'internal' ? `${name} (not sent to the customer)` : name };
}

/** A full disk does not keep a reply from its box, since nothing is sent. */
async function insertAndLog(tab: BoundTab, placement: Placement): Promise<Editor> {
  const { ticket } = placement;
  const log = (outcome: Action['outcome'], detail: string): Promise<void> =>
    saveAction({
      id: crypto.randomUUID(),
      at: Date.now(),
      tool: 'insert_reply',
      approval: 'asked',
      preview: previewOfReply(tab, placement),
      ...(ticket && { ticket: { key: ticket.key, number: ticket.number, subject: ticket.subject } }),
      outcome,
      detail,
    }).catch(() => {});
  try {
    const box = await insertReply(tab, placement);
    await log('returned', JSON.stringify({ inserted: true, sent: false }));
    return box;
  } catch (error) {
    await log(error instanceof ToolError ? 'failed' : 'unknown', messageOf(error));
    throw error;
  }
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
    const box = await insertAndLog(tab, { ticket, editor, reply });
    return {
      inserted: true,
      ...(ticket && { place: `${box.audience ? boxName(box).toLowerCase() : 'reply box'} of “${titleOf(ticket)}”` }),
    };
  },
});
