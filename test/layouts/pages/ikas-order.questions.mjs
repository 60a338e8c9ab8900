import { orderPage } from '../lib/specs.mjs';

const order = {
  id: '#13592',
  customer: 'Gülşen Özdoğan',
  email: 'gulsen.ozdogan@example.com',
  tracking: '614820937551',
  status: 'Kargoya Verildi',
  total: '₺ 2.489,70',
  lines: [
    ['Keten Gömlek', 'KG-204-M', '1', '₺ 1.249,90', '₺ 1.249,90'],
    ['Pamuklu Şal', 'PS-017', '2', '₺ 619,90', '₺ 1.239,80'],
  ],
  mentioned: '#13147',
};

export default orderPage({
  name: 'ikas-order',
  title: 'Sipariş #13592 - ikas',
  lang: 'tr',
  order,
  status: order.status,
  products: order.lines.map(([name]) => name),
  pairs: { 'Satış Kanalı': 'Online Mağaza', 'Ödeme Yöntemi': 'Kredi Kartı' },
  absent: ['İndirimler'],
  typed: {
    id: '13592',
    name: 'gulsen ozdogan',
    email: 'Gulsen.Ozdogan@example.com',
    tracking: '6148 2093 7551',
    oneDigitOff: '#13593',
  },
});
