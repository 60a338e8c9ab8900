import { getChat } from '../../../store/chats';
import { remembered } from './remembered';
import { chatId } from './session';

/** The text of each message that is being edited, by "index chatId". */
export const edits = remembered<Record<string, string | undefined>>('edits', () => ({}));

export const editKey = (index: number): string => `${index} ${chatId.value}`;

/** With no text, the edit is over. */
export function setEdit(key: string, text?: string): void {
  const { [key]: _, ...others } = edits.value;
  edits.value = text === undefined ? others : { ...others, [key]: text };
}

export async function dropEditsOfDeletedChats(): Promise<void> {
  for (const key of Object.keys(edits.value)) if (!(await getChat(key.replace(/^\d+ /, '')))) setEdit(key);
}
