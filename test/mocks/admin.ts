interface AdminOrder {
  Order: string;
  Customer: string;
  Email: string;
  Payment: string;
  Total: string;
}

const PAGE_SIZE = 10;

export const html = (body: string, status = 200, headers = {}) =>
  new Response(`<!doctype html><meta charset="utf-8">${body}`, {
    status,
    headers: { 'content-type': 'text/html', ...headers },
  });

export const ordersFrom = (first: number, count: number, prefix = 'HL-'): AdminOrder[] =>
  Array.from({ length: count }, (_, i) => ({
    Order: `${prefix}${first + i}`,
    Customer: `${['Ana', 'Ben', 'Cleo'][i % 3]} ${['Diaz', 'Novak', 'Osei', 'Park'][i % 4]}`,
    Email: `buyer${first + i}@example.com`,
    Payment: i % 2 ? 'Paid' : 'Authorised',
    Total: `$${20 + i}.50`,
  }));

export const rowOf = (order: AdminOrder) =>
  `<tr>${Object.values(order)
    .map((value) => `<td>${value}</td>`)
    .join('')}</tr>`;

export const tableOf = (orders: AdminOrder[]) =>
  `<table><thead><tr><th>Order<th>Customer<th>Email<th>Payment<th>Total</thead><tbody>${orders.map(rowOf).join('')}</tbody></table>`;

export const SIGN_IN = '<title>Sign in</title><form method="post"><input name="user"><input type="password"></form>';

/** A server-rendered shop admin that pages and searches by URL, behind a strict session cookie set by /enter. */
export function mockAdmin(orders: AdminOrder[]) {
  const admin = {
    orders,
    requests: [] as string[],
    /** While set, the session has expired and this is the answer. */
    signedOut: undefined as (() => Response) | undefined,
    handle(request: Request): Response {
      const { pathname, search, searchParams } = new URL(request.url);
      if (pathname === '/favicon.ico') return new Response(null, { status: 204 });
      admin.requests.push(`${request.method} ${pathname}${search}`);
      if (pathname === '/login') return html(SIGN_IN);
      if (pathname === '/enter') {
        const location = '/admin?page=orders&_wpnonce=5f3a9c81be&t=Zx81kQ77&paged=2';
        return html('', 302, { location, 'set-cookie': 'session=ok; Secure; HttpOnly; SameSite=Strict' });
      }
      if (admin.signedOut) return admin.signedOut();
      if (!request.headers.get('cookie')?.includes('session=ok')) return html('', 302, { location: '/login' });
      if (searchParams.get('page') !== 'orders') return html('<h1>Dashboard</h1>');
      const term = (searchParams.get('s') ?? '').replace(/["<&]/g, '');
      const page = Number(searchParams.get('paged') ?? 1);
      const found = admin.orders.filter((order) =>
        Object.values(order).some((value) => value.toLowerCase().includes(term.toLowerCase())),
      );
      const link = (to: number, name: string) =>
        `<a href="/admin?page=orders&s=${encodeURIComponent(term)}&paged=${to}">${name}</a>`;
      return html(`<title>Orders · Hearth</title><main><h1>Orders</h1>
        <form action="/admin"><input type="hidden" name="page" value="orders">
        <input type="hidden" name="guard" value="c0ffee91d2"><input type="search" name="s" value="${term}"></form>
        ${found.length > 0 ? tableOf(found.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)) : '<p>No orders found.</p>'}
        ${page > 1 ? link(page - 1, 'Previous') : ''} ${page * PAGE_SIZE < found.length ? link(page + 1, 'Next') : ''}</main>`);
    },
  };
  return admin;
}
