export type Kind = 'EMAIL' | 'PHONE' | 'NAME' | 'ADDRESS';
export type Finding = [kind: Kind, value: string];

const anyOf = (words: string): RegExp =>
  new RegExp(
    words
      .trim()
      .split(/\s*,\s*/)
      .join('|'),
    // With `u` as well, these run many times slower, and every cell of a page meets them.
    'i',
  );

/** The first that fits counts. */
const LABELS: [Kind | 'OTHER', RegExp][] = [
  [
    'PHONE',
    anyOf(String.raw`phone, mobile, \btel\b, tel[eé]f, téléph, handy, celular, \bcell\b, \bfax\b, whats ?app, contact (no|number)\b,
      電話, 电话, 手机, 전화, телефон, هاتف`),
  ],
  // Before the words that rule a label out: "Street and number".
  ['ADDRESS', anyOf('street, stra(ss|ß)e')],
  [
    'OTHER',
    anyOf(String.raw`mail(?!ing), status, method, product, item, artikel, produ[ik]t, \bsku\b, total, amount, cost, price, date, \bid\b,
      \bno\b, number, type, group, note, carrier, store, shop(?!per), plan, (?<!pro)file, history, comment, message, since, country,
      currency, tracking, \burl\b, \sat$, 商品, メール`),
  ],
  [
    'ADDRESS',
    anyOf(String.raw`addres, adres, \b(ships?|shipped|shipping|bill(ed)?|deliver(ed)?|sold) to\b, ^(shipping|billing)( (details|info\w*))?$,
      ^line ?\d$, \bzip\b, zipcode, post(al)? ?code, \bplz\b, anschrift, direcci, endere, indirizzo, livraison, code postal, 住所, お届け先,
      地址, 주소, адрес, عنوان`),
  ],
  [
    'NAME',
    anyOf(String.raw`name, customer, buyer, recipient, requester, purchaser, shopper, sender, payer, \b(card ?)?holder, contact, client, kund,
      käufer, empfänger, \b(pré)?nom\b, nombre, apellido, \b(cog)?nome\b, acheteur, destinata, comprador, klant, naam, klient, müşteri, 顧客,
      氏名, 名前, お客様, 購入者, 注文者, 客户, 姓名, 买家, 收件人, 고객, 이름, клиент, покупатель, имя, عميل, اسم`),
  ],
];

/** "shippingAddress" and "shipping_address" read as "shipping address". */
export const inWords = (label: string): string => label.replace(/(?<=[a-z])(?=[A-Z])|_/g, ' ').trim();

const PERSONAL_WORDS = LABELS.flatMap(([kind, { source }]) => (kind === 'OTHER' ? [] : source.replace(/[$^]/g, '')));
const ANY_PERSONAL = new RegExp(PERSONAL_WORDS.join('|'), 'i');

/** False only if no part of the text is a personal label. It spares most of a long page a closer reading. */
export const mayHoldLabel = (text: string): boolean => ANY_PERSONAL.test(inWords(text));

/** A table asks about the same few labels in every row. */
const kinds = new Map<string, Kind | 'OTHER' | undefined>();
const REMEMBERED_LABELS = 500;

/** What a label says that its value is. `OTHER` if that is plainly not personal; undefined if it does not say. */
export function kindUnder(label: string): Kind | 'OTHER' | undefined {
  if (!kinds.has(label)) {
    if (kinds.size === REMEMBERED_LABELS) kinds.clear();
    const words = inWords(label);
    kinds.set(label, LABELS.find(([, known]) => known.test(words))?.[0]);
  }
  return kinds.get(label);
}

export function personalKindUnder(label: string): Kind | undefined {
  const kind = kindUnder(label);
  return kind === 'OTHER' ? undefined : kind;
}
