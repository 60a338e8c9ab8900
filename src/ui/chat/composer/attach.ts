import { messageOf } from '../../../agent/text';
import type { Attachment } from '../../../background/protocol';
import { attachments } from '../state/draft';
import { toast } from '../state/screen';
import { readAttachment } from './read-attachment';

const MAX_FILES = 10;
/** Characters of base64 or text. A request may hold 32 MB, and it carries the rest of the chat too. */
const MAX_TOTAL = 20_000_000;

const sizeOf = (file: Attachment): number => (file.type === 'text' ? file.text : file.base64).length;

/** Attaches every file that it can, then throws the reasons for the rest. */
export async function attachFiles(files: File[]): Promise<void> {
  const refusals: string[] = [];
  toast.value = undefined;
  for (const file of files) {
    try {
      if (attachments.value.length >= MAX_FILES) throw new Error(`A message takes up to ${MAX_FILES} files.`);
      const added = await readAttachment(file);
      const all = [...attachments.value, added];
      if (all.reduce((total, one) => total + sizeOf(one), 0) > MAX_TOTAL) {
        throw new Error('A message takes up to 15 MB of files.');
      }
      attachments.value = all;
    } catch (error) {
      refusals.push(`${file.name} was not attached. ${messageOf(error)}`);
    }
  }
  if (refusals.length > 0)
    throw new Error(
      refusals.slice(0, 3).join('\n') + (refusals.length > 3 ? `\nNor were ${refusals.length - 3} more.` : ''),
    );
}
