import { Globe, Paperclip } from 'lucide-preact';
import type { JSX } from 'preact';
import type webCommands from '../../../background/commands/web';
import { watchStores } from '../../../store/changes';
import { Button } from '../../components/button';
import { useSetting } from '../../use-setting';
import { remote } from '../../worker';
import { FileButton } from '../file-button';
import { describeSpend } from '../format';
import { report, screen } from '../state/screen';
import { tail } from '../state/session';
import { DictateButton } from '../voice/dictate-button';

const { get, set, lockedBy } = remote<typeof webCommands>('web');
const webSearch = {
  initial: false,
  get,
  set,
  lockedBy,
  watch: (changed: () => void) => watchStores(['settings'], changed),
};

export function attach(files: File[]): void {
  report(import('./attach').then(({ attachFiles }) => attachFiles(files)));
}

function Usage(): JSX.Element {
  const spend = tail.value?.chat?.spend;
  const show = (): void => {
    screen.value = 'sent';
  };
  return (
    <div class="grow usage">
      {spend && spend.input + spend.output > 0 && (
        <Button small variant="quiet" title="See what was sent to the model" onClick={show}>
          <span class="clipped">{describeSpend(spend)}</span>
        </Button>
      )}
    </div>
  );
}

export function Tools(): JSX.Element {
  const web = useSetting(webSearch);
  return (
    <>
      <FileButton label="Attach files" icon={Paperclip} screen="chat" onFiles={attach} />
      <DictateButton />
      <Button
        small
        variant="quiet"
        icon={Globe}
        role="switch"
        aria-checked={web.value}
        title={web.lockedBy ? `Switched off by ${web.lockedBy}` : 'Let Claude search and read the web'}
        disabled={Boolean(web.lockedBy)}
        onClick={() => web.set(!web.value)}
      >
        <span class="web">Web</span>
      </Button>
      <Usage />
    </>
  );
}
