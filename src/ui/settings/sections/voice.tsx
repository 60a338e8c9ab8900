import { Mic } from 'lucide-preact';
import type { JSX } from 'preact';
import { Button } from '../../components/button';
import { Group } from '../../components/group';
import { StatusLine, useTask } from '../../components/status';
import { canDictate, DICTATION_NOTICE, READING_NOTICE } from '../../voice';
import type { Section } from '../section';

async function allowMicrophone(): Promise<string> {
  const stream = await navigator.mediaDevices.getUserMedia({ audio: true }).catch((error: Error) => {
    throw new Error(
      error.name === 'NotAllowedError'
        ? 'The microphone is blocked. Allow it from the icon in the address bar.'
        : 'No working microphone was found.',
    );
  });
  for (const track of stream.getTracks()) track.stop();
  return 'Allowed. Press Dictate in the chat.';
}

function Content(): JSX.Element {
  const task = useTask();
  return (
    <>
      <Group title="Dictation" hint={canDictate ? DICTATION_NOTICE : 'This browser has no speech recognition.'}>
        {canDictate && (
          <div class="row">
            <Button icon={Mic} onClick={() => task.run(allowMicrophone, 'Waiting for your answer…')}>
              Allow the microphone
            </Button>
            <StatusLine status={task.status} />
          </div>
        )}
      </Group>
      <Group title="Reading aloud" hint={READING_NOTICE} />
    </>
  );
}

export default {
  title: 'Voice',
  summary: "Dictate messages and hear answers, through the browser's own speech services.",
  icon: Mic,
  order: 80,
  Content,
} satisfies Section;
