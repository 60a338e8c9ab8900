import { render } from 'preact';
import type documentsCommands from '../../../background/commands/documents';
import { Confirm } from '../../components/confirm';
import { remote } from '../../worker';
import { toast } from '../state/screen';

const documents = remote<typeof documentsCommands>('documents');

/** The question stands outside the menu, which has closed by now. */
async function mayReplace(name: string): Promise<boolean> {
  toast.value = undefined;
  const host = document.body.appendChild(document.createElement('div'));
  const isAgreed = await new Promise<boolean>((answer) =>
    render(
      <Confirm
        title={`Replace "${name}"?`}
        text="You have already saved this page. The earlier copy will be removed, and citations of it will not open."
        action="Replace"
        variant="danger"
        onAnswer={answer}
      />,
      host,
    ),
  );
  host.remove();
  return isAgreed;
}

export async function savePage(tabId: number, isReplacing = false): Promise<string | undefined> {
  toast.value = { tone: 'busy', text: 'Saving the page…' };
  const { name, isSaved, notes } = await (isReplacing ? documents.replacePage(tabId) : documents.savePage(tabId));
  if (!isSaved) return (await mayReplace(name)) ? savePage(tabId, true) : undefined;
  const saved = `Saved "${name}" to your documents${isReplacing ? ', in place of the earlier copy' : ''}.`;
  return [saved, ...notes].join(' ');
}
