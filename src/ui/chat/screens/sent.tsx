import { Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { IconButton } from '../../components/button';
import { StatusLine, useTask } from '../../components/status';
import { download } from '../../download';
import { chat } from '../state/actions';
import { chatId, tail } from '../state/session';
import { Screen } from './screen';

const LONGEST_DATA = 200;

type SentRequest = Awaited<ReturnType<typeof chat.sentRequest>>;

/** The API carries what tools return in the user's role. */
function authorOf({ role, content }: SentRequest['messages'][number]): string {
  if (role !== 'user') return 'Claude';
  return Array.isArray(content) && content.every(({ type }) => type === 'tool_result') ? 'Tool results' : 'You';
}

/** Files and signatures are long runs of base64 that nobody can read. The download keeps them. */
function abridge(key: string, value: unknown): unknown {
  const isOpaque =
    typeof value === 'string' &&
    value.length > LONGEST_DATA &&
    /^(data|signature|encrypted_\w+)$/.test(key) &&
    !/\s/.test(value);
  return isOpaque ? `(${value.length} characters of encoded data)` : value;
}

function Part({ title, value, isOpen = false }: { title: string; value: unknown; isOpen?: boolean }): JSX.Element {
  const [isShown, setShown] = useState(isOpen);
  return (
    <details class="part" open={isShown} onToggle={({ currentTarget }) => setShown(currentTarget.open)}>
      <summary>{title}</summary>
      {isShown && <pre>{typeof value === 'string' ? value : JSON.stringify(value, abridge, 2)}</pre>}
    </details>
  );
}

export function SentScreen(): JSX.Element {
  const [request, setRequest] = useState<SentRequest>();
  const task = useTask();
  const spend = tail.value?.chat?.spend;
  useEffect(() => {
    task.run(async () => setRequest(await chat.sentRequest(chatId.value)), 'Loading…');
  }, [chatId.value]);
  const save = (): void => download('tabclerk-request.json', JSON.stringify(request, null, 2), 'application/json');
  return (
    <Screen
      title="What was sent"
      actions={<IconButton label="Download as JSON" icon={Download} disabled={!request} onClick={save} />}
    >
      <p class="hint">
        This chat as the model gets it. So far: {spend?.input.toLocaleString()} tokens in,{' '}
        {spend?.output.toLocaleString()} out. Costs are estimates.
      </p>
      <StatusLine status={task.status} />
      {request && (
        <div class="body">
          <Part title="System prompt" value={request.system} />
          <Part title={`Tools (${request.tools.length})`} value={request.tools} />
          {request.messages.map((message, index) => (
            <Part
              key={index}
              title={`${index + 1}. ${authorOf(message)}`}
              value={message.content}
              isOpen={index >= request.messages.length - 4}
            />
          ))}
        </div>
      )}
    </Screen>
  );
}
