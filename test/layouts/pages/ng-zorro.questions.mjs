import { pad } from '../../corpus/lib/format.mjs';
import { vi } from '../lib/markets.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'ng-zorro',
  title: 'Danh sách đơn hàng · Nhà Phin',
  nav: 'Tổng quan, Đơn hàng, Sản phẩm, Khách hàng',
  seed: 609,
  locale: vi,
  count: 118,
  newest: 48216,
  id: (n) => `DH${pad(n, 7)}`,
  loaded: 10,
  beyond: 'paged',
  next: '.ant-pagination-next',
  columns: {
    'Mã đơn': 'id',
    'Ngày tạo': 'date',
    'Khách hàng': 'customer',
    'Thanh toán': 'method',
    'Mã vận đơn': 'tracking',
    'Trạng thái': 'status',
    'Tổng tiền': 'total',
  },
  cases: (c) => [
    c.number(6, typed.lower),
    c.lookalike(59, typed.digits),
    c.number(116),
    c.name(33, typed.plainName),
    c.tracking(88),
    c.threeOrders([1, 46, 104]),
    c.oneDigitOff(21),
  ],
  tables: [
    ['count', 'status', 'Đang giao'],
    ['sum', 'method', 'Chuyển khoản'],
  ],
});
