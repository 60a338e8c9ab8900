// More locales.
import { amount, group, MONTHS, pad } from '../../corpus/lib/format.mjs';
import { de, us } from '../../corpus/lib/locales.mjs';
import { es, fr, nl } from './locales.mjs';
import { market, NBSP, shippedBy } from './markets.mjs';

export const philippines = market(
  fr,
  {
    first: 'Maricel, Jomar, Rowena, Paolo, Liezel, Arnel, Kristine, Rodel, Jasmin',
    last: 'Santos, Reyes, Bautista, Mendoza, Aquino, Ramos, Navarro, Salazar',
    rare: 'Dela Peña, Macaraeg, Dimaculangan, Cariño',
    cities: 'Quezon City, Cebu City, Davao, Makati, Iloilo',
    products: 'Rattan tray, Capiz lamp shade, Abaca placemat set, Acacia salad bowl, Banig tote bag',
    statuses: 'Unpaid, To Ship, Shipping, Delivered, Canceled',
    methods: 'COD, GCash, Credit Card',
  },
  {
    lang: 'en-PH',
    carriers: shippedBy('LEX PH', 'MP', 10),
    money: (cents) => `₱ ${amount(cents, ',', '.')}`,
    date: (year, month, day) => `${pad(day)} ${MONTHS[month - 1]} ${year}`,
  },
);

export const belgium = market(
  nl,
  { cities: 'Gent, Brugge, Leuven, Hasselt, Mechelen', methods: 'Bancontact, Payconiq, Overschrijving' },
  { lang: 'nl-BE', carriers: shippedBy('bpost', '3232', 14), date: fr.date },
);

export const colombia = market(
  es,
  { cities: 'Bogotá, Medellín, Cali, Cúcuta, Ibagué', methods: 'PSE, Nequi, Contraentrega' },
  {
    lang: 'es-CO',
    minorUnits: 1,
    carriers: shippedBy('Servientrega', '21', 8),
    money: (pesos) => `COP ${group(pesos, '.')}`,
    date: (year, month, day) => `${day}/${pad(month)}/${year}`,
  },
);

export const ru = market(
  fr,
  {
    first: 'Артём:artem, Игорь:igor, Максим:maksim, Пётр:petr, Роман:roman, Сергей:sergei, Денис:denis, Олег:oleg',
    last: 'Волков:volkov, Орлов:orlov, Зайцев:zaitsev, Морозов:morozov, Соколов:sokolov, Лебедев:lebedev, Титов:titov',
    rare: 'Селезнёв:seleznev, Вяземский:viazemskii, Шувалов:shuvalov, Рябинин:riabinin',
    statuses: 'Открыт, Обработан, Отправлен, Выполнен, Аннулирован',
  },
  {
    lang: 'ru',
    phone: (rng) => `+7 (495) 555-${rng.digits(2)}-${rng.digits(2)}`,
    money: (cents) => `${amount(cents, NBSP, '.')}${NBSP}₽`,
    date: de.date,
  },
);

export const uk = market(
  fr,
  {
    first: 'Олена:olena, Тарас:taras, Ірина:iryna, Богдан:bohdan, Юлія:yuliia, Андрій:andrii, Оксана:oksana',
    last: 'Шевченко:shevchenko, Бондар:bondar, Ткачук:tkachuk, Мельник:melnyk, Кравець:kravets, Лисенко:lysenko',
    rare: 'Їжакевич:yizhakevych, Гнатюк:hnatiuk, Заремба:zaremba, Євтушенко:yevtushenko',
    cities: 'Київ, Львів, Одеса, Вінниця, Полтава',
    products: 'Термокухоль 450 мл, Ліхтар кемпінговий, Плед флісовий, Рюкзак міський, Килимок туристичний',
    statuses: 'Нове, Прийнято, Відправлено, Виконано, Скасовано',
    methods: 'Післяплата, Картка, На рахунок',
  },
  {
    lang: 'uk',
    carriers: shippedBy('Нова Пошта', '2045', 10),
    phone: (rng) => `+38067555${rng.digits(4)}`,
    money: (cents) => `${amount(cents, NBSP, ',')}${NBSP}₴`,
    date: de.date,
  },
);

export const ireland = market(
  fr,
  {
    first: 'Aoife, Cian, Niamh, Oisín, Saoirse, Pádraig, Róisín, Darragh, Méabh, Eoin',
    last: 'Murphy, Kelly, Byrne, Walsh, Doyle, Brennan, Gallagher, Nolan, Keane',
    rare: "Ó Súilleabháin, O'Dwyer, Mac Giolla, FitzGibbon",
    cities: 'Dublin, Cork, Galway, Sligo, Kilkenny',
    statuses: 'Open, Packing, Dispatched, Delivered, Refunded',
    methods: 'Card, Revolut Pay, Invoice',
  },
  {
    lang: 'en-IE',
    carriers: shippedBy('An Post', 'CE', 9, 'IE'),
    money: (cents) => `€${amount(cents, ',', '.')}`,
    date: us.date,
  },
);
