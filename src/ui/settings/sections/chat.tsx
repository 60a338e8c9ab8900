import { MessageSquareText } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import browser from 'webextension-polyfill';
import { standingInstructions, turnCostLimit, webSearch } from '../../../store/settings/chat';
import { Group } from '../../components/group';
import { SettingField, SettingSwitch } from '../../components/setting-controls';
import type { Section } from '../section';

/** "$0.50" and "0,50" are amounts. "1,000" could be two, so it is none. */
function parseDollars(text: string): number {
  return Number(text.replace(/[$\s]|usd/gi, '').replace(/,(?=\d{1,2}$)/, '.'));
}

function Shortcut(): JSX.Element {
  const [keys, setKeys] = useState<string>();
  useEffect(() => {
    browser.commands.getAll().then((commands) => setKeys(commands.find(({ shortcut }) => shortcut)?.shortcut));
  }, []);
  return (
    <p>
      {keys ? (
        <>
          <kbd>{keys}</kbd> opens Tabclerk.
        </>
      ) : (
        'No shortcut opens Tabclerk yet.'
      )}{' '}
      <span class="hint">Change it under keyboard shortcuts, on the browser's extensions page.</span>
    </p>
  );
}

function Content(): JSX.Element {
  return (
    <>
      <Group>
        <SettingField
          setting={standingInstructions}
          label="Standing instructions"
          hint="Tone, signature and language for every draft. Up to 4,000 characters."
          placeholder="Warm and brief. Answer in the customer's language. Sign off as Sam from Acme Support."
          rows={6}
          parse={(text) => text}
          invalid="Over 4,000 characters, so this is not stored."
        />
      </Group>
      <Group>
        <SettingField
          setting={turnCostLimit}
          label="Cost limit for a turn, in US dollars"
          hint="At this estimated cost, or after 25 rounds of tools, Tabclerk asks before it goes on."
          inputMode="decimal"
          parse={parseDollars}
          invalid="Enter an amount above zero, such as 0.50."
        />
        <SettingSwitch
          setting={webSearch}
          label="Search the web"
          hint="Lets Claude search and read the web through Anthropic, which charges for each search."
        />
      </Group>
      <Group title="Keyboard">
        <Shortcut />
      </Group>
    </>
  );
}

export default {
  title: 'Chat',
  summary: 'How Claude writes for you, and how far a turn may go. Changes apply at once.',
  icon: MessageSquareText,
  order: 1,
  Content,
} satisfies Section;
