import { ownCall } from '../../agent/look-ahead';
import { addAction, listTaughtActions, removeAction, usableActions } from '../../desk/actions/catalog';
import { actionOf, type Draft } from '../../desk/actions/draft';
import { draftFromChat } from '../../desk/actions/from-chat';
import { type Value, valuesOf } from '../../desk/actions/values';
import { discardWatch, finishWatching, startWatching } from '../../desk/actions/watching';
import { orderPages } from '../../store/settings/order-pages';
import { entriesFor } from '../message';
import { withChat } from '../open-chats';
import { commandGroup } from '../protocol';

/** An action as a button on its site's order cards. */
export interface Offer {
  tool: string;
  name: string;
  site: string;
  values: Value[];
}

interface Start {
  chatId: string;
  tabId?: number;
  tool: string;
  order: string;
  values: Record<string, string>;
}

async function offers(): Promise<Offer[]> {
  return (await usableActions()).map(({ tool, action }) => ({
    tool,
    name: action.name,
    site: action.site,
    values: valuesOf(action),
  }));
}

/** A turn of its own, so that it is approved, logged and recovered like any other write. */
async function start({ chatId, tabId, tool, order, values }: Start): Promise<void> {
  const offer = (await offers()).find((each) => each.tool === tool);
  if (!offer) throw new Error('That action has been removed or switched off.');
  const [message] = await entriesFor({ chatId, tabId, text: `${offer.name}: order ${order}` });
  const call = ownCall(tool, { order, ...values });
  await withChat(chatId, ({ conversation }) =>
    conversation.send({ ...message, isDirect: true }, [{ kind: 'assistant', content: [call] }]),
  );
}

function draft({ chatId, callId }: { chatId: string; callId: string }): Promise<Draft> {
  return withChat(chatId, ({ journal }) => draftFromChat(journal.entries, callId));
}

async function save(checked: Draft): Promise<string> {
  const action = actionOf(checked);
  await addAction(action);
  const isSaved = (await orderPages.get()).some(({ url }) => new URL(url).origin === action.site);
  const rest = isSaved ? '' : ' To run it from a ticket, choose "Save as order page" on that site’s list of orders.';
  return `Saved the action "${action.name.trim()}".${rest}`;
}

export default commandGroup('taughtActions', {
  list: listTaughtActions,
  remove: removeAction,
  offers,
  start,
  draft,
  save,
  /** What the user does is read from session storage. */
  watch: startWatching,
  finish: finishWatching,
  discard: discardWatch,
});
