import { CopyPlus, FileSearch, Reply } from 'lucide-preact';
import type { JSX } from 'preact';
import { Button } from '../../components/button';
import { runSavedPrompt } from '../prompts';
import { report, screen } from '../state/screen';
import { tail } from '../state/session';

const show = (name: typeof screen.value) => (): void => {
  screen.value = name;
};

export function TabMenu(): JSX.Element {
  return (
    <>
      <Button variant="quiet" icon={Reply} onClick={() => report(runSavedPrompt('draft-reply'))}>
        Draft a reply
      </Button>
      <Button variant="quiet" icon={CopyPlus} onClick={show('tabs')}>
        Attach other tabs
      </Button>
      <Button variant="quiet" icon={FileSearch} disabled={!tail.value?.chat} onClick={show('sent')}>
        See what was sent
      </Button>
    </>
  );
}
