import { listPage } from '../../corpus/lib/cases.mjs';
import { pad } from '../../corpus/lib/format.mjs';
import { ka } from '../lib/countries.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'jsgrid',
  title: 'შეკვეთები | ღვინის სახლი',
  seed: 423,
  locale: ka,
  count: 187,
  newest: 9135,
  id: (n) => `GE${pad(n, 6)}`,
  loaded: 20,
  beyond: 'paged',
  next: '.jsgrid-pager-current-page + .jsgrid-pager-page a',
  columns: {
    შეკვეთა: 'id',
    თარიღი: 'date',
    მყიდველი: 'customer',
    ქალაქი: 'city',
    გადახდა: 'method',
    გზავნილი: 'tracking',
    სტატუსი: 'status',
    თანხა: 'total',
  },
  cases: (c) => [
    c.number(12, typed.lower),
    c.lookalike(94, typed.digits),
    c.number(185),
    c.name(55),
    c.tracking(138, typed.groupedTracking),
    c.threeOrders([5, 73, 164]),
    c.oneDigitOff(31),
  ],
  tables: [
    ['count', 'status', 'გაუქმებული'],
    ['sum', 'method', 'ბარათი'],
  ],
});
