import { MousePointerClick } from 'lucide-preact';
import type { JSX } from 'preact';
import { Button } from '../../components/button';
import { report } from '../state/screen';
import { chatId } from '../state/session';
import { actions, openTeaching } from './open';

export function SaveAction({ callId }: { callId: string }): JSX.Element {
  const open = (): Promise<void> => report(actions.draft({ chatId: chatId.value, callId }).then(openTeaching));
  return (
    <div class="row">
      <Button small icon={MousePointerClick} onClick={open}>
        Save as action
      </Button>
    </div>
  );
}
