import { each } from '../../corpus/lib/page.js';
import { frame, frameStyle } from '../lib/frame.js';
import { furnitureStyle, tabs, toolbar } from '../lib/furniture.js';

const head = `${frameStyle}${furnitureStyle}<style>
  .list-head, .card-body { display: grid; grid-template-columns: 3fr 2fr 1.5fr 2fr 1fr; gap: 16px; padding: 12px 16px } .list-head, .card-head { background: #f6f6f6 }
  .order-card { display: block; margin-top: 14px; border: 1px solid #e5e5e5; border-radius: 4px; color: inherit; text-decoration: none }
  .card-head, .item { display: flex; justify-content: space-between } .card-head { padding: 8px 16px } .muted { font-size: 12px; color: #888 }
</style>`;
const card = (row) => `
  <a class="order-card" href="#order/${row.number}">
    <div class="card-head"><div class="buyer">${row.customer}</div><div><span>Mã đơn hàng&nbsp;${row.id}</span></div></div>
    <div class="card-body">
      <div>${each(row.lines, ({ name, quantity }) => `<div class="item"><div>${name}</div><div>x${quantity}</div></div>`)}</div>
      <div><div>${row.total}</div><div class="muted">${row.method}</div></div>
      <div><span>${row.status}</span></div>
      <div><div>Nhanh</div>${row.tracking && `<div class="muted">${row.carrier}</div><div class="muted">${row.tracking}</div>`}</div>
      <div><button type="button">${row.stage < 2 ? 'Chuẩn bị hàng' : 'Xem chi tiết'}</button></div>
    </div>
  </a>`;

export default (data) => ({
  head,
  body: frame(
    data,
    `${tabs(['Tất cả', ...data.statuses])}${toolbar('Nhập mã đơn hàng', ['Áp dụng', 'Đặt lại', 'Xuất'])}
    <h3>${data.rows.length} Đơn hàng</h3>
    <div class="list-head">${each(['Sản phẩm', 'Tổng đơn hàng', 'Trạng thái', 'Vận chuyển', 'Thao tác'], (title) => `<span>${title}</span>`)}</div>
    <div class="list-body">${each(data.rows, card)}</div>`,
  ),
});
