import type { Card, Fact } from '../card';

export type Kind = 'EMAIL' | 'PHONE' | 'NAME' | 'ADDRESS';
export type Finding = [kind: Kind, value: string];

const EMAIL = /(?<![\p{L}\p{N}._%+-])[\p{L}\p{N}._%+-]{1,64}@[\p{L}\p{N}-]+(?:\.[\p{L}\p{N}-]+)+/gu;
const PHONE = new RegExp(
  String.raw`(?<![\w#.-])(?:${[
    String.raw`\+\d{1,3}(?:[ ./-]?\(?\d\)?){6,13}`,
    String.raw`(?:1[ .-])?(?:\(\d{3}\) ?|\d{3}[ .-])\d{3}[ .-]\d{4}`,
    String.raw`\(?0\d{1,4}\)?[ /-]\d{3,8}(?:[ -]\d{3,4})?`,
    String.raw`0\d(?:[ .]\d\d){4}`,
  ].join('|')})(?![\w-])`,
  'g',
);

const anyOf = (words: string): RegExp =>
  new RegExp(
    words
      .trim()
      .split(/\s*,\s*/)
      .join('|'),
    'iu',
  );

const LABELS: [Kind | undefined, RegExp][] = [
  [
    'PHONE',
    anyOf(String.raw`phone, mobile, \btel\b, tel[eé]f, téléph, handy, celular, 電話, 电话, 手机, 전화, телефон, هاتف`),
  ],
  // Before the words that rule a label out: "Street and number".
  ['ADDRESS', anyOf('street, stra(ss|ß)e')],
  [
    undefined,
    anyOf(String.raw`mail(?!ing), status, method, product, item, artikel, produ[ik]t, \bsku\b, total, amount, cost, price, date, \bid\b,
      \bno\b, number, type, group, note, carrier, store, shop(?!per), plan, (?<!pro)file, history, 商品, メール`),
  ],
  [
    'ADDRESS',
    anyOf(String.raw`addres, adres, ships? to, bill(ed)? to, deliver to, ^shipping$, ^billing$, \bzip\b, post(al)? ?code, \bplz\b, anschrift,
      direcci, endere, indirizzo, livraison, code postal, 住所, お届け先, 地址, 주소, адрес, عنوان`),
  ],
  [
    'NAME',
    anyOf(String.raw`name, customer, buyer, recipient, requester, purchaser, shopper, contact, client, kund, käufer, empfänger, \bnom\b, nombre, \bnome\b,
      acheteur, destinata, comprador, klant, naam, klient, müşteri, 顧客, 氏名, 名前, お客様, 購入者, 注文者, 客户, 姓名, 买家, 收件人, 고객, 이름, клиент, покупатель, имя, عميل, اسم`),
  ],
];

const LOOKS_LIKE_A_NAME = /^\p{L}[\p{L}\p{M}'’.-]*(?:\s\p{L}[\p{L}\p{M}'’.-]*){0,4}$/u;

const SIGNED_AMOUNT =
  /(?<!\p{L})[A-Z]{0,3}\p{Sc} ?\d+(?:[.,'’]\d+)*(?: [A-Z]{3}$)?|(?<![\d.,])\d[\d.,'’]*\s?\p{Sc}(?! ?\d)/gmu;
const CURRENCY_WORDS = new Set([
  ...Intl.supportedValuesOf('currency'),
  ...'kr kr. Fr. zł Kč Ft lei руб 円 元 원'.split(' '),
]);
const LONE_NUMBER = /^([^\d\n]{0,4}?)-?\d[\d.,'’ \u00a0\u202f]{0,20}([^\d\n]{0,4})$/gmu;

/** "Shipping" labels a cost as often as an address. With no currency sign, an amount must have its line to itself. */
function withoutAmounts(text: string): string {
  return text.replace(SIGNED_AMOUNT, ',').replace(LONE_NUMBER, (line, before: string, after: string) => {
    const unit = (before + after).trim();
    return (unit ? CURRENCY_WORDS.has(unit) : /[.,]\d\d$/.test(line)) ? '' : line;
  });
}

export function inFact({ label, value }: Pick<Fact, 'label' | 'value'>): Finding[] {
  const rest = value.replace(EMAIL, ',');
  // Under "Customer / Email", what stands beside the email is a name.
  const heading = rest === value ? label : label.replace(/e?-?mail([ _]?ad+res+e?)?(?!ing)/i, '');
  const kind = LABELS.find(([, words]) => words.test(heading))?.[0];
  if (!kind) return [];
  const parts = withoutAmounts(rest)
    .split(/[,;\n·|()<>]/)
    .map((part) => part.trim());
  if (kind === 'PHONE') return /(\d\D*){6}/.test(value) ? [[kind, value.trim()]] : [];
  return parts.flatMap((part, index): Finding[] => {
    if (part.length < 2 || !/[\p{L}\p{N}]/u.test(part) || /^\d{1,3}$/.test(part)) return [];
    // An address often opens with its addressee.
    const isName = LOOKS_LIKE_A_NAME.test(part) && (kind === 'NAME' || (index === 0 && part.includes(' ')));
    if (!isName) return [[kind, part]];
    const words = part.split(/\s/).filter((word) => /^(\p{Lu}.{2,}|\p{Lo}{2,})$/u.test(word));
    return [part, ...words].map((name) => ['NAME', name]);
  });
}

export function inTable(columns: readonly string[], rows: readonly string[][]): Finding[] {
  return rows.flatMap((row) => row.flatMap((value, index) => inFact({ label: columns[index] ?? '', value })));
}

/** Names, addresses and phone numbers that a record labels as such. */
export function findInCard(card: Card | undefined): Finding[] {
  if (card?.type === 'orders') return card.orders.flatMap(({ facts }) => facts.flatMap(inFact));
  if (card?.type === 'table') return inTable(card.columns, card.rows);
  if (card?.type === 'jobs') return card.jobs.flatMap(({ calls }) => calls.flatMap((call) => findInCard(call.card)));
  return [];
}

/** Emails and phone numbers anywhere. */
export function findInText(raw: string): Finding[] {
  const text = raw.replace(/\\[nrt]/g, '\n');
  return [
    ...(text.match(EMAIL) ?? []).map((value): Finding => ['EMAIL', value]),
    ...(text.match(PHONE) ?? []).filter((value) => /(\d\D*){8}/.test(value)).map((value): Finding => ['PHONE', value]),
  ];
}
