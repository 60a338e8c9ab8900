import {
  BookPlus,
  CopyPlus,
  FileSearch,
  ListChecks,
  MousePointerClick,
  PackageSearch,
  Reply,
  Wrench,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { Button } from '../../components/button';
import { openTeaching } from '../actions/open';
import { fixReading } from '../fix/open';
import { runSavedPrompt, triage } from '../prompts';
import { report, screen } from '../state/screen';
import { tail } from '../state/session';
import { activeTab } from '../state/tab';
import { openTicket } from '../state/ticket';
import { saveOrderPage } from './save-order-page';
import { savePage } from './save-page';

const show = (name: typeof screen.value) => (): void => {
  screen.value = name;
};

export function TabMenu(): JSX.Element {
  const tab = activeTab.value;
  return (
    <>
      <Button variant="quiet" icon={Reply} onClick={() => report(runSavedPrompt('draft-reply'))}>
        Draft a reply
      </Button>
      {!openTicket.value && (
        <Button
          variant="quiet"
          icon={ListChecks}
          disabled={tab?.access !== 'readable'}
          onClick={() => report(triage())}
        >
          Triage these
        </Button>
      )}
      <Button variant="quiet" icon={CopyPlus} onClick={show('tabs')}>
        Attach other tabs
      </Button>
      <Button
        variant="quiet"
        icon={PackageSearch}
        disabled={tab?.access !== 'readable'}
        onClick={() => tab?.origin && report(saveOrderPage(tab.id, tab.origin))}
      >
        Save as order page
      </Button>
      <Button
        variant="quiet"
        icon={Wrench}
        disabled={tab?.access !== 'readable'}
        onClick={() => tab && fixReading({ id: tab.id, origin: tab.origin, title: tab.title })}
      >
        Fix this reading
      </Button>
      <Button
        variant="quiet"
        icon={MousePointerClick}
        disabled={tab?.access !== 'readable'}
        onClick={() => openTeaching()}
      >
        Teach an action
      </Button>
      <Button
        variant="quiet"
        icon={BookPlus}
        disabled={tab?.access !== 'readable'}
        onClick={() => tab && report(savePage(tab.id))}
      >
        Save page to documents
      </Button>
      <Button variant="quiet" icon={FileSearch} disabled={!tail.value?.chat} onClick={show('sent')}>
        See what was sent
      </Button>
    </>
  );
}
