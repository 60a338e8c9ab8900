import { ServiceError } from '../http/request';

const NOTICE = /(Deprecated|Notice|Warning|Fatal error|Parse error)(<\/b>)?: .* on line /;
const MOST_STARTS = 20;

/** JSON from a site whose PHP may print its notices ahead of it. Undefined for any other text. */
export function parseAfterNotices(text: string): unknown {
  const starts = [...text.matchAll(/(?<=^|[>\n])[ \t]*[[{]/g)].slice(0, MOST_STARTS);
  for (const { index } of starts) {
    try {
      return JSON.parse(text.slice(index));
    } catch {
      // That bracket was part of a notice.
    }
  }
  if (!NOTICE.test(text.slice(0, 2000)) && !NOTICE.test(text.slice(-2000))) return undefined;
  throw new ServiceError(
    'The site’s PHP printed an error into WooCommerce’s answer. Ask its administrator to mend that, or to switch display_errors off.',
  );
}
