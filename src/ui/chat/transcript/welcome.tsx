import { KeyRound, ListChecks, PackageSearch, Reply, ScrollText, Sigma } from 'lucide-preact';
import type { JSX } from 'preact';
import browser from 'webextension-polyfill';
import { Button } from '../../components/button';
import { useStored } from '../../use-stored';
import { editDraft } from '../state/draft';
import { focusMessage, report } from '../state/screen';
import { activeTab } from '../state/tab';
import { tickets } from '../state/ticket';
import { useHasKey } from '../use-has-key';

const begin = (text: string) => (): void => {
  editDraft({ text });
  focusMessage();
};
const run = (id: string) => (): Promise<void> =>
  report(import('../prompts').then(({ runSavedPrompt }) => runSavedPrompt(id)));

const STARTERS = [
  { icon: PackageSearch, name: 'Find an order', hint: 'By number, email or name', start: begin('Where is order ') },
  { icon: Reply, name: 'Draft a reply', hint: 'To the ticket on this page', start: run('draft-reply') },
  { icon: ScrollText, name: 'Summarise', hint: 'This page, in a few points', start: run('summarise') },
  { icon: Sigma, name: 'Count or total', hint: 'Across the whole list', start: begin('How many orders are ') },
];

const TRIAGE = {
  icon: ListChecks,
  name: 'Triage these',
  hint: 'Sort each ticket, and draft its reply',
  start: () => report(import('../prompts').then(({ triage }) => triage())),
};

export function Welcome(): JSX.Element {
  const tab = activeTab.value;
  const listed = useStored(async () => tab && tickets.countQueue(tab.id), [], [tab]).value;
  const starters = listed ? STARTERS.with(1, TRIAGE) : STARTERS;
  const hasKey = useHasKey();
  return (
    <div class="welcome stack" hidden={hasKey === undefined}>
      <div>
        <h2>{hasKey ? 'At your service.' : 'Welcome to the desk.'}</h2>
        <p>Tabclerk looks things up on the page in front of you, and asks before it changes anything.</p>
      </div>
      {hasKey ? (
        <div class="starters">
          {starters.map(({ icon: Icon, name, hint, start }) => (
            <button type="button" key={name} onClick={start}>
              <Icon aria-hidden />
              {name} <span class="hint">{hint}</span>
            </button>
          ))}
        </div>
      ) : (
        <div class="group stack">
          <p>Add your Anthropic API key to chat with Claude. Until then, type an order number to see its card.</p>
          <Button variant="primary" icon={KeyRound} onClick={() => browser.runtime.openOptionsPage()}>
            Add your key
          </Button>
        </div>
      )}
    </div>
  );
}
