import { clip } from '../../shared/text';
import { hideSecrets, isSensitiveField } from '../sensitive';
import { captionOf } from '../sensitive/fields';
import { childrenOf, singleSpaced } from './tree';

export const NAME_LIMIT = 100;
const ROLES =
  /^(button|link|tab|menuitem\w*|option|checkbox|radio|switch|combobox|textbox|searchbox|slider|spinbutton)$/;
const INPUT_KINDS: Record<string, string> = {
  text: 'textbox',
  submit: 'button',
  reset: 'button',
  image: 'button',
};

type Field = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

export function isField(element: Element): element is Field {
  return ['input', 'textarea', 'select'].includes(element.localName);
}

/** What sort of control an element declares itself to be, if any. */
export function controlKindOf(element: Element): string | undefined {
  switch (element.localName) {
    case 'input': {
      const { type } = element as HTMLInputElement;
      return element.role === 'combobox' ? 'combobox' : (INPUT_KINDS[type] ?? type);
    }
    case 'textarea':
      return 'textbox';
    case 'select':
      return 'select';
  }
  if (!element.hasAttributes() && element.localName !== 'button' && element.localName !== 'summary') return undefined;
  if (element.hasAttribute('contenteditable') && (element as HTMLElement).isContentEditable) return 'editor';
  const role = element.getAttribute('role');
  if (role && ROLES.test(role)) return role;
  if (element.localName === 'button' || element.localName === 'summary') return 'button';
  return element.localName === 'a' && element.hasAttribute('href') ? 'link' : undefined;
}

/** Text that names something. What fields hold is never part of it. */
export function namingTextOf(node: Node): string {
  if (node instanceof Text) return node.data;
  if (!(node instanceof Element) || node.matches('input, select, textarea, [contenteditable], script, style'))
    return '';
  const style = getComputedStyle(node);
  if (style.display === 'none' || style.visibility === 'hidden') return '';
  const words = Array.from(childrenOf(node), namingTextOf).join('');
  const own = words.trim() ? words : (node.getAttribute('aria-label') ?? node.getAttribute('alt') ?? '');
  return style.display === 'inline' ? own : ` ${own} `;
}

export function tidy(text: string | null | undefined, limit = NAME_LIMIT, label = ''): string {
  return clip(hideSecrets(singleSpaced(text), label), limit);
}

/** Every name that a control goes by, best first. */
export function namesOf(element: Element, limit = NAME_LIMIT): string[] {
  const root = element.getRootNode() as Document | ShadowRoot;
  const labelledBy = element.getAttribute('aria-labelledby')?.split(/\s+/) ?? [];
  const isInputButton = element instanceof HTMLInputElement && controlKindOf(element) === 'button';
  const holdsValue = /^(editor|combobox|textbox)$/.test(controlKindOf(element) ?? '');
  const labels = isField(element) || element.role === 'checkbox' ? ((element as Field).labels ?? []) : [];
  const names = [
    labelledBy
      .flatMap((id) => root.getElementById(id) ?? [])
      .map(namingTextOf)
      .join(' '),
    element.getAttribute('aria-label'),
    ...Array.from(labels, namingTextOf),
    isInputButton ? element.value || element.alt || element.type : holdsValue ? '' : namingTextOf(element),
    element.getAttribute('placeholder') ?? element.getAttribute('aria-placeholder'),
    element.getAttribute('title'),
  ]
    .map((name) => tidy(name, limit))
    .filter(Boolean);
  if (names.length > 0 || !(isField(element) || holdsValue)) return names;
  const isTicked = element.matches('[type=checkbox], [type=radio]');
  const caption = isTicked ? element.nextSibling && namingTextOf(element.nextSibling) : captionOf(element);
  return [caption, element.getAttribute('name')].map((name) => tidy(name, limit)).filter(Boolean);
}

/** Undefined for a control that cannot be ticked. */
export function isChecked(element: Element): boolean | undefined {
  if (element instanceof HTMLInputElement && /^(checkbox|radio)$/.test(element.type)) return element.checked;
  return element.ariaChecked ? element.ariaChecked === 'true' : undefined;
}

export function isDisabled(element: Element): boolean {
  return element.matches(':disabled, [aria-disabled=true]');
}

/** What a field holds, as it may be shown outside the page. */
export function shownValue(element: Element, name: string, limit: number): string {
  if (isSensitiveField(element)) return '(hidden)';
  const checked = isChecked(element);
  if (checked !== undefined) return checked ? 'checked' : 'not checked';
  if (element instanceof HTMLSelectElement) {
    return tidy(Array.from(element.selectedOptions, ({ label }) => label).join(', '), limit, name);
  }
  return tidy(isField(element) ? element.value : Array.from(childrenOf(element), namingTextOf).join(''), limit, name);
}

export function statesOf(element: Element): string[] {
  const isOpen = element.ariaExpanded === 'true' || element.matches('details[open] > summary');
  const isCurrent = element.matches(
    '[aria-selected=true], [aria-pressed=true], [aria-current]:not([aria-current=false])',
  );
  return [
    isChecked(element) && 'checked',
    isCurrent && 'selected',
    isOpen && 'open',
    isDisabled(element) && 'disabled',
    element.ariaInvalid === 'true' && 'invalid',
  ].filter((state) => typeof state === 'string');
}
