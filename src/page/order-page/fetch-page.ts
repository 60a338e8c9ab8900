// Another page of this site, as the user would see it. None of its scripts run.
import { borrowStyles } from '../walk/fetched';
import { request } from '../walk/requests';

const FETCH_MS = 15_000;
const MOST_SHEETS = 8;

/** Its styles that this page lacks, since they may hide what this page's do not. */
async function sheetsOf(fetched: Document, signal: AbortSignal): Promise<CSSStyleSheet[]> {
  const known = new Set([...document.styleSheets].flatMap(({ href, ownerNode }) => href ?? ownerNode?.textContent));
  const linked = [...fetched.querySelectorAll<HTMLLinkElement>('link[rel=stylesheet]:not([media=print])')]
    .filter(
      ({ href, media }) => href.startsWith(`${location.origin}/`) && !known.has(href) && matchMedia(media).matches,
    )
    .slice(0, MOST_SHEETS)
    .map(async ({ href }) => (await fetch(href, { cache: 'force-cache', signal })).text());
  const inline = [...fetched.querySelectorAll('style:not([media=print], noscript *)')].map(
    ({ textContent }) => textContent,
  );
  const texts = [...(await Promise.all(linked.map((text) => text.catch(() => '')))), ...inline];
  return texts
    .filter((text) => text && !known.has(text))
    .map((text) => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(text);
      return sheet;
    });
}

function setDisplay(fetched: Document, selector: string, display: string): void {
  for (const element of fetched.querySelectorAll<HTMLElement>(selector)) {
    element.removeAttribute('hidden');
    element.style.display = display;
  }
}

export async function fetchPage(
  url: string,
  stop: AbortSignal,
): Promise<{ status: number; url: string; page?: Document }> {
  if (new URL(url).origin !== location.origin) throw new Error('That address is on another site.');
  const limit = new AbortController();
  const abort = (): void => limit.abort();
  const timer = setTimeout(abort, FETCH_MS);
  stop.addEventListener('abort', abort);
  try {
    const { status, page } = await request(url, limit.signal);
    if (!page?.body) return { status: limit.signal.aborted ? -1 : status, url };
    if (URL.parse(page.URL)?.origin !== location.origin) return { status: 0, url };
    borrowStyles(page, await sheetsOf(page, limit.signal));
    // The browser's own rules, and what one click on a tab would show.
    setDisplay(page, 'input[type=hidden], dialog:not([open])', 'none');
    setDisplay(page, '[role=tabpanel], .tab-pane', 'block');
    return { status, url: page.URL, page };
  } finally {
    clearTimeout(timer);
  }
}
