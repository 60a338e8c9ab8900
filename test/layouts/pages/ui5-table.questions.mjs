import { listPage } from '../../corpus/lib/cases.mjs';
import { de } from '../../corpus/lib/locales.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'ui5-table',
  title: 'Kundenaufträge verwalten',
  seed: 531,
  locale: { ...de, money: (cents) => de.money(cents).replace('€', 'EUR') },
  count: 1450,
  newest: 4508312,
  id: String,
  loaded: 16,
  beyond: 'scroll',
  columns: {
    Kundenauftrag: 'id',
    Auftraggeber: 'customer',
    Belegdatum: 'date',
    Vertriebsweg: 'channel',
    Sendungsnummer: 'tracking',
    Gesamtstatus: 'status',
    Nettowert: 'total',
  },
  cases: (c) => [
    c.number(5),
    c.number(731, typed.hashed),
    c.number(1448),
    c.name(362),
    c.tracking(1090, typed.groupedTracking),
    c.threeOrders([9, 580, 1301]),
    c.oneDigitOff(190),
  ],
  tables: [
    ['count', 'channel', 'Telefon'],
    ['sum', 'status', 'Zugestellt'],
  ],
});
