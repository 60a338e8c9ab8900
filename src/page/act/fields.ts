// What fields hold, and which of them a click may send.
import { fold } from '../lexicon/fold';
import { isMoneyField } from '../lexicon/money';
import { vocabulary } from '../lexicon/vocabulary';
import { hideSecrets, isSensitiveField } from '../sensitive';
import {
  controlKindOf,
  isChecked,
  isDisabled,
  isField,
  namesOf,
  namingTextOf,
  shownValue,
  tidy,
} from '../view/controls';
import { isShown } from '../view/shown';
import { ancestry, childrenOf, closest } from '../view/tree';
import { HIDDEN, type SentField, UNCHECKED } from './control';
import { DIALOG, describe, fieldOf, nameOf, rowOf, sectionOf } from './describe';

const DRAWN =
  '[role=checkbox], [role=radio], [role=switch], [role=combobox], [role=textbox], [role=slider], [role=spinbutton], [aria-haspopup=listbox]';
const BESIDE_THE_POINT = 'nav, [role=navigation], [role=search], search, [type=search]';
/** These are renewed while a page stands open. */
const TOKEN_NAME = /csrf|xsrf|nonce|token/i;
const AMOUNT_WORD = vocabulary('amount');
const WRAPPERS = 7;
const WIDEST_HIDDEN_PX = 2;

/** An editor's own element. Older editors keep it in a frame. */
function editorIn(element: Element): HTMLElement | undefined {
  const own = element instanceof HTMLIFrameElement ? element.contentDocument?.body : (element as HTMLElement);
  return own?.isContentEditable ? own : undefined;
}

/** The real field that a drawn menu or an editor stands in for. */
function backingOf(drawn: Element): Element | undefined {
  if (isField(drawn)) return undefined;
  const tag = editorIn(drawn) ? 'textarea' : 'select';
  const real = ancestry(drawn)
    .slice(0, WRAPPERS)
    .map((it) => it.previousElementSibling)
    .find((it) => it?.localName === tag);
  return real && (!isShown(real) || real.ariaHidden === 'true' || real.clientWidth <= WIDEST_HIDDEN_PX)
    ? real
    : undefined;
}

/** A menu that is searched by typing shows its choice beside its empty box. */
function choiceBeside(box: Element): string {
  const around = box.parentElement?.childNodes.length === 1 ? box.parentElement.parentElement : null;
  return around && around.querySelectorAll('input, label, button').length === 1 ? tidy(namingTextOf(around)) : '';
}

function rawTextOf(element: Element): string | undefined {
  if (element instanceof HTMLInputElement && element.files)
    return Array.from(element.files, (it) => it.name).join(', ');
  if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement)
    return element.value || (element.role === 'combobox' ? choiceBeside(element) : '');
  // biome-ignore lint/performance/useDomNodeTextContent: the breaks between paragraphs are sent too
  return editorIn(element)?.innerText ?? element.ariaValueText ?? element.ariaValueNow ?? undefined;
}

/** All that a field holds, line breaks included, as it may be shown outside the page. */
export function heldBy(target: Element): string {
  const element = fieldOf(target);
  const text = isChecked(element) === undefined ? rawTextOf(element) : undefined;
  if (text === '') return '';
  if (text !== undefined && !isSensitiveField(element)) return hideSecrets(text.trim(), nameOf(element));
  return shownValue(backingOf(element) ?? element, nameOf(element), Infinity);
}

function radiosWith(radio: Element): Element[] {
  const { name, form } = radio as Partial<HTMLInputElement>;
  const root = (name ? radio.getRootNode() : (closest(radio, '[role=radiogroup]') ?? radio.parentNode)) as ParentNode;
  return [...root.querySelectorAll<HTMLInputElement>('[type=radio], [role=radio]')].filter(
    (it) => it.name === name && it.form === form,
  );
}

function isEdited(element: Element): boolean {
  if (element instanceof HTMLSelectElement) {
    const options = [...element.options];
    const isPreset = element.multiple || options.some(({ defaultSelected }) => defaultSelected);
    return isPreset ? options.some((it) => it.selected !== it.defaultSelected) : element.selectedIndex > 0;
  }
  const { value, defaultValue, checked, defaultChecked } = element as Partial<HTMLInputElement>;
  return isChecked(element) === undefined
    ? defaultValue !== undefined && value !== defaultValue
    : checked !== defaultChecked;
}

const inWords = (name: string): string => name.replace(/\s*[:*][\s:*]*$/, '');

/** Of hidden inputs, only the money is shown: a page that asks "Are you sure?" may keep it nowhere else. */
function isHiddenAmount(field: Element): boolean {
  const { type, name = '', value = '' } = field as Partial<HTMLInputElement>;
  return type === 'hidden' && AMOUNT_WORD.test(fold(name)) && /^(?=.*[1-9])\d{1,9}([.,]\d+)?$/.test(value);
}

export function readField(target: Element): SentField {
  if (isHiddenAmount(target)) {
    const [name, value] = [tidy(target.getAttribute('name')), tidy(target.getAttribute('value'))];
    return { id: name, label: name + HIDDEN, value, isMoney: true, isEdited: false };
  }
  const element = fieldOf(target);
  const real = backingOf(element) ?? element;
  const { kind, name, field = '', row = '' } = describe(real);
  const labelled = (label: string): string => [inWords(label) || 'Unnamed field', row].filter(Boolean).join(' · ');
  if (kind === 'radio') {
    const chosen = radiosWith(element).find(isChecked);
    const label = closest(element, 'fieldset, [role=radiogroup]') ? sectionOf(element) : '';
    return {
      id: JSON.stringify([kind, field || label]),
      label: inWords(label) || field || 'Choice',
      value: chosen ? nameOf(chosen) : '',
      isMoney: false,
      isEdited: chosen !== undefined && isEdited(chosen),
    };
  }
  const value = heldBy(element);
  const editor = editorIn(element);
  const option = kind === 'checkbox' && real.getAttribute('value');
  return {
    // An editor in a frame is set from inside it, and sent from outside.
    id:
      editor?.localName === 'body'
        ? 'editor'
        : JSON.stringify([kind, field || name, option && tidy(option), field ? '' : row]),
    label: labelled(
      (editor && name === field && sectionOf(real)) ||
        name.replace('…', '').trim() ||
        (namesOf(element)[0] ?? (editor ? 'Text' : '')),
    ),
    value,
    isMoney: kind !== 'select' && isMoneyField(`${name} ${field}`, value),
    isEdited: editor ? value !== '' : isEdited(real),
  };
}

function fieldsIn(root: Element): Element[] {
  const isOne = isField(root) ? controlKindOf(root) !== 'button' : editorIn(root) !== undefined;
  if (isOne) return [root];
  const inner = childrenOf(root).flatMap((child) => (child instanceof Element ? fieldsIn(child) : []));
  return inner.length === 0 && root.matches(DRAWN) ? [root] : inner;
}

export function formOf(element: Element): HTMLFormElement | undefined {
  return (element as Partial<HTMLInputElement>).form ?? (closest(element, 'form') as HTMLFormElement | undefined);
}

/** A field named "elements" hides the form's own list. */
export function elementsOf(form: HTMLFormElement): HTMLInputElement[] {
  return [...Reflect.get(HTMLFormElement.prototype, 'elements', form)] as HTMLInputElement[];
}

/** With no form to say what goes with a button, it is all that its script could be expected to read. */
function scopeOf(element: Element, submits: boolean): Element[] {
  const [form, dialog] = [formOf(element), closest(element, DIALOG)];
  if (form && (submits || !dialog || dialog.contains(form))) {
    const all = new Set([...fieldsIn(form), ...elementsOf(form).filter(isField).flatMap(fieldsIn)]);
    return [...all].filter((field) => formOf(field) === form);
  }
  const isInView = (field: Element): boolean => isShown(field.parentElement ?? field);
  if (dialog) return fieldsIn(dialog).filter(isInView);
  const all = fieldsIn(document.body).filter((field) => isInView(field) && !closest(field, BESIDE_THE_POINT));
  const around = new Set(all.flatMap(ancestry));
  const nearest = ancestry(element).find((it) => around.has(it));
  const row = rowOf(element);
  const isInOtherRow = (field: Element): boolean =>
    ancestry(field).some((it) => it !== row && it.parentElement === row?.parentElement);
  return all.filter(
    (field) => (!formOf(field) || ancestry(field).includes(nearest as Element)) && !isInOtherRow(field),
  );
}

/** A hidden input, or the unseen copy that a drawn field keeps of itself. */
function isPagesOwn(field: Element): boolean {
  return (
    (field.matches('input[type=hidden]') && !isHiddenAmount(field)) ||
    (field.ariaHidden === 'true' && Boolean(field.previousElementSibling?.matches(DRAWN)))
  );
}

export interface Sending {
  /** Those that a person can read. */
  fields: Element[];
  hidden: Element[];
}

export function sentBy(element: Element, submits: boolean): Sending {
  const all = scopeOf(element, submits).filter((field) =>
    isField(field) ? !isDisabled(field) : isShown(field) && !closest(field, '[role=toolbar]'),
  );
  const backings = new Set(all.map(backingOf));
  const isLaterRadio = (field: Element): boolean =>
    controlKindOf(field) === 'radio' && radiosWith(field).find((it) => all.includes(it)) !== field;
  return {
    fields: all.filter((field) => !isPagesOwn(field) && !backings.has(field) && !isLaterRadio(field)),
    hidden: all.filter(isPagesOwn),
  };
}

/** Exactly what the fields hold, secrets included, so it never leaves the page. */
export function stateOf(fields: Element[]): string {
  const exactly = (field: Element): unknown => {
    const real = editorIn(field) ? field : (backingOf(field) ?? field);
    if (controlKindOf(real) === 'radio') return radiosWith(real).map((it) => [isChecked(it), it.getAttribute('value')]);
    if (real instanceof HTMLSelectElement) return Array.from(real.selectedOptions, (it) => [it.value, it.label]);
    return [real.getAttribute('name'), isChecked(real), rawTextOf(real) ?? real.textContent];
  };
  const isToken = (field: Element): boolean => isPagesOwn(field) && TOKEN_NAME.test(field.getAttribute('name') ?? '');
  return JSON.stringify(fields.filter((field) => !isToken(field)).map(exactly));
}

/** What a field will be read as, once it is ticked or not. */
export function tickedValue(element: Element, isTicked: boolean): string {
  if (controlKindOf(element) === 'radio') return nameOf(element);
  return isTicked ? 'checked' : UNCHECKED;
}
