const NOT_WESTERN = /[^\s -ÿ\u2000-\u206f\u20a0-\u20bf]/;

/** What each Unicode class holds of Latin-1, general punctuation and the currency signs. */
const WESTERN: Record<string, string> = {
  L: 'A-Za-zªµºÀ-ÖØ-öø-ÿ',
  Ll: 'a-zµß-öø-ÿ',
  M: '',
  N: '0-9²³¹¼-¾',
  Sc: '$¢-¥\\u20a0-\\u20bf',
  'sc=Latin': 'A-Za-zªºÀ-ÖØ-öø-ÿ',
  'sc=Cyrillic': '',
};

function narrowed(source: string): string {
  const ranges = (part: string): string => part.replace(/\\p\{(.+?)\}/g, (whole, name) => WESTERN[name] ?? whole);
  return source.replace(/(\\p\{.+?\})|\\.|\[(?:\\.|[^\]])*\]/g, (part, isBare) =>
    isBare ? `[${ranges(part)}]` : ranges(part),
  );
}

export interface UnicodePattern {
  test(text: string): boolean;
  /** Every match. */
  all(text: string): string[];
  /** Where the first match starts, or -1. */
  search(text: string): number;
}

/**
 * Each `\p{…}` takes up to a millisecond to compile, which a page's first lookup would wait for. So a pattern is
 * compiled when first used, and for Western text as an equal one without them.
 */
export function unicodePattern(source: string): UnicodePattern {
  const compiled: RegExp[] = [];
  function suiting(text: string): RegExp {
    const width = Number(NOT_WESTERN.test(text));
    compiled[width] ??= new RegExp(width ? source : narrowed(source), 'gu');
    return compiled[width];
  }
  const search = (text: string): number => text.search(suiting(text));
  return { search, test: (text) => search(text) >= 0, all: (text) => text.match(suiting(text)) ?? [] };
}

export const hasDigit = unicodePattern('\\p{N}').test;
export const hasLetter = unicodePattern('\\p{L}').test;
