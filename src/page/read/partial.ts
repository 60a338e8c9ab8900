import { isDisabled } from './controls';
import { squash } from './tree';
import type { Walk } from './walk';

const LEADS_ON =
  /^(go to )?(next|weiter|nächste|suivant|siguiente|próxim|successiv|volgende|次|下一|다음|далее|следующ)|^(load|show) more|next page|^[›»]$/i;

function statedLength(list: Element): string | undefined {
  const stated = Number(list.ariaRowCount);
  const rows = new Set(Array.from(list.querySelectorAll('tr, [role=row]'), (row) => row.ariaRowIndex ?? row));
  if (stated === -1 || (rows.size > 0 && stated > rows.size + 1))
    return `A list shows only ${rows.size} of its ${stated < 0 ? '' : `${stated} `}rows (headers included).`;
  return undefined;
}

function statedWidth(list: Element): string | undefined {
  const stated = Number(list.ariaColCount);
  if (!(stated > 0)) return undefined;
  const drawn = new Set(Array.from(list.querySelectorAll('[aria-colindex]'), (cell) => cell.ariaColIndex)).size;
  return drawn > 0 && drawn < stated ? `A list shows only ${drawn} of its ${stated} columns.` : undefined;
}

/** A virtual list scrolls over far more room than its text takes up. */
function isVirtual(list: Element): boolean {
  if (list.clientHeight < 100 || list.scrollHeight < list.clientHeight * 3) return false;
  const texts = document.createTreeWalker(list, NodeFilter.SHOW_TEXT);
  let [top, bottom] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (let node = texts.nextNode(); node; node = texts.nextNode()) {
    const box = node.parentElement?.getBoundingClientRect();
    if (box?.height) [top, bottom] = [Math.min(top, box.top), Math.max(bottom, box.bottom)];
    if (bottom - top > list.scrollHeight / 2) return false;
  }
  return bottom > top;
}

function leadsOn({ element }: Walk['controls'][number]): boolean {
  const names = [element.ariaLabel, element.getAttribute('title'), element.textContent];
  const isNamed = names.some((name) => name && name.length < 40 && LEADS_ON.test(squash(name)));
  return (isNamed || element.matches('[rel~=next]')) && !isDisabled(element);
}

/** Says where the page holds more of a list than it has drawn. */
export function partialLists({ lists, controls }: Walk): string[] {
  const stated = lists.flatMap((list) => [statedLength(list), statedWidth(list)]).filter((note) => note !== undefined);
  const isScrolled = [document.documentElement, ...lists].some(isVirtual);
  return [
    ...stated,
    ...(isScrolled ? ['A list is virtual: only the rows near the screen are drawn.'] : []),
    ...(controls.some(leadsOn) ? ['The page leads on to a next page or more rows, which are not in this text.'] : []),
  ];
}
