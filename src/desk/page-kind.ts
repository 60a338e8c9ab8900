import { publicUrl } from '../page/sensitive';

const ANY = '*';
/** Parameters that say which screen of an admin this is. Others may hold a search, a filter or a token. */
const SCREEN_NAME =
  /^(r|p|c|do|op|act|app|mod|task|option|target|dispatch)$|(page|route|controller|action|module|model|view|screen|section|type)$/i;
const VIEW_NAME = /search|filter|sort|per_?page|return|refer/i;
/** A word or a route. The ids in a route come after its first step. */
const SCREEN_VALUE = /^[a-z][a-z_.|:-]{0,59}\d?(\/[\w.|:*-]{0,40}){0,6}$/i;
/** Parameters that tell one record's page from its list. */
const RECORD_NAME = /^(id|post|o_?id|id_order|order_?(id|no|number)?)$/i;

/** Where an address leads: before its `#`, or in the route after it. */
interface Place {
  steps: string[];
  parameters: Map<string, string>;
}

function decoded(step: string): string {
  return new URLSearchParams(`s=${step.replaceAll('+', '%2B').replaceAll('&', '%26')}`).get('s') ?? step;
}

/** A number, a code, an email or a token. */
function isId(step: string): boolean {
  const text = decoded(step);
  return /[\p{N}@=…*]|^[A-Z]{6,}$/u.test(text) || (text.length >= 12 && /^[a-z]*([A-Z][a-z]{0,2}){4}/.test(text));
}

function placeOf(path: string, query: string): Place {
  const bare = path.replace(/;[^/]*/g, '').replace(/\/(page|p)\/\d+\/?$/i, '');
  const parameters = new Map<string, string>();
  for (const [name, value] of new URLSearchParams(query)) {
    if (RECORD_NAME.test(name) && isId(value)) parameters.set(name, ANY);
    else if (SCREEN_NAME.test(name) && !VIEW_NAME.test(name) && SCREEN_VALUE.test(value))
      parameters.set(
        name,
        value.replace(/(?<=\/)[^/]+/g, (step) => (isId(step) ? ANY : step)),
      );
  }
  return { steps: bare.split('/').filter(Boolean), parameters };
}

function placesOf(address: string): [Place, Place] {
  const { pathname, search, hash } = new URL(publicUrl(address));
  const fragment = hash.replace(/^#!?/, '');
  const [route = '', query = ''] = /^[^/?]*=/.test(fragment) ? ['', fragment] : fragment.split('?');
  // Without a slash it is a place within the page.
  return [placeOf(pathname, search), placeOf(route.includes('/') ? route : '', query)];
}

function written({ steps, parameters }: Place): string {
  const query = [...parameters].map(([name, value]) => `${encodeURIComponent(name)}=${value}`).sort();
  return `/${steps.map((step) => (isId(step) ? ANY : step)).join('/')}${query.length > 0 ? `?${query.join('&')}` : ''}`;
}

/** What an address shares with every page like it. It holds no id, token, search or filter. */
export function kindOf(address: string): string {
  const [page, route] = placesOf(address).map(written);
  return `${new URL(address).origin}${page}${route === '/' ? '' : `#${route}`}`;
}

function fits(place: Place, { steps, parameters }: Place): boolean {
  // A last step that is a word, as in /orders/new, is another screen.
  const fitsStep = (step: string, at: number): boolean =>
    steps[at] === ANY ? at < steps.length - 1 || isId(step) : decoded(step) === decoded(steps[at] ?? '');
  return (
    place.steps.length === steps.length &&
    place.steps.every(fitsStep) &&
    [...parameters].every(([name, value]) => place.parameters.get(name) === value) &&
    [...place.parameters].every(([name, value]) => value !== ANY || parameters.has(name))
  );
}

/** Whether an address is of a kind, which `kindOf` gave or someone wrote. */
export function isOfKind(address: string, kind: string): boolean {
  if (new URL(address).origin !== new URL(kind).origin) return false;
  const [page, route] = placesOf(address);
  const [wantedPage, wantedRoute] = placesOf(kind);
  return fits(page, wantedPage) && fits(route, wantedRoute);
}
