import { KeyRound } from 'lucide-preact';
import type { JSX } from 'preact';
import browser from 'webextension-polyfill';
import type { BoundTab } from '../../../shared/card';
import { requestGrant, watchGrants } from '../../../store/grants';
import { Button } from '../../components/button';
import { StatusLine } from '../../components/status';
import { useStored } from '../../use-stored';
import { CardView } from '../cards/card';
import { fixReading } from '../fix/open';
import { hostOf } from '../format';
import { report } from '../state/screen';
import { tickets } from '../state/ticket';
import '../transcript/transcript.css';
import { useHasKey } from '../use-has-key';

/** What a ticket's chat shows before anything is asked. */
export function TicketOrders({ tab }: { tab: BoundTab }): JSX.Element {
  const { value, error } = useStored(() => tickets.orders(tab), [watchGrants], [tab.id]);
  const hasKey = useHasKey();
  return (
    <div class="turns">
      <div class="call">
        {value ? (
          <CardView card={value.card} />
        ) : (
          <StatusLine status={{ tone: error ? 'error' : 'busy', text: error ?? 'Looking for the sender’s orders…' }} />
        )}
        <div class="row">
          {value?.grants?.map((origin) => (
            <Button small key={origin} onClick={() => report(requestGrant([origin]))}>
              Allow on {hostOf(origin)}
            </Button>
          ))}
          {hasKey === false && (
            <Button small icon={KeyRound} onClick={() => browser.runtime.openOptionsPage()}>
              Add your key to draft replies
            </Button>
          )}
          <div class="fix-reading">
            <Button small variant="quiet" onClick={() => fixReading(tab)}>
              Fix this reading
            </Button>
          </div>
        </div>
      </div>
    </div>
  );
}
