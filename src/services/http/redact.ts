import { escapeUTF8 } from 'entities/lib/escape.js';

const LONGEST_PIECE = 200;

export function withoutBearer(secret: string): string {
  return secret.replace(/^Bearer\s+/i, '');
}

/** A secret as it was pasted, ready to store. A very short one could not be redacted without garbling replies. */
export function cleanSecret(pasted: string, shortest = 6): string {
  const secret = pasted.trim();
  if (withoutBearer(secret).length < shortest || secret.length > 8000) {
    throw new Error(`A secret must be ${shortest} to 8,000 characters long.`);
  }
  if (/\p{Cc}/u.test(secret)) throw new Error('A secret must be on one line.');
  return secret;
}

function bytesOf(text: string): number[] {
  return [...new TextEncoder().encode(text)];
}

export function base64(text: string): string {
  return btoa(String.fromCharCode(...bytesOf(text)));
}

function hexPairs(text: string): string[] {
  return bytesOf(text).map((byte) => byte.toString(16).padStart(2, '0'));
}

/** Matches the text with any of its symbols escaped as in a URL, JSON or HTML. */
function anyEscaping(text: string): string {
  return text.replace(/[^a-z0-9]/giu, (symbol) => {
    const code = symbol.codePointAt(0) ?? 0;
    const hex = code.toString(16);
    const forms = [
      hexPairs(symbol).reduce((pattern, pair) => `${pattern}%(?:25)*${pair}`, ''),
      `\\\\{1,2}u0*${hex}`,
      `&(?:#0*${code}|#x0*${hex});`,
      ...(escapeUTF8(symbol) === symbol ? [] : [escapeUTF8(symbol)]),
      `\\\\{0,3}\\u{${hex}}`,
      ...(symbol === ' ' ? ['\\+'] : []),
    ];
    return `(?:${forms.join('|')})`;
  });
}

/** The part of a longer base64 text that the secret alone decides, at each of the three places it can start. */
function base64Forms(secret: string): string[] {
  return [0, 1, 2].flatMap((offset) => {
    const end = Math.floor(((offset + bytesOf(secret).length) * 4) / 3);
    const core = base64(' '.repeat(offset) + secret).slice(Math.ceil((offset * 4) / 3), end);
    return [core, core.replaceAll('+', '-').replaceAll('/', '_')];
  });
}

/** A long secret is sought in even pieces, since a pattern has a limit on its size. */
function piecesOf(secret: string): string[] {
  const size = Math.ceil(secret.length / Math.ceil(secret.length / LONGEST_PIECE));
  return secret.match(new RegExp(`.{1,${size}}(?:.{1,63}$)?`, 'gsu')) ?? [];
}

/** Takes the secrets out of text that a server sent: as written, escaped, in base64 or in hex. */
export function redact(text: string, secrets: string[]): string {
  return secrets
    .flatMap(piecesOf)
    .toSorted((a, b) => b.length - a.length)
    .flatMap((secret) => [
      ...[...new Set([secret, ...base64Forms(secret)])].map(anyEscaping),
      `%?${hexPairs(secret).join('%?')}`,
    ])
    .reduce((rest, pattern) => rest.replace(new RegExp(pattern, 'giu'), '[secret]'), text);
}
