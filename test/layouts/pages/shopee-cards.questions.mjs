import { vi } from '../lib/markets.mjs';
import { framedList, scramble } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'shopee-cards',
  title: 'Đơn hàng · Kênh Người Bán',
  nav: 'Đơn hàng, Sản phẩm, Tài chính, Dữ liệu',
  seed: 246,
  locale: vi,
  count: 36,
  newest: 5210,
  id: (n) => `261118${scramble(n, 'ABCDEFGHJKMNPQRSTUVWXY0123456789', 8)}`,
  columns: {
    'Mã đơn hàng': 'id',
    'Người mua': 'customer',
    'Tổng đơn hàng': 'total',
    'Trạng thái': 'status',
    'Vận chuyển': 'tracking',
  },
  pairs: ['status'],
  cases: (c) => [
    c.number(1),
    c.number(18, typed.lower),
    c.number(35, (row) => `#${row.id}`),
    c.name(24),
    c.tracking(12, (row) => row.tracking.toLowerCase()),
    c.threeOrders([4, 15, 31], (row) => row.customer.toLowerCase()),
    c.oneDigitOff(8),
  ],
  tables: [
    ['count', 'status', 'Đang giao'],
    ['sum', 'status', 'Đã giao'],
  ],
});
