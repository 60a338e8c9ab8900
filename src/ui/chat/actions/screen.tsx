import type { JSX } from 'preact';
import browser from 'webextension-polyfill';
import type { Watch } from '../../../desk/actions/watching';
import { sentenceOf } from '../../../desk/actions/wording';
import { requestGrant } from '../../../store/grants';
import { Button } from '../../components/button';
import { StatusLine, useTask } from '../../components/status';
import { useStored } from '../../use-stored';
import { hostOf } from '../format';
import { Screen } from '../screens/screen';
import { focusMessage, isPopup, report } from '../state/screen';
import { activeTab } from '../state/tab';
import { actions, keptDraft, storedWatch } from './open';
import { Review } from './review';

function watchSession(changed: () => void): () => void {
  browser.storage.session.onChanged.addListener(changed);
  return () => browser.storage.session.onChanged.removeListener(changed);
}

function Start(): JSX.Element {
  const task = useTask();
  const { id = -1, origin = '', title } = activeTab.value ?? {};
  async function start(): Promise<void> {
    // The prompt may close the popup, so the worker begins at once, on the access that the popup gave.
    const [isAllowed] = await Promise.all([
      requestGrant([origin]),
      actions.watch({ tab: { id, origin, title }, isFromPopup: isPopup }),
    ]);
    if (isAllowed && isPopup) close();
  }
  return (
    <div class="body teaching">
      <p>Show Tabclerk a change once, and it can make it on any order of {hostOf(origin)}.</p>
      <ol>
        <li>Open an order’s own page.</li>
        <li>Make the change by hand. It is a real change to that order.</li>
        <li>Name the action, and say which values vary.</li>
      </ol>
      <p class="hint">Only this tab is watched, and nothing goes to Claude. Password and card fields are left out.</p>
      <Button variant="primary" disabled={task.isBusy || !origin} once onClick={() => task.run(start)}>
        Start watching
      </Button>
      <StatusLine status={task.status} />
    </div>
  );
}

function Watching({ watch: { id, draft } }: { watch: Watch }): JSX.Element {
  return (
    <div class="body teaching">
      <StatusLine status={{ tone: 'busy', text: 'Watching the tab. Make the change there, then press Done.' }} />
      <ol>
        {draft.steps.map((step, index) => (
          <li key={index}>{sentenceOf({ ...step, ask: undefined, askRow: undefined })}</li>
        ))}
      </ol>
      <div class="row">
        <Button variant="primary" once onClick={() => report(actions.finish(id))}>
          Done
        </Button>
        <Button once onClick={() => report(actions.discard(id))}>
          Cancel
        </Button>
      </div>
    </div>
  );
}

export function TeachScreen(): JSX.Element {
  const { value: watch } = useStored(async () => (await storedWatch()) ?? null, [watchSession]);
  const kept = keptDraft.value;
  const draft = kept ?? (watch?.until ? undefined : watch?.draft);
  function leave(): void {
    focusMessage();
    if (!kept && watch) report(actions.discard(watch.id));
  }
  return (
    <Screen title={draft ? 'New action' : 'Teach an action'}>
      {draft ? (
        <Review key={kept ?? watch?.id} draft={draft} onEnd={leave} />
      ) : watch ? (
        <Watching watch={watch} />
      ) : (
        watch === null && <Start />
      )}
    </Screen>
  );
}
