import { orderPage } from '../lib/specs.mjs';

const order = {
  id: 'SH-48217',
  customer: 'Jördis Brückner',
  email: 'joerdis.brueckner@example.com',
  tracking: '00340434292135100186',
  status: 'Versendet',
  total: '86,70 €',
  lines: [
    ['Keramikbecher Küste', 'KB-220', '2', '24,90 €', '49,80 €'],
    ['Teekanne Steinzeug', 'TK-090', '1', '31,95 €', '31,95 €'],
  ],
  mentioned: 'SH-47655',
};

export default orderPage({
  name: 'billbee-order',
  title: 'Bestellung SH-48217 - Billbee',
  lang: 'de',
  order,
  status: order.status,
  products: order.lines.map(([name]) => name),
  pairs: { Zahlart: 'PayPal', Rechnungsnummer: 'RE-2026-3318' },
  absent: ['Automatisierung'],
  typed: {
    id: 'sh 48217',
    name: 'jordis bruckner',
    email: 'Joerdis.Brueckner@example.com',
    tracking: '0034 0434 2921 3510 0186',
    oneDigitOff: 'SH-48218',
  },
});
