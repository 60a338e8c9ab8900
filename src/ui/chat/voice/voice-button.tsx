import type { Signal } from '@preact/signals';
import type { LucideIcon } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { IconButton } from '../../components/button';
import { Confirm } from '../confirm';
import { report } from '../state/screen';

interface Props {
  label: string;
  icon: LucideIcon;
  small?: boolean;
  /** Where the audio or text goes. It is shown until the user has agreed. */
  notice: string;
  isAgreed: Signal<boolean>;
  /** Resolves when it has finished, or soon after `signal` aborts. */
  run(signal: AbortSignal): Promise<void>;
}

export function VoiceButton({ notice, isAgreed, run, ...button }: Props): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const [running, setRunning] = useState<AbortController>();
  useEffect(() => () => running?.abort(), [running]);

  async function start(): Promise<void> {
    const controller = new AbortController();
    setRunning(controller);
    await report(run(controller.signal));
    setRunning(undefined);
  }

  function onAnswer(isYes: boolean): void {
    setAsking(false);
    isAgreed.value = isYes;
    if (isYes) start();
  }

  function onClick(): void {
    if (running) running.abort();
    else if (isAgreed.value) start();
    else setAsking(true);
  }

  return (
    <>
      <IconButton {...button} aria-pressed={Boolean(running)} onClick={onClick} />
      {isAsking && <Confirm action="Turn on" title={button.label} text={notice} onAnswer={onAnswer} />}
    </>
  );
}
