import { Volume2 } from 'lucide-preact';
import type { JSX } from 'preact';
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

export function ReadAloudButton({ text }: { text(): Promise<string> }): JSX.Element | null {
  if (!('speechSynthesis' in window)) return null;
  return (
    <VoiceButton
      small
      label="Read aloud"
      icon={Volume2}
      notice="Your browser reads the answer in its default voice. If that is an online voice, the browser sends the text to the voice's maker."
      isAgreed={isAgreed}
      run={async (signal) => speak(await text(), signal)}
    />
  );
}
