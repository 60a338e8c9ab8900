// Whether a click or a key submits a form, and whether the form really left.
import { isDisabled, tidy } from '../view/controls';
import type { Action, PageOutcome } from './control';
import { elementsOf, formOf, readField, stateOf } from './fields';

const QUESTION_LIMIT = 400;
const SUBMIT = /^(submit|image)$/;

/** What Enter in a form's field presses: its first button, or the form itself if that has only the one field. */
export function defaultSubmitter(field: Element): Element | undefined {
  if (!(field instanceof HTMLInputElement) || !field.form) return undefined;
  const elements = elementsOf(field.form);
  const button = elements.find(({ type }) => SUBMIT.test(type)) ?? field.form.querySelector('[type=image]');
  if (button) return isDisabled(button) ? undefined : button;
  const typed = elements.filter((it) =>
    it.matches('input:not([type=hidden], [type=checkbox], [type=radio], [type=button])'),
  );
  return typed.length === 1 ? field.form : undefined;
}

/** The button, or else the form, by which a step submits. */
export function submitterOf(element: Element, action: Action, key: string): Element | undefined {
  if (action !== 'click' && !(action === 'press' && key === 'Enter')) return undefined;
  const { form, type = '' } = element as Partial<HTMLButtonElement>;
  if (form && SUBMIT.test(type)) return element;
  return action === 'press' ? defaultSubmitter(element) : undefined;
}

/** A field that submits its form as soon as it is set, as a menu of states may. */
export const submitsOnChange = (field: Element): boolean => /submit/i.test(field.getAttribute('onchange') ?? '');

/** What a click will have the browser ask, where the markup says so. */
export function questionOf(element: Element, submits: boolean): string | undefined {
  const handlers = [element.getAttribute('onclick'), submits && formOf(element)?.getAttribute('onsubmit')];
  const question = /\bconfirm\((['"])([^\\*]+?)\1\)/.exec(handlers.join())?.[2] ?? element.getAttribute('data-confirm');
  return tidy(question, QUESTION_LIMIT) || undefined;
}

/** Says what came of `submit`. A form whose `fields` the click itself alters is held back. */
export function watchSubmit(form: HTMLFormElement, fields: Element[], did: string, submit: () => void): PageOutcome {
  const approved = stateOf(fields);
  const faults = new Set<string>();
  const seen: { event?: Event; isHeldBack?: boolean } = {};
  const watching = new AbortController();
  const options = { capture: true, signal: watching.signal };
  // Neither event leaves a shadow root.
  const root = form.getRootNode() === document ? window : form.getRootNode();
  const onInvalid = ({ target }: Event): void => {
    const field = target as HTMLInputElement;
    if (field.form === form) faults.add(`"${readField(field).label}": ${field.validationMessage}`);
  };
  const onSubmit = (event: Event): void => {
    if (event.target !== form) return;
    seen.event = event;
    seen.isHeldBack = stateOf(fields) !== approved;
    if (!seen.isHeldBack) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  root.addEventListener('invalid', onInvalid, options);
  root.addEventListener('submit', onSubmit, options);
  submit();
  watching.abort();
  if (seen.isHeldBack)
    return { status: 'blocked', says: 'The form was not sent: the page changed its fields at the click.' };
  if (seen.event && !seen.event.defaultPrevented && form.getAttribute('method') !== 'dialog')
    return { status: 'sent', says: `${did}, which sent the form.` };
  if (faults.size > 0) return { status: 'blocked', says: `The form was not sent. ${[...faults].join(' ')}` };
  return { status: 'done', says: `${did}. The page handles this form itself, so only it can say whether it was sent.` };
}
