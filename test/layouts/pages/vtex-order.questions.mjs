import { orderPage } from '../lib/specs.mjs';

const order = {
  id: '1574820936418-01',
  customer: 'Conceição Araújo Brandão',
  email: 'conceicao.brandao@example.com',
  tracking: 'QB582047193BR',
  status: 'Faturado',
  total: 'R$ 1.087,60',
  lines: [
    ['Cafeteira italiana 6 xícaras', '20418', '2', 'R$ 189,90', 'R$ 379,80'],
    ['Moedor elétrico de café', '31077', '1', 'R$ 729,00', 'R$ 729,00'],
  ],
  mentioned: '1569310482275-01',
};

export default orderPage({
  name: 'vtex-order',
  title: 'Detalhes do pedido | Admin',
  lang: 'pt-BR',
  order,
  status: order.status,
  products: order.lines.map(([name]) => name),
  pairs: { Transportadora: 'Correios PAC', 'Valor final': order.total },
  absent: ['Promoções'],
  typed: {
    id: '1574820936418 01',
    name: 'conceicao araujo brandao',
    email: 'Conceicao.Brandao@example.com',
    tracking: 'qb 582 047 193 br',
    oneDigitOff: '1574820936419-01',
  },
});
