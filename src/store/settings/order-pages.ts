import * as z from 'zod/mini';
import { recipe } from '../../page/recipe/schema';
import { defineSetting } from '../setting';

export const ORDER_PAGE_LIMIT = 10;

const address = z.url({ protocol: /^https?$/ });

/** A GET form's address, and the parameter that takes the query. */
const form = z.object({ url: address, field: z.string() });

/** A search that has found a known row. `digits` is the running number alone. With no form, it is typed in the list's box. */
const search = z.object({ finds: z.enum(['number', 'digits', 'email', 'name', 'surname']), form: z.optional(form) });
export type Search = z.infer<typeof search>;

const site = z.object({
  searches: z.array(search),
  /** How an order's number is written, such as "HL-" and 4 digits. A random code has only a length. */
  number: z.object({
    length: z.number(),
    prefix: z.string(),
    digits: z.number(),
    isPadded: z.boolean(),
    isRandom: z.boolean(),
  }),
  /** An order's own address, with "{number}" in it. */
  order: z.optional(address),
  /** Its rows link to their orders. */
  hasLinks: z.boolean(),
  showsTracking: z.boolean(),
  recipe: z.optional(recipe),
});
export type KnownSite = z.infer<typeof site>;

const orderPage = z
  .object({
    name: z.string(),
    /** Without tokens, filters or paging. */
    url: address,
    /** The list's own search form, which may never have found anything. */
    search: z.optional(form),
    /** The parameter that holds the session, whose value is taken from an open tab. */
    token: z.optional(z.string()),
    /** Absent until it is learned: at saving, or else at the next lookup. */
    site: z.optional(site),
  })
  .check(
    z.refine(({ url, search, site }) =>
      [search?.url, site?.order, ...(site?.searches ?? []).map((each) => each.form?.url)].every(
        (other) => !other || URL.parse(other)?.origin === URL.parse(url)?.origin,
      ),
    ),
  );
export type OrderPage = z.infer<typeof orderPage>;

export const orderPages = defineSetting('orderPages', z.array(orderPage).check(z.maxLength(ORDER_PAGE_LIMIT)), []);
