import { unicodePattern } from './unicode';

const PLAIN_LETTERS: Record<string, string> = { ß: 'ss', ø: 'o', ł: 'l', đ: 'd', ı: 'i', æ: 'ae', œ: 'oe', þ: 'th' };
const NOT_ASCII = /[^ -~\s]/;
const WORD = unicodePattern(String.raw`[\p{L}\p{M}\p{N}]+`);

/** Unicode gives each script's digits ten code points in a row, from zero (salla-cards). */
export function asciiDigits(text: string): string {
  return text.replace(/(?![0-9])\p{Nd}/gu, (digit) => {
    const point = digit.codePointAt(0) ?? 0;
    let zero = point;
    while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
    return String((point - zero) % 10);
  });
}

/** Lower case, without accents, with ASCII digits and hyphens. */
export function fold(text: string): string {
  if (!NOT_ASCII.test(text)) return text.toLowerCase();
  return asciiDigits(text)
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f\u064b-\u0655\u0640\u200b-\u200f]/g, '')
    .normalize('NFC')
    .replace(/[ßøłđıæœþ]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .replace(/[\u2010-\u2015\u2212]|(?<=\w)ー(?=\d)/g, '-');
}

/** Folded, with only letters, their vowel signs and digits left. */
export function squash(text: string): string {
  return wordsOf(text).join('');
}

export function wordsOf(text: string): string[] {
  return WORD.all(fold(text));
}
