import { Globe } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Secret } from '../../../store/secrets';
import { apiNinjasKey, openMeteoKey, twelveDataKey } from '../../../store/settings/world';
import { Button } from '../../components/button';
import { Group } from '../../components/group';
import { SecretField } from '../../components/secret-field';
import { StatusLine, useTask } from '../../components/status';
import { useStored } from '../../use-stored';
import type { Section } from '../section';

interface Service {
  title: string;
  name: string;
  secret: Secret;
  hint: string;
  href: string;
}

const SERVICES: Service[] = [
  {
    title: 'Stock prices',
    name: 'Twelve Data',
    secret: twelveDataKey,
    hint: 'Claude can look up prices once a key is stored.',
    href: 'https://twelvedata.com/pricing',
  },
  {
    title: 'Weather and cities',
    name: 'Open-Meteo',
    secret: openMeteoKey,
    hint: 'Works without a key, for non-commercial use only. Use at work needs a paid plan.',
    href: 'https://open-meteo.com/en/pricing',
  },
  {
    title: 'Countries',
    name: 'API Ninjas',
    secret: apiNinjasKey,
    hint: 'Works without a key, on the World Bank’s dated figures. With one, API Ninjas’ undated figures fill the gaps.',
    href: 'https://api-ninjas.com/pricing',
  },
];

function KeyGroup({ title, name, secret, hint, href }: Service): JSX.Element {
  const [typed, setTyped] = useState('');
  const isStored = Boolean(useStored(secret.get, ['secrets']).value);
  const task = useTask();
  async function store(key: string): Promise<string> {
    if (/[^!-~]/.test(key)) throw new Error('Paste the key alone, with no spaces or other text.');
    await secret.set(key);
    setTyped('');
    return key ? 'The key is stored.' : 'The key is removed.';
  }
  function submit(event: Event): void {
    event.preventDefault();
    task.run(() => store(typed.trim()));
  }
  const link = (
    <a href={href} target="_blank" rel="noreferrer">
      Get a key from {name}
    </a>
  );
  return (
    <Group title={title} hint={hint}>
      <form onSubmit={submit}>
        <SecretField label={`${name} key`} hint={link} isStored={isStored} value={typed} onInput={setTyped}>
          <Button type="submit" aria-label={`Save the ${name} key`} disabled={!typed.trim()}>
            Save
          </Button>
          {isStored && (
            <Button variant="quiet" aria-label={`Remove the ${name} key`} onClick={() => task.run(() => store(''))}>
              Remove
            </Button>
          )}
        </SecretField>
      </form>
      <StatusLine status={task.status} />
    </Group>
  );
}

function Content(): JSX.Element {
  return (
    <>
      {SERVICES.map((service) => (
        <KeyGroup key={service.name} {...service} />
      ))}
    </>
  );
}

export default {
  title: 'World data',
  summary: 'Optional keys for prices, weather and countries. Currency rates and the calculator need none.',
  icon: Globe,
  order: 70,
  Content,
} satisfies Section;
