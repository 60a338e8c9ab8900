import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Change } from '../../../background/settings-file/comparison';
import { Button } from '../../components/button';
import { Switch } from '../../components/field';
import { FileDrop } from '../../components/file-drop';
import { Group } from '../../components/group';
import { List } from '../../components/list';
import { StatusLine, useTask } from '../../components/status';
import { commands } from './commands';
import './company.css';

const SIZE_LIMIT = 10_000_000;

type Preview = Awaited<ReturnType<typeof commands.previewImport>> & { text: string };

function Difference({ change: { from, to, caution, refusal } }: { change: Change }): JSX.Element {
  return (
    <span class="difference">
      {from === undefined ? (
        'New: '
      ) : (
        <>
          <bdi>{from}</bdi> →{' '}
        </>
      )}
      <bdi>{to}</bdi>
      {(refusal ?? caution) && <strong>{refusal ?? caution}</strong>}
    </span>
  );
}

export function Import(): JSX.Element {
  const [preview, setPreview] = useState<Preview>();
  const [chosen, setChosen] = useState<Change[]>([]);
  const task = useTask();

  async function read(file: File): Promise<string | undefined> {
    setPreview(undefined);
    if (file.size > SIZE_LIMIT) throw new Error('The file is larger than 10 MB.');
    const text = (await import('../../../formats/decode')).decode(await file.arrayBuffer());
    const found = await commands.previewImport(text);
    if (found.changes.length + found.unknownKeys.length === 0) return 'The file would change nothing.';
    setChosen(found.changes.filter(({ caution, refusal }) => !caution && !refusal));
    setPreview({ ...found, text });
    return undefined;
  }

  async function apply({ text }: Preview): Promise<string> {
    await commands.applyImport({ text, chosen });
    setPreview(undefined);
    return `Made ${chosen.length} ${chosen.length === 1 ? 'change' : 'changes'}.`;
  }

  return (
    <>
      <FileDrop
        label="Import settings"
        hint="Drop or choose an exported file. You see what it would change first."
        accept=".json,.txt"
        onFiles={([file]) => file && task.run(() => read(file), 'Reading the file…')}
      />
      {preview && (
        <Group title="What the file changes" hint="A change that carries a risk is left off until you switch it on.">
          <List empty="Nothing.">
            {preview.changes.map((change) => (
              <li key={change.label} class="list-row">
                <Switch
                  label={change.label}
                  hint={<Difference change={change} />}
                  disabled={Boolean(change.refusal)}
                  checked={chosen.includes(change)}
                  onChange={(isOn) => setChosen(isOn ? [...chosen, change] : chosen.filter((one) => one !== change))}
                />
              </li>
            ))}
          </List>
          {preview.unknownKeys.length > 0 && (
            <p class="hint difference">Left out, as unknown to this Tabclerk: {preview.unknownKeys.join(', ')}.</p>
          )}
          <div class="row">
            <Button
              variant="primary"
              disabled={chosen.length === 0 || task.isBusy}
              onClick={() => task.run(() => apply(preview))}
            >
              Apply changes
            </Button>
            <Button onClick={() => setPreview(undefined)}>Cancel</Button>
          </div>
        </Group>
      )}
      <StatusLine status={task.status} />
    </>
  );
}
