// Text in the colour of what is behind it. An inert document has no computed styles, so every rule that may apply counts.
import { blendsIn } from './colours';

interface Paint {
  inks: string[];
  grounds: string[];
}

const UNKNOWN = 'unknown';
/** Text with no colour of its own is never taken for hidden. */
const PAGE: Paint = { inks: [UNKNOWN], grounds: ['white'] };
const UNSET = /^(|none|transparent|initial|inherit|unset)$/;

function paintOf(style: CSSStyleDeclaration): Paint {
  const read = (name: string): string[] => [style.getPropertyValue(name)].filter((value) => !UNSET.test(value));
  // It may lie over a picture or a dark page, or be outlined.
  const isUnsure =
    style.getPropertyValue('color-scheme').includes('dark') ||
    /absolute|fixed/.test(style.getPropertyValue('position')) ||
    [...read('background-image'), ...read('text-shadow')].length > 0;
  const ground = [...read('background-color'), ...read('background')].slice(0, 1);
  return { inks: read('color'), grounds: isUnsure ? [UNKNOWN] : ground };
}

/** A rule under a condition, such as dark mode or print, may not apply, so its ink hides nothing. */
function paintsIn(rules: Iterable<CSSRule>, isSure = true): [selector: string, paint: Paint][] {
  return [...rules].flatMap((rule) => {
    if (!(rule instanceof CSSStyleRule)) return paintsIn((rule as Partial<CSSGroupingRule>).cssRules ?? [], false);
    const { inks, grounds } = paintOf(rule.style);
    return [[rule.selectorText, { inks: isSure ? inks : inks.map(() => UNKNOWN), grounds }]];
  });
}

/** Tells whether an element's own text cannot be seen. */
export function blankTest(document: Document, rules: CSSRule[]): (element: Element) => boolean {
  const ruled = new Map<Element, Paint[]>();
  for (const [selectorText, paint] of paintsIn(rules)) {
    if (paint.inks.length + paint.grounds.length === 0) continue;
    for (const element of document.querySelectorAll(selectorText))
      ruled.set(element, [...(ruled.get(element) ?? []), paint]);
  }
  const hasUnreadSheet = document.querySelector('link[rel~=stylesheet]') !== null;

  const known = new Map<Element, Paint>();
  function paintOn(element: Element | null): Paint {
    if (!element) return PAGE;
    const cached = known.get(element);
    if (cached) return cached;
    const given = (name: string): string[] => [element.getAttribute(name)?.toLowerCase() ?? []].flat();
    const inline = element instanceof HTMLElement && element.hasAttribute('style') ? [paintOf(element.style)] : [];
    const isUnread = element.hasAttribute('background') || (hasUnreadSheet && element.matches('body, [class], [id]'));
    const byMarkup = {
      inks: element.matches('a[href]') ? [UNKNOWN] : given('color'),
      grounds: isUnread ? [UNKNOWN] : given('bgcolor'),
    };
    const layers = [inline, ruled.get(element) ?? [], [byMarkup], [paintOn(element.parentElement)]];
    const first = (part: keyof Paint): string[] =>
      layers.map((paints) => paints.flatMap((paint) => paint[part])).find(({ length }) => length > 0) ?? [];
    const paint = { inks: first('inks'), grounds: first('grounds') };
    known.set(element, paint);
    return paint;
  }

  return (element) => {
    const { inks, grounds } = paintOn(element);
    return inks.every((ink) => grounds.every((ground) => blendsIn(ink, ground)));
  };
}
