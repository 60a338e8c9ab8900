import { orderPage } from '../lib/specs.mjs';

const order = {
  id: '2026111248307561',
  customer: '한서윤',
  email: 'seoyun.han@example.com',
  tracking: '684120937745',
  status: '배송중',
  total: '71,000원',
  lines: [
    ['무형광 순면 수건 5장', '아이보리', '2', '24,500원', '49,000원'],
    ['규조토 발매트', '그레이', '1', '19,000원', '19,000원'],
  ],
  mentioned: '2026102931184420',
};

export default orderPage({
  name: 'smartstore-order',
  title: '주문 상세정보 : 스마트스토어센터',
  lang: 'ko',
  order,
  status: order.status,
  products: order.lines.map(([name]) => name),
  pairs: { 주문상태: '배송중', 택배사: 'CJ대한통운' },
  absent: ['정산관리'],
  typed: {
    id: '20261112 48307561',
    name: '한서윤',
    email: 'Seoyun.Han@example.com',
    tracking: '6841-2093-7745',
    oneDigitOff: '2026111248307562',
  },
});
