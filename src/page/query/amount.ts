import { plain } from './cells';

export type DecimalMark = '.' | ',';

/** A number as one cell writes it: its value under each decimal mark that fits it. */
export type Written = Partial<Record<DecimalMark, string>> & { unit: string; isMoney: boolean };

const CODES = new Set(Intl.supportedValuesOf('currency'));
/** Signs that name one currency only. A bare $, £, ¥ or kr does not. */
const CODE_OF_SIGN: Record<string, string> = {
  '€': 'EUR',
  US$: 'USD',
  CA$: 'CAD',
  A$: 'AUD',
  AU$: 'AUD',
  NZ$: 'NZD',
  HK$: 'HKD',
  MX$: 'MXN',
  R$: 'BRL',
  '₹': 'INR',
  '₩': 'KRW',
  원: 'KRW',
  円: 'JPY',
  '₫': 'VND',
  '₺': 'TRY',
  '₽': 'RUB',
  '₪': 'ILS',
  zł: 'PLN',
  Kč: 'CZK',
};
const WORD_CURRENCY = /^(?:kr|Fr|Rs|Rp|RM|Ft|lei|руб|грн|元)\.?$/;
const LONGEST_CELL = 120;
const ONE_NUMBER = /^(\D*?)((?:(?<!\p{L})[.,])?\d(?:[\d.,'’ ٫٬]*\d)?)(\D*)$/u;
const ROUNDED_OR_SIGNED_BY_WORD = /^ ?(?:[KMB]|k|bn|mn|Mio|Mrd|CR|DR)(?![\p{L}])|^ ?[千万萬億亿만억]/u;
const FORMS: Record<DecimalMark, RegExp> = {
  '.': /^(\d*|[1-9]\d{0,2}(?:[,' ]\d{2,3})*[,' ]\d{3})(?:\.(\d+))?$/,
  ',': /^(\d*|[1-9]\d{0,2}(?:[.' ]\d{3})+)(?:,(\d+))?$/,
};

export function currencyIn(text: string): string | undefined {
  const code = text.match(/(?<!\p{L})[A-Z]{3}(?!\p{L})/gu)?.find((word) => CODES.has(word));
  if (code) return code;
  const sign = text.match(/[A-Z]{0,3}\p{Sc}(?: ?[A-Z]{2}\b)?/u)?.[0];
  const shown = sign ?? text;
  if (Object.hasOwn(CODE_OF_SIGN, shown)) return CODE_OF_SIGN[shown];
  return sign ?? WORD_CURRENCY.exec(text)?.[0];
}

function valueUnder(mark: DecimalMark, digits: string, isNegative: boolean): string | undefined {
  const [, whole, fraction] = FORMS[mark].exec(digits) ?? [];
  if (whole === undefined) return undefined;
  return `${isNegative ? '-' : ''}${whole.replace(/\D/g, '') || 0}${fraction ? `.${fraction}` : ''}`;
}

const isCurrency = (word: string): boolean => !word.includes(' ') && currencyIn(word) !== undefined;
const isWordless = (text: string): boolean => !text.trim() || isCurrency(text.trim());

/**
 * Whether the text before a number makes it negative: "-$", "CHF-" and "Refund -$" do. A dash that joins words, as in
 * "ORD-" and "Pre-paid $", does not, nor one that sets them apart, as in "Visa - $".
 */
function endsInMinus(before: string): boolean {
  if (/[△▲]/.test(before)) return true;
  const [, lead, gap] = /^(.*)-( ?)\S* ?$/.exec(before) ?? [];
  if (lead === undefined) return false;
  if (isWordless(lead) || /[:(] ?$/.test(lead)) return true;
  return !gap && (!/[\p{L}#]$/u.test(lead) || isCurrency(lead.slice(lead.lastIndexOf(' ') + 1)));
}

/** An accountant's bracket, unlike that of "VISA ($45.00)". */
function opensBracket(before: string): boolean {
  const [, lead] = /^(.*)\([^)]*$/.exec(before) ?? [];
  return lead !== undefined && isWordless(lead);
}

/** Undefined unless the cell holds exactly one number, written in full. */
export function readAmount(cell: string): Written | undefined {
  if (cell.length > LONGEST_CELL) return undefined;
  // Unlike a dash, a true minus sign is one however it is spaced.
  const text = plain(cell.replace(/−\s*(?=\D*\d)/, ' -')).replace(/(?<=\d)[.,]-+/, '');
  const [, before = '', body, after = ''] = ONE_NUMBER.exec(text) ?? [];
  if (!body || ROUNDED_OR_SIGNED_BY_WORD.test(after)) return undefined;

  const words = `${before} ${after}`.replace(/[-+()△▲\s]+/g, ' ').trim();
  const currency = currencyIn(words);
  const isNegative =
    endsInMinus(before) ||
    /^ ?\p{Sc}?-(?: ?\p{Sc})?$|^- [A-Z]{3}$/u.test(after) ||
    (opensBracket(before) && after.includes(')') && (currency !== undefined || !/\p{Ll}/u.test(after)));
  const written: Written = { unit: currency ?? words, isMoney: currency !== undefined };
  if (/[٫٬]/.test(body)) {
    const value = valueUnder('.', body.replaceAll('٬', ' ').replace('٫', '.'), isNegative);
    return value ? { ...written, '.': value, ',': value } : undefined;
  }
  const digits = body.replaceAll('’', "'");
  written['.'] = valueUnder('.', digits, isNegative);
  written[','] = valueUnder(',', digits, isNegative);
  return (written['.'] ?? written[',']) ? written : undefined;
}

/** The decimal mark that this number proves, if only one fits. */
export function markProvedBy(written: Written): DecimalMark | undefined {
  if (written['.'] === undefined) return ',';
  return written[','] === undefined ? '.' : undefined;
}
