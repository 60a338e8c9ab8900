import { listPage } from '../../corpus/lib/cases.mjs';
import { pad } from '../../corpus/lib/format.mjs';
import { vi } from '../lib/markets.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'layui',
  title: 'Đơn hàng - Gốm Việt',
  seed: 293,
  locale: vi,
  count: 108,
  newest: 31560,
  id: (n) => `DH${pad(n, 6)}`,
  loaded: 10,
  beyond: 'paged',
  next: '.layui-laypage-next',
  columns: {
    'Mã đơn': 'id',
    'Ngày đặt': 'date',
    'Khách hàng': 'customer',
    'Thanh toán': 'method',
    'Mã vận đơn': 'tracking',
    'Trạng thái': 'status',
    'Tổng tiền': 'total',
  },
  cases: (c) => [
    c.number(5, typed.lower),
    c.lookalike(58, typed.digits),
    c.number(106),
    c.name(34, (row) => row.customer.toLowerCase()),
    c.tracking(81, (row) => row.tracking.toLowerCase()),
    c.threeOrders([2, 44, 97]),
    c.digitsOnly(20),
  ],
  tables: [
    ['count', 'status', 'Đang giao'],
    ['sum', 'method', 'Chuyển khoản'],
  ],
});
