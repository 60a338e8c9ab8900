import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../components/button';
import { Group } from '../../components/group';
import { List, ListRow } from '../../components/list';
import { StatusLine, useTask } from '../../components/status';
import { requireAccess } from '../require-access';
import { commands } from './commands';
import { Secrets } from './editor';

export type Listed = Awaited<ReturnType<typeof commands.list>>[number];

interface Props {
  listed: Listed[];
  onSaved(): void;
}

function SharedTool({ tool, problem, missingSecrets, onSaved }: Listed & Pick<Props, 'onSaved'>): JSX.Element {
  const [secrets, setSecrets] = useState<Record<string, string>>();
  const task = useTask();
  async function save(typed: Record<string, string>): Promise<string> {
    await requireAccess([tool.url]);
    await commands.saveSecrets({ tool, secrets: typed });
    setSecrets(undefined);
    onSaved();
    return 'Saved.';
  }
  const error = problem ?? (missingSecrets.length > 0 && `It needs your secret: ${missingSecrets.join(', ')}.`);
  const hasSecrets = /\{\{\s*secret\./.test(JSON.stringify(tool));
  return (
    <ListRow
      title={tool.name}
      detail={`${tool.method} ${tool.url.split('?')[0]}`}
      actions={
        hasSecrets &&
        !problem &&
        !secrets && (
          <Button small aria-label={`Enter secrets for ${tool.name}`} onClick={() => setSecrets({})}>
            Enter secrets
          </Button>
        )
      }
    >
      {secrets && (
        <div class="stack">
          <Secrets tool={tool} typed={secrets} onChange={setSecrets} />
          <div class="row">
            <Button variant="primary" onClick={() => task.run(() => save(secrets))}>
              Save secrets
            </Button>
            <Button onClick={() => setSecrets(undefined)}>Cancel</Button>
          </div>
        </div>
      )}
      <StatusLine status={error && task.status?.tone !== 'error' ? { tone: 'error', text: error } : task.status} />
    </ListRow>
  );
}

/** Tools from the company's policy. Only their secrets are the user's. */
export function SharedTools({ listed, onSaved }: Props): JSX.Element | null {
  if (!listed[0]) return null;
  return (
    <Group title={`Shared by ${listed[0].sharedBy}`} hint="You cannot change these. Their secrets are your own.">
      <List>
        {listed.map((one) => (
          <SharedTool key={one.tool.name} {...one} onSaved={onSaved} />
        ))}
      </List>
    </Group>
  );
}
