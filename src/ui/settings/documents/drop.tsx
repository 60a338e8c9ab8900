import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { listDocuments } from '../../../store/documents/library';
import { Confirm } from '../../components/confirm';
import { FileDrop } from '../../components/file-drop';
import { Group } from '../../components/group';
import { StatusLine, useTask } from '../../components/status';
import { addFiles, type Report, type Step } from './add';

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

const listed = (names: string[]): string => (names.length > 3 ? counted(names.length, 'document') : names.join(', '));

function outcomeOf({ added, replaced }: Report): string | undefined {
  const earlier = replaced.length > 0 ? ` Replaced the earlier ${listed(replaced)}.` : '';
  return added > 0 ? `Added ${counted(added, 'document')}.${earlier}` : undefined;
}

export function Drop(): JSX.Element {
  const task = useTask();
  const [step, setStep] = useState<Step>();
  const [report, setReport] = useState<Report>();
  const [question, setQuestion] = useState<{ names: string[]; answer(isAgreed: boolean): void }>();

  async function add(files: File[]): Promise<string | undefined> {
    setReport(undefined);
    const stored = new Set((await listDocuments()).flatMap(({ name, url }) => (url ? [] : name)));
    const names = files.map(({ name }) => name).filter((name) => stored.has(name));
    const isAgreed = names.length === 0 || (await new Promise<boolean>((answer) => setQuestion({ names, answer })));
    setQuestion(undefined);
    const done = await addFiles(isAgreed ? files : files.filter(({ name }) => !stored.has(name)), setStep);
    setStep(undefined);
    setReport(done);
    return outcomeOf(done);
  }

  const failures = report?.problems.join('\n');
  return (
    <Group>
      <FileDrop
        label="Add documents"
        hint="Drop or choose Markdown, text, HTML, PDF, DOCX or CSV files, up to 50 MB each."
        multiple
        disabled={task.isBusy}
        onFiles={(files) => task.run(() => add(files), 'Adding…')}
      />
      <StatusLine status={step ? { tone: 'busy', text: step.text } : task.status} />
      {step?.pages && (
        <label class="pages-read hint">
          <progress value={step.page} max={step.pages} />
          {`Page ${step.page} of ${step.pages}`}
        </label>
      )}
      <StatusLine status={failures ? { tone: 'error', text: failures } : undefined} />
      {report?.notes[0] && (
        <div class="reading-notes" role="status">
          <strong>Check these parts</strong>
          {report.notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
        </div>
      )}
      {question && (
        <Confirm
          title={`Replace ${listed(question.names)}?`}
          text="You already have a document of that name. The earlier copy will be removed, and citations of it will not open. To keep both, rename the new file."
          action="Replace"
          variant="danger"
          onAnswer={question.answer}
        />
      )}
    </Group>
  );
}
