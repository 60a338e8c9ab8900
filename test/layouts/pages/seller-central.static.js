import { each } from '../../corpus/lib/page.js';
import { frame, frameStyle } from '../lib/frame.js';

const head = `${frameStyle}<style>
  table { width: 100%; border-collapse: collapse; font-size: 13px } th { background: #f3f3f3; text-align: left } a { color: #007185 }
  th, td { padding: 10px; vertical-align: top; border-bottom: 1px solid #ddd } .cell-body-title { font-weight: 700 }
  .main-status { padding: 2px 8px; background: #e7f4e4 } .thumb { width: 48px; height: 48px; background: #eee } td button { display: block; width: 130px; margin-bottom: 4px }
</style>`;
const TITLES = [
  'Order date',
  'Order details',
  'Image',
  'Product name',
  'Shipment',
  'Order total',
  'Order status',
  'Action',
];
const product = ({ name, quantity }) =>
  `<td><div class="thumb"></div></td><td><div><a href="#product">${name}</a></div><div>SKU: ${name.slice(0, 3).toUpperCase()}-${name.length}</div><div>Quantity: <b>${quantity}</b></div></td>`;

// An order's further products each take a row, which its other cells span.
function order(row) {
  const spanning = (content) => `<td rowspan="${row.lines.length}">${content}</td>`;
  const [first, ...others] = row.lines;
  return `<tr>
    ${spanning('<input type="checkbox">')}${spanning(`<div>${row.date}</div>`)}
    ${spanning(`<div class="cell-body-title"><a href="#order">${row.id}</a></div><div><span>Buyer name:</span><br><a href="#buyer">${row.customer}</a></div><div>Fulfillment method: Seller</div>`)}
    ${product(first)}
    ${spanning(`<div class="cell-body-title">Standard</div>${row.tracking ? `<div>${row.carrier}</div><div>Tracking ID: ${row.tracking}</div>` : ''}`)}
    ${spanning(row.total)}${spanning(`<span class="main-status">${row.status}</span>`)}
    ${spanning('<button type="button">Print packing slip</button><button type="button">Refund order</button>')}
  </tr>${each(others, (line) => `<tr>${product(line)}</tr>`)}`;
}

export default (data) => ({
  head,
  body: frame(
    data,
    `<p><b>${data.rows.length} orders</b></p>
    <table id="orders-table">
      <thead><tr><th><input type="checkbox"></th>${each(TITLES, (title) => `<th>${title}</th>`)}</tr></thead>
      <tbody>${each(data.rows, order)}</tbody>
    </table>`,
  ),
});
