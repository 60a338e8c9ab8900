// The locales of rounds 11 to 13.
import { amount, pad } from '../../corpus/lib/format.mjs';
import { de } from '../../corpus/lib/locales.mjs';
import { fr, pt } from './locales.mjs';
import { market, NBSP, shippedBy } from './markets.mjs';

export const sl = market(
  fr,
  {
    first: 'Nejc, Špela, Žiga, Maja, Anže, Urška, Matjaž, Tjaša, Rok, Neža',
    last: 'Novak, Kovačič, Krajnc, Zupančič, Potočnik, Mlakar, Vidmar, Golob, Božič',
    rare: 'Železnik, Štrukelj, Černivec, Praprotnik',
    cities: 'Ljubljana, Maribor, Celje, Koper, Škofja Loka',
    statuses: 'Prejeto, V pripravi, Odposlano, Dostavljeno, Preklicano',
    methods: 'Po povzetju, Kartica, Predračun',
  },
  {
    lang: 'sl',
    carriers: shippedBy('Pošta Slovenije', 'CF', 9, 'SI'),
    money: de.money,
    date: (year, month, day) => `${day}. ${month}. ${year}`,
  },
);

export const lv = market(
  fr,
  {
    first: 'Jānis, Mārtiņš, Kārlis, Edgars, Artūrs, Raivis, Pēteris, Andris, Reinis',
    last: 'Bērziņš, Kalniņš, Ozols, Liepiņš, Krūmiņš, Balodis, Eglītis, Zariņš',
    rare: 'Ķēniņš, Šķēle, Žagars, Dūmiņš',
    cities: 'Rīga, Liepāja, Cēsis, Jelgava, Ventspils',
    statuses: 'Jauns, Komplektēšanā, Nosūtīts, Piegādāts, Atcelts',
    methods: 'Internetbanka, Karte, Rēķins',
  },
  {
    lang: 'lv',
    carriers: shippedBy('Omniva', 'CC', 9, 'EE'),
    money: (cents) => `${amount(cents, NBSP, ',')} EUR`,
    date: (year, month, day) => `${de.date(year, month, day)}.`,
  },
);

export const portugal = market(
  pt,
  {
    cities: 'Lisboa, Porto, Évora, Setúbal, Guimarães',
    statuses: 'Pendente, Em preparação, Expedida, Entregue, Anulada',
    methods: 'MB WAY, Multibanco, Cartão',
  },
  {
    lang: 'pt-PT',
    carriers: shippedBy('CTT Expresso', 'DW', 9, 'PT'),
    money: fr.money,
    date: (year, month, day) => `${pad(day)}-${pad(month)}-${year}`,
  },
);
