import { listPage } from '../../corpus/lib/cases.mjs';
import { pad } from '../../corpus/lib/format.mjs';
import { vi } from '../lib/markets.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'kiotviet-orders',
  title: 'Đặt hàng - KiotViet',
  seed: 711,
  locale: vi,
  count: 50,
  newest: 4826,
  id: (n) => `DH${pad(n, 6)}`,
  columns: {
    'Mã đặt hàng': 'id',
    'Thời gian': 'date',
    'Khách hàng': 'customer',
    'Mã vận đơn': 'tracking',
    'Khách cần trả': 'total',
    'Trạng thái': 'status',
  },
  cases: (c) => [
    c.number(1, typed.lower),
    c.lookalike(25, typed.digits),
    c.number(49),
    c.name(16, typed.plainName),
    c.tracking(35),
    c.threeOrders([5, 20, 44], typed.plainName),
    c.oneDigitOff(8),
  ],
  tables: [
    ['count', 'status', 'Đang giao'],
    ['sum', 'status', 'Đã giao'],
  ],
});
