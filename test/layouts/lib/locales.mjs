import { amount, ascii, group, list, MONTHS, pad } from '../../corpus/lib/format.mjs';
import { us } from '../../corpus/lib/locales.mjs';
import { unaccented } from './typing.mjs';

const NBSP = '\u00a0';
const dayFirst = (separator) => (year, month, day) => [pad(day), pad(month), year].join(separator);
const yearFirst = (separator) => (year, month, day) => [year, pad(month), pad(day)].join(separator);
/** A carrier whose numbers follow a pattern, with # for each digit. */
const carrier = (name, pattern) => ({
  name,
  tracking: (rng) => pattern.replace(/#+/g, (run) => rng.digits(run.length)),
});

/** Lists are comma-separated. A name in another script is written `shown:latin`; the Latin half makes the email. */
function locale({ words, phone, fullName = (first, last) => `${first} ${last}`, ...rest }) {
  const shown = (name) => name.split(':')[0];
  const latin = (name) => ascii(unaccented(name.split(':').at(-1)));
  return {
    ...us,
    ...Object.fromEntries(Object.entries(words).map(([key, text]) => [key, list(text)])),
    person: (first, last) => ({
      customer: fullName(shown(first), shown(last)),
      email: `${latin(first)}.${latin(last)}@example.com`,
    }),
    phone: (rng) => phone.replace(/#/g, () => rng.int(0, 9)),
    contactWith: (digits) => ({ postcode: digits.padStart(5, '0') }),
    ...rest,
  };
}

export const fr = locale({
  lang: 'fr',
  words: {
    first: 'Amélie, Benoît, Céline, Désiré, Élodie, François, Gaëlle, Hélène, Jérôme, Léa, Maël, Noémie',
    last: 'Aubert, Barbier, Chevalier, Delorme, Fournier, Garnier, Lemoine, Marchand, Perrin, Roussel',
    rare: "Lefèvre-Côté, d'Hérouville, Le Guénnec, Bérenger",
    cities: 'Lyon, Nantes, Besançon, Orléans, Lille, Nîmes',
    products: 'Théière en fonte, Nappe en lin, Bougie parfumée, Panier en osier, Moule à tarte',
    statuses: 'En attente, En préparation, Expédiée, Livrée, Annulée',
    payments: 'Payée, À régler, Remboursée',
    methods: 'Carte bancaire, Virement, PayPal',
  },
  carriers: [carrier('Colissimo', '6A###########'), carrier('Chronopost', 'XY#########FR')],
  money: (cents) => `${amount(cents, '\u202f', ',')}${NBSP}€`,
  date: dayFirst('/'),
  phone: '06 39 98 ## ##',
});

export const nl = locale({
  lang: 'nl',
  words: {
    first: 'Anouk, Bram, Daniël, Eline, Femke, Gijs, Hidde, Joëlle, Koen, Lotte, Maarten, Noor',
    last: 'Bakker, de Boer, Dekker, van Dijk, Hoekstra, Jansen, Kuipers, Meijer, Smit, de Vries',
    rare: "van 't Hoff, van der Heijden, ter Avest, Oude Wesselink",
    cities: "Utrecht, Zwolle, 's-Hertogenbosch, Groningen, Delft",
    products: 'Fietstas, Kettingslot, Zadelhoes, Voorlamp, Bandenplakset',
    statuses: 'Nieuw, In behandeling, Verzonden, Bezorgd, Geannuleerd',
    payments: 'Betaald, Openstaand, Terugbetaald',
    methods: 'iDEAL, Creditcard, Klarna',
  },
  carriers: [carrier('PostNL', '3SFTSW#########')],
  money: (cents) => `€${NBSP}${amount(cents, '.', ',')}`,
  date: dayFirst('-'),
  phone: '06-########',
});

export const zh = locale({
  lang: 'zh-CN',
  words: {
    first: '伟杰:weijie, 秀英:xiuying, 子涵:zihan, 建国:jianguo, 雨桐:yutong, 浩然:haoran, 晓梅:xiaomei, 志强:zhiqiang',
    last: '王:wang, 李:li, 张:zhang, 刘:liu, 陈:chen, 杨:yang, 黄:huang, 赵:zhao, 周:zhou, 吴:wu',
    rare: '欧阳:ouyang, 诸葛:zhuge, 邝:kuang, 司徒:situ',
    cities: '杭州市, 成都市, 深圳市, 南京市, 武汉市',
    products: '龙井茶礼盒, 紫砂壶, 玻璃公道杯, 竹制茶盘, 普洱茶饼',
    statuses: '待付款, 待发货, 已发货, 已完成, 已关闭',
    payments: '已支付, 未支付, 已退款',
    methods: '支付宝, 微信支付, 银联',
  },
  fullName: (first, last) => last + first,
  carriers: [carrier('顺丰速运', 'SF#############'), carrier('圆通速递', 'YT#############')],
  money: (cents) => `¥${amount(cents, '', '.')}`,
  date: yearFirst('-'),
  phone: '138****####',
});

export const pt = locale({
  lang: 'pt-BR',
  words: {
    first: 'Antônio, Beatriz, Caio, Débora, Fábio, Giovana, João, Letícia, Márcio, Otávio, Patrícia, Vinícius',
    last: 'Almeida, Barbosa, Cardoso, Ferreira, Lima, Moreira, Nogueira, Oliveira, Ribeiro, dos Santos',
    rare: 'Conceição, Magalhães, Gonçalves Sá, Assunção',
    cities: 'São Paulo, Belém, Curitiba, Goiânia, Recife',
    products: 'Rede de descanso, Café especial, Sandália de couro, Cesto de palha, Panela de barro',
    statuses: 'Aguardando pagamento, Em separação, Enviado, Entregue, Cancelado',
    payments: 'Pago, Pendente, Estornado',
    methods: 'Pix, Boleto, Cartão de crédito',
  },
  carriers: [carrier('Correios', 'QB#########BR')],
  money: (cents) => `R$${NBSP}${amount(cents, '.', ',')}`,
  date: dayFirst('/'),
  phone: '(11) 9####-####',
});

export const pl = locale({
  lang: 'pl',
  words: {
    first: 'Michał, Łucja, Paweł, Małgorzata, Bartłomiej, Żaneta, Rafał, Józef, Bożena, Mikołaj',
    last: 'Nowak, Wójcik, Kowalczyk, Mazur, Krawczyk, Zając, Król, Wróbel, Sikora, Baran',
    rare: 'Gołąb, Żołądź, Kołodziej, Pawłowicz',
    cities: 'Łódź, Kraków, Gdańsk, Poznań, Wrocław',
    products: 'Kubek ceramiczny, Koc wełniany, Świeca sojowa, Deska dębowa, Lniany obrus',
    statuses: 'Nowe, W realizacji, Wysłane, Dostarczone, Anulowane',
    payments: 'Opłacone, Nieopłacone, Zwrócone',
    methods: 'BLIK, Przelew, Za pobraniem',
  },
  carriers: [carrier('InPost', '62######################')],
  money: (cents) => `${amount(cents, NBSP, ',')}${NBSP}zł`,
  date: dayFirst('.'),
  phone: '+48 60# ### ###',
});

export const ja = locale({
  lang: 'ja',
  words: {
    first: '太郎:taro, 花子:hanako, 健一:kenichi, 美咲:misaki, 翔太:shota, 由美:yumi, 大輔:daisuke, さくら:sakura',
    last: '佐藤:sato, 鈴木:suzuki, 高橋:takahashi, 田中:tanaka, 伊藤:ito, 渡辺:watanabe, 山本:yamamoto, 中村:nakamura',
    rare: '五十嵐:igarashi, 長谷部:hasebe, 小鳥遊:takanashi, 東海林:shoji',
    cities: '東京都, 大阪府, 北海道, 福岡県, 京都府',
    products: '南部鉄器の急須, 今治タオル, 曲げわっぱ弁当箱, 美濃焼の茶碗, 風呂敷',
    statuses: '新規受付, 対応中, 発送済み, 配達完了, キャンセル',
    payments: '入金済み, 入金待ち, 返金済み',
    methods: 'クレジットカード, 代金引換, コンビニ払い',
  },
  fullName: (first, last) => `${last} ${first}`,
  carriers: [carrier('ヤマト運輸', '4###-####-####')],
  minorUnits: 1,
  money: (yen) => `${group(yen, ',')}円`,
  date: (year, month, day) => `${year}年${month}月${day}日`,
  phone: '090-####-####',
});

export const tr = locale({
  lang: 'tr',
  words: {
    first: 'Ayşe, Çağla, İbrahim, Gökhan, Işıl, Özge, Şebnem, Uğur, İrem, Barış',
    last: 'Yılmaz, Kaya, Demir, Şahin, Çelik, Yıldız, Öztürk, Aydın, Arslan, Doğan',
    rare: 'Kılıçoğlu, Işıklı, Büyükdağ, Sarıgül',
    cities: 'İstanbul, İzmir, Eskişehir, Muğla, Ankara',
    products: 'Bakır cezve, Peştamal, Çini tabak, Zeytinyağı sabunu, Kilim yastık',
    statuses: 'Onay bekliyor, Hazırlanıyor, Kargoya verildi, Teslim edildi, İptal edildi',
    payments: 'Ödendi, Bekliyor, İade edildi',
    methods: 'Kredi kartı, Havale, Kapıda ödeme',
  },
  carriers: [carrier('Yurtiçi Kargo', '61##########')],
  money: (cents) => `₺${amount(cents, '.', ',')}`,
  date: dayFirst('.'),
  phone: '0532 ### ## ##',
});

export const ar = locale({
  lang: 'ar',
  words: {
    first: 'أحمد:ahmed, فاطمة:fatima, خالد:khaled, نورة:noura, إبراهيم:ibrahim, سارة:sara, يوسف:yousef, ريم:reem',
    last: 'العتيبي:otaibi, الحربي:harbi, القحطاني:qahtani, الغامدي:ghamdi, الزهراني:zahrani, الشمري:shammari',
    rare: 'الأنصاري:ansari, باوزير:bawazir, الإدريسي:idrisi, السليماني:sulaimani',
    cities: 'الرياض, جدة, الدمام, أبها, تبوك',
    products: 'دهن عود, مبخرة, دلة قهوة, تمر سكري, مسك أبيض',
    statuses: 'بانتظار المراجعة, قيد التنفيذ, تم الشحن, تم التوصيل, ملغي',
    payments: 'مدفوع, غير مدفوع, مسترجع',
    methods: 'مدى, تحويل بنكي, الدفع عند الاستلام',
  },
  carriers: [carrier('سمسا', '29##########')],
  money: (cents) => `${amount(cents, ',', '.')} ر.س`,
  date: yearFirst('/'),
  phone: '05########',
});

export const es = locale({
  lang: 'es-MX',
  words: {
    first: 'Andrés, Begoña, César, Inés, Joaquín, Lucía, María José, Raúl, Sofía, Tomás',
    last: 'García López, Hernández Ruiz, Martínez Soto, Pérez Luna, Ramírez Cruz, Sánchez Mora, Vázquez Gil',
    rare: 'Ibáñez Peña, Muñoz de la Torre, Argüelles Ríos, Zúñiga León',
    cities: 'Mérida, Querétaro, León, Puebla, Oaxaca',
    products: 'Molcajete, Rebozo de algodón, Jarra de barro, Tortillero, Hamaca',
    statuses: 'Pendiente, En preparación, Enviado, Entregado, Cancelado',
    payments: 'Pagado, Por cobrar, Reembolsado',
    methods: 'Tarjeta, OXXO, SPEI',
  },
  carriers: [carrier('Estafeta', '30########')],
  money: (cents) => `$${amount(cents, ',', '.')} MXN`,
  date: dayFirst('/'),
  phone: '55 #### ####',
});

export const it = locale({
  lang: 'it',
  words: {
    first: 'Alessia, Niccolò, Chiara, Davide, Federica, Giosuè, Ilaria, Lorenzo, Marta, Pietro',
    last: 'Bianchi, Colombo, De Luca, Esposito, Ferrari, Galli, Lombardi, Moretti, Ricci, Romano',
    rare: "D'Agostino, Calabrò, Dell'Acqua, Cantù",
    cities: 'Torino, Forlì, Bari, Verona, Perugia',
    products: 'Moka, Tagliere in ulivo, Olio extravergine, Grattugia, Tazzine',
    statuses: 'In attesa, In lavorazione, Spedito, Consegnato, Annullato',
    payments: 'Pagato, Da pagare, Rimborsato',
    methods: 'Carta, Bonifico, Contrassegno',
  },
  carriers: [carrier('BRT', '08##########')],
  money: (cents) => `EUR ${amount(cents, '.', ',')}`,
  date: dayFirst('/'),
  phone: '347 ### ####',
});

export const ko = locale({
  lang: 'ko',
  words: {
    first: '민준:minjun, 서연:seoyeon, 지훈:jihun, 하은:haeun, 도윤:doyun, 수빈:subin, 예진:yejin, 현우:hyunwoo',
    last: '김:kim, 이:lee, 박:park, 최:choi, 정:jung, 강:kang, 조:cho, 윤:yoon',
    rare: '남궁:namgung, 황보:hwangbo, 제갈:jegal, 선우:sunwoo',
    cities: '서울, 부산, 대전, 광주, 제주',
    products: '유기 수저 세트, 백자 머그, 누빔 이불, 옻칠 쟁반, 모시 행주',
    statuses: '입금대기, 상품준비중, 배송중, 배송완료, 주문취소',
    payments: '결제완료, 미결제, 환불완료',
    methods: '신용카드, 무통장입금, 간편결제',
  },
  fullName: (first, last) => last + first,
  carriers: [carrier('CJ대한통운', '68##########')],
  minorUnits: 1,
  money: (won) => `₩${group(won, ',')}`,
  date: yearFirst('.'),
  phone: '010-####-####',
});

export const sv = locale({
  lang: 'sv',
  words: {
    first: 'Åsa, Björn, Ebba, Göran, Håkan, Linnéa, Märta, Nils, Saga, Sören',
    last: 'Andersson, Bergström, Ekström, Holm, Jönsson, Lindgren, Nyström, Sjöberg',
    rare: 'Åkerlöf, Öhrnström, af Sandeberg, Hägglund-Ek',
    cities: 'Malmö, Umeå, Västerås, Örebro, Visby',
    products: 'Ullpläd, Ljusstake, Smörkniv, Trasmatta, Kaffekopp',
    statuses: 'Mottagen, Plockas, Skickad, Levererad, Makulerad',
    payments: 'Betald, Obetald, Återbetald',
    methods: 'Swish, Kort, Faktura',
  },
  carriers: [carrier('PostNord', 'UA#########SE')],
  money: (cents) => `${amount(cents, NBSP, ',')}${NBSP}kr`,
  date: yearFirst('-'),
  phone: '070-174 06 ##',
});

export const gb = {
  ...us,
  lang: 'en-GB',
  cities: list('Leeds, Bristol, Norwich, Dundee, Cardiff, York'),
  carriers: [carrier('Royal Mail', 'RN#########GB'), carrier('DPD', '1550##########')],
  money: (cents) => `£${amount(cents, ',', '.')}`,
  date: (year, month, day) => `${day} ${MONTHS[month - 1]} ${year}`,
};
