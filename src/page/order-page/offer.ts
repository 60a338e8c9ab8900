// What a list of orders offers for learning its site: search fields to try, and rows to try them with.
import type { PageCall } from '../expose';
import { fold } from '../lexicon/fold';
import { EMAIL, kindOf, serialOf } from '../lexicon/kinds';
import { NUMBER_WORD, ORDER_WORD, OTHER_NUMBER_WORD, TRACKING_WORD } from '../lexicon/words';
import { type PageList, readPage, withFences } from '../propose/read';
import { idAmong } from '../recipe/ids';
import { orderLink } from '../recipe/link';
import { type List, type Row, textOfField } from '../recipe/list';
import type { Recipe } from '../recipe/schema';
import { toOrder } from '../records/order';
import { isSensitiveField } from '../sensitive';
import { searchBoxAmong } from '../walk/filters';
import { isPosted, targetOf } from '../walk/search';
import { surroundingsOf } from '../walk/surroundings';

const PERSON = /name|customer|client|buyer|user|kunde|klant|\bnom\b|nombre|nome|顧客|客户/;
const MAIL = /mail|correo|courriel/;
const MOST_SAMPLES = 50;

export type TermKind = 'number' | 'email' | 'name';

export interface Sample {
  number: string;
  /** The running number within it. */
  serial: string;
  email?: string;
  name?: string;
  /** Every value in its row. */
  text: string;
  link?: string;
}

export interface Offer {
  url: string;
  samples: Sample[];
  /** Fields of GET forms, with what each may find. The list's own box comes last, as the least specific. */
  fields: { url: string; field: string; kinds: TermKind[] }[];
  hasSearchBox: boolean;
  showsTracking: boolean;
  recipe?: Recipe;
}

export async function orderListOf(call: PageCall): Promise<PageList | undefined> {
  const page = await readPage(call);
  return withFences(page.records, page).find(({ list }) => !list.order && list.idColumns.length > 0);
}

export const searchBoxOf = ({ list, fence }: PageList): HTMLInputElement | undefined =>
  searchBoxAmong(surroundingsOf(list, fence));

function sampleOf(row: Row, list: List): Sample[] {
  const fields = row.fields();
  const id = idAmong(fields, list.idColumns);
  if (!id) return [];
  const { title, facts } = toOrder(fields, list, '');
  const text = facts.map(({ value }) => value).join(' ');
  const name = fields
    .filter(({ label }) => PERSON.test(fold(label)))
    .map((field) => field.pieces[0]?.text ?? textOfField(field))
    .find((value) => kindOf(value) === 'words' && value.includes(' '));
  const [serial, email] = [serialOf(id, list.serialPlace), text.match(EMAIL)?.[0]];
  return [{ number: title, serial, email, name, text, link: orderLink(row, title) }];
}

function kindsOf(input: HTMLInputElement): TermKind[] {
  const about = fold([input.name, input.placeholder, input.labels?.[0]?.textContent].join(' ')).replaceAll('_', ' ');
  if (MAIL.test(about)) return ['email'];
  if (PERSON.test(about)) return ['name', 'email'];
  const isNumber = (ORDER_WORD.test(about) || NUMBER_WORD.test(about)) && !/date|total|status/.test(about);
  return isNumber && (ORDER_WORD.test(about) || !OTHER_NUMBER_WORD.test(about)) ? ['number'] : [];
}

/** Where a field's form sends it. A form with no action is often sent by a script, to this very address. */
function addressOf({ form, name }: HTMLInputElement): URL | undefined {
  if (!form || !name || isPosted(form)) return undefined;
  const url = targetOf(form);
  if (url?.origin !== location.origin) return undefined;
  for (const hidden of form.querySelectorAll<HTMLInputElement>('input[type=hidden][name]'))
    url.searchParams.set(hidden.name, hidden.value);
  return url;
}

export async function offer(_: undefined, call: PageCall): Promise<Offer> {
  const found = await orderListOf(call);
  if (!found) return { url: location.href, samples: [], fields: [], hasSearchBox: false, showsTracking: false };
  const { list } = found;
  const box = searchBoxOf(found);
  const others = [...document.querySelectorAll('input')].filter(
    (input) =>
      input !== box &&
      /^(text|search|email|number)$/.test(input.type) &&
      !isSensitiveField(input) &&
      // A form that leads elsewhere is no filter of this list.
      addressOf(input)?.pathname === location.pathname,
  );
  const fields = [...others, ...(box ? [box] : [])].flatMap((input) => {
    const kinds: TermKind[] = input === box ? ['number', 'email', 'name'] : kindsOf(input);
    const url = addressOf(input)?.href;
    return url && kinds.length > 0 ? { url, field: input.name, kinds } : [];
  });
  return {
    url: location.href,
    samples: list.rows.slice(0, MOST_SAMPLES).flatMap((row) => sampleOf(row, list)),
    fields: [...new Map(fields.map((each) => [each.field, each])).values()],
    hasSearchBox: box !== undefined,
    showsTracking: list.columns.some((label) => TRACKING_WORD.test(fold(label))),
    ...(!list.isTaught && { recipe: { ...list.recipe, idColumn: list.idColumns[0] } }),
  };
}
