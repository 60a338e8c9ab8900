import * as z from 'zod/mini';
import { defineSetting } from '../setting';

export const ORDER_PAGE_LIMIT = 10;

const address = z.url({ protocol: /^https?$/ });

const orderPage = z
  .object({
    name: z.string(),
    /** Without tokens, filters or paging. */
    url: address,
    /** Its GET search form: the address, and the parameter that takes the query. */
    search: z.optional(z.object({ url: address, field: z.string() })),
  })
  .check(z.refine(({ url, search }) => !search || URL.parse(search.url)?.origin === URL.parse(url)?.origin));
export type OrderPage = z.infer<typeof orderPage>;

export const orderPages = defineSetting('orderPages', z.array(orderPage).check(z.maxLength(ORDER_PAGE_LIMIT)), []);
