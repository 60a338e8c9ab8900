import { RotateCcw, TextCursorInput } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type replyCommands from '../../../background/commands/reply';
import type { Insertion } from '../../../background/commands/reply';
import { Button } from '../../components/button';
import { StatusLine, useTask } from '../../components/status';
import { remote } from '../../worker';
import { CopyButton } from '../copy-button';
import { resend } from '../state/actions';
import { report } from '../state/screen';
import { activeTabId } from '../state/tab';
import { ReadAloudButton } from '../voice/read-aloud-button';
import type { Turn } from './steps';

const reply = remote<typeof replyCommands>('reply');

/** `turn` is given for the chat's last answer, the one that Regenerate replaces. */
export function AnswerActions({ text, turn }: { text: string; turn: Turn | undefined }): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  const [choice, setChoice] = useState<Insertion & { tabId: number }>();
  const task = useTask();

  async function insert(chosen?: { tabId: number; editor: string }): Promise<string | undefined> {
    const tabId = chosen?.tabId ?? (await activeTabId());
    if (tabId === undefined) throw new Error('There is no tab to insert into.');
    setChoice(undefined);
    const outcome = await reply.insert({ tabId, text, editor: chosen?.editor });
    setChoice({ ...outcome, tabId });
    return outcome.inserted ? 'Inserted. Check it on the page, then send it yourself.' : undefined;
  }

  const shownText = (): string =>
    // biome-ignore lint/performance/useDomNodeTextContent: the voice needs the breaks between blocks
    root.current?.previousElementSibling?.querySelector<HTMLElement>('.markdown')?.innerText ?? text;
  return (
    <div ref={root} class="answer-actions">
      <Button
        small
        variant="quiet"
        icon={TextCursorInput}
        title="Put this answer in the page's reply box"
        once
        onClick={() => !task.isBusy && task.run(() => insert(), 'Inserting…')}
      >
        Insert
      </Button>
      {/* A regenerated answer would not know of a change that this one made, and might make it again. */}
      {turn && !turn.entries.some(({ kind }) => kind === 'started') && (
        <Button small variant="quiet" icon={RotateCcw} once onClick={() => report(resend(turn.index, turn.user.text))}>
          Regenerate
        </Button>
      )}
      <CopyButton label="Copy answer" text={text} />
      <ReadAloudButton text={shownText} />
      <StatusLine status={task.status} />
      {choice && !choice.inserted && (
        <div class="row">
          <span class="hint">Into which box?</span>
          {choice.editors.map(({ id, name }) => (
            <Button
              small
              key={id}
              onClick={() => task.run(() => insert({ tabId: choice.tabId, editor: id }), 'Inserting…')}
            >
              {name}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}
