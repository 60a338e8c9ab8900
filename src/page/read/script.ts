import { expose } from '../expose';
import { framePathOf, isFrameShown, ownAddress } from '../frames/find';
import { publicTitle, publicUrl } from '../sensitive';
import { format } from '../text/lines';
import { PageReader } from '../text/reader';
import { refIssuer } from '../text/refs';
import { focusedElement } from '../view/tree';
import { partialLists } from '../walk/partial';
import { readSelection } from './selection';

export default expose('read', {
  async text({ withRefs, withNotes }: { withRefs: boolean; withNotes: boolean }) {
    if (!isFrameShown() || !document.documentElement) return null;
    const reader = new PageReader({ refOf: withRefs ? refIssuer() : undefined });
    const text = format(reader.read());
    return {
      title: publicTitle(document.title || (frameElement?.getAttribute('title') ?? '')),
      url: window === top ? publicUrl(location.href) : '',
      text: text.toWellFormed(),
      partialLists: withNotes && !reader.isCut ? await partialLists() : [],
      isCut: reader.isCut,
      isPdf: document.contentType === 'application/pdf',
    };
  },

  selection() {
    const inner = (focusedElement() as Partial<HTMLIFrameElement> | null)?.contentWindow;
    return {
      path: ownAddress().path,
      focusedPath: inner ? framePathOf(inner) : null,
      selected: (isFrameShown() && readSelection()) || null,
      isPdf: document.contentType === 'application/pdf',
    };
  },
});
