import { amount, list, MONTHS, pad } from './format.mjs';

// All names are random pairings of the lists below. `rare` surnames are kept for the customers that cases ask about.
export const us = {
  lang: 'en',
  first:
    list(`Amara, Bennett, Carmen, Darius, Elena, Felix, Greta, Hassan, Imogen, Jonah, Keiko, Lamar, Maya, Nolan, Odette,
    Priya, Quentin, Rosa, Silas, Tamsin, Uriel, Vera, Wesley, Ximena, Yusuf, Zadie, Colby, Delia, Emmett, Farah`),
  last: list(`Abernathy, Birchall, Castellano, Dunmore, Eastlake, Fairbrook, Galloway, Hollins, Ingersoll, Jessup, Kettering,
    Lindqvist, Marchetti, Nakamoto, Okonkwo, Pemberly, Quillen, Rasmussen, Sandoval, Thackeray, Underhill, Villanueva,
    Whitlock, Yarrow, Zielinski, Ashgrove, Brightwater, Corliss, Delacroix, Everhart`),
  rare: list(`O'Halloran, Núñez, Van der Meer, Prescott-Hale, McAllister`),
  cities: list('Portland, Austin, Madison, Tucson, Raleigh, Boise, Omaha, Savannah, Spokane, Albany'),
  products: list(
    'Linen apron, Cast iron skillet, Walnut cutting board, Pour-over kettle, Stoneware mug, Chef knife, Wool throw, Glass carafe',
  ),
  statuses: list('Pending, Processing, Shipped, Delivered, Cancelled'),
  payments: list('Paid, Payment pending, Refunded'),
  channels: list('Online Store, Point of Sale, Marketplace, Mobile app'),
  methods: list('Credit card, PayPal, Gift card, Bank transfer'),
  carriers: [
    { name: 'UPS', tracking: (rng) => `1Z84W2E7${rng.digits(10)}` },
    { name: 'USPS', tracking: (rng) => `9400${rng.digits(18)}` },
    { name: 'FedEx', tracking: (rng) => `77${rng.digits(10)}` },
  ],
  taxRate: 0.08,
  money: (cents) => `$${amount(cents, ',', '.')}`,
  date: (year, month, day) => `${MONTHS[month - 1]} ${day}, ${year}`,
  phone: (rng) => `(${rng.pick([503, 512, 608, 520, 919])}) 555-01${rng.digits(2)}`,
  postcode: (rng) => String(rng.int(10000, 99499)),
  contactWith: (digits) => ({ phone: `(503) 555-${pad(digits.slice(-4), 4)}`, postcode: digits.padStart(5, '9') }),
};

export const de = {
  lang: 'de',
  first: list('Annika, Björn, Clara, Dirk, Elke, Florian, Gesa, Henning, Inga, Jörg, Katrin, Lukas, Maren, Nils'),
  last: list(
    'Achterberg, Brückner, Dornbusch, Eichhorst, Falkenrath, Grünewald, Haberland, Kienzle, Lindemann, Oberholz, Rehbein, Steinhoff',
  ),
  rare: list('Größmann, Müller-Thal, von Ahlefeld, Schönwälder'),
  cities: list('Kassel, Lübeck, Erfurt, Münster, Ulm, Görlitz'),
  products: list(
    'Gartenschere, Gießkanne, Hochbeet Lärche, Rankgitter, Pflanzkelle, Regentonne, Vogelhaus, Saatgut-Set',
  ),
  statuses: list('Offen, In Bearbeitung, Versendet, Zugestellt, Storniert'),
  payments: list('Bezahlt, Ausstehend, Erstattet'),
  channels: list('Onlineshop, Telefon, Marktplatz'),
  methods: list('Rechnung, Lastschrift, Vorkasse'),
  carriers: [{ name: 'DHL', tracking: (rng) => `0034043${rng.digits(13)}` }],
  taxRate: 0.19,
  money: (cents) => `${amount(cents, '.', ',')}\u00a0€`,
  date: (year, month, day) => `${pad(day)}.${pad(month)}.${year}`,
  phone: (rng) => `030 23125${rng.digits(3)}`,
  postcode: (rng) => String(rng.int(10000, 99499)),
  contactWith: (digits) => ({ postcode: digits.padStart(5, '0') }),
};
