import { FileText, List, type LucideIcon, MessageSquareText, Sparkles } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useId, useState } from 'preact/hooks';
import type { BoundTab } from '../../../shared/card';
import { requestGrant } from '../../../store/grants';
import { Button } from '../../components/button';
import { StatusLine, useTask } from '../../components/status';
import { hostOf } from '../format';
import { isPopup } from '../state/screen';
import { recipes } from './commands';

interface WayProps {
  icon: LucideIcon;
  name: string;
  children: string;
  disabled: boolean;
  onClick(): void;
}

function Way({ icon: Icon, name, children, disabled, onClick }: WayProps): JSX.Element {
  const id = useId();
  // The second half of a double click on "Fix this reading" lands here.
  const choose = ({ detail }: MouseEvent): unknown => detail > 1 || onClick();
  return (
    <div class="way">
      <Icon aria-hidden />
      <button type="button" aria-describedby={id} disabled={disabled} onClick={choose}>
        {name}
      </button>
      <p class="hint" id={id}>
        {children}
      </p>
    </div>
  );
}

/** A frame that may not be read would take the user's clicks as real ones. */
function ClosedFrames({ tab }: { tab: BoundTab }): JSX.Element | null {
  const [origins, setOrigins] = useState<string[]>([]);
  // What keeps the tab from being read is said when a way is chosen.
  const check = (): Promise<void> => recipes.closedFrames(tab).then(setOrigins, () => {});
  useEffect(() => void check(), [tab]);
  const sites = origins.filter((origin) => !/\*|%2a/i.test(origin));
  if (sites.length === 0) return null;
  return (
    <div class="note brass">
      <p>Part of this page comes from another site. If the orders are in that part, allow it first.</p>
      {sites.map((origin) => (
        <Button key={origin} small onClick={() => requestGrant([origin]).then(check)}>
          Allow on {hostOf(origin)}
        </Button>
      ))}
    </div>
  );
}

/** `error` is what the last try came to. */
export function Ways({ tab, error }: { tab: BoundTab; error?: string }): JSX.Element {
  const task = useTask();
  const start = { tab, isFromPopup: isPopup };
  const point = (kind: 'list' | 'order' | 'ticket'): Promise<void> =>
    task.run(async () => {
      await recipes.point({ ...start, kind });
      // It would cover part of the page.
      if (isPopup) close();
    });
  return (
    <>
      <p>
        Show Tabclerk how to read{' '}
        <b>
          <bdi>{tab.title || hostOf(tab.origin ?? '')}</bdi>
        </b>
        . You check the result before it is kept for pages like this one.
      </p>
      <ClosedFrames tab={tab} />
      <Way icon={List} name="Point at a list" disabled={task.isBusy} onClick={() => point('list')}>
        Three clicks: a row, its number, and the control for the next page.
      </Way>
      <Way icon={FileText} name="Point at one order" disabled={task.isBusy} onClick={() => point('order')}>
        One click on an order’s own page: its number.
      </Way>
      <Way icon={MessageSquareText} name="Point at a ticket" disabled={task.isBusy} onClick={() => point('ticket')}>
        Click a message, then the number, subject, sender and reply box. Skip what is right.
      </Way>
      <Way icon={Sparkles} name="Ask Claude" disabled={task.isBusy} onClick={() => task.run(() => recipes.ask(start))}>
        Claude gets the page’s structure and column headers, and none of its values.
      </Way>
      <StatusLine status={task.status ?? (error ? { tone: 'error', text: error } : undefined)} />
    </>
  );
}
