import { clip } from '../../shared/text';
import { isSensitiveField, publicUrl } from '../sensitive';
import { isChecked, namesOf, shownValue, statesOf, tidy } from '../view/controls';
import { columnLabelOf } from '../view/tree';

const OPTIONS_SHOWN = 12;
const ADDRESS_LIMIT = 200;
const OPTION_LIMIT = 40;

function optionsOf(select: HTMLSelectElement): string {
  const labels = Array.from(select.options, ({ label }) => tidy(label, OPTION_LIMIT)).filter(Boolean);
  const rest = labels.length - OPTIONS_SHOWN;
  return `of ${labels.slice(0, OPTIONS_SHOWN).join(' / ')}${rest > 0 ? ` and ${rest} more` : ''}`;
}

/** Links within the site are followed by ref; only the others are worth their address. */
function outsideAddressOf(element: Element): string | false {
  // Parsing an address is slow, and most are plainly relative.
  const isAbsolute =
    element instanceof HTMLAnchorElement && /^(https?:)?\/\//i.test(element.getAttribute('href') ?? '');
  return isAbsolute && element.origin !== location.origin && clip(publicUrl(element.href), ADDRESS_LIMIT);
}

/** A control as the model reads it: `[Save](e4 button)`. With no ref, only its words are kept. */
export function mark(element: Element, kind: string, text: string, ref: string | undefined): string {
  if (!ref) return text;
  const showsOptions = element instanceof HTMLSelectElement && !isSensitiveField(element);
  const details = [
    ref,
    kind !== 'link' && kind,
    ...statesOf(element),
    outsideAddressOf(element),
    showsOptions && optionsOf(element),
  ];
  return `[${text}](${details.filter(Boolean).join(' ')})`;
}

export function labelled(name: string | undefined, value: string): string {
  return [...new Set([name?.replace(/\s*:$/, ''), value])].filter(Boolean).join(': ');
}

/** A field's name and what it holds. */
export function fieldText(field: Element, kind: string, hasRef: boolean): string {
  const [name = ''] = namesOf(field);
  if (kind === 'button' || (hasRef && isChecked(field) !== undefined)) return name;
  return labelled(name, shownValue(field, name || columnLabelOf(field), Number.POSITIVE_INFINITY));
}
