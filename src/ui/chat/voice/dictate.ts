import browser from 'webextension-polyfill';
import { draft, editDraft } from '../state/draft';
import { shelf } from '../state/shelf';

interface Recognition {
  lang: string;
  interimResults: boolean;
  onresult(event: { results: SpeechRecognitionResultList }): void;
  onerror(event: { error: string }): void;
  onend(): void;
  start(): void;
  stop(): void;
}
declare const webkitSpeechRecognition: new () => Recognition;

const REASONS: Record<string, string> = {
  'not-allowed': 'Allow the microphone in the tab that has just opened, then dictate again.',
  'audio-capture': 'No microphone was found.',
  'no-speech': 'Nothing was heard.',
  network: 'The browser could not reach its speech service.',
};

/** Adds what is said to the draft, until the speaker pauses. */
export function dictate(signal: AbortSignal): Promise<void> {
  const recognition = new webkitSpeechRecognition();
  const typed = draft.value.text.replace(/\S$/, '$& ');
  const ticketId = shelf.value;
  let written = draft.value.text;
  recognition.lang = navigator.language;
  recognition.interimResults = true;
  recognition.onresult = ({ results }) => {
    // Typing, sending or another ticket takes the draft back.
    if (draft.value.text !== written || shelf.value !== ticketId) return recognition.stop();
    written = typed + Array.from(results, (result) => result[0]?.transcript).join('');
    editDraft({ text: written });
  };
  signal.addEventListener('abort', () => recognition.stop());
  return new Promise((resolve, reject) => {
    recognition.onend = resolve;
    recognition.onerror = ({ error }) => {
      // A popup or side panel cannot show the browser's microphone prompt; a tab can.
      if (error === 'not-allowed') browser.tabs.create({ url: '/src/ui/settings/settings.html#voice' });
      if (error !== 'aborted') reject(new Error(REASONS[error] ?? `Dictation failed: ${error}.`));
    };
    recognition.start();
  });
}
