import { unicodePattern } from './unicode';

const PLAIN_LETTERS: Record<string, string> = { ß: 'ss', ø: 'o', ł: 'l', đ: 'd', ı: 'i', æ: 'ae', œ: 'oe', þ: 'th' };
const NOT_ASCII = /[^ -~\s]/;
const WORD = unicodePattern(String.raw`[\p{L}\p{M}\p{N}]+`);

/** Lower case, without accents, with ASCII digits and hyphens. */
export function fold(text: string): string {
  if (!NOT_ASCII.test(text)) return text.toLowerCase();
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f\u064b-\u0655\u0640\u200b-\u200f]/g, '')
    .normalize('NFC')
    .replace(/[ßøłđıæœþ]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/[०-९]/g, (digit) => String(digit.charCodeAt(0) - 0x966))
    .replace(/[\u2010-\u2015\u2212]|(?<=\w)ー(?=\d)/g, '-');
}

/** Folded, with only letters, their vowel signs and digits left. */
export function squash(text: string): string {
  return wordsOf(text).join('');
}

export function wordsOf(text: string): string[] {
  return WORD.all(fold(text));
}
