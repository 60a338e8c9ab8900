import { Mic } from 'lucide-preact';
import type { JSX } from 'preact';
import { remembered } from '../state/remembered';
import { VoiceButton } from './voice-button';

const isAgreed = remembered('dictationAgreed', () => false);

export function DictateButton(): JSX.Element | null {
  if (!('webkitSpeechRecognition' in window)) return null;
  return (
    <VoiceButton
      label="Dictate"
      icon={Mic}
      notice="Your browser turns speech into text, and may send the audio to its maker to do so (Google, in Chrome). Tabclerk and Anthropic get only the text, when you send it."
      isAgreed={isAgreed}
      run={async (signal) => (await import('./dictate')).dictate(signal)}
    />
  );
}
