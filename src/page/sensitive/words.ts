import { fold } from '../lexicon/fold';
import { NOTE_WORD } from '../lexicon/words';

function anyOf(words: string): string {
  return `(?:${words.trim().split(/\s+/).join('|').replaceAll('_', '\\s?')})`;
}

/** "cardNumber" and "card_number" read as "card number". */
export function spaced(name: string): string {
  return name
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .replace(/[\s_\-[\]]+/g, ' ')
    .trim();
}

// In these lists, "_" stands for an optional space.
const CARD = anyOf(`
  (?<![a-z])(?:credit|debit|master)?cards?(?![a-z]) (?<![a-z])(?:visa|amex|maestro|jcb|diners|unionpay|cc|mc|pan|cb)(?![a-z])
  american_express karte (?<![a-z])(?:carte|carta|cartão|cardul|kart[aąyıu]?|kartice|kortet|kort|thẻ)(?![a-z])
  tarjeta kaart kortti kortin kortn kártya карт κάρτ カード 卡 카드 بطاق کارت כרטיס कार्ड บัตร
`);

const IDENTIFIER = anyOf(`
  order ordre tracking shipment parcel waybill consignment awb invoice receipt rma sku ean gtin barcode
  imei serial transaction ticket dhl fedex ups usps dpd gls
  bestellung bestelling bestell? auftrag sendung sendungsverfolgung paket pakket rechnung zending factuur
  commande suivi colis facture pedido orden seguimiento rastreo rastreio rastreamento envío guía encomenda factura
  ordine tracciamento spedizione beställning spårning sporing kolli tilau[sk] seuranta lähety[sk]
  zamówieni przesyłk śledzeni objednávk zásilk rendelés megrendelés csomag comand narudžb užsakym pasūtījum tellimus
  sipariş takip kargo pesanan resi đơn_hàng vận_đơn
  заказ замовленн поръчк трек отслеживани отправлени накладн παραγγελί αποστολή
  注文 受注 追跡 伝票 問い?合わ?せ 送り状 订单 訂單 运单 運單 快递 物流 追蹤 주문 송장 배송
  طلب تتبع شحن سفارش پیگیری הזמנה מעקב ऑर्डर ट्रैकिंग คำสั่งซื้อ พัสดุ
`);

/** What may stand between such a word and its number. Alone, these could be said of a card as well. */
const FILLER = anyOf(`
  number nummer numero número numéro numarası száma? reference ref num no nr id code código n[°º] is was ist lautet est es é è
  номер код 番号 コード 编号 編號 单号 單號 号码 號碼 号 號 번호 は 是 为 為 는 संख्या नंबर
`);

const PAYMENT_WORD = /(?<![a-z])(?:paid|payment|paiement|pag[oa]|zahlung|betaling|płatno)|оплат/i;

/** Words of notes and payments. "Notas del pedido" ends in a word for an order, but heads no number of one. */
export const ABOUT_WORD = { test: (text: string): boolean => NOTE_WORD.test(fold(text)) || PAYMENT_WORD.test(text) };

export const ENDS_IN_NUMBER_WORD = new RegExp(`(?<![a-z])${FILLER}[^\\p{L}\\p{N}]*$`, 'iu');

export const CARD_WORD = new RegExp(CARD, 'iu');

/** Text that ends by announcing an identifier: "Tracking no.", "Bestellnummer:", "注文番号は". */
export const ENDS_IN_IDENTIFIER_WORD = new RegExp(
  `(?<![a-z])${IDENTIFIER}[a-zа-яς]{0,2}(?:[^\\p{L}\\p{N}]*${FILLER}){0,3}[^\\p{L}\\p{N}]*$`,
  'iu',
);

export const SECRET_FIELD_WORD = new RegExp(
  anyOf(`
    pass_(?:word|wort|phrase|code) passwd \\bpwd?\\b ^pass$ kennwort mot_de_passe contraseña \\bsenha wachtwoord lösenord
    adgangskode passord salasana hasło \\bheslo jelszó şifre \\bparola\\b(?!.chiave) пароль パスワード 暗証番号 密码 密碼 비밀번호
    كلمة_(?:المرور|السر) סיסמ \\bpin\\b(?!_code) \\bt?otp\\b one_time_code verification_code \\bsecret\\b api_key
    (?:access|auth|api|bearer)_token private_key
    \\b(?:cvv|cvc|csc|cvn|ccv) security_code card_(?:code|verification|exp) prüf(?:nummer|ziffer) sicherheitscode cryptogramme
    código_de_segur codice_di_sicurezza セキュリティコード 安全码 安全碼 보안_코드
    (?:card|\\bcc)_(?:number|num|no\\b|nr\\b|#) \\bcc_exp ^(?:credit|debit|payment)?_(?:card|cc|pan)_\\d?\\W*$ karten_n(?:umme)?r kaartnummer kortnummer
    n(?:[uú]m[eé]ro|[°º])_(?:d[aeio]|della)?_(?:la)?_(?:cart|tarjeta) numer_karty číslo_karty kart_numarası kortin_numero
    номер_карт カード番号 卡号 卡號 카드_번호 رقم_البطاقة מספר_כרטיס
  `),
  'iu',
);
