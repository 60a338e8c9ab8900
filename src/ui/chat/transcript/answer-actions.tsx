import { RotateCcw } from 'lucide-preact';
import type { JSX } from 'preact';
import { Button } from '../../components/button';
import { CopyButton } from '../copy-button';
import { resend } from '../state/actions';
import { report } from '../state/screen';
import { ReadAloudButton } from '../voice/read-aloud-button';
import type { Turn } from './steps';

/** `turn` is given for the chat's last answer, the one that Retry replaces. */
export function AnswerActions({ text, turn }: { text: string; turn: Turn | undefined }): JSX.Element {
  const plain = async (): Promise<string> => (await import('../markdown/plain-text')).plainText(text);
  return (
    <div class="answer-actions">
      <CopyButton label="Copy answer" text={text} />
      <ReadAloudButton text={plain} />
      {turn && (
        <Button small variant="quiet" icon={RotateCcw} onClick={() => report(resend(turn.index, turn.user.text))}>
          Retry
        </Button>
      )}
    </div>
  );
}
