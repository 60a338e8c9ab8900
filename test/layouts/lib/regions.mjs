// More locales.
import { amount, group, pad } from '../../corpus/lib/format.mjs';
import { de, us } from '../../corpus/lib/locales.mjs';
import { es, fr } from './locales.mjs';
import { market, NBSP, shippedBy } from './markets.mjs';

export const bg = market(
  fr,
  {
    first: 'Георги:georgi, Иван:ivan, Димитър:dimitar, Николай:nikolay, Стоян:stoyan, Петър:petar, Йордан:yordan',
    last: 'Иванов:ivanov, Петров:petrov, Колев:kolev, Тодоров:todorov, Ангелов:angelov, Маринов:marinov',
    rare: 'Караджов:karadzhov, Щерев:shterev, Чакъров:chakarov, Бояджиев:boyadzhiev',
    cities: 'София, Пловдив, Варна, Бургас, Русе',
    statuses: 'Нова, Обработва се, Изпратена, Доставена, Отказана',
    methods: 'Наложен платеж, Карта, Банков превод',
  },
  {
    lang: 'bg',
    carriers: shippedBy('Еконт', '105', 10),
    money: (cents) => `${amount(cents, NBSP, ',')}${NBSP}лв.`,
    date: (year, month, day) => `${de.date(year, month, day)} г.`,
  },
);

export const hr = market(
  fr,
  {
    first: 'Ana, Luka, Željka, Krešimir, Ivana, Matej, Snježana, Tomislav, Petra, Siniša',
    last: 'Horvat, Kovačević, Babić, Marić, Jurić, Novak, Knežević, Vuković',
    rare: 'Šimunović, Čačić, Grgurević, Žužul',
    cities: 'Zagreb, Split, Rijeka, Osijek, Šibenik',
    statuses: 'Zaprimljena, U obradi, Poslana, Isporučena, Otkazana',
    methods: 'Pouzeće, Kartica, Virman',
  },
  {
    lang: 'hr',
    money: de.money,
    date: (year, month, day) => `${pad(day)}. ${pad(month)}. ${year}.`,
  },
);

export const canada = market(
  us,
  { statuses: 'Awaiting Payment, Awaiting Fulfillment, Shipped, Completed, Cancelled' },
  {
    lang: 'en-CA',
    carriers: shippedBy('Canada Post', '7023', 12),
    date: (year, month, day) => `${pad(month)}/${pad(day)}/${year}`,
  },
);

export const austria = market(
  de,
  { cities: 'Graz, Linz, Wien, St. Pölten, Villach', methods: 'EPS, Kreditkarte, Rechnung' },
  {
    lang: 'de-AT',
    carriers: shippedBy('Post', '10123', 17),
    money: (cents) => `€${NBSP}${amount(cents, '.', ',')}`,
  },
);

export const kazakhstan = market(
  fr,
  {
    first: 'Айдар:aidar, Ерлан:erlan, Сергей:sergey, Тимур:timur, Артём:artem, Данияр:daniyar, Нурлан:nurlan',
    last: 'Ахметов:akhmetov, Омаров:omarov, Ким:kim, Смирнов:smirnov, Алиев:aliev, Оспанов:ospanov',
    rare: 'Жумабаев:zhumabaev, Ковалёв:kovalev, Бейсенов:beisenov, Щербаков:shcherbakov',
    cities: 'Алматы, Астана, Шымкент, Караганда',
    statuses: 'Новый, Собирается, Передан курьеру, Выдан, Отменён',
    methods: 'Картой, Рассрочка, Наличными',
  },
  {
    lang: 'ru-KZ',
    minorUnits: 1,
    money: (tenge) => `${group(tenge, NBSP)}${NBSP}₸`,
    date: de.date,
  },
);

export const sk = market(
  fr,
  {
    first: 'Ľuboš, Matúš, Ján, Róbert, Tomáš, Dušan, Ondrej, Štefan, Marián',
    last: 'Kováč, Horváth, Baláž, Tóth, Lukáč, Hudák, Polák, Oravec',
    rare: 'Ďurčanský, Kráľovič, Šťavnický, Ľupták',
    statuses: 'Prijatá, Balí sa, Odoslaná, Vybavená, Zrušená',
    methods: 'Dobierka, Kartou, Prevodom',
  },
  { lang: 'sk', carriers: shippedBy('Slovenská pošta', 'EB', 9, 'SK'), date: (y, m, d) => `${d}. ${m}. ${y}` },
);

export const chile = market(
  es,
  {
    cities: 'Ñuñoa, Providencia, Viña del Mar, Temuco, Concepción',
    statuses: 'INGRESADO, EN BODEGA, DESPACHADO, ENTREGADO, ANULADO',
    methods: 'Webpay, Transferencia, Crédito 30 días',
  },
  {
    lang: 'es-CL',
    carriers: shippedBy('Chilexpress', '99', 10),
    minorUnits: 1,
    money: (pesos) => `$ ${group(pesos, '.')}`,
    date: (year, month, day) => `${pad(day)}-${pad(month)}-${year}`,
  },
);

export const lt = market(
  fr,
  {
    first: 'Mindaugas, Žygimantas, Tomas, Šarūnas, Darius, Kęstutis, Lukas, Vytautas, Mantas',
    last: 'Kazlauskas, Petrauskas, Jankauskas, Žukauskas, Butkus, Urbonas, Stankevičius, Navickas',
    rare: 'Šležas, Čiurlys, Gudžiūnas, Mažeika',
    statuses: 'Naujas, Ruošiamas, Išsiųstas, Pristatytas, Atšauktas',
    methods: 'Bankinis mokėjimas, Kortelė, Grynieji',
  },
  {
    lang: 'lt',
    carriers: shippedBy('Omniva', 'CC', 9, 'EE'),
    date: (year, month, day) => `${year}-${pad(month)}-${pad(day)}`,
  },
);

export const persianDigits = (text) => String(text).replace(/\d/g, (digit) => '۰۱۲۳۴۵۶۷۸۹'[digit]);

export const fa = market(
  fr,
  {
    first: 'علی:ali, مریم:maryam, رضا:reza, زهرا:zahra, امیر:amir, نگار:negar, حسین:hossein, سارا:sara',
    last: 'محمدی:mohammadi, کریمی:karimi, احمدی:ahmadi, رضایی:rezaei, موسوی:mousavi, جعفری:jafari',
    rare: 'فرهمند:farahmand, نیکزاد:nikzad, گلستانی:golestani, پاکدل:pakdel',
    statuses: 'جدید, در حال پردازش, ارسال شده, تحویل شده, لغو شده',
    methods: 'درگاه بانکی, کارت به کارت, کیف پول',
  },
  {
    lang: 'fa',
    minorUnits: 1,
    money: (tomans) => `${persianDigits(group(tomans, '٬'))} تومان`,
    // The Solar Hijri month of Aban 1405 begins on 23 October 2026.
    date: (_year, month, day) => persianDigits(`1405/08/${pad(month === 11 ? day + 9 : day - 22)}`),
  },
);

export const southAfrica = market(
  us,
  {
    first: 'Thabo, Lerato, Pieter, Naledi, Sipho, Anél, Zanele, Riaan, Ayesha, Bongani',
    last: 'Dlamini, Botha, Naidoo, Mokoena, Pretorius, Khumalo, Jacobs, Ndlovu',
    rare: 'Du Plessis, Van Rooyen, Mahlangu-Smith, Tshabalala',
    cities: 'Cape Town, Durban, Pretoria, Gqeberha, Polokwane',
    statuses: 'Awaiting Processing, Processing, Shipped, Delivered, Delivery Canceled',
    methods: 'PayFast, Instant EFT, Yoco',
  },
  {
    lang: 'en-ZA',
    carriers: shippedBy('The Courier Guy', 'TCG', 8),
    phone: (rng) => `+27 82 555 ${rng.digits(4)}`,
    contactWith: (digits) => ({ phone: `+27 82 555 ${digits.slice(-4)}` }),
    money: (cents) => `R${amount(cents, NBSP, '.')}`,
  },
);

export const et = market(
  fr,
  {
    first: 'Tõnu, Kärt, Ülle, Jaan, Mari-Liis, Märt, Kadri, Priit, Triin, Jüri',
    last: 'Tamm, Saar, Sepp, Mägi, Kask, Kukk, Rebane, Pärn',
    rare: 'Jõgisoo, Õunapuu, Käärik, Lõhmus',
    cities: 'Tallinn, Tartu, Pärnu, Võru, Jõhvi',
    statuses: 'Uus, Komplekteerimisel, Teele pandud, Täidetud, Tühistatud',
    methods: 'Pangalink, Kaardimakse, Arve',
  },
  { lang: 'et', carriers: shippedBy('DPD', '0580', 10), date: de.date },
);

export const ms = market(
  fr,
  {
    first: 'Aisyah, Hafiz, Nurul, Farid, Siti Aminah, Amirul, Zulaikha, Khairul, Izzati',
    last: 'Abdullah, Ismail, Rahman, Hassan, Othman, Yusof, Ibrahim, Zakaria',
    rare: "Kamaruzaman, Ja'afar, Shamsuddin, Mohd Noor",
    cities: 'Shah Alam, Ipoh, Kuantan, Johor Bahru, Kuching',
    statuses: 'Belum Bayar, Diproses, Dihantar, Selesai, Dibatalkan',
    methods: 'FPX, Kad Kredit, e-Dompet',
  },
  {
    lang: 'ms',
    carriers: shippedBy('Pos Laju', 'ER', 9, 'MY'),
    phone: (rng) => `012-${rng.digits(3)} ${rng.digits(4)}`,
    money: (sen) => `RM${amount(sen, ',', '.')}`,
  },
);

export const spain = market(
  es,
  { cities: 'Sevilla, Logroño, Málaga, Gijón, Zaragoza', methods: 'Bizum, Tarjeta, Contra reembolso' },
  { lang: 'es-ES', money: de.money },
);
