// What a page says about itself: what it is about, and how the last change went.
import { fold } from '../lexicon/fold';
import { NUMBER_WORD, ORDER_WORD } from '../lexicon/words';
import { namingTextOf, tidy } from '../view/controls';
import { isShown } from '../view/shown';
import { DIALOG, nameOf } from './describe';
import { heldBy } from './fields';

const TITLES = 'h1, h1 + h2, [class*=breadcrumb i], [aria-label*=breadcrumb i], [aria-current=page]';
const NOTICE =
  '[role=alert], [role=status], [class*=alert], [class*=error], [class*=success], [class*=toast], [class*=flash], [class*=invalid-feedback]';
const NOTICE_LIMIT = 300;
const MOST_NOTICES = 6;
const TITLE_LIMIT = 200;

const shown = (selector: string): Element[] => [...document.querySelectorAll(selector)].filter(isShown);

export function subject(): { titles: string[]; url: string; hasDialog: boolean } {
  const isNumberLabel = (label: string): boolean =>
    NUMBER_WORD.replace(
      ORDER_WORD.replace(label, () => ''),
      () => '',
    ).replace(/\W/g, '') === '';
  const numbers = shown('input[type=text]').filter((field) => nameOf(field) && isNumberLabel(fold(nameOf(field))));
  const headings = [...shown(TITLES), ...(document.querySelector('h1') ? [] : shown('h2, h3').slice(0, 2))];
  return {
    titles: [
      tidy(document.title),
      ...headings.map((it) => tidy(namingTextOf(it), TITLE_LIMIT)),
      ...numbers.map(heldBy),
    ],
    url: location.href,
    hasDialog: shown(DIALOG).length > 0,
  };
}

export function notices(): string[] {
  const innermost = shown(NOTICE).filter(
    (it) => !it.querySelector(`${NOTICE}, input, select, textarea`) && !it.closest('td'),
  );
  const texts = innermost.map((it) => tidy(namingTextOf(it), NOTICE_LIMIT)).filter((text) => /\S+ \S+ \S/.test(text));
  return [...new Set(texts)].slice(0, MOST_NOTICES);
}
