import { KeyRound } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type account from '../../../background/commands/account';
import { requestGrant } from '../../../store/grants';
import { anthropicKey } from '../../../store/secrets';
import type { Setting } from '../../../store/setting';
import { baseUrl, jobModel, knownModels, model, workspaceId } from '../../../store/settings/model';
import { Button } from '../../components/button';
import { Field, Select } from '../../components/field';
import { Group } from '../../components/group';
import { SecretField } from '../../components/secret-field';
import { SettingField, stateProps } from '../../components/setting-controls';
import { StatusLine, useTask } from '../../components/status';
import { useSetting } from '../../use-setting';
import { useStored } from '../../use-stored';
import { remote } from '../../worker';
import { RemoveButton } from '../remove-button';
import type { Section } from '../section';

const { connect, removeKey } = remote<typeof account>('account');

function Connection(): JSX.Element {
  const [key, setKey] = useState('');
  const isStored = Boolean(useStored(anthropicKey.get, ['secrets']).value);
  const [typedUrl, setTypedUrl] = useState<string>();
  const [typedWorkspace, setTypedWorkspace] = useState<string>();
  const gateway = useSetting(baseUrl);
  const workspace = useSetting(workspaceId);
  const task = useTask();

  async function save(): Promise<string> {
    const typed = (typedUrl ?? gateway.value).trim() || baseUrl.initial;
    const url = typed.includes('://') ? typed : `https://${typed}`;
    if (!baseUrl.schema.safeParse(url).success)
      throw new Error('The base URL must be a web address, such as https://gateway.example.com.');
    if (!(await requestGrant([url]))) throw new Error(`Tabclerk needs access to ${new URL(url).host} to reach Claude.`);
    const { switchedTo } = await connect({
      key,
      baseUrl: typedUrl === undefined ? undefined : url,
      workspaceId: typedWorkspace,
    });
    setKey('');
    setTypedUrl(undefined);
    setTypedWorkspace(undefined);
    return switchedTo
      ? `Saved. The key works, but not with the model that was chosen. The model is now ${switchedTo}.`
      : 'Saved. The key works: open Tabclerk from the toolbar on any page.';
  }

  async function remove(): Promise<string> {
    await removeKey();
    return 'The key is removed.';
  }

  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        task.run(save, 'Checking the key…');
      }}
    >
      <SecretField
        label="Anthropic API key"
        placeholder="sk-ant-…"
        value={key}
        onInput={setKey}
        isStored={isStored}
        hint={
          <>
            Create one in the{' '}
            <a href="https://platform.claude.com/settings/keys" target="_blank" rel="noreferrer">
              Claude Console
            </a>
            . It is kept in this browser and sent only to the base URL. Saving sends one tiny message.
          </>
        }
      >
        <Button type="submit" variant="primary">
          Save
        </Button>
        {isStored && <RemoveButton name="the API key" onRemove={() => task.run(remove)} />}
      </SecretField>
      <StatusLine status={task.status} />
      <Field
        label="Base URL"
        inputMode="url"
        placeholder={baseUrl.initial}
        value={typedUrl ?? gateway.value}
        onInput={setTypedUrl}
        {...stateProps(gateway, 'Change it only for a company gateway. It is checked and stored with the key.')}
      />
      <Field
        label="Workspace ID"
        placeholder="wrkspc_…"
        value={typedWorkspace ?? workspace.value}
        onInput={setTypedWorkspace}
        {...stateProps(workspace, 'Only for a key that spans several workspaces. Saving tells you if yours does.')}
      />
    </form>
  );
}

const TYPE_AN_ID = { value: '', label: 'Type an id…' };

function ModelChoice({
  setting,
  label,
  hint,
}: {
  setting: Setting<string>;
  label: string;
  hint?: string;
}): JSX.Element {
  const [isTyping, setTyping] = useState(false);
  const state = useSetting(setting);
  const listed = useSetting(knownModels).value.map(({ id, name }) => ({ value: id, label: name }));
  const unlisted = listed.some(({ value }) => value === state.value)
    ? []
    : [{ value: state.value, label: state.value }];
  return (
    <>
      <Select
        label={label}
        {...stateProps(state, hint)}
        value={isTyping ? TYPE_AN_ID.value : state.value}
        options={[...unlisted, ...listed, TYPE_AN_ID]}
        onChange={(id) => {
          setTyping(!id);
          if (id) state.set(id);
        }}
      />
      {isTyping && (
        <SettingField
          setting={setting}
          label={`${label} id`}
          hint="As your gateway writes it, such as us.anthropic.claude-sonnet-5-6."
          parse={(text) => text.trim()}
          invalid="Enter the model’s id."
        />
      )}
    </>
  );
}

function Content(): JSX.Element {
  return (
    <>
      <Group>
        <Connection />
      </Group>
      <Group title="Models" hint="The list comes from the API each time the key is checked, if it gives one.">
        <ModelChoice setting={model} label="Model" />
        <ModelChoice
          setting={jobModel}
          label="Worker model"
          hint="Takes the independent, read-only jobs that Claude hands out. A cheaper model suits it."
        />
      </Group>
    </>
  );
}

export default {
  title: 'Claude',
  summary: 'Tabclerk talks to Claude with your own key. There is no Tabclerk server.',
  icon: KeyRound,
  order: 0,
  Content,
} satisfies Section;
