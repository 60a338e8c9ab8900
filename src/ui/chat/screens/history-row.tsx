import { Ellipsis } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type historyCommands from '../../../background/commands/history';
import { exportChats } from '../../../store/chat-export';
import type { ListedChat } from '../../../store/chat-list';
import { TITLE_LIMIT } from '../../../store/chats';
import { Button, IconButton } from '../../components/button';
import { download } from '../../download';
import { remote } from '../../worker';
import { describeSpend } from '../format';
import { openChat } from '../state/actions';
import { dropDraft } from '../state/drop-drafts';
import { chatId } from '../state/session';

export const history = remote<typeof historyCommands>('history');

const dates = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** A ticket's unsent message goes with the chat that the ticket opens on. */
async function remove(id: string): Promise<void> {
  const ticketId = await history.remove(id);
  if (ticketId) await dropDraft(ticketId);
}

interface Props {
  chat: ListedChat;
  /** Runs a change, and reports it. */
  run(work: () => Promise<unknown>): Promise<void>;
}

export function HistoryRow({ chat, run }: Props): JSX.Element {
  const { id, title, updatedAt, spend, runningSince, versionIds } = chat;
  const [mode, setMode] = useState<'closed' | 'open' | 'renaming' | 'deleting'>('closed');
  const [typed, setTyped] = useState(title);
  const row = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => row.current?.querySelector<HTMLElement>('.options > *')?.focus(), [mode]);
  const name = title || 'Untitled chat';
  const act = (work: () => Promise<unknown>): void => {
    setMode('closed');
    run(work);
  };
  const cancel = (
    <Button small onClick={() => setMode('open')}>
      Cancel
    </Button>
  );
  return (
    <li ref={row} class="history-row">
      <button type="button" class="open" aria-current={versionIds.includes(chatId.value)} onClick={() => openChat(id)}>
        <bdi class="clipped">{name}</bdi>
        <span class="hint clipped">
          {runningSince ? 'Running' : dates.format(updatedAt)}
          {versionIds.length > 1 && ` · ${versionIds.length} versions`}
          {spend.input > 0 && ` · ${describeSpend(spend)}`}
        </span>
      </button>
      <IconButton
        label={`Options for ${name}`}
        icon={Ellipsis}
        aria-expanded={mode !== 'closed'}
        onClick={() => setMode(mode === 'closed' ? 'open' : 'closed')}
      />
      {mode === 'open' && (
        <div class="options row">
          <Button small onClick={() => setMode('renaming')}>
            Rename
          </Button>
          <Button
            small
            aria-label="Export as Markdown"
            onClick={() => act(async () => download(`${name}.md`, await history.exportMarkdown(id), 'text/markdown'))}
          >
            Markdown
          </Button>
          <Button
            small
            aria-label="Export as JSON"
            onClick={() => act(async () => download(`${name}.json`, await exportChats(versionIds), 'application/json'))}
          >
            JSON
          </Button>
          <Button small variant="danger" onClick={() => setMode('deleting')}>
            Delete
          </Button>
        </div>
      )}
      {mode === 'renaming' && (
        <form
          class="options row"
          onSubmit={(event) => {
            event.preventDefault();
            act(() => history.rename({ chatId: id, title: typed }));
          }}
        >
          <input
            class="input"
            aria-label="Title"
            dir="auto"
            maxLength={TITLE_LIMIT}
            value={typed}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
          <Button small variant="primary" type="submit">
            Rename
          </Button>
          {cancel}
        </form>
      )}
      {mode === 'deleting' && (
        <div class="options row">
          {cancel}
          <Button small variant="danger" onClick={() => act(() => remove(id))}>
            Delete for good
          </Button>
        </div>
      )}
    </li>
  );
}
