import { Volume2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { READING_NOTICE } from '../../voice';
import { remembered } from '../state/remembered';
import { VoiceButton } from './voice-button';

const isAgreed = remembered('readingAgreed', () => false);

function speak(text: string, signal: AbortSignal): Promise<void> {
  const speech = new SpeechSynthesisUtterance(text);
  speechSynthesis.cancel();
  return new Promise((resolve, reject) => {
    const cancel = (): void => speechSynthesis.cancel();
    const finish = (): void => {
      signal.removeEventListener('abort', cancel);
      resolve();
    };
    speech.onend = finish;
    speech.onerror = ({ error }) => {
      if (error !== 'interrupted' && error !== 'canceled') reject(new Error('The browser has no voice to read with.'));
      finish();
    };
    signal.addEventListener('abort', cancel);
    speechSynthesis.speak(speech);
  });
}

export function ReadAloudButton({ text }: { text(): string }): JSX.Element | null {
  if (!('speechSynthesis' in window)) return null;
  return (
    <VoiceButton
      small
      label="Read aloud"
      icon={Volume2}
      notice={READING_NOTICE}
      isAgreed={isAgreed}
      run={(signal) => speak(text(), signal)}
    />
  );
}
