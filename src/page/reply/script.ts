import { editorIn, editorNameOf, findEditors, hasCursor, isEditor } from '../editor/editors';
import { expose, type PageCall } from '../expose';
import type { Recipe } from '../recipe/schema';
import { hideSecrets } from '../sensitive';
import { type Audience, audienceIn } from '../ticket/boxes';
import { readTicket, type Ticket } from '../ticket/read';
import { namesOf } from '../view/controls';
import { insert, type Reply } from './insert';

const NAME_LENGTH = 80;
const MOVED_ON = 'That editor has closed, or the page has moved on, so nothing was inserted.';

/** Somewhere to write, or a control that opens such a place. */
export interface Place {
  key: string;
  name: string;
  hasCursor: boolean;
  /** `other` is an editor that is not known to be a ticket's reply box. */
  kind: 'box' | 'other' | 'opener';
  audience?: Audience;
}

interface Found extends Pick<Place, 'kind' | 'audience'> {
  element: Element;
  /** What it is for. A helpdesk may keep one editor, and its address too, while it moves to another ticket. */
  purpose: string;
}

const listed = new Map<string, { element: WeakRef<Element>; purpose: string }>();

function look({ context }: PageCall): { ticket: Ticket | undefined; found: Found[] } {
  const reading = readTicket(context as Recipe[]);
  const about = reading?.ticket.key ?? location.href;
  const found = findEditors().map((element): Found => {
    const box = reading?.boxes.find((each) => each.element === element);
    // The ticket may be in another frame.
    const audience = reading ? box?.audience : audienceIn(editorNameOf(element));
    const kind = box || (!reading && audience === 'public') ? 'box' : 'other';
    return { element, kind, audience, purpose: `${about} ${audience === 'internal'}` };
  });
  if (reading?.opener) found.push({ element: reading.opener.element, kind: 'opener', purpose: about });
  return { ticket: reading?.ticket, found };
}

function keyOf({ element, purpose }: Found): string {
  for (const [key, known] of listed) if (known.element.deref() === element && known.purpose === purpose) return key;
  // Random, so that a key from before a reload fits nothing. `randomUUID` needs HTTPS.
  const key = Math.random().toString(36).slice(2);
  listed.set(key, { element: new WeakRef(element), purpose });
  return key;
}

function elementAt(key: string, call: PageCall): Element {
  const found = look(call).found.find((each) => keyOf(each) === key);
  if (!found) throw new Error(MOVED_ON);
  return found.element;
}

export default expose('reply', {
  list(_: undefined, call: PageCall): { ticket?: Ticket; places: Place[] } {
    const { ticket, found } = look(call);
    const places = found.map((each) => {
      const { element, kind, audience } = each;
      const name = isEditor(element) ? editorNameOf(element) : (namesOf(element)[0] ?? '');
      return {
        key: keyOf(each),
        name: hideSecrets(name).slice(0, NAME_LENGTH).toWellFormed(),
        hasCursor: hasCursor(element),
        kind,
        audience,
      };
    });
    return { ticket, places };
  },
  open(key: string, call: PageCall): void {
    (elementAt(key, call) as HTMLElement).click();
  },
  insert: ({ key, reply }: { key: string; reply: Reply }, call: PageCall) =>
    insert(editorIn(elementAt(key, call)), reply, () => elementAt(key, call)),
});
