export const canDictate = 'webkitSpeechRecognition' in window;

export const DICTATION_NOTICE =
  'Your browser turns speech into text, and may send the audio to its maker to do so (Google, in Chrome). Anthropic gets only the text, when you send it.';

export const READING_NOTICE =
  "Your browser reads the answer in its default voice. If that is an online voice, the browser sends the text to the voice's maker.";
