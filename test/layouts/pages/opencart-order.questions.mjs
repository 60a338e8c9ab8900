import { detailPage } from '../../corpus/lib/cases.mjs';
import { NOT_FOUND } from '../lib/specs.mjs';

const order = {
  id: '18427',
  customer: 'Олексій Гнатюк',
  email: 'o.hnatiuk@example.com',
  phone: '+380 67 555 1842',
  address: ['вул. Городоцька, 18, кв. 4', 'Львів 18428', 'Україна'],
  tracking: '20450918273645',
  lines: [
    ['Глечик керамічний', 'GL-204', '2', '640.00 грн', '1 280.00 грн'],
    ['Ліжник вовняний', 'LZ-031', '1', '3 150.00 грн', '3 150.00 грн'],
  ],
  totals: { Сума: '4 430.00 грн', 'Нова пошта': '95.00 грн', Всього: '4 525.00 грн' },
  earlier: { id: '18102', total: '870.00 грн' },
};
const found = (...values) => ({
  status: 'found',
  values: [order.id, order.customer, ...values],
  pairs: { 'Номер ТТН': order.tracking, Всього: order.totals.Всього },
  absent: [order.earlier.total],
});

export default detailPage({
  name: 'opencart-order',
  title: 'Замовлення',
  lang: 'uk',
  data: order,
  cases: [
    ['18427', 'plain', found('Відправлено')],
    ['№ 18427', 'as-typed', found('Глечик керамічний', 'Ліжник вовняний')],
    ['олексій гнатюк', 'name', found(order.phone)],
    ['O.Hnatiuk@example.com', 'email', found(order.email)],
    ['20 4509 1827 3645', 'tracking', found(order.tracking)],
    ['18102', 'mention-only', NOT_FOUND],
    ['18428', 'digits-elsewhere', NOT_FOUND],
  ],
});
