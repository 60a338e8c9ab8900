import type orderPageCommands from '../../../background/commands/order-pages';
import { requestGrant } from '../../../store/grants';
import { remote } from '../../worker';
import { hostOf } from '../format';
import { toast } from '../state/screen';

const orderPages = remote<typeof orderPageCommands>('orderPages');

/** Call it straight from a click. The worker is told first, since the prompt may close the popup. */
export async function saveOrderPage(tabId: number, origin: string): Promise<string> {
  const [name, isAllowed] = await Promise.all([orderPages.begin(tabId), requestGrant([origin])]);
  if (!isAllowed) {
    await orderPages.cancel();
    throw new Error(`The page was not saved: Tabclerk needs access to ${hostOf(origin)}.`);
  }
  toast.value = { tone: 'busy', text: 'Trying its search…' };
  return `Saved "${name}" as an order page. ${await orderPages.finish()}`;
}
