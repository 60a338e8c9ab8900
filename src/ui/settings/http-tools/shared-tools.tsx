import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../components/button';
import { Group } from '../../components/group';
import { List, ListRow } from '../../components/list';
import { type Status, StatusLine } from '../../components/status';
import type { commands } from './commands';
import { SecretsForm } from './secrets';

type Listed = Awaited<ReturnType<typeof commands.list>>[number];

function SharedTool({ tool, problem, missingSecrets }: Listed): JSX.Element {
  const [isEntering, setEntering] = useState(false);
  const [saved, setSaved] = useState<Status>();
  function close(isSaved: boolean): void {
    setSaved(isSaved ? { tone: 'success', text: 'Saved.' } : undefined);
    setEntering(false);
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
        !isEntering && (
          <Button small aria-label={`Enter secrets for ${tool.name}`} onClick={() => setEntering(true)}>
            Enter secrets
          </Button>
        )
      }
    >
      {isEntering && <SecretsForm tool={tool} onClose={close} />}
      <StatusLine status={error ? { tone: 'error', text: error } : saved} />
    </ListRow>
  );
}

/** Tools from the company's policy. Only their secrets are the user's. */
export function SharedTools({ listed }: { listed: Listed[] }): JSX.Element | null {
  if (!listed[0]) return null;
  return (
    <Group title={`Shared by ${listed[0].sharedBy}`} hint="You cannot change these. Their secrets are your own.">
      <List>
        {listed.map((one) => (
          <SharedTool key={one.tool.name} {...one} />
        ))}
      </List>
    </Group>
  );
}
