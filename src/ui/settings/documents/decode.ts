import { detect } from 'chardet';

const SAMPLE_BYTES = 200_000;

/** Text in whichever encoding Windows, Excel or an older editor saved it. */
export function decode(buffer: ArrayBuffer): string {
  const bytes = new Uint8Array(buffer);
  // Detection is slow, and ASCII tells it nothing, so it starts near the first byte that is not.
  const start = Math.max(0, bytes.findIndex((byte) => byte > 127) - 1000);
  const text = new TextDecoder(detect(bytes.subarray(start, start + SAMPLE_BYTES)) ?? 'utf-8').decode(bytes);
  if (text.includes('\0'))
    throw new Error('It is not a text file, whatever its name says. Save it again as UTF-8 text.');
  return text;
}
