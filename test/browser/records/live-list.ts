// A list whose server is a timer. Order i is ORD-(1000 + i), and costs 10 + i.

export interface Live {
  n: number;
  per?: number;
  start?: number;
  pager?: 'buttons' | 'more' | 'scroll';
  delay?: number;
  /** What it shows while it loads. */
  wait?: 'none' | 'spinner' | 'busy' | 'empty' | 'text' | 'skeleton' | 'dashes';
  /** The pager moves on before the rows do. */
  eager?: boolean;
  /** Its buttons are off, or gone, while it loads. */
  lock?: boolean;
  hideButton?: boolean;
  total?: boolean;
  /** A column counts seconds, quickly. */
  tick?: boolean;
  /** Totals come this long after their rows. */
  lateMs?: number;
  failAt?: number;
  /** The request of this number is answered only at `release()`. */
  holdAt?: number;
  search?: boolean;
  searchDelay?: number;
  /** Rows have a tick box and a note field. */
  editable?: boolean;
  sizes?: number[];
}

export const sumOfLive = (n: number) => n * 10 + (n * (n - 1)) / 2;

export const liveList = (live: Live) => `<!doctype html><html lang="en"><meta charset="utf-8"><title>Orders</title>
<style>body{font:14px sans-serif}td,th{padding:12px 14px;text-align:left}.sk{display:block;width:80px;height:12px;background:#ddd}</style>
<main><h1>Orders</h1><div id="bar"></div><div><table><thead></thead><tbody></tbody></table><div id="spin"></div><div id="foot"></div></div></main>
<aside style="position:fixed;right:10px;top:10px"><label>Reply <textarea id="reply"></textarea></label></aside>
<script>
const C = { per: 10, start: 1, pager: 'buttons', delay: 50, ...${JSON.stringify(live)} };
const $ = (selector) => document.querySelector(selector), names = ['Ann Lee', 'Bob Ray', 'Cy Poe', 'Di Fox', 'Ed Kim'];
const data = Array.from({ length: C.n }, (_, i) => ({ id: 'ORD-' + (1000 + i), who: names[i % 5], total: 10 + i, isLate: i >= C.per && C.lateMs }));
const grows = C.pager !== 'buttons';
var page = C.start, shown = page, q = '', rows, count, asked = 0, busy = false, error = '', age = 0;
const cells = (tag, texts) => '<tr>' + texts.filter((text) => text !== undefined).map((text) => '<' + tag + '>' + text).join('');
const when = (is, text) => (is ? text : undefined);
$('thead').innerHTML = cells('th', [when(C.editable, ''), 'Order', 'Customer', 'Total', when(C.tick, 'Waiting'), when(C.editable, 'Note')]);
const line = (row) => cells('td', [when(C.editable, '<input type=checkbox>'), row.id, row.who, row.isLate ? '' : '$' + row.total + '.00',
  when(C.tick, '<span class=age>' + age + ' ticks</span>'), when(C.editable, '<input class=note aria-label=Note>')]);
function serve(at, term) {
  const all = data.filter((row) => (row.id + row.who).toLowerCase().includes(term.toLowerCase()));
  [count, rows] = [all.length, all.slice(grows ? 0 : (at - 1) * C.per, at * C.per)];
}
function foot() {
  const at = C.eager ? page : shown, last = Math.ceil(count / C.per);
  const button = (name, to, isOff) => '<button onclick="go(' + to + ')"' + (isOff || (busy && C.lock) ? ' disabled>' : '>') + name + '</button> ';
  $('#foot').innerHTML = [
    when(error, '<p role=alert>' + error + '</p>'),
    when(C.total, '<span>' + (grows ? 'Showing ' + rows.length : (count && (at - 1) * C.per + 1) + '–' + Math.min(at * C.per, count)) + ' of ' + count + '</span> '),
    when(!grows, '<nav>' + button('Previous', 'page - 1', at <= 1) + button('Next', 'page + 1', at >= last) + '</nav>'),
    when(C.pager === 'more' && shown < last && !(busy && C.hideButton) && !error, button('Load more', 'page + 1')),
  ].join('');
}
function draw() {
  $('tbody').innerHTML = rows.map(line).join('') || '<tr><td colspan=3>No orders found';
  foot();
  const late = rows.filter((row) => row.isLate);
  if (late.length) setTimeout(() => { for (const row of late) row.isLate = false; if (!busy) draw(); }, C.lateMs);
}
var release, request = (answer, ms) => (asked === C.holdAt ? (release = answer) : setTimeout(answer, ms));
function go(to) {
  [page, busy, error] = [to, true, ''];
  const [mine, term, kept] = [++asked, q, grows && to > 1 ? rows.map(line).join('') : ''];
  const stand = (text) => kept + cells('td', [when(C.editable, ''), text, text, text]).repeat(grows ? 3 : C.per);
  const body = { empty: kept, text: kept + '<tr><td colspan=3>Loading…', skeleton: stand('<span class=sk></span>'), dashes: stand('—') }[C.wait];
  if (body !== undefined) $('tbody').innerHTML = body;
  if (C.wait === 'spinner') $('#spin').innerHTML = '<progress></progress>';
  $('table').ariaBusy = C.wait === 'busy';
  foot();
  request(() => {
    if (mine !== asked) return;
    [busy, $('#spin').innerHTML, $('table').ariaBusy] = [false, '', false];
    if (C.failAt === to) [error, page] = ['Request failed (429). Try again later.', shown];
    else serve((shown = to), term);
    draw();
  }, (term && C.searchDelay) || C.delay);
}
serve(page, '');
draw();
if (C.search) $('#bar').innerHTML = '<input type=search id=box placeholder="Search orders" oninput="q = value; go(1)">';
if (C.sizes) $('#bar').innerHTML = '<select id=size onchange="C.per = +value; go(1)">' + C.sizes.map((size) => '<option>' + size).join('') + '</select>';
if (C.pager === 'scroll') onscroll = () => !busy && !error && rows.length < count && scrollY + innerHeight > document.body.scrollHeight - 100 && go(page + 1);
if (C.tick) setInterval(() => { age++; for (const cell of document.querySelectorAll('.age')) cell.textContent = age + ' ticks'; }, 70);
</script>`;
