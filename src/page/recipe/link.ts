// The link in a row that shows its order. It is followed unasked, so anything that might act is passed over.
import { fold, squash } from '../lexicon/fold';
import type { Row } from './list';

const ACTS =
  '[download], [data-method], [data-turbo-method], [data-confirm], [data-turbo-confirm], [onclick*=confirm i], [hx-post], [hx-put], [hx-patch], [hx-delete]';
const SHOWS =
  /^((view|show|open|see|edit)( order| details?)?|(order )?details?|ansehen|anzeigen|bearbeiten|voir|afficher|modifier|ver|detalles?|detalhes|editar|visualizza|dettagli|bekijken|szczegoly|詳細|查看|详情)$/;
const VERB =
  /^(un|re|de|dis|mass|bulk)?(accept|approve|archive|assign|authori[sz]e|cancel|capture|charge|claim|clone|close|complete|confirm|copy|create|decline|delete|deliver|destroy|dispatch|do|download|duplicate|email|export|flag|fulfill?|hold|invoice|lock|logout|mark|notify|pay|print|process|refund|reject|release|remove|reopen|reorder|restore|return|save|send|set|ship|submit|sync|toggle|trash|update|void)(order)?$|nonce|csrf|^(loe?schen|stornieren|supprimer|annuler|eliminar|cancelar|borrar)$/;
const COMMAND_NAME = /^(action\d?|act|do|task|cmd|op|_?method)$/i;
const READING_COMMAND = /(?<![a-z]{2}re|[^a-z]re|^re)view|show|edit|detail|info|^orders?$/i;
/** Parameters whose values name a screen. Others, such as the list's filter to go back to, may hold any word. */
const ROUTE_NAME = /^(r|route|dispatch|controller|page|view|mode)$/i;

function wordsIn({ pathname, hash, searchParams }: URL): string[] {
  const parameters = [...searchParams].map(([name, value]) =>
    ROUTE_NAME.test(name) ? value : COMMAND_NAME.test(name) ? '' : name,
  );
  return [pathname, hash, ...parameters]
    .join(' ')
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^a-z\d]+/);
}

/** Whether an address does no more than show something, as far as its words tell. The list's own words are harmless. */
export function onlyShows(url: URL, list: URL): boolean {
  const own = new Set(wordsIn(list));
  return (
    url.origin === list.origin &&
    wordsIn(url).every((word) => !VERB.test(word) || (own.has(word) && !/nonce|csrf/.test(word))) &&
    [...url.searchParams].every(([name, value]) => !COMMAND_NAME.test(name) || READING_COMMAND.test(value))
  );
}

/** The address of the order's own page: the link on its number, on the whole row, or one called "View". */
export function orderLink({ boxes }: Row, number: string): string | undefined {
  const linked = 'a[href], [data-href]';
  const links = boxes.flatMap(({ element }) =>
    [element.closest(linked) ?? [], ...element.querySelectorAll(linked)].flat(),
  );
  const namesOf = (link: Element): string[] =>
    [link.textContent, ...['aria-label', 'title', 'data-bs-original-title'].map((name) => link.getAttribute(name))].map(
      (name) => fold(name ?? '').trim(),
    );
  const wanted = squash(number);
  const isOnNumber = (link: Element): boolean =>
    boxes.some(({ element }) => link.contains(element)) ||
    fold(link.textContent)
      .trim()
      .replace(/^(order|no\.?|#)\s*/, '')
      .split(/\s+/, 1)
      .some((word) => squash(word) === wanted) ||
    squash(link.textContent) === wanted;
  const isCalledView = (link: Element): boolean =>
    namesOf(link).some((name) =>
      SHOWS.test(
        name
          .replace(fold(number), '')
          .replace(/[^\p{L} ]/gu, '')
          .trim(),
      ),
    );
  return [...links.filter(isOnNumber), ...links.filter(isCalledView)].flatMap((link) => {
    const href = link.getAttribute('href') ?? link.getAttribute('data-href') ?? '';
    const [url, here] = [URL.parse(href, link.baseURI), URL.parse(link.ownerDocument.URL)];
    if (!url || !here || !/^https?:$/.test(url.protocol) || /^(#(?!!?\/)|$)/.test(href) || link.matches(ACTS))
      return [];
    return url.href !== here.href && onlyShows(url, here) ? url.href : [];
  })[0];
}
