import { Mic } from 'lucide-preact';
import type { JSX } from 'preact';
import { canDictate, DICTATION_NOTICE } from '../../voice';
import { remembered } from '../state/remembered';
import { VoiceButton } from './voice-button';

const isAgreed = remembered('dictationAgreed', () => false);

export function DictateButton(): JSX.Element | null {
  if (!canDictate) return null;
  return (
    <VoiceButton
      label="Dictate"
      icon={Mic}
      notice={DICTATION_NOTICE}
      isAgreed={isAgreed}
      run={async (signal) => (await import('./dictate')).dictate(signal)}
    />
  );
}
