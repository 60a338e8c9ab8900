import { detailPage } from '../../corpus/lib/cases.mjs';
import { NOT_FOUND } from '../lib/specs.mjs';

const order = {
  id: '10583',
  customer: 'Jürgen Weißhaupt',
  email: 'j.weisshaupt@example.com',
  states: { Zahlungsstatus: 'Bezahlt', Lieferstatus: 'Versandt', Bestellstatus: 'In Bearbeitung' },
  facts: { Kundennummer: '10584', Versandart: 'DHL Paket', 'Tracking-Code': '00340434161094042557' },
  lines: [
    ['2 x', 'Hochbeet Lärche', 'SW10112', '489,00 €', '19 %', '978,00 €'],
    ['3 x', 'Rankgitter', 'SW10047', '34,90 €', '19 %', '104,70 €'],
  ],
  totals: { Zwischensumme: '1.082,70 €', Versandkosten: '6,90 €', Gesamtsumme: '1.089,60 €' },
  notice: { id: '10591', total: '57,80 €' },
};
const found = (...values) => ({
  status: 'found',
  values: [order.id, order.customer, ...values],
  pairs: { Lieferstatus: order.states.Lieferstatus, Gesamtsumme: order.totals.Gesamtsumme },
  absent: [order.notice.total],
});

export default detailPage({
  name: 'shopware-order',
  title: 'Bestellungen | Administration',
  lang: 'de',
  data: order,
  cases: [
    ['10583', 'plain', found('Bezahlt')],
    ['#10583', 'as-typed', found('Hochbeet Lärche', 'Rankgitter')],
    ['jurgen weisshaupt', 'name', found(order.email)],
    ['J.Weisshaupt@example.com', 'email', found(order.email)],
    ['0034 0434 1610 9404 2557', 'tracking', found(order.facts['Tracking-Code'])],
    ['10591', 'mention-only', NOT_FOUND],
    ['10582', 'one-digit-off', NOT_FOUND],
  ],
});
