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
const PAYMENT_CARD = anyOf(`
  (?<![a-z])(?:credit|debit|master)?cards?(?![a-z]) (?<![a-z])(?:visa|amex|maestro|jcb|diners|unionpay|cc|mc|pan|cb)(?![a-z])
  american_express karte (?<![a-z])(?:carte|carta|cartão|cardul|kart[aąyıu]?|kartice|kortet|kort|thẻ)(?![a-z])
  tarjeta kaart kortti kortin kortn kártya карт κάρτ カード 卡 카드 بطاق کارت כרטיס कार्ड บัตร
`);

export const PAYMENT_CARD_WORD = new RegExp(PAYMENT_CARD, 'iu');

export const PASSWORD_NAME = anyOf(`
  pass_(?:word|wort|phrase|code) passwd \\bpwd?\\b kennwort mot_de_passe contraseña \\bsenha wachtwoord lösenord
  adgangskode passord salasana hasło \\bheslo jelszó şifre \\bparola\\b(?!.chiave) пароль パスワード 暗証番号 密码 密碼 비밀번호
  كلمة_(?:المرور|السر) סיסמה?
`);

/** A payment card's security code. */
export const CODE_NAME = anyOf(`
  \\b(?:cvv|cvc|csc|cvn|ccv) security_code card_code prüf(?:nummer|ziffer) sicherheitscode cryptogramme
  código_de_segur(?:idad|ança)? codice_di_sicurezza セキュリティコード 安全码 安全碼 보안_코드
`);

export const SECRET_FIELD_WORD = new RegExp(
  anyOf(`
    ${PASSWORD_NAME} ${CODE_NAME} ^pass$ \\bpin\\b(?!_code) \\bt?otp\\b one_time_code verification_code \\bsecret\\b
    api_key (?:access|auth|api|bearer)_token private_key card_(?:verification|exp)
    (?:card|\\bcc)_(?:number|num|no\\b|nr\\b|#) \\bcc_exp ^(?:credit|debit|payment)?_(?:card|cc|pan)_\\d?\\W*$ karten_n(?:umme)?r kaartnummer kortnummer
    n(?:[uú]m[eé]ro|[°º])_(?:d[aeio]|della)?_(?:la)?_(?:cart|tarjeta) numer_karty číslo_karty kart_numarası kortin_numero
    номер_карт カード番号 卡号 卡號 카드_번호 رقم_البطاقة מספר_כרטיס
  `),
  'iu',
);
