import { pause } from '../../shared/pause';
import { PageReader } from '../text/reader';
import { controlKindOf, isChecked, isDisabled, isField } from '../view/controls';
import { KEYS, optionFor, wantsChecked } from './checks';
import { plainName, plainNamesOf } from './find';
import { defaultSubmitter } from './submit';

const BUBBLING = { bubbles: true, cancelable: true, composed: true };
const MENU_WAIT_MS = 2000;
const SELECTION_WAIT_MS = 30;
const MENU_POLL_MS = 50;

/** A hidden tab runs its timers once a second, or once a minute. */
export function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resume) => {
    port1.onmessage = resume;
  });
}

/** The whole sequence, since menus open on the press and buttons act on the click. */
export function click(element: Element): true {
  const { x, y, width, height } = element.getBoundingClientRect();
  const at = { ...BUBBLING, view: window, clientX: x + width / 2, clientY: y + height / 2, detail: 1 };
  const pointer = { ...at, pointerId: 1, pointerType: 'mouse', isPrimary: true };
  element.dispatchEvent(new PointerEvent('pointerdown', { ...pointer, buttons: 1 }));
  if (element.dispatchEvent(new MouseEvent('mousedown', { ...at, buttons: 1 }))) (element as HTMLElement).focus();
  element.dispatchEvent(new PointerEvent('pointerup', pointer));
  element.dispatchEvent(new MouseEvent('mouseup', at));
  element.dispatchEvent(new MouseEvent('click', at));
  return true;
}

/** False if nothing is known to have taken the key up. */
export function pressKey(element: Element, key: string): boolean {
  const init = { ...BUBBLING, key, code: key, keyCode: KEYS[key as keyof typeof KEYS] };
  (element as HTMLElement).focus();
  const isUnhandled =
    element.dispatchEvent(new KeyboardEvent('keydown', init)) &&
    (key !== 'Enter' || element.dispatchEvent(new KeyboardEvent('keypress', { ...init, charCode: init.keyCode })));
  element.dispatchEvent(new KeyboardEvent('keyup', init));
  // The browser does nothing of its own for a key that a script pressed.
  if (!isUnhandled || key !== 'Enter') return !isUnhandled;
  const pressed = /^(button|link)$/.test(controlKindOf(element) ?? '') ? element : defaultSubmitter(element);
  if (pressed instanceof HTMLFormElement) HTMLFormElement.prototype.requestSubmit.call(pressed);
  else if (pressed) click(pressed);
  return pressed !== undefined;
}

function announce(field: Element): void {
  field.dispatchEvent(new InputEvent('input', { ...BUBBLING, inputType: 'insertReplacementText' }));
  field.dispatchEvent(new Event('change', BUBBLING));
}

/** The isolated world does not see React's own `value` setter, so React takes this for the user's typing. */
async function type(field: HTMLInputElement | HTMLTextAreaElement, value: string): Promise<void> {
  field.focus();
  field.value = value;
  announce(field);
  await nextTask();
  // Many forms commit on leaving a field, and the browser sends no such event while the popup has the focus.
  if (field.role === 'combobox') return;
  if (document.hasFocus()) field.blur();
  else
    for (const name of ['blur', 'focusout'])
      field.dispatchEvent(new FocusEvent(name, { composed: true, bubbles: name !== 'blur' }));
}

async function rewrite(editor: HTMLElement, value: string): Promise<void> {
  editor.focus();
  getSelection()?.selectAllChildren(editor);
  // Rich editors take up a new selection in a later task.
  await pause(SELECTION_WAIT_MS);
  document.execCommand('insertText', false, value);
}

function choices(): Element[] {
  const reader = new PageReader();
  reader.read();
  return reader.controls.filter(({ kind }) => /^(option|menuitem|clickable)/.test(kind)).map(({ element }) => element);
}

/** A menu that the page draws itself: only an option that opening it brings up is taken. */
async function choose(menu: Element, value: string): Promise<void> {
  const wasOpen = menu.ariaExpanded === 'true';
  const before = new Set(choices().filter((choice) => !wasOpen || choice.role !== 'option'));
  if (!wasOpen) click(menu);
  for (const deadline = Date.now() + MENU_WAIT_MS; Date.now() < deadline; ) {
    await pause(MENU_POLL_MS);
    const named = choices().filter(
      (it) => !before.has(it) && !isDisabled(it) && plainNamesOf(it).includes(plainName(value)),
    );
    if (named.length === 1) return void click(named[0] as Element);
    if (named.length > 1) break;
  }
  throw new Error(`The menu was opened, but it has no single option called "${value}".`);
}

export async function setValue(element: Element, value: string, isChoice: boolean): Promise<void> {
  const checked = isChecked(element);
  if (checked !== undefined) {
    if (checked !== wantsChecked(value)) click(element);
  } else if (element instanceof HTMLSelectElement) {
    element.selectedIndex = optionFor(element, value).index;
    announce(element);
  } else if (isField(element)) {
    const field = element as HTMLInputElement;
    await (field.role === 'combobox' && (isChoice || field.readOnly) ? choose(field, value) : type(field, value));
  } else
    await ((element as HTMLElement).isContentEditable
      ? rewrite(element as HTMLElement, value)
      : choose(element, value));
}
