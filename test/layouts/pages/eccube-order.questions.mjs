import { orderPage } from '../lib/specs.mjs';

const order = {
  id: '20587',
  customer: '長谷川 美咲',
  email: 'misaki.hasegawa@example.com',
  tracking: '4718-2093-6654',
  status: '発送済み',
  total: '￥13,420',
  lines: [
    ['波佐見焼 飯碗 藍', 'hs-0412', '￥2,200', '2', '￥4,400'],
    ['南部鉄器 急須 0.4L', 'nb-1108', '￥8,250', '1', '￥8,250'],
  ],
  mentioned: '19342',
};

export default orderPage({
  name: 'eccube-order',
  title: '受注登録 - 受注管理',
  lang: 'ja',
  order,
  status: order.status,
  products: order.lines.map(([name]) => name),
  pairs: { 支払方法: '銀行振込', お支払い合計: order.total },
  absent: ['コンテンツ管理'],
  typed: {
    id: '２０５８７',
    name: '長谷川美咲',
    email: 'Misaki.Hasegawa@example.com',
    tracking: '471820936654',
    oneDigitOff: '20588',
  },
});
