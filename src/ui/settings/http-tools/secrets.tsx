import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { HttpTool } from '../../../store/settings/http-tools';
import { Button } from '../../components/button';
import { Group } from '../../components/group';
import { SecretField } from '../../components/secret-field';
import { StatusLine, useTask } from '../../components/status';
import { useStored } from '../../use-stored';
import { requireAccess } from '../require-access';
import { commands } from './commands';

interface SecretsProps {
  tool: HttpTool;
  typed: Record<string, string>;
  onChange(typed: Record<string, string>): void;
}

export function Secrets({ tool, typed, onChange }: SecretsProps): JSX.Element {
  const inputs = [tool.url, JSON.stringify(tool.headers), tool.body];
  const { origin, secrets = [] } = useStored(() => commands.inspect(tool), ['secrets'], inputs).value ?? {};
  const unencrypted = origin?.startsWith('http:') ? ' That address is not encrypted.' : '';
  const hint = secrets.length
    ? `Sent only to ${origin ?? "the URL's host"}, whose other tools share them. Never exported, or shown to Claude.${unencrypted}`
    : 'Write {{secret.token}} wherever a key belongs, and its field appears here.';
  return (
    <Group title="Secrets" hint={hint}>
      {secrets.map(({ name, stored }) => (
        <SecretField
          key={name}
          label={`secret.${name}`}
          isStored={stored}
          value={typed[name] ?? ''}
          onInput={(value) => onChange({ ...typed, [name]: value })}
        />
      ))}
    </Group>
  );
}

/** A stored tool's secrets, entered in its row without opening the editor. */
export function SecretsForm({ tool, onClose }: { tool: HttpTool; onClose(isSaved: boolean): void }): JSX.Element {
  const [secrets, setSecrets] = useState<Record<string, string>>({});
  const task = useTask();
  async function save(): Promise<void> {
    await requireAccess([tool.url]);
    await commands.saveSecrets({ tool, secrets });
    onClose(true);
  }
  return (
    <div class="stack secrets-form">
      <Secrets tool={tool} typed={secrets} onChange={setSecrets} />
      <div class="row">
        <Button variant="primary" onClick={() => task.run(save, 'Saving…')}>
          Save secrets
        </Button>
        <Button onClick={() => onClose(false)}>Cancel</Button>
        <StatusLine status={task.status} />
      </div>
    </div>
  );
}
