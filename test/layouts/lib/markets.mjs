// More locales. Each takes from another how it writes names and whatever it leaves out.
import { amount, group, list, MONTHS, pad } from '../../corpus/lib/format.mjs';
import { de, us } from '../../corpus/lib/locales.mjs';
import { es, fr, ja, zh } from './locales.mjs';

export const NBSP = '\u00a0';
export const market = (base, words, rest) => ({
  ...base,
  ...Object.fromEntries(Object.entries(words).map(([key, text]) => [key, list(text)])),
  ...rest,
});
export const shippedBy = (name, prefix, length, suffix = '') => [
  { name, tracking: (rng) => prefix + rng.digits(length) + suffix },
];

export const cs = market(
  fr,
  {
    first: 'Jiří, Tomáš, Lukáš, Ondřej, Vojtěch, Zdeněk, Matěj, Štěpán, Radek, Aleš',
    last: 'Novák, Svoboda, Dvořák, Černý, Procházka, Kučera, Veselý, Horák, Němec',
    rare: 'Řeháček, Šťastný, Růžička, Křížek',
    statuses: 'Nová, Vyřizuje se, Odesláno, Doručeno, Stornována',
    methods: 'Kartou, Dobírka, Převodem',
  },
  {
    lang: 'cs',
    carriers: shippedBy('Zásilkovna', 'Z', 10),
    money: (cents) => `${amount(cents, NBSP, ',')}${NBSP}Kč`,
    date: (year, month, day) => `${day}. ${month}. ${year}`,
  },
);

export const india = market(
  us,
  {
    first: 'Aarav, Diya, Ishaan, Kavya, Rohan, Meera, Vikram, Ananya, Farhan, Sneha',
    last: 'Sharma, Iyer, Patel, Reddy, Nair, Gupta, Khan, Joshi, Menon, Bose',
    rare: "D'Souza, Venkataraman, Chattopadhyay, Ahluwalia",
    statuses: 'New, Ready to ship, In transit, Delivered, Cancelled',
    methods: 'UPI, COD, Card',
  },
  {
    lang: 'en-IN',
    carriers: shippedBy('Delhivery', '149', 11),
    minorUnits: 1,
    money: (rupees) => `₹${String(rupees).replace(/\B(?=(\d\d)*\d{3}$)/g, ',')}.00`,
    date: (year, month, day) => `${pad(day)}-${MONTHS[month - 1]}-${year}`,
  },
);

export const swiss = market(
  de,
  { methods: 'TWINT, Rechnung, PostFinance' },
  { lang: 'de-CH', money: (cents) => `CHF${NBSP}${amount(cents, '’', '.')}` },
);

export const taiwan = market(
  zh,
  {
    first: '怡君:yichun, 志明:chihming, 雅婷:yating, 家豪:chiahao, 淑芬:shufen, 冠宇:kuanyu, 佳穎:chiaying',
    last: '陳:chen, 林:lin, 黃:huang, 張:chang, 李:lee, 吳:wu, 劉:liu, 蔡:tsai',
    rare: '歐陽:ouyang, 龔:kung, 闕:chueh, 范姜:fanchiang',
    statuses: '待付款, 備貨中, 已出貨, 已取貨, 已取消',
    methods: '信用卡, 貨到付款, LINE Pay',
  },
  {
    lang: 'zh-TW',
    carriers: shippedBy('黑貓宅急便', '90', 10),
    minorUnits: 1,
    money: (dollars) => `NT$${group(dollars, ',')}`,
    date: (year, month, day) => `${year}/${pad(month)}/${pad(day)}`,
  },
);

export const quebec = market(
  fr,
  {
    cities: 'Montréal, Québec, Gatineau, Lévis, Trois-Rivières',
    statuses: 'En attente de virement, En cours de préparation, Expédié, Livré, Annulé',
  },
  {
    lang: 'fr-CA',
    money: (cents) => `${amount(cents, NBSP, ',')}${NBSP}$`,
    date: (year, month, day) => `${year}-${pad(month)}-${pad(day)}`,
  },
);

export const vi = market(
  ja,
  {
    first: 'Thị Hương, Văn Dũng, Minh Tuấn, Ngọc Ánh, Quốc Bảo, Thu Hà, Hữu Phước, Mỹ Linh',
    last: 'Nguyễn, Trần, Lê, Phạm, Hoàng, Võ, Bùi',
    rare: 'Đặng:dang, Đỗ:do, Đoàn:doan, Đinh:dinh',
    products: 'Phin cà phê, Nón lá, Ấm trà Bát Tràng, Khăn lụa, Đèn lồng',
    statuses: 'Chờ xác nhận, Chờ lấy hàng, Đang giao, Đã giao, Đã hủy',
    methods: 'Ví điện tử, Thanh toán khi nhận hàng, Chuyển khoản',
  },
  {
    lang: 'vi',
    carriers: shippedBy('SPX Express', 'SPXVN', 12),
    minorUnits: 1,
    money: (dong) => `₫${group(dong, '.')}`,
    date: fr.date,
  },
);

export const da = market(
  fr,
  {
    first: 'Søren:soeren, Mette, Jørgen:joergen, Freja, Asger, Lærke:laerke, Mads, Signe, Åse:aase, Emil',
    last: 'Jensen, Nielsen, Møller:moeller, Hansen, Poulsen, Thomsen, Lund, Holm',
    rare: 'Kjærgaard:kjaergaard, Østergaard:oestergaard, Bækgård:baekgaard, Højbjerg:hoejbjerg',
    cities: 'Aarhus, Odense, Køge, Hillerød, Aalborg',
    statuses: 'Modtaget, Pakkes, Afsendt, Leveret, Annulleret',
    methods: 'MobilePay, Dankort, Faktura',
  },
  {
    lang: 'da',
    carriers: shippedBy('GLS', '05', 10),
    phone: (rng) => `+45 20${rng.digits(6)}`,
    money: (cents) => `${amount(cents, '.', ',')}${NBSP}kr.`,
    date: de.date,
  },
);

export const indonesia = market(
  fr,
  {
    first: 'Budi, Siti, Agus, Dewi, Rizky, Putri, Eko, Ayu, Fajar, Indah',
    last: 'Santoso, Wijaya, Saputra, Lestari, Hidayat, Pratama, Kusuma, Nugroho',
    rare: "Simanjuntak, Ma'ruf, Hutagalung, Tampubolon",
    statuses: 'Pesanan Baru, Siap Dikirim, Dalam Pengiriman, Selesai, Dibatalkan',
    methods: 'QRIS, Transfer Bank, COD',
  },
  {
    lang: 'id',
    carriers: shippedBy('J&T', 'JP', 10),
    minorUnits: 1,
    money: (rupiah) => `Rp${group(rupiah, '.')}`,
  },
);

export const hu = market(
  ja,
  {
    first: 'Ágnes, Bálint, Csaba, Dóra, Gergő, Éva, László, Réka, Zoltán, Tünde',
    last: 'Nagy, Kovács, Tóth, Szabó, Horváth, Varga, Molnár, Németh',
    rare: 'Szűcs, Kőrösi, Győrffy, Vörösmarty',
    statuses: 'Új, Feldolgozás alatt, Futárnak átadva, Teljesítve, Törölve',
    methods: 'Bankkártya, Utánvét, Átutalás',
  },
  {
    lang: 'hu',
    carriers: shippedBy('Foxpost', 'CLFOX', 12),
    money: (forints) => `${group(forints, NBSP)}${NBSP}Ft`,
    date: (year, month, day) => `${year}. ${pad(month)}. ${pad(day)}.`,
  },
);

export const el = market(
  fr,
  {
    first: 'Γιώργος:giorgos, Νίκος:nikos, Δημήτρης:dimitris, Κώστας:kostas, Ανδρέας:andreas, Στέλιος:stelios',
    last: 'Παππάς:pappas, Οικονόμου:oikonomou, Γεωργίου:georgiou, Βλάχος:vlachos, Μακρής:makris, Νικολάου:nikolaou',
    rare: 'Χατζηδάκης:chatzidakis, Ζαφειρόπουλος:zafeiropoulos, Τσακίρης:tsakiris, Λαμπρίδης:lampridis',
    statuses: 'Σε αναμονή, Σε επεξεργασία, Απεστάλη, Παραδόθηκε, Ακυρώθηκε',
    methods: 'Κάρτα, Αντικαταβολή, Κατάθεση',
  },
  {
    lang: 'el',
    carriers: shippedBy('ACS', '74', 8),
    money: (cents) => `${amount(cents, '.', ',')}€`,
    date: (year, month, day) => `${day}/${month}/${year}`,
  },
);

export const fi = market(
  fr,
  {
    first: 'Aino, Väinö, Päivi, Jyrki, Sanna, Eero, Tuuli, Mikko, Kaisa, Yrjö',
    last: 'Korhonen, Virtanen, Mäkinen, Nieminen, Laine, Heikkinen, Koskinen',
    rare: 'Hämäläinen, Jääskeläinen, Ylä-Rautio, Pöyhönen',
    products: 'Saunakauha, Pellavapyyhe, Kuksa, Villasukat, Löylytuoksu',
    statuses: 'Uusi, Keräilyssä, Lähetetty, Toimitettu, Peruttu',
    methods: 'Verkkopankki, Kortti, Lasku',
  },
  {
    lang: 'fi',
    carriers: shippedBy('Posti', 'JJFI', 17),
    date: (year, month, day) => `${day}.${month}.${year}`,
  },
);

export const ro = market(
  fr,
  {
    first: 'Ștefan, Ioana, Răzvan, Mădălina, Cătălin, Andreea, Ionuț, Oana, Mihai, Sânziana',
    last: 'Popescu, Ionescu, Dumitru, Stănescu, Munteanu, Rădulescu, Marin, Șerban',
    rare: 'Țăranu, Brâncoveanu, Pătrașcu, Vlăduțescu',
    cities: 'București, Iași, Cluj-Napoca, Brașov, Timișoara',
    statuses: 'Nouă, În pregătire, Expediată, Finalizată, Anulată',
    methods: 'Ramburs, Card online, Ordin de plată',
  },
  {
    lang: 'ro',
    carriers: shippedBy('Sameday', '4EMGLN', 9),
    money: (cents) => `${amount(cents, '.', ',')} lei`,
    date: de.date,
  },
);

export const nb = market(
  da,
  {
    first: 'Bjørn:bjorn, Ingrid, Håkon, Solveig, Øystein:oystein, Kari, Sindre, Åshild, Torunn, Even',
    last: 'Johansen, Berg, Haugen, Sæther:saether, Bakken, Strøm:strom, Solheim, Lie',
    rare: 'Bråthen, Åsheim, Kvåle, Skjærvik:skjaervik',
    statuses: 'Ny, Plukkes, Sendt, Utlevert, Kansellert',
    methods: 'Vipps, Kort, Klarna',
  },
  {
    lang: 'nb',
    carriers: shippedBy('Bring', '7073', 13),
    money: (cents) => `kr${NBSP}${amount(cents, NBSP, ',')}`,
  },
);

export const he = market(
  fr,
  {
    first: 'נועה:noa, יוסי:yossi, תמר:tamar, איתי:itay, מיכל:michal, עומר:omer, שירה:shira, דניאל:daniel',
    last: 'כהן:cohen, לוי:levi, מזרחי:mizrahi, פרץ:peretz, ביטון:biton, דהן:dahan, אברהם:avraham',
    rare: 'בן-שושן:benshushan, רוזנבלום:rosenblum, אבוטבול:abutbul, גולדשטיין:goldstein',
    statuses: 'ממתינה לתשלום, בטיפול, נשלחה, הושלמה, בוטלה',
    methods: 'כרטיס אשראי, ביט, העברה בנקאית',
  },
  {
    lang: 'he',
    // With the direction marks that Intl writes for shekels.
    money: (cents) => `\u200f${amount(cents, ',', '.')}${NBSP}\u200f₪`,
    date: (year, month, day) => `${day}.${month}.${year}`,
  },
);

export const th = market(
  fr,
  {
    first: 'สมชาย:somchai, สุดา:suda, อนันต์:anan, กมล:kamon, วิภา:wipa, ณัฐพล:nattapon, ปรียา:preeya',
    last: 'ใจดี:jaidee, ศรีสุข:srisuk, บุญมา:boonma, ทองดี:thongdee, แสงทอง:saengthong, มีสุข:meesuk',
    rare: 'รัตนโกศล:rattanakoson, วงศ์สวัสดิ์:wongsawat, เจริญพานิช:charoenpanich, พงษ์ไพบูลย์:pongpaiboon',
    statuses: 'รอชำระเงิน, กำลังแพ็ก, จัดส่งแล้ว, สำเร็จ, ยกเลิก',
    methods: 'พร้อมเพย์, เก็บเงินปลายทาง, บัตรเครดิต',
  },
  {
    lang: 'th',
    carriers: shippedBy('ไปรษณีย์ไทย', 'EF', 9, 'TH'),
    money: (satang) => `฿${amount(satang, ',', '.')}`,
    date: (year, month, day) => `${day}/${month}/${year + 543}`,
  },
);

export const australia = market(
  us,
  { statuses: 'Awaiting payment, Awaiting postage, Posted, Delivered, Cancelled' },
  {
    lang: 'en-AU',
    carriers: shippedBy('Australia Post', '33ABC', 13),
    postcode: (rng) => String(rng.int(2000, 6999)),
    money: (cents) => `AU $${amount(cents, ',', '.')}`,
    date: (year, month, day) => `${day} ${MONTHS[month - 1]} ${year}`,
  },
);

export const argentina = market(
  es,
  {
    products: 'Mate de calabaza, Bombilla de alpaca, Termo de acero, Yerbera de cuero, Matera',
    statuses: 'Pago pendiente, Etiqueta lista para imprimir, En camino, Entregado, Cancelada por el comprador',
    methods: 'Dinero en cuenta, Tarjeta de crédito, Rapipago',
  },
  {
    lang: 'es-AR',
    carriers: shippedBy('Andreani', '3600', 11),
    minorUnits: 1,
    money: (pesos) => `$${NBSP}${group(pesos, '.')}`,
  },
);
