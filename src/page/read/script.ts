import { expose } from '../expose';
import { isFrameShown, ownAddress, pathOf } from '../frames/find';
import { publicTitle, publicUrl } from '../sensitive';
import { format } from './lines';
import { partialLists } from './partial';
import { refIssuer } from './refs';
import { readSelection } from './selection';
import { focusedElement } from './tree';
import { Walk } from './walk';

export default expose('read', {
  text({ withRefs }: { withRefs: boolean }) {
    if (!isFrameShown() || !document.documentElement) return null;
    const walk = new Walk(withRefs ? refIssuer() : undefined);
    const text = format(walk.read(document.documentElement));
    return {
      title: publicTitle(document.title || (frameElement?.getAttribute('title') ?? '')),
      url: publicUrl(location.href),
      text: text.toWellFormed(),
      partialLists: partialLists(walk),
      isCut: walk.isCut,
      isPdf: document.contentType === 'application/pdf',
    };
  },

  selection() {
    const inner = (focusedElement() as Partial<HTMLIFrameElement> | null)?.contentWindow;
    return {
      path: ownAddress().path,
      focusedPath: inner ? pathOf(inner) : null,
      selected: (isFrameShown() && readSelection()) || null,
      isPdf: document.contentType === 'application/pdf',
    };
  },
});
