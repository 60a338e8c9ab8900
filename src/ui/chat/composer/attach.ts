import { messageOf } from '../../../shared/text';
import { draftOn, setDraft } from '../state/draft';
import { keepFile } from '../state/draft-files';
import { toast } from '../state/screen';
import { shelf } from '../state/shelf';
import { looking } from '../state/ticket';
import { readAttachment } from './read-attachment';

const MAX_FILES = 10;
/** A request may hold 32 MB. Base64 adds a third, and the rest of the chat travels too. */
const MAX_TOTAL_MB = 15;
const SHOWN_REFUSALS = 3;

async function attachFile(file: File, ticketId: string | undefined): Promise<void> {
  const attachment = await readAttachment(file);
  const size = attachment.type === 'image' ? attachment.base64.length * 0.75 : file.size;
  const others = draftOn(ticketId).files ?? [];
  if (others.length >= MAX_FILES) throw new Error(`A message takes up to ${MAX_FILES} files.`);
  if (others.reduce((total, other) => total + other.size, size) > MAX_TOTAL_MB * 1e6) {
    throw new Error(`A message takes up to ${MAX_TOTAL_MB} MB of files.`);
  }
  const id = crypto.randomUUID();
  await keepFile(id, attachment);
  const draft = draftOn(ticketId);
  setDraft(ticketId, { ...draft, files: [...(draft.files ?? []), { id, name: file.name, size }] });
}

/** Attaches every file that it can, then throws the reasons for the rest. */
export async function attachFiles(files: File[]): Promise<void> {
  const refusals: string[] = [];
  toast.value = undefined;
  await looking;
  const ticketId = shelf.value;
  for (const file of files) {
    await attachFile(file, ticketId).catch((error) =>
      refusals.push(`${file.name} was not attached. ${messageOf(error)}`),
    );
  }
  const more = refusals.splice(SHOWN_REFUSALS).length;
  if (more > 0) refusals.push(`Nor were ${more} more.`);
  if (refusals.length > 0) throw new Error(refusals.join('\n'));
}
