import { detect } from 'chardet';

const SAMPLE_BYTES = 200_000;

function decodeAny(bytes: Uint8Array): string {
  try {
    // First, because detection takes UTF-8 with few accents for Latin-1.
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Detection is slow, and ASCII tells it nothing, so it starts near the first byte that is not.
    const start = Math.max(0, bytes.findIndex((byte) => byte > 127) - 1000);
    return new TextDecoder(detect(bytes.subarray(start, start + SAMPLE_BYTES)) ?? 'utf-8').decode(bytes);
  }
}

/** Text in whichever encoding Windows, Excel or an older editor saved it. */
export function decode(buffer: ArrayBuffer): string {
  const text = decodeAny(new Uint8Array(buffer));
  if (text.includes('\0'))
    throw new Error('It is not a text file, whatever its name says. Save it again as UTF-8 text.');
  return text;
}
