import { RotateCcw, TextCursorInput } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type replyCommands from '../../../background/commands/reply';
import type { Insertion } from '../../../background/commands/reply';
import type { Destination } from '../../../background/commands/tickets';
import type { BoundTab } from '../../../shared/card';
import { Button } from '../../components/button';
import { StatusLine, useTask } from '../../components/status';
import { remote } from '../../worker';
import { CopyButton } from '../copy-button';
import { resend } from '../state/actions';
import { report } from '../state/screen';
import { activeTabId } from '../state/tab';
import { tickets } from '../state/ticket';
import { ReadAloudButton } from '../voice/read-aloud-button';
import type { Turn } from './steps';

const reply = remote<typeof replyCommands>('reply');

interface Props {
  text: string;
  /** What the answer was written for. */
  tab: BoundTab | undefined;
  /** Given for the chat's last answer, the one that Regenerate replaces. */
  turn: Turn | undefined;
}

export function AnswerActions({ text, tab: own, turn }: Props): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  const [choice, setChoice] = useState<Destination & Partial<Insertion>>();
  const task = useTask();

  async function insertIn(tab: BoundTab, editor?: string): Promise<string | undefined> {
    setChoice(undefined);
    const outcome = await reply.insert({ tab, text, editor });
    setChoice({ ...outcome, tab });
    return outcome.inserted
      ? `Inserted. Check it ${outcome.place ? `in the ${outcome.place}` : 'on the page'}, then send it yourself.`
      : undefined;
  }

  async function insert(): Promise<string | undefined> {
    const frontId = await activeTabId();
    if (frontId === undefined) throw new Error('There is no tab to insert into.');
    const destination = await tickets.destinationOf({ own, frontId });
    setChoice(destination);
    return destination.doubt ? undefined : insertIn(destination.tab);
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
      {choice?.doubt && (
        <div class="row">
          <span class="hint">{choice.doubt}</span>
          <Button small onClick={() => task.run(() => insertIn(choice.tab), 'Inserting…')}>
            Insert anyway
          </Button>
        </div>
      )}
      {choice?.inserted === false && (
        <div class="row">
          <span class="hint">{choice.question}</span>
          {choice.editors?.map(({ id, name }) => (
            <Button small key={id} onClick={() => task.run(() => insertIn(choice.tab, id), 'Inserting…')}>
              {name}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}
