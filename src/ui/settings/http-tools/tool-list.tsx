import { Download, KeyRound, Pencil, Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { exportTools } from '../../../formats/http-tools/tool-file';
import { watchPolicy } from '../../../store/policy/rule';
import type { HttpTool } from '../../../store/settings/http-tools';
import { Button, IconButton } from '../../components/button';
import { Switch } from '../../components/field';
import { Group } from '../../components/group';
import { List } from '../../components/list';
import { StatusLine, useTask } from '../../components/status';
import { download } from '../../download';
import { useStored } from '../../use-stored';
import { RemoveButton } from '../remove-button';
import { commands } from './commands';
import type { Editing } from './editor';
import { SecretsForm } from './secrets';
import { SharedTools } from './shared-tools';

const BLANK: HttpTool = { name: '', description: '', parameters: [], method: 'GET', url: '', headers: [] };

export function ToolList({ onEdit }: { onEdit(editing: Editing): void }): JSX.Element {
  const { value: all, error } = useStored(() => commands.list(), ['settings', 'secrets', watchPolicy]);
  const [entering, setEntering] = useState<string>();
  const task = useTask();
  const listed = all?.filter(({ sharedBy }) => !sharedBy);
  // A definition with a problem may be one that holds a pasted key.
  const valid = listed?.filter(({ problem }) => !problem).map(({ tool }) => tool) ?? [];

  return (
    <>
      <SharedTools listed={all?.filter(({ sharedBy }) => sharedBy) ?? []} />
      <Group title="Your tools">
        <List empty={listed && 'None yet. Write one, start from a template or import a file.'}>
          {listed?.map(({ tool, problem, missingSecrets }) => (
            <li key={tool.name} class="list-row tool-entry">
              <Switch
                label={tool.name}
                hint={`${tool.method} ${tool.url.split('?')[0]}`}
                error={problem}
                checked={!tool.off}
                onChange={(on) => task.run(() => commands.switch({ name: tool.name, on }))}
              />
              <IconButton
                label={`Edit ${tool.name}`}
                icon={Pencil}
                onClick={() => onEdit({ tool, replaces: tool.name })}
              />
              <RemoveButton name={tool.name} onRemove={() => task.run(() => commands.remove(tool.name))} />
              {entering === tool.name ? (
                <SecretsForm tool={tool} onClose={() => setEntering(undefined)} />
              ) : (
                !problem &&
                missingSecrets.length > 0 && (
                  <div class="row">
                    <Button
                      small
                      icon={KeyRound}
                      aria-label={`Enter secrets for ${tool.name}`}
                      onClick={() => setEntering(tool.name)}
                    >
                      Enter secrets
                    </Button>
                    <span class="hint">It needs your secret: {missingSecrets.join(', ')}.</span>
                  </div>
                )
              )}
            </li>
          ))}
        </List>
        <div class="row">
          <Button variant="primary" icon={Plus} onClick={() => onEdit({ tool: BLANK })}>
            New tool
          </Button>
          <Button
            icon={Download}
            disabled={!valid.length}
            onClick={() =>
              task.run(async () =>
                download('tabclerk-http-tools.json', exportTools(await commands.forExport(valid)), 'application/json'),
              )
            }
          >
            Export without secrets
          </Button>
        </div>
        <StatusLine status={error ? { tone: 'error', text: error } : task.isBusy ? undefined : task.status} />
      </Group>
    </>
  );
}
