import { hideSecrets } from './printed';
import { spaced } from './words';

const SHORTEST_RANDOM_RUN = 24;
const FEWEST_CASE_CHANGES = 5;

const HIDDEN = '…';
const SECRET_NAME =
  /token|secret|passw|signature|session|sessid|nonce|credential|csrf|xsrf|saml|apikey|^code$|\b(key|auth|authorization|sig|sid|pwd|pass|jwt|hmac|otp|hash)\b/i;
const BEFORE_SECRET_SEGMENT =
  /(\/(?:[a-z]+[-_])*(?:tokens?|reset|verify|confirm|invites?|magic|keys?)(?:[-_][a-z]+)*\/)[^/?#]{8,}/gi;

function looksRandom(word: string): boolean {
  const hasMixedRun = word
    .split(/[-_.]/)
    .some((run) => run.length >= SHORTEST_RANDOM_RUN && /\d/.test(run) && /[a-z]/i.test(run));
  const caseChanges = word.match(/[a-z][A-Z\d]|\d[a-zA-Z]/g)?.length ?? 0;
  return (
    hasMixedRun || (caseChanges >= FEWEST_CASE_CHANGES && /[a-z]/.test(word) && /[A-Z]/.test(word) && /\d/.test(word))
  );
}

function hideTokens(text: string): string {
  const hidden = text
    .replace(/(\/\/)[^/\s@]+@/g, '$1')
    .replace(/([?&#;])([^=?&#;\s]+)=[^?&#;\s]+/g, (pair, mark: string, name: string) =>
      SECRET_NAME.test(spaced(name)) ? `${mark}${name}=${HIDDEN}` : pair,
    )
    // An address inside a parameter may hold parameters of its own.
    .replace(/%3F[^&#\s]+/gi, HIDDEN)
    .replace(BEFORE_SECRET_SEGMENT, `$1${HIDDEN}`)
    .replace(/[\w.-]{20,}/g, (word) => (looksRandom(word) ? HIDDEN : word));
  return hideSecrets(hidden);
}

/** An address that may go to the model: "…" stands for each token, and there is no login. */
export function publicUrl(address: string): string {
  const origin = /^https?:\/\/[^/?#@]+(?=[/?#]|$)/.exec(address)?.[0] ?? '';
  return origin + hideTokens(address.slice(origin.length));
}

/** A page with no title has its address as one. */
export function publicTitle(title: string): string {
  return hideTokens(title.replace(/\s+/g, ' ').trim());
}
