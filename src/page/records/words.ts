// Hints in the languages that shops use most, for folded text. Structure decides wherever a word is missing here.

export const ORDER =
  'orders?|bestell\\p{L}*|\\p{L}*auftrag\\p{L}*|commandes?|pedidos?|orden(?:es)?|ordin[ei]|ordr[ae]\\p{L}*|bestallning\\p{L}*|bestilling\\p{L}*|\\p{L}+(?:order|ordre|bestellung)|order(?:nummer|nr|id|no)|uzsakym\\p{L}*|pasutijum\\p{L}*|tellimus\\p{L}*|narocil\\p{L}*|comen[dz]i\\p{L}*|encomendas?|zamowien\\p{L}*|objednavk\\p{L}*|siparis\\p{L}*|tilaus\\p{L}*|comanda|(?:meg)?rendeles\\p{L}*|pesanan|(?:ma )?don hang|заказ\\p{L}*|замовлен\\p{L}*|поръчк\\p{L}*|narudzb\\p{L}*|porudzbin\\p{L}*|ऑर्डर|παραγγελια\\p{L}*|(?:ال)?طلب\\p{L}*|سفارش|ה?הזמנה';
export const ORDER_UNSPACED = 'ご?注文|受注|オーダー|订单|訂單|주문|คําสั่งซื้อ';
const NUMBER =
  'id|no|n|nr|num|number|nummer|numero|numer|cislo|ref|reference|referenz|referencia|code|codigo|codice|kod|azonosito|sorszam|broj|numar|nomor|номер|رقم|מספר';
const NUMBER_UNSPACED = '番号|编号|編號|号|번호';

function anyOf(spaced: string, unspaced: string, flags = 'u'): RegExp {
  return new RegExp(`(?<!\\p{L})(?:${spaced})(?!\\p{L})|${unspaced}`, flags);
}

export const ORDER_WORD = anyOf(ORDER, ORDER_UNSPACED);
export const NUMBER_WORD = anyOf(NUMBER, `${NUMBER_UNSPACED}|#`);

const FILLER = anyOf(
  `${ORDER}|${NUMBER}|de|du|del|do|da|d|la|of|the|di|venda|venta|vente|sales|purchase|details?|view|edit`,
  `${ORDER_UNSPACED}|${NUMBER_UNSPACED}|詳細|详情`,
  'gu',
);

/** Folded text without the words that merely introduce an order number. */
export function withoutOrderWords(folded: string): string {
  return folded.replace(FILLER, ' ');
}

export const POSTCODE_WORD = anyOf(
  'zip|post ?code|postal|plz|postleitzahl|cep|cap|cp|индекс',
  '郵便|〒|邮编|우편|البريدي',
);
export const TRACKING_WORD = anyOf(
  'tracking|track|awb|waybill|sendung\\p{L}*|suivi|seguimiento|rastre\\p{L}*|tracciamento|трек\\p{L}*',
  '追跡|伝票|运单|快递|송장|تتبع',
);

export const TICKET_WORD = anyOf(
  'tickets?|cases?|conversations?|inbox|helpdesk|chamados?|тикет\\p{L}*',
  'チケット|工单|티켓',
);

export const SHIPPING_WORD = anyOf(
  '(?:ship|deliver|fulfil|dispatch|versand|versend|liefer|geliefert|livr|expedi|envi[oa]|entreg|spedi|verzond|bezorg|достав)\\p{L}*',
  '配送|発送|发货|배송|شحن',
);

/** Labels of numbers that belong to something other than an order. */
export const OTHER_NUMBER_WORD = anyOf(
  'sku|ean|upc|isbn|items?|products?|produits?|producto|produkt|artikel\\p{L}*|articles?|articulo|qty|quantity|menge|units|phone|tel|telefon\\p{L}*|telephone|mobile|fax|customer|client|cliente|kunde\\p{L}*|ticket|case|conversation|total|amount|price|betrag|summe|montant|importe|date|datum|fecha|related|previous|original|parent|address|adresse|адрес\\p{L}*',
  '電話|电话|전화|هاتف|商品|品番|数量|金額|金额|合計|顧客|客户|チケット|工单|日付|日時',
);

/** Papers that stand for an order, on pages that never call it one. */
export const DOCUMENT_WORD = anyOf(
  'invoice|receipt|transaction|sale|purchase|booking|reserv\\p{L}*|buchung\\p{L}*|prenotazion[ei]|reference|rechnung\\p{L}*|beleg\\p{L}*|transaktion\\p{L}*|factur[ae]|factuur\\p{L}*|fattura|fatura|faktura\\p{L}*|vend?[ae]|vent[ae]|transac\\p{L}+|referen\\p{L}+|счет|отправлени\\p{L}*',
  '請求書|取引|交易|发票|發票|거래|فاتورة',
);

/** Labels of text that talks about other things, or names staff. */
export const REMARK_WORD = anyOf(
  'notes?|comments?|remarks?|memo|message|timeline|history|assignee|assigned|agent|notiz\\p{L}*|bemerkung\\p{L}*|kommentar|remarques?|commentaires?|notas?|observac\\p{L}*|opmerking\\p{L}*|uwagi|poznamk\\p{L}*|комм?ентар\\p{L}*|примечани\\p{L}*',
  '備考|メモ|备注|메모|ملاحظ',
);

export const ACTION_WORD = anyOf('actions?|aktion(?:en)?|acciones|acoes|azioni|acties|действия', '操作|إجراء|اجراء');

/** Titles of the parts of an order's page. */
export const SECTION_WORD = anyOf(
  `${ORDER}|(?:inform|detail|detal|dettagl|add?ress|direcci|endere|indirizz|pay|zahlung|paiement|pag[oa]|betal|ship|deliver|versand|liefer|livraison|envio|entrega|spedizion|verzend|bill|invoice|rechnung|factur|fattur|item|product|produ[ikt]|arti[ck]|total|summar|resum|customer|client|kund|klant|contact|kontakt|note|histor|timeline|general)\\p{L}*`,
  `${ORDER_UNSPACED}|情報|信息|정보|住所|地址|주소|配送|배송|支払|支付|결제|商品|상품|معلومات|عنوان`,
);
