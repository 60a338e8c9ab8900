import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Button } from '../../components/button';
import { Fallback } from '../fallback';
import { report } from '../state/screen';
import { entries, loadEarlier, pending, tail, unsaved } from '../state/session';
import { type Turn, turnsOf, UNSHOWABLE } from './steps';
import './transcript.css';
import { Bubble } from './bubble';
import { TurnView, Working } from './turn';

const turns = computed(() => turnsOf(entries.value, tail.value?.from ?? 0));

/** Entries are only ever appended, so a turn with as many as before has not changed. */
function SettledTurn({ turn, isLast }: { turn: Turn; isLast: boolean }): JSX.Element {
  return useMemo(
    () => (
      <Fallback text={UNSHOWABLE}>
        <TurnView turn={turn} isLast={isLast} />
      </Fallback>
    ),
    [turn.entries.length, isLast],
  );
}

export function Turns(): JSX.Element {
  const message = pending.value?.message;
  return (
    <div class="turns">
      {Boolean(tail.value?.from) && (
        <Button small onClick={() => report(loadEarlier())}>
          Show earlier
        </Button>
      )}
      {turns.value.map((turn) => (
        <SettledTurn key={turn.index} turn={turn} isLast={!message && turn === turns.value.at(-1)} />
      ))}
      {message && (
        <div class="turn">
          <Bubble text={message.text} selection={message.selection} names={message.files?.map(({ name }) => name)} />
          <Working />
        </div>
      )}
      {Boolean(unsaved.value?.entries.length) && (
        <p class="note danger" role="alert">
          {unsaved.value?.message}
        </p>
      )}
    </div>
  );
}
