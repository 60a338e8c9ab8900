import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import browser from 'webextension-polyfill';
import { pageOf } from '../../../store/fingerprint';
import { requestGrant } from '../../../store/grants';
import { Button } from '../../components/button';
import { List, ListRow } from '../../components/list';
import { StatusLine, useTask } from '../../components/status';
import { hostOf } from '../format';
import { detachTab } from '../state/attached-tabs';
import { type AttachedTab, draft, editDraft } from '../state/draft';
import { isPopup } from '../state/screen';
import { activeTab, TAB_NAMES } from '../state/tab';
import { tickets } from '../state/ticket';
import { Screen } from './screen';

const MAX_TABS = 10;

interface OtherTab {
  id: number;
  title: string;
  url: string;
  page: string;
}

async function attach({ id, title, url, page }: OtherTab): Promise<void> {
  const others = (): AttachedTab[] => draft.value.tabs?.filter((tab) => tab.id !== id) ?? [];
  if (others().length >= MAX_TABS) throw new Error(`A message takes up to ${MAX_TABS} other tabs.`);
  const store = (ticketId?: string): void =>
    editDraft({ tabs: [...others(), { id, title, origin: new URL(url).origin, page, ticketId }] });
  // The browser's prompt closes the popup. If the answer is no, the next one takes the tab off again.
  if (isPopup) store();
  if (await requestGrant([url])) {
    store();
    const { ticket } = await tickets.look(id);
    if (ticket && draft.value.tabs?.some((tab) => tab.id === id)) store(ticket.id);
    return;
  }
  detachTab(id);
  throw new Error(`Tabclerk cannot read ${hostOf(url)} without access.`);
}

export function TabsScreen(): JSX.Element {
  const [tabs, setTabs] = useState<OtherTab[]>([]);
  const [seesAll, setSeesAll] = useState(true);
  const task = useTask();
  async function load(): Promise<void> {
    const [all, isAllowed] = await Promise.all([browser.tabs.query({}), browser.permissions.contains(TAB_NAMES)]);
    const others = all.flatMap(({ id, title, url }) =>
      id && id !== activeTab.value?.id && url?.startsWith('http') ? [{ id, url, title: title || hostOf(url) }] : [],
    );
    setTabs(await Promise.all(others.map(async (tab) => ({ ...tab, page: await pageOf(tab.url) }))));
    setSeesAll(isAllowed);
  }
  useEffect(() => {
    load();
  }, []);
  return (
    <Screen title="Attach other tabs">
      <p class="hint">Claude may read attached tabs while it answers your next message.</p>
      <StatusLine status={task.status} />
      <div class="body">
        <List empty="No other tabs to show.">
          {tabs.map((tab) => {
            const isAttached = draft.value.tabs?.some(({ id }) => id === tab.id);
            const verb = isAttached ? 'Remove' : 'Attach';
            const toggle = (): unknown => (isAttached ? detachTab(tab.id) : task.run(() => attach(tab)));
            const button = (
              <Button
                small
                variant={isAttached ? 'plain' : 'primary'}
                aria-label={`${verb} ${tab.title}`}
                onClick={toggle}
              >
                {verb}
              </Button>
            );
            return <ListRow key={tab.id} title={tab.title} detail={hostOf(tab.url)} actions={button} />;
          })}
        </List>
        {!seesAll && (
          <div class="note">
            <p>
              Only tabs on sites that you have allowed are listed. To list the rest, Tabclerk needs to see tab titles
              and addresses.
            </p>
            <Button small onClick={() => task.run(() => browser.permissions.request(TAB_NAMES).then(load))}>
              List all tabs
            </Button>
          </div>
        )}
      </div>
    </Screen>
  );
}
