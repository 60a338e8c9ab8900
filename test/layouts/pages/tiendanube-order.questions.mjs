import { orderPage } from '../lib/specs.mjs';

const order = {
  id: '#3816',
  customer: 'Agustina Echeverría',
  email: 'agustina.echeverria@example.com',
  tracking: '360002741958320',
  status: 'Enviada',
  total: '$ 104.350,00',
  lines: [
    ['Buzo oversize (Verde, M)', 'BZ-114-VM', '$ 58.900,00', '1', '$ 58.900,00'],
    ['Remera básica (Blanco, M)', 'RM-020-BM', '$ 18.500,00', '2', '$ 37.000,00'],
  ],
  mentioned: '3592',
};

export default orderPage({
  name: 'tiendanube-order',
  title: 'Venta #3816 - Administrador',
  lang: 'es-AR',
  order,
  status: order.status,
  products: order.lines.map(([name]) => name),
  pairs: { Total: order.total, Subtotal: '$ 95.900,00' },
  absent: ['Estadísticas'],
  typed: {
    id: '3816',
    name: 'agustina echeverria',
    email: 'Agustina.Echeverria@example.com',
    tracking: '36000 27419 58320',
    oneDigitOff: '3817',
  },
});
