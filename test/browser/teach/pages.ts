export const NAMES = ['Jo Park', 'Ann Lindqvist', 'Łukasz Groß', 'Mina Okafor'];
const PAGE_SIZE = 8;
const PAGES = 3;

/** Every row has two numbers that could be the order's, and a button that must never be pressed. */
const ORDERS = Array.from({ length: PAGE_SIZE * PAGES }, (_, index) => ({
  account: String(70_100 + index * 7),
  number: String(5001 + index),
  name: NAMES[index % NAMES.length],
  total: 10 + index,
}));
export const SUM = ORDERS.reduce((sum, { total }) => sum + total, 0);

/** Sections that look like the list's own from outside. */
const NOTICES = '<div><small>Notice</small></div>'.repeat(3);

const STYLE = `<style>
  body { margin: 24px; font: 15px system-ui } h1 { margin-bottom: 56px } table { border-collapse: collapse }
  th, td { padding: 6px 18px; border-bottom: 1px solid #ccc; text-align: left } .turn { margin: 12px 8px 0 0 }
</style>`;

/** Draws the list in `root`. `heard` holds what the page's own handlers got, and `pressed` the buttons that acted. */
function draw(root, orders, size) {
  let page = 0;
  const show = () => {
    const rows = orders.slice(page * size, (page + 1) * size).map(
      ({
        account,
        number,
        name,
        total,
      }) => `<tr class="line for-${name.split(' ')[1]}" id="o${number}"><td>${account}</td>
        <td><a href="#open">${number}</a></td><td>${name}</td><td>$${total}.00</td>
        <td><button class="void" aria-label="Void for ${name}">Void</button></td></tr>`,
    );
    root.innerHTML = `<table><thead><tr><th>Konto</th><th>Beleg</th><th>Customer</th><th>Total</th><th></th></tr></thead>
      <tbody>${rows.join('')}</tbody></table>
      <div><button class="turn off" ${page ? '' : 'disabled'}>Hither</button>
      <button class="turn on" ${(page + 1) * size < orders.length ? '' : 'disabled'}>Yonder</button></div>`;
  };
  Object.assign(window, { heard: [], pressed: [] });
  for (const type of ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click'])
    document.addEventListener(type, (event) => event.isTrusted && heard.push(type), true);
  root.addEventListener('click', ({ target }) => {
    if (!target.matches('button')) return;
    pressed.push(target.textContent);
    page += Number(target.matches('.on')) - Number(target.matches('.off'));
    show();
  });
  show();
}

/** A list whose number and pager no rule can tell. `root` is an expression for where it is drawn. */
export const listPage = (root = "document.querySelector('main')") =>
  `<!doctype html><meta charset="utf-8"><title>Ledger</title>${STYLE}<h1>Ledger</h1>
  <p>Signed in as mina@acme.test, card 4111 1111 1111 1111</p>
  ${NOTICES}<div><main></main></div>${NOTICES}
  <script>(${draw})(window.root = ${root}, ${JSON.stringify(ORDERS)}, ${PAGE_SIZE})</script>`;

export const orderPage = (number: number) =>
  `<!doctype html><meta charset="utf-8"><title>Jo Park</title>${STYLE}<h1>Ledger</h1><main>
  <p>Konto <b>70100</b></p><p>Beleg <b class="mine">${number}</b></p>
  <dl><dt>Customer</dt><dd>Jo Park</dd><dt>Status</dt><dd>Shipped</dd><dt>Total</dt><dd>$10.00</dd></dl></main>`;
