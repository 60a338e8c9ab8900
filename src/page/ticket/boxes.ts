// A ticket's reply boxes: which editors they are, who reads what is written there, and what opens one.
import { editorIn } from '../editor/editors';
import { spaced } from '../sensitive/words';
import { type Box, commonAncestor, findBoxes, isControl, placeOf } from '../view/box';
import { controlKindOf, isChecked, isDisabled, namesOf } from '../view/controls';
import type { Message } from './messages';
import { mentions, says } from './words';

/** How far above an editor its toolbar, switches and buttons may stand. */
const MOST_LEVELS = 10;
const TOO_LONG_FOR_A_CONTROL = 200;

const namesReply = mentions('reply');
const namesNote = mentions('internal');
const namesSending = mentions('send');
const namesComment = mentions('comment');
const isReply = says(['reply'], ['replyFiller', 'customer', 'requester', 'from']);
const isMode = says(['reply', 'internal'], ['replyFiller', 'customer', 'requester', 'comment']);
const isForwarding = says(['forward']);
const isAboutCustomer = says(['customer', 'order'], ['internal', 'comment']);

export type Audience = 'public' | 'internal';

export interface ReplyBox {
  element: Element;
  /** Undefined where the page does not say. */
  audience: Audience | undefined;
}

const nameOf = ({ element }: Box): string => namesOf(element)[0] ?? '';

export const isForward = (control: Box): boolean => isForwarding(nameOf(control));

/** "Private reply" is a note. */
export const audienceIn = (text: string): Audience | undefined =>
  namesNote(text) ? 'internal' : namesReply(text) ? 'public' : undefined;

/** The editor with its own switches and buttons: as far out as holds no message and no other editor. */
function composerOf(box: Box, others: Box[]): Box {
  const around = box.lineage.slice(0, box.lineage.findIndex(({ tag }) => tag === 'form') + 1 || MOST_LEVELS);
  return around.findLast((each) => each === box || !others.some((other) => other.isIn(each))) as Box;
}

/** What the composer's switches are set to, such as the tab "Internal note" or a ticked "Private". */
function modesOf(controls: Box[]): string[] {
  const named = controls.filter((control) => isMode(nameOf(control)));
  return controls.flatMap((control) => {
    const { element } = control;
    if (element instanceof HTMLSelectElement) {
      // A status such as "Awaiting reply" is no mode.
      const offered = [...element.options].map(({ text }) => audienceIn(text));
      return offered.includes('internal') && offered.includes('public') ? (element.selectedOptions[0]?.text ?? []) : [];
    }
    if (!named.includes(control)) return [];
    const checked = isChecked(element);
    // A lone box called "Private", or "Visible to the public", also says something by being empty.
    if (checked === false && controlKindOf(element) !== 'radio')
      return namesNote(nameOf(control)) ? 'reply' : 'internal';
    const isOn =
      checked ??
      [element, element.parentElement].some((each) =>
        each?.matches('[aria-selected=true], [aria-pressed=true], [aria-haspopup], .active, .is-active, .selected'),
      );
    return isOn ? nameOf(control) : [];
  });
}

/** The editors that belong to the thread. `given` is the one that a recipe names. */
export function replyBoxes(editors: Box[], messages: Message[], given?: Box): ReplyBox[] {
  const texts = messages.flatMap(({ body }) => body.slice(0, 1)).map(({ box }) => box);
  const column = texts.map((box) => placeOf(box.lineage.find(({ display }) => display !== 'inline') ?? box));
  const pointed = editors.filter((box) => given && (box.isIn(given) || given.isIn(box)));
  return (pointed.length > 0 ? pointed : editors).flatMap((box) => {
    const editor = editorIn(box.element);
    const composer = composerOf(box, [...texts, ...editors.filter((other) => other !== box)]);
    const isSwitch = (each: Box): boolean => each !== box && (isControl(each) || Boolean(controlKindOf(each.element)));
    const controls = findBoxes(composer, isSwitch);
    const buttons = controls.filter(({ element }) => controlKindOf(element) === 'button').map(nameOf);
    const labels = namesOf(box.element);
    const names = [...labels, ...['name', 'id'].map((name) => spaced(box.element.getAttribute(name) ?? ''))];
    const sends = buttons.filter((name) => namesSending(name) || isMode(name));
    const said = [modesOf(controls), labels.slice(0, 1), names, sends.length === 1 ? sends : []]
      .map((each) => audienceIn(each.join(' ')))
      .filter(Boolean);
    // Where the page says both, its switch or label decides over a field's name.
    const [audience] = said;
    const { left, right } = placeOf(box);
    const isInColumn = column.length === 0 || column.some((text) => left < text.right && right > text.left);
    const isUnnamed =
      !box.element.matches('[aria-label], [aria-labelledby]') && !(editor as HTMLTextAreaElement).labels?.length;
    const isForThread =
      names.some(namesReply) ||
      (isInColumn &&
        !labels.some(isAboutCustomer) &&
        (names.some((name) => namesComment(name) || namesNote(name)) ||
          (isUnnamed && (column.length > 0 || audience !== undefined)) ||
          (audience !== undefined && editor.localName !== 'textarea') ||
          (sends.length > 0 && editor.localName !== 'textarea')));
    return pointed.length > 0 || isForThread ? { element: box.element, audience } : [];
  });
}

/** Whether pressing it could send a draft: it posts an editor's form, or is a button under an open editor. */
function couldSend(control: Box, editors: Box[], text: Box | undefined): boolean {
  const { form, type } = control.element as HTMLButtonElement;
  const isUnder = (editor: Box): boolean =>
    placeOf(control).top >= placeOf(editor).top && !text?.isIn(commonAncestor(editor, control));
  return (
    (Boolean(form?.querySelector('textarea, [contenteditable]')) && type !== 'button') ||
    (control.role !== 'tab' && editors.some(isUnder))
  );
}

/** The control called "Reply". Where each message has one, that of `message`, so that no internal note is quoted. */
export function findOpener(controls: Box[], editors: Box[], message: Message | undefined): Box | undefined {
  const text = message?.body[0]?.box;
  const isLinkAway = ({ element }: Box): boolean =>
    element instanceof HTMLAnchorElement &&
    /^(https?|mailto):/.test(element.href) &&
    element.origin !== location.origin;
  const openers = controls.filter(
    (box) =>
      box.element.textContent.length < TOO_LONG_FOR_A_CONTROL &&
      /^(button|link|tab|menuitem)$/.test(controlKindOf(box.element) ?? 'link') &&
      namesOf(box.element).some(isReply) &&
      !isDisabled(box.element) &&
      !couldSend(box, editors, text) &&
      !isLinkAway(box),
  );
  return text ? openers.sort((a, b) => commonAncestor(b, text).depth - commonAncestor(a, text).depth)[0] : openers[0];
}
