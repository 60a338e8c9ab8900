import { Download, ScrollText } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { clip } from '../../../shared/text';
import { answerOf, approvedOf, outcomeOf, sentenceOf, subjectOf, ticketOf } from '../../../store/action-words';
import { listActions } from '../../../store/actions';
import type { Action } from '../../../store/database';
import { Button } from '../../components/button';
import { Group } from '../../components/group';
import { List, ListRow } from '../../components/list';
import { StatusLine, useTask } from '../../components/status';
import { downloadCsv } from '../../csv';
import { download } from '../../download';
import { useStored } from '../../use-stored';
import type { Section } from '../section';

const PAGE = 50;
const TEXT_SHOWN = 1000;

const TONES = new Map([
  ['succeeded', 'done'],
  ['failed', 'failed'],
  ['incomplete', 'failed'],
  ['unknown', 'failed'],
]);

const timeOf = ({ at }: Action): string => new Date(at).toISOString();

async function exportCsv(): Promise<void> {
  const rows = (await listActions()).map((action) => [
    timeOf(action),
    action.tool,
    action.preview.title,
    approvedOf(action).join('\n'),
    action.approval,
    outcomeOf(action),
    action.detail,
    action.id,
    ticketOf(action) ?? '',
    subjectOf(action).order ?? '',
    subjectOf(action).amount ?? '',
    sentenceOf(action),
  ]);
  downloadCsv('tabclerk-actions.csv', [
    [
      'Time',
      'Tool',
      'Action',
      'Details',
      'Approval',
      'Outcome',
      'Answer',
      'ID',
      'Ticket',
      'Order',
      'Amount',
      'Summary',
    ],
    ...rows,
  ]);
}

async function exportJson(): Promise<void> {
  const actions = (await listActions()).map((action) => ({ ...action, at: timeOf(action) }));
  download('tabclerk-actions.json', JSON.stringify(actions, null, 2), 'application/json');
}

function Lines({ lines }: { lines: string[] }): JSX.Element {
  return (
    <>
      {lines.map((line, index) => (
        <p key={index} class="hint" dir="auto">
          {clip(line, TEXT_SHOWN)}
        </p>
      ))}
    </>
  );
}

function Row({ action }: { action: Action }): JSX.Element {
  const outcome = outcomeOf(action);
  const time = new Date(action.at).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <ListRow
      title={sentenceOf(action)}
      detail={`${time} · ${action.approval === 'asked' ? 'You approved it' : 'A tool that you trust'}`}
      actions={<span class={`badge ${TONES.get(outcome) ?? ''}`}>{outcome}</span>}
    >
      {action.outcome !== 'returned' && <Lines lines={[action.detail || 'No answer has come.']} />}
      <details>
        <summary>Details</summary>
        <Lines lines={approvedOf(action)} />
        {action.outcome === 'returned' && (
          <>
            <strong>What came back</strong>
            <Lines lines={answerOf(action)} />
          </>
        )}
      </details>
    </ListRow>
  );
}

function Content(): JSX.Element {
  const { value: actions = [], error } = useStored(listActions, ['actions']);
  const [shown, setShown] = useState(PAGE);
  const task = useTask();
  return (
    <Group>
      <div class="row">
        <Button icon={Download} disabled={!actions.length} onClick={() => task.run(exportCsv)}>
          Export CSV
        </Button>
        <Button icon={Download} disabled={!actions.length} onClick={() => task.run(exportJson)}>
          Export JSON
        </Button>
        <StatusLine status={error ? { tone: 'error', text: error } : task.status} />
      </div>
      <List empty="Nothing yet. Refunds and other changes that you approve will be listed here.">
        {actions.slice(0, shown).map((action) => (
          <Row key={action.id} action={action} />
        ))}
      </List>
      {actions.length > shown && <Button onClick={() => setShown(shown + PAGE)}>Show older</Button>}
    </Group>
  );
}

export default {
  title: 'Action log',
  summary: 'Every change that Claude made with your approval. It stays in this browser, and outlives the chats.',
  icon: ScrollText,
  order: 75,
  Content,
} satisfies Section;
