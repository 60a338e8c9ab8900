import { listPage } from '../../corpus/lib/cases.mjs';
import { pad } from '../../corpus/lib/format.mjs';
import { sl } from '../lib/countries.mjs';
import * as typed from '../lib/typing.mjs';

export default {
  wheel: '.public_fixedDataTable_main',
  ...listPage({
    name: 'fixed-data-table',
    title: 'Naročila – Planinska trgovina',
    seed: 401,
    locale: sl,
    count: 540,
    newest: 7318,
    id: (n) => `26-300-${pad(n, 6)}`,
    loaded: 10,
    beyond: 'scroll',
    columns: {
      'Št. naročila': 'id',
      Datum: 'date',
      Kupec: 'customer',
      Plačilo: 'method',
      'Sledilna številka': 'tracking',
      Stanje: 'status',
      Znesek: 'total',
    },
    cases: (c) => [
      c.number(4, typed.spaced),
      c.lookalike(270),
      c.number(538, typed.joined),
      c.name(150, typed.plainName),
      c.tracking(410, typed.groupedTracking),
      c.threeOrders([7, 205, 488], typed.plainName),
      c.oneDigitOff(90),
    ],
    tables: [
      ['count', 'status', 'Preklicano'],
      ['sum', 'method', 'Po povzetju'],
    ],
  }),
};
