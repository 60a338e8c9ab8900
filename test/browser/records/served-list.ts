import { setTimeout as sleep } from 'node:timers/promises';
import { page, plainTable } from './layouts';

export interface Served {
  n: number;
  latencyMs?: number;
  /** What it offers beside its pager. */
  hasSizes?: boolean;
  showsSize?: boolean;
  hasFilter?: boolean;
  /** Its status filter leaves out orders that it should give. */
  isFilterWrong?: boolean;
  /** Its pager is buttons that set the tab's address. */
  isScripted?: boolean;
  /** Its pager leads to the list alone, for a script to put into the page. */
  hasFragments?: boolean;
  /** A search for a whole number goes to the order's own page. */
  redirects?: boolean;
  /** Answers in its place. */
  intercept?(url: URL): Response | undefined;
}

export const html = (body: string, init: ResponseInit = {}) =>
  new Response(body, { ...init, headers: { 'content-type': 'text/html', ...init.headers } });

/** An admin behind one script, `/?route=orders&user_token=t`, with a filter form. Order i is 5000 + i, and costs 10 + i. */
export function servedList(served: Served) {
  const orders = Array.from({ length: served.n }, (_, i) => [
    String(5000 + i),
    i % 2 ? 'Ann Lee' : 'Bob Ray',
    i % 5 ? 'Paid' : 'Shipped',
    `$${10 + i}.00`,
  ]);
  const requests: { url: URL; at: number }[] = [];
  async function handle(request: Request) {
    const url = new URL(request.url);
    if (url.pathname === '/order') return html(page('<h1>One order</h1>'));
    if (url.pathname !== '/') return new Response(null, { status: 404 });
    requests.push({ url, at: performance.now() });
    await sleep(served.latencyMs ?? 0);
    const intercepted = served.intercept?.(url);
    if (intercepted) return intercepted;
    const { route, user_token, number = '', status, page: at = 1, limit = 20 } = Object.fromEntries(url.searchParams);
    if (!route || !user_token) return html(page('<input type="password">'));
    if (served.redirects && orders.some(([id]) => id === number)) return Response.redirect(`${url.origin}/order`);
    const rows = orders
      .filter((row) => row[0].startsWith(number) && (!status || row[2] === status))
      .slice(status && served.isFilterWrong ? 1 : 0);
    const last = Math.ceil(rows.length / +limit);
    const link = (text: string, change: object) => {
      const href = `?${new URLSearchParams({ ...Object.fromEntries(url.searchParams), ...change })}`;
      return served.isScripted
        ? `<button onclick="location.href = '${href}'">${text}</button>`
        : `<a href="${href}">${text}</a>`;
    };
    const turn = (text: string, to: number) =>
      to > 0 && to <= last ? link(text, { page: to, ...(served.hasFragments && { route: 'part' }) }) : '';
    const list = `${plainTable(['Order number', 'Customer', 'Status', 'Total'], rows.slice((+at - 1) * +limit, +at * +limit))}
      <nav>${turn('Previous', +at - 1)} <span>Page ${at} of ${last}</span> ${turn('Next', +at + 1)}</nav>`;
    if (route === 'part') return html(list);
    const filter = '<select name="status"><option value="">All<option>Paid<option>Shipped</select>';
    return html(
      page(`<h1>Orders</h1><form><label>Voucher <input name="voucher"></label><label>Order number: <input name="number"></label>
      ${served.hasFilter ? filter : ''}<button>Filter</button></form>${list}
      <p>${served.hasSizes ? [50, 100].map((size) => link(`${size} a page`, { limit: size })).join(' ') : ''}</p>
      ${served.showsSize ? `<p><button role="combobox">${limit}</button></p>` : ''}
      <aside><textarea id="reply" aria-label="Reply"></textarea></aside>`),
    );
  }
  return { handle, requests, path: '/?route=orders&user_token=t' };
}
