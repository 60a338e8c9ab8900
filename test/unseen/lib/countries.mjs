// The locales of rounds 11 to 13.
import { amount, group, pad } from '../../corpus/lib/format.mjs';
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

export const sw = market(
  fr,
  {
    first: 'Amani, Neema, Baraka, Zawadi, Juma, Rehema, Hamisi, Upendo, Faraji, Subira',
    last: 'Mushi, Kimaro, Massawe, Mollel, Shayo, Lyimo, Mrema, Swai, Komba',
    rare: "Mwakalinga, Ng'wandu, Rutashobya, Kahangwa",
    cities: 'Arusha, Dodoma, Mwanza, Tanga, Dar es Salaam',
    statuses: 'Mpya, Inaandaliwa, Imetumwa, Imefika, Imefutwa',
    methods: 'M-Pesa, Taslimu, Benki',
  },
  {
    lang: 'sw',
    carriers: shippedBy('Posta', 'EE', 9, 'TZ'),
    minorUnits: 1,
    money: (shillings) => `TSh ${group(shillings, ',')}`,
    date: portugal.date,
  },
);

export const morocco = market(
  fr,
  {
    first: 'Yassine, Salma, Mehdi, Aïcha, Hamza, Zineb, Anas, Naïma, Ismaïl, Imane',
    last: 'Alaoui, Bennani, Tazi, El Idrissi, Berrada, Chraïbi, Lahlou, Amrani',
    rare: 'Aït Benhaddou, El Ouazzani, Benaïssa, Sqalli-Houssaini',
    cities: 'Casablanca, Fès, Tétouan, Rabat, Meknès',
    methods: 'À la livraison, Carte CMI, Virement',
  },
  {
    lang: 'fr-MA',
    carriers: shippedBy('Amana', 'QB', 9, 'MA'),
    money: (cents) => `${amount(cents, '.', ',')}${NBSP}DH`,
  },
);

export const iceland = market(
  fr,
  {
    first: 'Guðrún:gudrun, Sigríður:sigridur, Kristín, Margrét, Ásta, Hólmfríður:holmfridur, Björk, Elín, Sólveig',
    last: 'Jónsdóttir, Ólafsdóttir, Einarsdóttir, Magnúsdóttir, Gunnarsdóttir, Árnadóttir, Pálsdóttir',
    rare: 'Blöndal, Thoroddsen, Hjaltalín, Vídalín',
    cities: 'Reykjavík, Akureyri, Kópavogur, Selfoss, Ísafjörður',
    statuses: 'Ný, Í vinnslu, Send, Afhent, Hætt við',
    methods: 'Kort, Netgíró, Millifærsla',
  },
  {
    lang: 'is',
    carriers: shippedBy('Pósturinn', 'CP', 9, 'IS'),
    minorUnits: 1,
    money: (kronur) => `${group(kronur, '.')} kr.`,
    date: (year, month, day) => `${day}.${month}.${year}`,
  },
);
