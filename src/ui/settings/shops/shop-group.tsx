import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type shopCommands from '../../../background/commands/shops';
import { requestGrant } from '../../../store/grants';
import { type Credentials, getConnection, SHOP_NAMES, type ShopId, shopAddress } from '../../../store/settings/shops';
import { Button } from '../../components/button';
import { Confirm } from '../../components/confirm';
import { Switch } from '../../components/field';
import { Group } from '../../components/group';
import { StatusLine, useTask } from '../../components/status';
import { useStored } from '../../use-stored';
import { remote } from '../../worker';
import { ChangeSwitches } from './change-switches';
import { ConnectForm } from './connect-form';
import { GUIDES } from './guides';

const shops = remote<typeof shopCommands>('shops');

async function requireGrant(address: string): Promise<void> {
  if (!(await requestGrant([address]))) throw new Error(`Tabclerk needs access to ${new URL(address).host}.`);
}

const verdict = (warnings: string[]): string => ['The connection works.', ...warnings].join(' ');

export function ShopGroup({ shop }: { shop: ShopId }): JSX.Element {
  const name = SHOP_NAMES[shop];
  const connection = useStored(() => getConnection(shop), ['secrets'], [shop]).value;
  const [step, setStep] = useState<'connecting' | 'disconnecting'>();
  const task = useTask();

  async function connect(credentials: Credentials): Promise<string> {
    await requireGrant(shopAddress(shop, credentials.address));
    const warnings = await shops.connect({ shop, ...credentials });
    setStep(undefined);
    return verdict(warnings);
  }
  async function test(address: string): Promise<string> {
    await requireGrant(address);
    return verdict(await shops.test(shop));
  }

  return (
    <Group
      title={name}
      hint={connection ? `Connected to ${connection.address.replace('https://', '')}.` : GUIDES[shop].offers}
    >
      {connection && (
        <Switch
          label={`Allow refunds in ${name}`}
          hint="Each one waits for your approval, and stays within the cap below."
          checked={connection.refunds}
          onChange={(refunds) => task.run(() => shops.allowRefunds({ shop, refunds }), 'Saving…')}
        />
      )}
      {connection && <ChangeSwitches shop={shop} />}
      {step === 'connecting' ? (
        <ConnectForm
          shop={shop}
          isBusy={task.isBusy}
          onSubmit={(credentials) => task.run(() => connect(credentials), 'Testing…')}
          onCancel={() => setStep(undefined)}
        />
      ) : connection ? (
        <div class="row">
          <Button
            aria-label={`Test connection to ${name}`}
            onClick={() => task.run(() => test(connection.address), 'Testing…')}
          >
            Test connection
          </Button>
          <Button variant="quiet" aria-label={`Disconnect ${name}`} onClick={() => setStep('disconnecting')}>
            Disconnect
          </Button>
        </div>
      ) : (
        <div class="row">
          <Button onClick={() => setStep('connecting')}>Connect {name}</Button>
        </div>
      )}
      <StatusLine status={task.status} />
      {step === 'disconnecting' && (
        <Confirm
          title={`Disconnect ${name}?`}
          text="Its keys are deleted from this browser. You will need them to connect again."
          action="Disconnect"
          variant="danger"
          onAnswer={(isYes) => {
            setStep(undefined);
            if (isYes) task.run(() => shops.disconnect(shop));
          }}
        />
      )}
    </Group>
  );
}
