import { ShieldCheck } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type historyCommands from '../../../background/commands/history';
import { chatIdsUnusedSince } from '../../../store/chat-list';
import { maskPersonalData, retentionDays } from '../../../store/settings/chat';
import { Button } from '../../components/button';
import { Confirm } from '../../components/confirm';
import { Select } from '../../components/field';
import { Group } from '../../components/group';
import { SettingSwitch, stateProps } from '../../components/setting-controls';
import { StatusLine, useTask } from '../../components/status';
import { useSetting } from '../../use-setting';
import { remote } from '../../worker';
import type { Section } from '../section';

const DAY_MS = 86_400_000;
const PERIODS = [1, 7, 30, 90, 365];

const history = remote<typeof historyCommands>('history');

function Retention(): JSX.Element {
  const retention = useSetting(retentionDays);
  const task = useTask();
  const [asked, setAsked] = useState<{ days: number; count: number }>();
  async function choose(days: number): Promise<void> {
    const count = days ? (await chatIdsUnusedSince(Date.now() - days * DAY_MS)).length : 0;
    if (count > 0) setAsked({ days, count });
    else await retention.set(days || null);
  }
  const periods = [...new Set([0, ...PERIODS, retention.value ?? 0])].sort((a, b) => a - b);
  return (
    <>
      <Select
        label="Keep chats"
        {...stateProps(retention, 'Counted from the last message of each chat.')}
        value={String(asked?.days ?? retention.value ?? 0)}
        options={periods.map((days) => ({
          value: String(days),
          label: days ? `For ${days} ${days === 1 ? 'day' : 'days'}` : 'Until I delete them',
        }))}
        onChange={(days) => choose(Number(days))}
      />
      <StatusLine status={task.status} />
      {asked && (
        <Confirm
          title="Delete older chats?"
          text={`${asked.count} of your chats ${asked.count === 1 ? 'is' : 'are'} older than that, and will be deleted.`}
          action="Delete them"
          variant="danger"
          onAnswer={(isYes) => {
            if (isYes) task.run(() => history.keepFor(asked.days), 'Deleting…');
            setAsked(undefined);
          }}
        />
      )}
    </>
  );
}

async function removeEverything(): Promise<string> {
  await history.removeEverything();
  localStorage.clear();
  return 'Everything has been deleted.';
}

function Content(): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const task = useTask();
  return (
    <>
      <Group>
        <SettingSwitch
          setting={maskPersonalData}
          label="Mask personal data"
          hint="Emails, phone numbers, and the names and addresses in orders go to Claude as placeholders. You still see the real values. Screenshots, images and PDFs are off while this is on."
        />
        <Retention />
      </Group>
      <Group
        title="Start again"
        hint="Removes every chat, key, setting, document, logged action and site grant from this browser."
      >
        <div class="row">
          <Button variant="danger" onClick={() => setAsking(true)}>
            Delete everything
          </Button>
          <StatusLine status={task.status} />
        </div>
      </Group>
      {isAsking && (
        <Confirm
          title="Delete everything?"
          text="This cannot be undone. To keep your chats, export them from History first."
          action="Delete for good"
          variant="danger"
          onAnswer={(isYes) => {
            setAsking(false);
            if (isYes) task.run(removeEverything, 'Deleting…');
          }}
        />
      )}
    </>
  );
}

export default {
  title: 'Privacy',
  summary: 'What Claude gets to see, and what stays in this browser.',
  icon: ShieldCheck,
  order: 85,
  Content,
} satisfies Section;
