import { KeyRound, RefreshCw, ShieldCheck } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { clip } from '../../../shared/text';
import type { McpListing, McpTool } from '../../../store/mcp-listings';
import type { McpLogin, McpServer } from '../../../store/settings/mcp';
import { Button, IconButton } from '../../components/button';
import { Switch } from '../../components/field';
import { Group } from '../../components/group';
import { List } from '../../components/list';
import { type Status, StatusLine, useTask } from '../../components/status';
import { RemoveButton } from '../remove-button';
import { requireAccess } from '../require-access';
import { commands } from './commands';
import { LoginFields } from './login';

/** A longer list starts folded. */
const MOST_UNFOLDED = 20;

function statusOf({ state, message, checkedAt }: McpListing): Status {
  if (state === 'unchecked') return { tone: 'error', text: 'Not connected yet.' };
  if (state !== 'connected') return { tone: 'error', text: message ?? '' };
  const when = new Date(checkedAt ?? 0).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });
  return { tone: 'success', text: `Connected. Last answered ${when}.` };
}

type Act = (work: () => Promise<unknown>, busyText?: string) => void;

function ToolRow({ id, tool, act }: { id: string; tool: McpTool; act: Act }): JSX.Element {
  const { name, description, fingerprint, enabled, trust, problem } = tool;
  const isTrusted = trust === 'trusted';
  return (
    <li class="list-row tool-entry">
      <Switch
        label={name}
        hint={
          <>
            {clip(description, 160)}
            {trust === 'lapsed' && <strong> It has changed since you trusted it, so it asks again.</strong>}
          </>
        }
        error={problem}
        disabled={Boolean(problem)}
        checked={enabled && !problem}
        onChange={(on) => act(() => commands.switch({ id, names: [name], on }))}
      />
      <Button
        small
        variant="quiet"
        icon={ShieldCheck}
        aria-label={`${isTrusted ? 'Trusted' : 'Trust'} ${name}`}
        aria-pressed={isTrusted}
        title={isTrusted ? 'Runs without asking' : 'Let it run without asking'}
        disabled={Boolean(problem)}
        onClick={() => act(() => commands.trust({ id, name, fingerprint, trusted: !isTrusted }))}
      >
        {isTrusted ? 'Trusted' : 'Trust'}
      </Button>
      {description.length > 160 && (
        <details class="hint">
          <summary>Full description</summary>
          {description}
        </details>
      )}
    </li>
  );
}

interface Props {
  server: McpServer;
  listing: McpListing;
  reload(): Promise<void>;
}

export function Server({ server, listing, reload }: Props): JSX.Element {
  const { id, name, url, auth, clientId } = server;
  const { tools, state, grant } = listing;
  const [login, setLogin] = useState<McpLogin>();
  const task = useTask();
  const act: Act = (work, busyText = statusOf(listing).text) => task.run(() => work().then(reload), busyText);
  const connect = (work: () => Promise<void>): void =>
    act(() => requireAccess([url, grant ?? url]).then(work), 'Connecting…');
  const switchAll = (on: boolean): void => act(() => commands.switch({ id, names: tools.map((one) => one.name), on }));
  const usable = tools.filter(({ enabled, problem }) => enabled && !problem);

  async function changeLogin(typed: McpLogin): Promise<void> {
    await commands.changeLogin({ id, ...typed });
    setLogin(undefined);
    await (typed.auth === 'oauth' ? commands.signIn(id) : commands.check(id));
  }

  const actions = (
    <>
      {auth === 'oauth' && (
        <Button
          variant={state === 'connected' ? 'plain' : 'primary'}
          aria-label={`Sign in to ${name}`}
          onClick={() => connect(() => commands.signIn(id))}
        >
          Sign in
        </Button>
      )}
      <Button icon={RefreshCw} aria-label={`Check ${name}`} onClick={() => connect(() => commands.check(id))}>
        Check
      </Button>
      <IconButton label={`Change the login for ${name}`} icon={KeyRound} onClick={() => setLogin({ auth, clientId })} />
      <RemoveButton name={name} onRemove={() => act(() => commands.remove(id))} />
    </>
  );
  return (
    <Group title={name} hint={url} actions={actions}>
      <StatusLine status={task.status ?? statusOf(listing)} />
      {login && (
        <form
          class="stack"
          aria-label={`Login for ${name}`}
          onSubmit={(event) => {
            event.preventDefault();
            connect(() => changeLogin(login));
          }}
        >
          <LoginFields
            login={login}
            placeholder={login.auth === auth ? 'Leave empty to keep what is stored' : undefined}
            onChange={(part) => setLogin({ ...login, ...part })}
          />
          <div class="row">
            <Button type="submit" variant="primary">
              Save login
            </Button>
            <Button onClick={() => setLogin(undefined)}>Cancel</Button>
          </div>
        </form>
      )}
      {tools.length > 0 && (
        <details class="server-tools" open={tools.length <= MOST_UNFOLDED}>
          <summary>
            {usable.length} of {tools.length} tools on
          </summary>
          <Button small variant="quiet" onClick={() => switchAll(usable.length === 0)}>
            Switch all {usable.length === 0 ? 'on' : 'off'}
          </Button>
          <List>
            {tools.map((tool) => (
              <ToolRow key={tool.name} id={id} tool={tool} act={act} />
            ))}
          </List>
        </details>
      )}
    </Group>
  );
}
