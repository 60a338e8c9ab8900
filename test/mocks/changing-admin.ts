import { html } from './admin';

const NAMES = ['Ana Diaz', 'Ben Novak', 'Cleo Osei'];
const ITEMS = ['Linen apron', 'Oak board', 'Copper pan'];

const orderOf = (number: number) => ({
  number,
  customer: NAMES[number % 3],
  status: 'Paid',
  street: `${number - 1000} Mill Road`,
  city: 'Dayton',
  lines: [0, 1].map((at) => ({ item: ITEMS[(number + at) % 3], price: 40 + at * 20, refunded: 0 })),
});
type Order = ReturnType<typeof orderOf>;

const safe = (text: string) => text.replace(/[&<"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
const money = (amount: number) => `$${amount.toFixed(2)}`;

function orderPage({ number, customer, status, street, city, lines }: Order): string {
  const controls = `<p><a href="/orders/${number}/address">Edit address</a></p>
    <form method="post" action="/orders/${number}/cancel" onsubmit="return confirm('Cancel order ${number} of ${customer}?')">
      <button>Cancel order</button></form>
    <span role="button" onclick="refund.showModal()"><button type="button">Refund</button></span>
    <dialog id="refund"><h2>Refund lines</h2><table><thead><tr><th>Item<th>Amount</thead><tbody>
      ${lines.map(({ item }, at) => `<tr><td>${item}<td><input name="line${at}">`).join('')}</tbody></table>
      <button type="button" onclick="send()">Send refund</button></dialog>
    <script>
      async function send() {
        const body = new URLSearchParams([...refund.querySelectorAll('input')].map(({ name, value }) => [name, value]));
        await fetch('/orders/${number}/refund', { method: 'POST', body, redirect: 'manual' });
        location.reload();
      }
    </script>`;
  return `<title>Order ${number}</title><main><h1>Order #${number}</h1>
    <dl><dt>Customer<dd>${customer}<dt>Status<dd>${status}<dt>Shipping address<dd>${safe(street)}, ${safe(city)}
    <dt>Total<dd>$100.00<dt>Refunded<dd>${money(lines[0].refunded + lines[1].refunded)}</dl>
    <table><thead><tr><th>Item<th>Quantity<th>Price</thead><tbody>
    ${lines.map(({ item, price }) => `<tr><td>${item}<td>1<td>${money(price)}`).join('')}</tbody></table>
    ${status === 'Paid' ? controls : ''}</main>`;
}

const addressPage = ({
  number,
  street,
  city,
}: Order) => `<title>Address</title><main><h1>Address of order #${number}</h1>
  <form method="post"><p><label>Street <input name="street" value="${safe(street)}" required></label>
  <p><label>City <input name="city" value="${safe(city)}"></label>
  <p><label>Manager's password <input type="password" name="password"></label><p><button>Save address</button></form></main>`;

/** An admin whose orders change through a form on another page, a confirm() box, and a dialog that a script sends. */
export function mockChangingAdmin() {
  const admin = {
    orders: Array.from({ length: 20 }, (_, at) => orderOf(1041 + at)),
    /** The path and body of each POST. */
    writes: [] as string[],
    order: (number: number | string) => admin.orders.find((order) => order.number === Number(number)),
    async handle(request: Request): Promise<Response> {
      const { pathname, searchParams } = new URL(request.url);
      const [, , number, part] = pathname.split('/');
      const order = admin.order(number);
      if (pathname === '/orders') {
        const term = safe(searchParams.get('q') ?? '');
        const rows = admin.orders
          .filter((each) => `${each.number} ${each.customer}`.includes(term.replace('#', '')))
          .map((it) => `<tr><td><a href="/orders/${it.number}">#${it.number}</a><td>${it.customer}<td>${it.status}`);
        return html(`<title>Orders</title><h1>Orders</h1><form><input type="search" name="q" value="${term}"></form>
          <table><thead><tr><th>Order<th>Customer<th>Status</thead><tbody>${rows.join('')}</tbody></table>`);
      }
      if (!order) return html('Not found', 404);
      if (request.method === 'GET') return html(part === 'address' ? addressPage(order) : orderPage(order));

      const body = new URLSearchParams(await request.text());
      admin.writes.push(`${pathname} ${[...body.values()].filter(Boolean).join('|')}`.trim());
      if (body.get('city') === 'Atlantis') return html(`${addressPage(order)}<p>We do not ship there.</p>`, 422);
      if (part === 'address') Object.assign(order, { street: body.get('street'), city: body.get('city') });
      if (part === 'cancel') order.status = 'Cancelled';
      for (const [at, line] of order.lines.entries()) line.refunded += Number(body.get(`line${at}`));
      return html('', 303, { location: `/orders/${number}` });
    },
  };
  return admin;
}
