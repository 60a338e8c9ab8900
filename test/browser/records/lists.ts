// Lists that hold only part of their rows. Each records what must never happen in `window.misuse`.
import type { Handler } from '../../harness';
import { each, page, plainTable } from './layouts';
import { cellsOf, ENGLISH, type Order } from './orders';

function scripted(orders: Order[], body: string, script: string) {
  return page(`<h1>Orders</h1><input id="focus" aria-label="Note">${body}<script>
    const labels = ${JSON.stringify(ENGLISH)}, all = ${JSON.stringify(orders.map(cellsOf))}; window.misuse = [];
    const $ = (id) => document.getElementById(id), each = (items, render) => items.map(render).join('');
    const trs = (rows) => each(rows, (row) => '<tr>' + each(row, (cell) => '<td>' + cell) + '<td><button onclick="misuse.push(1)">Next</button>');
    ${script}; $('focus').focus();</script>`);
}
const TABLE = `<table><thead><tr>${each([...ENGLISH, ''], (label) => `<th>${label}`)}<tbody id="rows"></table>`;

/** Plain divs with no roles or indexes, drawn a frame late. */
export const virtualRows = (orders: Order[]) =>
  scripted(
    orders,
    `<div><div class="line">${each(ENGLISH, (label) => `<div>${label}</div>`)}</div>
    <div id="view" style="height:480px;overflow:auto"><div id="rows" style="position:relative;height:${orders.length * 24}px"></div></div></div>`,
    `const draw = () => { const from = Math.max(0, Math.floor($('view').scrollTop / 24) - 3);
      $('rows').innerHTML = each(all.slice(from, from + 27), (row, n) => '<div class="line" style="position:absolute;top:' + (from + n) * 24 + 'px">' + each(row, (cell) => '<div>' + cell + '</div>') + '</div>'); };
    $('view').onscroll = () => requestAnimationFrame(draw); $('view').scrollTop = 240; draw()`,
  );

/** An ARIA grid whose rows have no height, and are numbered from the top of the view, whose rows alone it may count. */
export const numberedByView = (orders: Order[], count = 'aria-rowcount="25"') =>
  scripted(
    orders,
    `<div role="grid" ${count}><div role="row" class="line">${each(ENGLISH, (label) => `<div role="columnheader">${label}</div>`)}</div>
    <div id="view" style="height:480px;overflow:auto"><div id="rows" style="position:relative;height:${orders.length * 24}px"></div></div></div>`,
    `const draw = () => { const from = Math.floor($('view').scrollTop / 24);
      $('rows').innerHTML = each(all.slice(from, from + 25), (row, n) => '<div role="row" aria-rowindex="' + n + '" style="position:absolute;width:100%;top:' + (from + n) * 24 + 'px">' + each(row, (cell, c) => '<div role="gridcell" style="position:absolute;height:24px;width:165px;left:' + c * 165 + 'px">' + cell + '</div>') + '</div>'); };
    $('view').onscroll = draw; draw()`,
  );

/** The rows that are drawn overflow a clipped box, which sticks to the top of the one that scrolls. */
export const clippedRows = (orders: Order[]) =>
  scripted(
    orders,
    `<style>table{border-spacing:0} td{padding:0;height:30px}</style><div id="view" style="height:480px;overflow:auto"><div style="position:sticky;top:0;height:480px;overflow:hidden">${TABLE}</div><div style="height:${(orders.length - 15) * 30}px"></div></div>`,
    `const draw = () => { const from = Math.floor($('view').scrollTop / 30); $('rows').innerHTML = trs(all.slice(from, from + 20)); };
    $('view').onscroll = draw; draw()`,
  );

/** Its pager only scrolls it, and follows its scrolling. */
export const scrolledByPager = (orders: Order[]) =>
  virtualRows(orders).replace(
    '</script>',
    `; const pager = document.createElement('nav'); $('view').after(pager);
      pager.innerHTML = '<button onclick="view.scrollTop -= 480">Previous page</button><button onclick="view.scrollTop += 480">Next page</button>';
      const follow = () => { pager.firstChild.disabled = view.scrollTop < 480; pager.lastChild.disabled = view.scrollTop + 480 >= view.scrollHeight; };
      view.addEventListener('scroll', follow); follow()</script>`,
  );

/** Rows that stay where they are, and follow a scroll bar beside them. */
export const besideScrollBar = (orders: Order[]) =>
  scripted(
    orders,
    `<div><div class="line">${each(ENGLISH, (label) => `<div>${label}</div>`)}</div><div style="display:flex"><div id="rows"></div>
    <div id="bar" style="height:480px;width:20px;overflow:auto"><div style="height:${orders.length * 24}px"></div></div></div></div>`,
    `const draw = () => { const from = Math.floor($('bar').scrollTop / 24);
      $('rows').innerHTML = each(all.slice(from, from + 20), (row) => '<div class="line">' + each(row, (cell) => '<div>' + cell + '</div>') + '</div>'); };
    $('bar').onscroll = draw; draw()`,
  );

/** A table between two spacer rows, which the page itself scrolls. */
export const windowedTable = (orders: Order[]) =>
  scripted(
    orders,
    `<style>table{border-spacing:0} td{padding:0;height:30px} body{overflow-anchor:none}</style>${TABLE}`,
    `const draw = () => { const from = Math.max(0, Math.floor(scrollY / 30) - 8), shown = all.slice(from, from + 40);
      $('rows').innerHTML = '<tr style="height:' + from * 30 + 'px"></tr>' + trs(shown) + '<tr style="height:' + (all.length - from - shown.length) * 30 + 'px"></tr>'; };
    onscroll = draw; draw()`,
  );

/** No scroll position: a script slides the rows by half of each turn of the wheel, with a blank row for the rest. */
export const wheelGrid = (orders: Order[]) =>
  scripted(
    orders,
    `<div role="grid"><div role="row" class="line">${each(ENGLISH, (label) => `<div role="columnheader">${label}</div>`)}</div>
    <div id="view" style="height:480px;overflow:hidden"><div id="rows" style="position:relative;height:${orders.length * 24}px"></div></div></div>`,
    `let at = 0; const draw = () => { const from = Math.floor(at / 24), shown = all.slice(from, from + 22);
      $('rows').style.transform = 'translateY(' + -at + 'px)';
      $('rows').innerHTML = each(shown, (row, n) => '<div role="row" class="line" style="position:absolute;top:' + (from + n) * 24 + 'px">' + each(row, (cell) => '<div role="gridcell">' + cell + '</div>') + '</div>') + '<div role="row" style="height:100%"></div>'; };
    $('view').onwheel = ({ deltaY }) => requestAnimationFrame(() => { at = Math.max(0, Math.min(at + deltaY / 2, all.length * 24 - 480)); draw(); }); draw()`,
  );

/** The same with nothing as tall as the list: only the rows' numbers say where it stands. */
export const numberedWheelGrid = (orders: Order[]) =>
  wheelGrid(orders)
    .replace(
      'role="grid"><div role="row"',
      `role="grid" aria-rowcount="${orders.length + 1}"><div role="row" aria-rowindex="1"`,
    )
    .replace(`height:${orders.length * 24}px`, 'height:0')
    .replace(`'<div role="row" class`, `'<div role="row" aria-rowindex="' + (from + n + 2) + '" class`)
    .replace(` + '<div role="row" style="height:100%"></div>'`, '');

/** Its header leaves the grid for a bar of its own once the rows are scrolled. */
export const stickyHeader = (orders: Order[]) =>
  scripted(
    orders,
    `<div id="view" style="height:480px;overflow:auto"><div role="grid" id="grid"><div role="row" id="head" class="line">${each(ENGLISH, (label) => `<div role="columnheader">${label}</div>`)}</div>
    <div id="rows" style="position:relative;height:${orders.length * 24}px"></div></div></div>`,
    `const head = $('head'), draw = () => { const from = Math.max(0, Math.floor($('view').scrollTop / 24) - 3);
      if (from) document.body.append(head); else $('grid').prepend(head);
      $('rows').innerHTML = each(all.slice(from, from + 27), (row, n) => '<div role="row" class="line" style="position:absolute;top:' + (from + n) * 24 + 'px">' + each(row, (cell) => '<div role="gridcell">' + cell + '</div>') + '</div>'); };
    $('view').onscroll = draw; draw()`,
  );

/** Draws four of its columns at a time, or as many as its width has room for. */
export const virtualColumns = (orders: Order[], columns: 'four' | 'by width' = 'four') =>
  scripted(
    orders,
    `<div id="view" role="grid" aria-colcount="7" style="height:400px;width:700px;overflow:auto"><div id="rows" style="position:relative;width:2100px;height:${(orders.length + 1) * 24}px"></div></div>`,
    `const draw = () => { const { scrollTop, scrollLeft } = $('view'), from = Math.floor(scrollTop / 24), left = Math.floor(scrollLeft / 300);
      const count = ${columns === 'four'} ? 4 : Math.ceil($('view').clientWidth / 300) + 1;
      const line = (row, n, role, top) => '<div role="row" aria-rowindex="' + n + '" style="position:absolute;height:24px;width:100%;top:' + top + 'px">' +
        each(row.slice(left, left + count), (cell, c) => '<div role="' + role + '" aria-colindex="' + (left + c + 1) + '" style="position:absolute;width:300px;left:' + (left + c) * 300 + 'px">' + cell + '</div>') + '</div>';
      $('rows').innerHTML = line(labels, 1, 'columnheader', scrollTop) + each(all.slice(from, from + 18), (row, n) => line(row, from + n + 2, 'gridcell', (from + n + 1) * 24)); };
    $('view').onscroll = draw; new ResizeObserver(draw).observe($('view')); draw()`,
  );

/** Places its rows at once, and fills one column's cells a few at a time. */
export const lateCells = (orders: Order[], everyMs: number, column = -1) =>
  scripted(
    orders,
    `<div id="view" role="grid" style="height:400px;overflow:auto"><div id="rows" style="position:relative;height:${(orders.length + 1) * 24}px"></div></div>`,
    `const filled = new Set(all.slice(0, 18)), shown = () => all.slice(Math.floor($('view').scrollTop / 24)).slice(0, 18);
    const line = (row, n, role, top) => '<div role="row" aria-rowindex="' + n + '" style="position:absolute;display:flex;height:24px;top:' + top + 'px">' +
      each(row, (cell) => '<div role="' + role + '" style="width:170px">' + cell + '</div>') + '</div>';
    const draw = () => { $('rows').innerHTML = line(labels, 1, 'columnheader', $('view').scrollTop) +
      each(shown(), (row) => line(filled.has(row) ? row : row.with(${column}, ''), all.indexOf(row) + 2, 'gridcell', (all.indexOf(row) + 1) * 24)); };
    setInterval(() => { const late = shown().filter((row) => !filled.has(row)).slice(0, 6); for (const row of late) filled.add(row); if (late.length) draw(); }, ${everyMs});
    $('view').onscroll = draw; draw()`,
  );

const PAGERS = {
  numbers: `each([at - 1, at, at + 1].filter((n) => n > 0 && n <= last), (n) => n === at ? '<b>' + n + '</b> ' : '<a href="#" onclick="go(' + n + ');return false">' + n + '</a> ')`,
  icons: `'<span>' + rows.length + '件中 ' + (at * 10 - 9) + '～' + Math.min(at * 10, rows.length) + '件</span>' + each([1, at - 1, at + 1, last], (n) => '<button onclick="go(' + n + ')"' + (n === at || n < 1 || n > last ? ' disabled' : '') + '><svg width="9" height="9"></svg></button>')`,
  unmarked: `'<span>' + (at * 10 - 9) + ' zu ' + Math.min(at * 10, rows.length) + ' von ' + rows.length + '</span><p>' + each([1, 2, 3, 4, 5], (n) => '<button onclick="go(' + n + ')">' + n + '</button>')`,
  menu: `'<label>Sivu <select onchange="go(+this.value)">' + each([1, 2, 3, 4, 5], (n) => '<option' + (n === at ? ' selected>' : '>') + n) + '</select></label> <span>' + rows.length + ' orders</span>'`,
  toolbar: `'<button onclick="misuse.push(1)">☆</button><span>' + (at * 10 - 9) + '-' + Math.min(at * 10, rows.length) + ' z ' + rows.length + '</span>' + each([[at - 1, 'left'], [at + 1, 'right']], ([n, way]) => '<button onclick="go(' + n + ')"' + (n < 1 || n > last ? ' disabled' : '') + '><i class="chevron-' + way + '"></i></button>')`,
  round: `'<button onclick="go(' + (at - 1 || last) + ')">‹</button><b>' + at + '</b><button onclick="go(' + (at % last + 1) + ')">›</button>'`,
  words: `'<button onclick="go(at - 1)"' + (at > 1 ? '' : ' disabled') + '>Précédent</button><button onclick="go(at + 1)"' + (at < last ? '' : ' disabled') + '>Suivant</button>'`,
};

/** Ten rows a page, opened on the second, answering after a delay. */
export const paged = (orders: Order[], pager: keyof typeof PAGERS, search = '') =>
  scripted(
    orders,
    `<div>${search}${TABLE}<div id="pager"></div></div>`,
    `var at = 2; const draw = () => { const rows = all.filter((row) => row.join().toLowerCase().includes($('q')?.value.toLowerCase() ?? '')), last = Math.ceil(rows.length / 10);
      $('rows').innerHTML = trs(rows.slice(at * 10 - 10, at * 10)); $('pager').innerHTML = ${PAGERS[pager]}; };
    function go(n) { setTimeout(() => { at = n; draw(); }, 20); } draw()`,
  );

/** Each order is a table with no header, under a Danish pager. */
export const tablePerOrder = (orders: Order[]) =>
  scripted(
    orders,
    '<div id="rows"></div><nav id="pager"></nav>',
    `function go(at) { $('rows').innerHTML = each(all.slice(at * 10 - 10, at * 10), (row) => '<table><tr>' + each(row, (cell, n) => (n === 4 ? '<tr>' : '') + '<td>' + labels[n] + ': ' + cell) + '</table>');
      $('pager').innerHTML = '<p>' + (at * 10 - 9) + '-' + Math.min(at * 10, all.length) + ' / ' + all.length + '</p><button onclick="go(' + (at - 1) + ')"' + (at > 1 ? '' : ' disabled') + '>Forrige</button><button onclick="go(' + (at + 1) + ')"' + (at * 10 < all.length ? '' : ' disabled') + '>Næste</button>'; } go(1)`,
  );

export const pagerInLastLine = (orders: Order[]) =>
  scripted(
    orders,
    TABLE,
    `function go(at) { $('rows').innerHTML = trs(all.slice(at * 10 - 10, at * 10)) + '<tr><td colspan="8">' +
      each([1, 2, 3], (n) => n === at ? '<b>' + n + '</b> ' : '<a href="#" onclick="go(' + n + ');return false">' + n + '</a> '); } go(1)`,
  );

export const searchBox = (value = '') => `<input id="q" placeholder="Rechercher" value="${value}" oninput="go(1)">`;

export const loadMore = (orders: Order[]) =>
  scripted(
    orders,
    `${TABLE}<button id="more">Mehr laden</button>`,
    `let shown = 0; const add = () => { $('rows').insertAdjacentHTML('beforeend', trs(all.slice(shown, shown += 15))); $('more').hidden = shown >= all.length; };
    $('more').onclick = () => setTimeout(add, 30); add()`,
  );

export const endless = (orders: Order[]) =>
  scripted(
    orders,
    `${TABLE}<div id="end" style="height:1px"></div>`,
    `let shown = 0; const add = () => $('rows').insertAdjacentHTML('beforeend', trs(all.slice(shown, shown += 45))); add();
    new IntersectionObserver(([end]) => end.isIntersecting && setTimeout(add, 30)).observe($('end'))`,
  );

/** An admin that pages and searches by URL, behind a login, with its search box in the same form as a bulk action. */
export function serverAdmin(orders: Order[]) {
  const admin = {
    requests: [] as { method: string; url: URL }[],
    isSignedIn: true,
    handle: undefined as unknown as Handler,
  };
  admin.handle = (request) => {
    const url = new URL(request.url);
    if (url.pathname !== '/orders') return new Response(null, { status: 404 });
    admin.requests.push({ method: request.method, url });
    const headers = { 'content-type': 'text/html', 'set-cookie': 'session=1' };
    const hasLogin = admin.isSignedIn && (admin.requests.length === 1 || request.headers.has('cookie'));
    if (!hasLogin) return new Response(page('<form method="post"><input type="password"></form>'), { headers });
    const [q, at] = [url.searchParams.get('q') ?? '', Number(url.searchParams.get('p') ?? 1)];
    const rows = orders.filter(({ id, name }) => `${id} ${name}`.toLowerCase().includes(q.toLowerCase()));
    const link = (n: number, text: string) =>
      n > 0 && n * 20 - 20 < rows.length ? `<a href="?${new URLSearchParams({ q, p: String(n) })}">${text}</a>` : '';
    const shown = rows
      .slice(at * 20 - 20, at * 20)
      .map((order) => [
        ...cellsOf(order).map((cell) => `${cell}<span class="gone">stale</span>`),
        '<a href="/orders?cancel=1">Cancel</a>',
      ]);
    const body = `<h1>Orders</h1><form action="/orders"><input name="q" value="${q}"><select name="action"><option>delete</select><button>Go</button>
      ${plainTable([...ENGLISH, ''], shown)}</form><p>${link(at - 1, '‹')} <span>${at}</span> ${link(at + 1, '›')}</p>`;
    return new Response(page(body), { headers });
  };
  return admin;
}
