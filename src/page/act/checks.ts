import { isSensitiveField } from '../sensitive';
import { controlKindOf, isChecked, isDisabled, isField, tidy } from '../view/controls';
import { isShown } from '../view/shown';
import { closest } from '../view/tree';
import type { Action } from './control';
import { fieldOf, nameOf } from './describe';
import { plainName, takesValue } from './find';

const OPTIONS_LISTED = 40;
const OPTION_LIMIT = 60;

export const isSetting = (action: Action): boolean => action === 'type' || action === 'select';

export const KEYS = { Enter: 13, Escape: 27, ArrowUp: 38, ArrowDown: 40 } as const;

export function destinationOf(element: Element): URL | null {
  const link = closest(element, 'a[href]');
  return link ? URL.parse(link.getAttribute('href') ?? '', document.baseURI) : null;
}

export function wantsChecked(value: string): boolean {
  if (/^(true|on|yes|1|checked|check)$/i.test(value.trim())) return true;
  if (/^(false|off|no|0|unchecked|uncheck|not checked)$/i.test(value.trim())) return false;
  throw new Error('A checkbox takes the value "true" or "false".');
}

export function optionFor(select: HTMLSelectElement, value: string): HTMLOptionElement {
  const options = Array.from(select.options).filter((option) => !isDisabled(option) && !option.hidden);
  const matches = [
    options.filter(({ label }) => label === value),
    options.filter(({ label }) => plainName(label) === plainName(value)),
    options.filter((option) => option.value === value),
  ].find(({ length }) => length > 0);
  if (matches?.length === 1) return matches[0] as HTMLOptionElement;
  const labels = (matches ?? options).slice(0, OPTIONS_LISTED).map(({ label }) => tidy(label, OPTION_LIMIT));
  throw new Error(
    `${matches ? 'Several options are' : 'No option is'} called "${value}". Options: ${labels.join(' / ')}`,
  );
}

function checkText(field: HTMLInputElement | HTMLTextAreaElement, value: string): void {
  if (field.type === 'file') throw new Error('Tabclerk cannot choose a file.');
  if (field.readOnly && field.role !== 'combobox') throw new Error('It is read-only.');
  if (field.maxLength >= 0 && value.length > field.maxLength)
    throw new Error(`It takes up to ${field.maxLength} characters.`);
  if (field instanceof HTMLInputElement && /[\r\n]/.test(value.trim())) throw new Error('It takes a single line.');
  // The browser silently drops a value that does not fit the field's type, and moves a slider to its nearest notch.
  const trial = field.cloneNode() as typeof field;
  trial.value = value;
  if (value && !trial.value) throw new Error(`It takes a ${field.type}, in a form like 2026-03-31, 14:30 or 12.5.`);
  if (field.type === 'range' && Number(trial.value) !== Number(value))
    throw new Error(`It cannot hold ${value}; the nearest is ${trial.value}.`);
}

function checkValue(element: Element, value: string, isEarly: boolean): void {
  if (!takesValue(element)) throw new Error('It is not a field.');
  if (element instanceof HTMLSelectElement) {
    if (!isEarly) optionFor(element, value);
  } else if (isChecked(element) === undefined) {
    if (isField(element)) checkText(element as HTMLInputElement, value);
  } else if (!wantsChecked(value) && controlKindOf(element) === 'radio')
    throw new Error('Only choosing another option clears it.');
}

/** Throws, with the reason, unless the user could do this to the element and Tabclerk may. An earlier step may yet enable it. */
export function checkAllowed(target: Element, action: Action, value: string, isEarly = false): void {
  const element = fieldOf(target);
  try {
    if (isSensitiveField(element)) throw new Error('Tabclerk never uses password or card fields.');
    if ((isDisabled(element) && !isEarly) || closest(element, '[inert]')) throw new Error('It is disabled.');
    if (!isShown(target)) throw new Error('It is no longer shown.');
    const modal = [...document.querySelectorAll('dialog:modal')].at(-1);
    if (modal && !closest(element, 'dialog:modal')) throw new Error('A dialog is open in front of it.');
    if (isSetting(action)) checkValue(element, value, isEarly);
    if (action === 'press' && !Object.hasOwn(KEYS, value))
      throw new Error(`The keys are ${Object.keys(KEYS).join(', ')}.`);
    // Old pages write their buttons as links that run nothing.
    const { href = 'https:' } = destinationOf(element) ?? {};
    if (!/^https?:|^javascript:\s*(void\s*\(?0?\)?)?;?$/.test(href))
      throw new Error('Only http and https links are followed.');
  } catch (error) {
    throw new Error(`"${nameOf(element) || 'That control'}" was not used. ${(error as Error).message}`);
  }
}
