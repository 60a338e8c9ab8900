import { LockOpen, PackageSearch, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import type orderPageCommands from '../../../background/commands/order-pages';
import { hasGrant, requestGrant, watchGrants } from '../../../store/grants';
import { reachOf } from '../../../store/settings/order-page-reach';
import { ORDER_PAGE_LIMIT, type OrderPage, orderPages } from '../../../store/settings/order-pages';
import { Button, IconButton } from '../../components/button';
import { Group } from '../../components/group';
import { List, ListRow } from '../../components/list';
import { StatusLine, useTask } from '../../components/status';
import { useSetting } from '../../use-setting';
import { useStored } from '../../use-stored';
import { remote } from '../../worker';
import { Recipes } from '../recipes/recipes';
import type { Section } from '../section';

const commands = remote<typeof orderPageCommands>('orderPages');

function Row({ page, onRemove }: { page: OrderPage; onRemove(): void }): JSX.Element {
  const isAllowed = useStored(() => hasGrant([page.url]), [watchGrants], [page.url]).value ?? true;
  const detail = (
    <>
      <div class="clipped">{page.url}</div>
      {isAllowed ? reachOf(page) : 'Not searched: Tabclerk no longer has access to its site.'}
    </>
  );
  const actions = (
    <>
      {!isAllowed && (
        <Button small icon={LockOpen} onClick={() => requestGrant([page.url])}>
          Allow on {new URL(page.url).host}
        </Button>
      )}
      <IconButton label={`Remove ${page.name}`} icon={Trash2} onClick={onRemove} />
    </>
  );
  return <ListRow title={page.name} detail={detail} actions={actions} />;
}

function OrderPages(): JSX.Element {
  const pages = useSetting(orderPages);
  const task = useTask();
  async function remove({ name, url }: OrderPage): Promise<string> {
    await commands.remove(url);
    return `Removed "${name}".`;
  }
  return (
    <Group
      title="My order pages"
      hint={`On a list of orders, open Tabclerk, click the tab's name above the message box, and choose "Save as order page". You can save up to ${ORDER_PAGE_LIMIT}.`}
    >
      <List empty="None yet.">
        {pages.value.map((page) => (
          <Row key={page.url} page={page} onRemove={() => task.run(() => remove(page))} />
        ))}
      </List>
      <StatusLine status={task.status} />
    </Group>
  );
}

function Content(): JSX.Element {
  return (
    <>
      <OrderPages />
      <Recipes />
    </>
  );
}

export default {
  title: 'Order pages',
  summary:
    'Admin pages that a lookup searches from any tab, with your own login, and recipes for pages that were misread.',
  icon: PackageSearch,
  order: 20,
  Content,
} satisfies Section;
