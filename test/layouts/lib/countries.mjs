// More locales.
import { amount, group, pad } from '../../corpus/lib/format.mjs';
import { de, us } from '../../corpus/lib/locales.mjs';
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

export const newZealand = market(
  us,
  {
    rare: 'Te Whāiti, Ngātai, Pōmare, Fitzwilliam-Reid',
    cities: 'Auckland, Ōtaki, Dunedin, Whangārei, Nelson',
    statuses: 'Parked, Picking, Dispatched, Completed, Voided',
    methods: 'Account2Account, Afterpay, Visa',
  },
  {
    lang: 'en-NZ',
    carriers: shippedBy('NZ Post', 'LX', 9, 'NZ'),
    money: (cents) => `NZ$${amount(cents, ',', '.')}`,
    date: (year, month, day) => `${day}/${pad(month)}/${year % 100}`,
  },
);

export const sr = market(
  fr,
  {
    first: 'Милица:milica, Јован:jovan, Ђорђе:djordje, Тијана:tijana, Немања:nemanja, Љубица:ljubica, Урош:uros',
    last: 'Јовановић:jovanovic, Петровић:petrovic, Илић:ilic, Марковић:markovic, Павловић:pavlovic, Симић:simic',
    rare: 'Ћирковић:cirkovic, Џелетовић:dzeletovic, Његован:njegovan, Шљивић:sljivic',
    cities: 'Београд, Нови Сад, Ниш, Чачак, Суботица',
    statuses: 'Примљена, У припреми, Послата, Испоручена, Отказана',
    methods: 'Поузећем, Картицом, Уплатницом',
  },
  {
    lang: 'sr',
    carriers: shippedBy('Post Express', 'PE', 9, 'RS'),
    money: (cents) => `${amount(cents, '.', ',')} дин.`,
    date: lv.date,
  },
);

export const ka = market(
  fr,
  {
    first: 'ნინო:nino, გიორგი:giorgi, თამარ:tamar, დავით:davit, მარიამ:mariam, ლევან:levan, ეკა:eka',
    last: 'ბერიძე:beridze, კაპანაძე:kapanadze, გელაშვილი:gelashvili, მაისურაძე:maisuradze, ლომიძე:lomidze',
    rare: 'ჭავჭანიძე:chavchanidze, ყიფიანი:kipiani, ჯაფარიძე:japaridze, წულაია:tsulaia',
    cities: 'თბილისი, ბათუმი, ქუთაისი, რუსთავი, თელავი',
    statuses: 'ახალი, მზადდება, გაგზავნილი, ჩაბარებული, გაუქმებული',
    methods: 'ბარათი, ნაღდი, განვადება',
  },
  {
    lang: 'ka',
    carriers: shippedBy('საქართველოს ფოსტა', 'CP', 9, 'GE'),
    money: (cents) => `${amount(cents, NBSP, ',')}${NBSP}₾`,
    date: de.date,
  },
);

export const ca = market(
  fr,
  {
    first: 'Núria, Jordi, Mercè, Oriol, Laia, Lluís, Montserrat, Martí, Aina, Adrià',
    last: 'Puig, Ferrer, Solà, Vidal, Roca, Serra, Casals, Pujol, Ribó',
    rare: 'Güell i Font, Llançà, Capdevila-Riu, Monràs',
    cities: 'Girona, Lleida, Mataró, Reus, Vic',
    statuses: 'Pendent, En preparació, Enviada, Lliurada, Anul·lada',
    methods: 'Targeta, Bizum, Rebut',
  },
  { lang: 'ca', carriers: shippedBy('MRW', '0841', 8), money: de.money },
);
