import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import browser from 'webextension-polyfill';
import type { Problem } from '../../../agent/log';
import { Button } from '../../components/button';
import { newChat, retry } from '../state/actions';
import { focusMessage, report } from '../state/screen';
import { useHasKey } from '../use-has-key';
import { GrantButton } from './grant-button';

const KEY_STORED: Problem = {
  code: 'no-key',
  remedy: 'retry',
  message: 'Your key is stored, so Claude can answer now.',
};

function goOn(): void {
  report(retry());
  focusMessage();
}

function Remedy({ problem: { remedy, origin } }: { problem: Problem }): JSX.Element {
  if (remedy === 'new-chat') {
    return (
      <Button small onClick={newChat}>
        Start afresh
      </Button>
    );
  }
  if (remedy === 'rephrase') {
    return (
      <Button small onClick={focusMessage}>
        Rephrase
      </Button>
    );
  }
  return (
    <>
      {remedy === 'settings' && (
        <Button small onClick={() => browser.runtime.openOptionsPage()}>
          Open settings
        </Button>
      )}
      {remedy === 'grant' && origin && <GrantButton origin={origin} />}
      <Button small onClick={goOn}>
        {remedy === 'continue' ? 'Continue' : 'Retry'}
      </Button>
    </>
  );
}

interface Props {
  problem: Problem;
  isCurrent: boolean;
}

/** Only the chat's latest problem offers its way forward. */
export function ProblemView({ problem: saved, isCurrent }: Props): JSX.Element | null {
  const isSolved = useHasKey() && saved.code === 'no-key';
  if (!isCurrent) return isSolved ? null : <p class="status">{saved.message}</p>;
  const problem = isSolved ? KEY_STORED : saved;
  const isFault = problem.remedy !== 'continue' && !['stopped', 'no-key'].includes(problem.code);
  return (
    <div class={isFault ? 'note problem danger' : 'note problem'}>
      <p>{problem.message}</p>
      <div class="row">
        <Remedy problem={problem} />
      </div>
    </div>
  );
}

export function Countdown({ problem, until }: { problem: Problem; until: number }): JSX.Element {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), 500);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.ceil((until - Date.now()) / 1000);
  return (
    <div class="note brass">
      <p>{problem.message}</p>
      <strong role="timer">{seconds > 0 ? `Trying again in ${seconds} s` : 'Trying again…'}</strong>
    </div>
  );
}
