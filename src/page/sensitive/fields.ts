import { SECRET_FIELD_WORD, spaced } from './words';

const SECRET_AUTOCOMPLETE = /\b(cc-(number|csc|exp\S*)|(current|new)-password|one-time-code)\b/i;
const TAKES_TEXT =
  'textarea, select, [contenteditable], input:not([type=checkbox], [type=radio], [type=submit], [type=button], [type=reset], [type=image])';
const LONGEST_LABEL = 60;
const STEPS_TO_A_MENUS_CAPTION = 16;
const STEPS_TO_A_CAPTION = 6;
const LONGEST_SHORT_BOX = 6;

/** A drawn menu clips its chosen value in one box with its field. */
function isChosenValue(node: Node | null, field: Element): boolean {
  const box = node?.parentElement;
  return Boolean(box && box === field.parentElement?.parentElement && getComputedStyle(box).overflowX === 'hidden');
}

/** The text just before a field that has no label of its own. */
export function captionOf(field: Element): string {
  let node: Node | null = field;
  // A drawn menu wraps its field deeply (page/act.test.ts).
  const isMenu = field.role === 'combobox';
  for (let steps = 0; node && steps < (isMenu ? STEPS_TO_A_MENUS_CAPTION : STEPS_TO_A_CAPTION); steps++) {
    const previous: Node | null = node.previousSibling;
    if (previous instanceof Element && (previous.matches(TAKES_TEXT) || previous.querySelector(TAKES_TEXT))) break;
    const text =
      previous instanceof Comment || (isMenu && isChosenValue(previous, field)) ? '' : previous?.textContent?.trim();
    if (text) return text.length <= LONGEST_LABEL ? text : '';
    node = previous ?? node.parentNode;
  }
  return '';
}

function namesOf(field: Element): (string | null | undefined)[] {
  const root = field.getRootNode();
  const labelledBy = field.getAttribute('aria-labelledby')?.split(/\s+/) ?? [];
  const labels = [
    ...((field as HTMLInputElement).labels ?? []),
    ...labelledBy.map((id) => (root as Partial<Document>).getElementById?.(id)),
  ].map((label) => label?.textContent?.trim().slice(0, LONGEST_LABEL));
  // A revealed password is a text field, often known only by the button beside it that hides it again.
  const toggle = field.nextElementSibling?.closest('button:not([type=submit])');
  const host = root instanceof ShadowRoot ? root.host : undefined;
  return [
    ...(labels.length > 0 || field.hasAttribute('aria-label') ? labels : [captionOf(field)]),
    ...['name', 'id', 'aria-label', 'placeholder', 'title'].map((name) => field.getAttribute(name)),
    ...['name', 'label', 'type'].map((name) => host?.getAttribute(name)),
    toggle?.getAttribute('aria-label') ?? toggle?.textContent,
  ];
}

/** A field whose value never leaves the page, and that is never typed into. */
export function isSensitiveField(element: Element): boolean {
  if (element instanceof HTMLInputElement && ['password', 'hidden'].includes(element.type)) return true;
  const autocomplete = element.getAttribute('autocomplete') ?? '';
  // Menus claim to be new passwords, to keep the browser's suggestions away.
  const isMenu = autocomplete === 'new-password' && element.matches('[role=combobox], [type=search]');
  if (SECRET_AUTOCOMPLETE.test(autocomplete) && !isMenu) return true;
  if (!element.matches(TAKES_TEXT)) return false;
  if (/disc|circle|square/.test(getComputedStyle(element).getPropertyValue('-webkit-text-security'))) return true;
  // A payment card number or code may be spread over short boxes, of which only the first has a name.
  const before = element.previousElementSibling;
  const isShortBox =
    element instanceof HTMLInputElement && element.maxLength > 0 && element.maxLength <= LONGEST_SHORT_BOX;
  if (isShortBox && before?.matches('input[maxlength]') && isSensitiveField(before)) return true;
  // A reply box under the heading "Password reset" holds no password.
  const names = element.matches('input, select, td textarea[rows="1"]')
    ? namesOf(element)
    : [element.getAttribute('name'), element.id, element.getAttribute('aria-label')];
  return names.some((name) => name && SECRET_FIELD_WORD.test(spaced(name)));
}
