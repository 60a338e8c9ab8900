import { MousePointerClick } from 'lucide-preact';
import type { JSX } from 'preact';
import type actionCommands from '../../../background/commands/taught-actions';
import type { ListedAction } from '../../../desk/actions/catalog';
import { sentenceOf } from '../../../desk/actions/wording';
import { watchPolicy } from '../../../store/policy/rule';
import { ACTION_LIMIT, type TaughtAction } from '../../../store/settings/taught-actions';
import { Group } from '../../components/group';
import { List, ListRow } from '../../components/list';
import { StatusLine, useTask } from '../../components/status';
import { useStored } from '../../use-stored';
import { remote } from '../../worker';
import { RemoveButton } from '../remove-button';
import type { Section } from '../section';

const commands = remote<typeof actionCommands>('taughtActions');

function Row({ action, sharedBy, problem, onRemove }: ListedAction & { onRemove(): void }): JSX.Element {
  const { name, site, steps } = action;
  const detail = (
    <>
      <div>{site}</div>
      {problem && <div>Not offered. {problem}</div>}
      <details>
        <summary>{steps.length === 1 ? '1 step' : `${steps.length} steps`}</summary>
        <ol>
          {steps.map((step, index) => (
            <li key={index}>{sentenceOf(step)}</li>
          ))}
        </ol>
      </details>
    </>
  );
  const actions = <RemoveButton name={name} sharedBy={sharedBy} onRemove={onRemove} />;
  return <ListRow title={name} detail={detail} actions={actions} />;
}

function Content(): JSX.Element {
  const { value: listed, error } = useStored(() => commands.list(), ['settings', watchPolicy]);
  const task = useTask();
  async function remove(action: TaughtAction): Promise<string> {
    await commands.remove(action);
    return `Removed "${action.name}".`;
  }
  return (
    <Group
      title="My actions"
      hint={`Choose "Save as action" after Claude has changed an order, or "Teach an action" in the tab's menu on an order's own page. You can have up to ${ACTION_LIMIT}.`}
    >
      <List empty={listed && 'None yet.'}>
        {listed?.map((row) => (
          <Row key={row.tool} {...row} onRemove={() => task.run(() => remove(row.action))} />
        ))}
      </List>
      <StatusLine status={error ? { tone: 'error', text: error } : task.status} />
    </Group>
  );
}

export default {
  title: 'Taught actions',
  summary: 'Changes that you have shown once. Each is a button on its site’s order cards, and a tool for Claude.',
  icon: MousePointerClick,
  order: 21,
  Content,
} satisfies Section;
