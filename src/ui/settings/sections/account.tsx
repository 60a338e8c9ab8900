import { KeyRound } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type account from '../../../background/commands/account';
import { requestGrant } from '../../../store/grants';
import { anthropicKey } from '../../../store/secrets';
import { baseUrl, knownModels, model, workerModel } from '../../../store/settings/model';
import { Button } from '../../components/button';
import { Field } from '../../components/field';
import { Group } from '../../components/group';
import { SecretField } from '../../components/secret-field';
import { SettingSelect, stateProps } from '../../components/setting-controls';
import { StatusLine, useTask } from '../../components/status';
import { useSetting } from '../../use-setting';
import { useStored } from '../../use-stored';
import { remote } from '../../worker';
import type { Section } from '../section';

const { connect } = remote<typeof account>('account');

function Connection(): JSX.Element {
  const [key, setKey] = useState('');
  const isStored = Boolean(useStored(anthropicKey.get, ['secrets']).value);
  const [typedUrl, setTypedUrl] = useState<string>();
  const gateway = useSetting(baseUrl);
  const task = useTask();

  async function save(): Promise<string> {
    const typed = (typedUrl ?? gateway.value).trim() || baseUrl.initial;
    const url = typed.includes('://') ? typed : `https://${typed}`;
    if (!baseUrl.schema.safeParse(url).success)
      throw new Error('The base URL must be a web address, such as https://gateway.example.com.');
    if (!(await requestGrant([url]))) throw new Error(`Tabclerk needs access to ${new URL(url).host} to reach Claude.`);
    await connect({ key: key.trim() || undefined, baseUrl: typedUrl === undefined ? undefined : url });
    setKey('');
    setTypedUrl(undefined);
    return 'Saved. The key works: open Tabclerk from the toolbar on any page.';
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
            . It is kept in this browser and sent only to the base URL.
          </>
        }
      >
        <Button type="submit" variant="primary">
          Save
        </Button>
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
    </form>
  );
}

function Content(): JSX.Element {
  const options = useSetting(knownModels).value.map(({ id, name }) => ({ value: id, label: name }));
  return (
    <>
      <Group>
        <Connection />
      </Group>
      <Group title="Models" hint="The list comes from the API each time the key is checked.">
        <SettingSelect setting={model} label="Model" options={options} />
        <SettingSelect
          setting={workerModel}
          label="Worker model"
          hint="Takes the independent, read-only jobs that Claude hands out. A cheaper model suits it."
          options={options}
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
