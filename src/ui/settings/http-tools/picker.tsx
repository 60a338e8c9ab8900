import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Importable } from '../../../formats/http-tools/openapi';
import { clip } from '../../../shared/text';
import { Button } from '../../components/button';
import { Field, Switch } from '../../components/field';
import { Group } from '../../components/group';
import { List, ListRow } from '../../components/list';
import { StatusLine, useTask } from '../../components/status';
import { requireAccess } from '../require-access';
import { commands } from './commands';
import { addressFor, placed, serversOf, type TypedAddresses } from './servers';

const MOST_SHOWN = 100;
/** In a longer file, nothing starts out chosen. */
const MOST_PRESELECTED = 20;

/** Chooses which of a file's tools to add. */
export function Picker({ found, onClose }: { found: Importable; onClose(outcome?: string): void }): JSX.Element {
  const [typed, setTyped] = useState<TypedAddresses>({});
  const [filter, setFilter] = useState('');
  const [chosen, setChosen] = useState(found.tools.length <= MOST_PRESELECTED ? found.tools : []);
  const task = useTask();
  const words = filter.toLowerCase().split(' ');
  const matching = found.tools.filter(({ name, method, url, description }) =>
    words.every((word) => `${name} ${method} ${url} ${description}`.toLowerCase().includes(word)),
  );

  async function add(): Promise<void> {
    const tools = chosen.map((tool) => placed(tool, found, typed));
    const homeless = tools.find(({ url }) => url.startsWith('/'));
    if (homeless) throw new Error(`Enter the whole address for ${homeless.name}, or switch it off.`);
    await requireAccess(tools.map(({ url }) => url));
    const added = await commands.add(tools);
    onClose(added < tools.length ? `Imported ${added} of ${tools.length}: you have the rest already.` : undefined);
  }

  return (
    <Group title="Choose the tools to import" hint="Secrets are entered afterwards, once for each host.">
      {serversOf(found).map((server, index) => (
        <Field
          key={server}
          label={index === 0 ? 'API address' : `Address in place of ${server || 'none'}`}
          hint={index > 0 && 'Some operations name this server of their own.'}
          inputMode="url"
          placeholder="https://api.example.com/v1"
          value={addressFor(server, typed)}
          onInput={(address) => setTyped({ ...typed, [server]: address })}
        />
      ))}
      {found.tools.length > MOST_PRESELECTED && (
        <Field label="Filter" value={filter} onInput={setFilter}>
          <Button onClick={() => setChosen([...new Set([...chosen, ...matching])])}>
            Choose all {matching.length}
          </Button>
        </Field>
      )}
      {matching.slice(0, MOST_SHOWN).map((tool) => (
        <Switch
          key={found.tools.indexOf(tool)}
          label={tool.name}
          hint={
            <>
              {clip(tool.description, 120)}
              <code class="tool-request">
                {tool.method} {placed(tool, found, typed).url}
              </code>
            </>
          }
          checked={chosen.includes(tool)}
          onChange={(on) => setChosen(on ? [...chosen, tool] : chosen.filter((other) => other !== tool))}
        />
      ))}
      {matching.length > MOST_SHOWN && <p class="hint">{matching.length - MOST_SHOWN} more. Filter to see them.</p>}
      {found.skipped.length > 0 && (
        <details>
          <summary>{found.skipped.length} cannot be imported</summary>
          <List>
            {found.skipped.map(({ name, reason }) => (
              <ListRow key={name} title={name} detail={reason} />
            ))}
          </List>
        </details>
      )}
      <div class="row">
        <Button variant="primary" disabled={!chosen.length || task.isBusy} onClick={() => task.run(add, 'Importing…')}>
          Import {chosen.length} {chosen.length === 1 ? 'tool' : 'tools'}
        </Button>
        <Button onClick={() => onClose()}>Cancel</Button>
      </div>
      <StatusLine status={task.status} />
    </Group>
  );
}
