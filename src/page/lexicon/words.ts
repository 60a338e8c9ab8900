// Hints in the languages that shops use most, for folded text. Structure decides wherever a word is missing here.
// Stems share one `\p{L}*`, since each is slow to compile on a page's first lookup.

export const ORDER =
  'orders?|commandes?|pedidos?|orden(?:es)?|ordin[ei]|\\p{L}+(?:order|ordre|bestellung)|order(?:nummer|nr|id|no)|encomendas?|comanda|pesanan|(?:ma )?don hang|ऑर्डर|سفارش|ה?הזמנה|(?:bestell|\\p{L}*auftrag|ordr[ae]|bestallning|bestilling|uzsakym|pasutijum|tellimus|narocil|comen[dz]i|zamowien|objednavk|siparis|tilaus|(?:meg)?rendeles|заказ|замовлен|поръчк|narudzb|porudzbin|παραγγελια|(?:ال)?طلب)\\p{L}*';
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
  'tracking|track|awb|waybill|suivi|seguimiento|tracciamento|(?:sendung|rastre|трек)\\p{L}*',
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
  'sku|ean|upc|isbn|items?|products?|produits?|producto|produkt|articles?|articulo|qty|quantity|menge|units|phone|tel|telephone|mobile|fax|customer|client|cliente|ticket|case|conversation|total|amount|price|betrag|summe|montant|importe|date|datum|fecha|related|previous|original|parent|address|adresse|(?:artikel|telefon|kunde|адрес)\\p{L}*',
  '電話|电话|전화|هاتف|商品|品番|数量|金額|金额|合計|顧客|客户|チケット|工单|日付|日時',
);

/** Papers that stand for an order, on pages that never call it one. */
export const DOCUMENT_WORD = anyOf(
  'invoice|receipt|transaction|sale|purchase|booking|prenotazion[ei]|reference|factur[ae]|fattura|fatura|vend?[ae]|vent[ae]|transac\\p{L}+|referen\\p{L}+|счет|(?:reserv|buchung|rechnung|beleg|transaktion|factuur|faktura|отправлени)\\p{L}*',
  '請求書|取引|交易|发票|發票|거래|فاتورة',
);

const NOTE =
  'notes?|comments?|remarks?|memo|kommentar|remarques?|commentaires?|notas?|uwagi|(?:notiz|bemerkung|observac|opmerking|poznamk|комм?ентар|примечани)\\p{L}*';
const NOTE_UNSPACED = '備考|メモ|备注|메모|ملاحظ';
export const NOTE_WORD = anyOf(NOTE, NOTE_UNSPACED);

/** Labels of text that talks about other things, or names staff. */
export const REMARK_WORD = anyOf(`${NOTE}|message|timeline|history|assignee|assigned|agent`, NOTE_UNSPACED);

export const ACTION_WORD = anyOf('actions?|aktion(?:en)?|acciones|acoes|azioni|acties|действия', '操作|إجراء|اجراء');

/** Titles of the parts of an order's page. */
export const SECTION_WORD = anyOf(
  `${ORDER}|(?:inform|detail|detal|dettagl|add?ress|direcci|endere|indirizz|pay|zahlung|paiement|pag[oa]|betal|ship|deliver|versand|liefer|livraison|envio|entrega|spedizion|verzend|bill|invoice|rechnung|factur|fattur|item|product|produ[ikt]|arti[ck]|total|summar|resum|customer|client|kund|klant|contact|kontakt|note|histor|timeline|general)\\p{L}*`,
  `${ORDER_UNSPACED}|情報|信息|정보|住所|地址|주소|配送|배송|支払|支付|결제|商品|상품|معلومات|عنوان`,
);
