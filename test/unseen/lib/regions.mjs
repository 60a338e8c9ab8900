// The locales of rounds 7 to 10.
import { amount, pad } from '../../corpus/lib/format.mjs';
import { de, us } from '../../corpus/lib/locales.mjs';
import { fr } from './locales.mjs';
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
