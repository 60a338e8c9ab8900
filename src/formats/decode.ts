import { chardet } from 'jschardet';

/** The encodings that people save text in: the detector's name for each, and the browser's. */
const LABELS: Record<string, string> = {
  ascii: 'utf-8',
  'utf-8': 'utf-8',
  'utf-8-sig': 'utf-8',
  'utf-16': 'utf-16',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  ...Object.fromEntries([0, 1, 2, 3, 4, 5, 6, 7, 8].map((last) => [`cp125${last}`, `windows-125${last}`])),
  cp874: 'windows-874',
  cp932: 'shift_jis',
  cp949: 'euc-kr',
  euc_jis_2004: 'euc-jp',
  gb18030: 'gb18030',
  big5hkscs: 'big5',
  'koi8-r': 'koi8-r',
  'iso8859-2': 'iso-8859-2',
  'mac-roman': 'macintosh',
};

/** Text in whichever encoding Windows, Excel or an older editor saved it. */
export function decode(buffer: ArrayBuffer): string {
  const bytes = new Uint8Array(buffer);
  const { encoding, confidence } = chardet.detect(bytes, {
    includeEncodings: Object.keys(LABELS),
    compatNames: false,
    maxBytes: bytes.length + 1,
    emptyInputEncoding: 'utf-8',
  });
  // A few words fit many encodings. The commonest is believed then, and no other.
  if (encoding && confidence < chardet.MINIMUM_THRESHOLD && !['cp1252', 'utf-8'].includes(encoding)) {
    throw new Error('It has too few words to tell which older encoding it is in. Save it again as UTF-8 text.');
  }
  const isBigEndian = encoding === 'utf-16' && bytes[0] === 0xfe;
  try {
    return new TextDecoder(isBigEndian ? 'utf-16be' : LABELS[encoding ?? 'utf-8'], { fatal: true }).decode(bytes);
  } catch {
    throw new Error('It is not a text file, whatever its name says. Save it again as UTF-8 text.');
  }
}
