import { orderPage } from '../lib/specs.mjs';

const order = {
  id: '#18342',
  customer: 'Daniëlle van der Woude',
  email: 'd.vanderwoude@example.com',
  tracking: '3SKABA482915073',
  status: 'Afgerond',
  total: '€ 163,80',
  lines: [
    ['Gietijzeren braadpan 24 cm', 'PAN-024', '€ 119,00', '1', '€ 119,00'],
    ['Linnen theedoek', 'TEX-310', '€ 12,95', '3', '€ 38,85'],
  ],
  mentioned: '17906',
};

export default orderPage({
  name: 'woo-order',
  title: 'Bestelling bewerken ‹ De Kookplank — WordPress',
  lang: 'nl-NL',
  order,
  status: order.status,
  products: order.lines.map(([name]) => name),
  pairs: { Status: order.status, Besteltotaal: order.total },
  absent: ['Gereedschap'],
  typed: {
    id: '18342',
    name: 'danielle van der woude',
    email: 'D.vanderWoude@example.com',
    tracking: '3skaba 482915073',
    oneDigitOff: '18343',
  },
});
