import { passagesOf } from '../../formats/passages';
import { readText } from '../../formats/text';
import { addDocuments } from '../../store/documents/library';
import { searchDocuments } from '../../store/documents/search';
import { bindTab } from '../../tabs/access';
import { pageAsText } from '../../tabs/page-text';
import { commandGroup } from '../protocol';

export default commandGroup('documents', {
  search: searchDocuments,
  /** Saves the tab's page as a document, in place of an earlier copy. `notes` say what the copy lacks. */
  async savePage(tabId: number): Promise<{ name: string; replaced: boolean; notes: string[] }> {
    const { title, url, text, notes } = await pageAsText({ tab: await bindTab(tabId) });
    const passages = passagesOf(readText(text));
    if (passages.length === 0) throw new Error(['This page has no text to save.', ...notes].join(' '));
    const name = title || url;
    const replaced = await addDocuments([{ name, url, passages }]);
    return { name, replaced: replaced.length > 0, notes };
  },
});
