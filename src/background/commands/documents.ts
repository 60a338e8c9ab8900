import browser from 'webextension-polyfill';
import { passagesOf } from '../../formats/passages';
import { readText } from '../../formats/text';
import { hashOf } from '../../services/mcp/names';
import { addDocuments, isStored } from '../../store/documents/library';
import { searchDocuments } from '../../store/documents/search';
import { bindTab } from '../../tabs/access';
import { pageAsText } from '../../tabs/page-text';
import { commandGroup } from '../protocol';

interface Outcome {
  name: string;
  isSaved: boolean;
  /** What the copy lacks. */
  notes: string[];
}

async function save(tabId: number, mayReplace: boolean): Promise<Outcome> {
  const { title, url, text, notes } = await pageAsText({ tab: await bindTab(tabId) });
  const passages = passagesOf(readText(text));
  if (passages.length === 0) throw new Error(['This page has no text to save.', ...notes].join(' '));
  const addressHash = url.includes('…') ? await hashOf((await browser.tabs.get(tabId)).url) : undefined;
  const document = { name: title || url, url, addressHash, passages };
  const isSaved = mayReplace || !(await isStored(document));
  if (isSaved) await addDocuments([document]);
  return { name: document.name, isSaved, notes };
}

export default commandGroup('documents', {
  search: searchDocuments,
  /** Saves the tab's page as a document, unless there is an earlier copy, whose citations would no longer open. */
  savePage: (tabId: number) => save(tabId, false),
  replacePage: (tabId: number) => save(tabId, true),
});
