import type replyCommands from '../../../background/commands/reply';
import { remote } from '../../worker';
import { toast } from '../state/screen';
import { shelf } from '../state/shelf';
import { activeTabId } from '../state/tab';
import { openTicket, tickets } from '../state/ticket';

const reply = remote<typeof replyCommands>('reply');

export async function insertMacro(name: string, macro: string): Promise<void> {
  const ticket = openTicket.value;
  if (ticket?.id !== shelf.value) throw new Error('This chat is not about the tab in front, so nothing was inserted.');
  toast.value = { tone: 'busy', text: 'Inserting…' };
  const filled = await tickets.fillMacro({ text: macro, tab: ticket?.tab ?? { id: (await activeTabId()) ?? -1 } });
  const { inserted } = await reply.insert(filled);
  if (!inserted) throw new Error(`Open the reply box and click in it, then choose "${name}" again.`);
  toast.value = { tone: 'success', text: `Inserted "${name}". Check it on the page, then send it yourself.` };
}
