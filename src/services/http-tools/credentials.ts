import type { HttpTool } from '../../store/settings/http-tools';
import { fill } from './placeholders';

const CREDENTIAL =
  /^(authorization|appid|(.*[-_])?((api|access|auth|subscription)[-_]?(key|token)|secret|password)|(x-.*|private)[-_]token|token)$/i;
const IDENTIFIER = /(^|[-_])(ids?|ID|Id)$|[a-z]I[dD]s?$/;
const UUID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/i;
const HOOK_PATH = /hook|ping|trigger|token|key/i;
const USE_A_SECRET =
  'Write {{secret.token}} in its place, and enter it under Secrets: definitions are shown and exported.';

const KEY_SHAPE = /^(?=.*[a-z]\d)(?=.*\d[a-z])[\w.~+/= -]{12,}$|^[cprs]k[-_](live|test)[-_]/i;
const USER_BEFORE_SECRET = /(?<![^\s:,=])[^\s:,=]+(?=:§)/g;

/** What a login holds besides its keys, once § stands for each secret and ¶ for each parameter. */
const NO_KEY = [
  // A scheme, such as Bearer.
  /^[a-z][a-z-]*\d?\s+/i,
  USER_BEFORE_SECRET,
  // What some services ask for in place of a password.
  /:(api_token|x-oauth-basic)$/i,
  // Named parts that are public.
  /\b\w*(realm|user|name|mail|id|consumer_key|version|method)=("[^"]*"|[^\s,;]*)/gi,
  /\b[a-z_-]{1,64}=(?="?[§¶])/gi,
];

/** A long run of letters and digits that is not words, as "CreateBatchJobV2ForBucket" is. */
function hasRandomRun(text: string): boolean {
  return (text.match(/[a-z\d]{20,}/gi) ?? []).some((run) => {
    const outsideWords = run.replace(/^[a-z]{3,}|[A-Z][a-z]+/g, (word) => (word.length > 2 ? '' : word));
    const changes = run.match(/[a-z](?=[A-Z\d])|[A-Z](?=\d)|\d(?=[a-zA-Z])/g)?.length ?? 0;
    return changes >= 4 && outsideWords.length > run.length * 0.4;
  });
}

/** For a value that is either a key or a plain name, as a login's user is. It needs less than a random run. */
export function looksLikeKey(value: string): boolean {
  return hasRandomRun(value) || UUID.test(value) || KEY_SHAPE.test(value);
}

const written = (template: string): string => fill(template, () => ' ');

/** For a value whose name says that it is a login: is any of the key written out? */
function spellsOutKey(template: string): boolean {
  const marked = fill(template, ({ isSecret }) => (isSecret ? '§' : '¶'));
  if (marked === template) return template !== '';
  if (marked.match(USER_BEFORE_SECRET)?.some(looksLikeKey)) return true;
  return /[^\s§¶]{4}/.test(NO_KEY.reduce((rest, harmless) => rest.replace(harmless, ' '), marked));
}

/** Whether a header, query item or field holds a key, by its name or by its look. */
export function holdsKey(name: string, value: string): boolean {
  if (CREDENTIAL.test(name) && spellsOutKey(value)) return true;
  return !IDENTIFIER.test(name) && (hasRandomRun(written(value)) || UUID.test(value));
}

export function pathHoldsKey(url: string): boolean {
  const [, host = '', path = ''] = /^[^/]*\/\/([^/?]*)([^?]*)/.exec(url) ?? [];
  const isHook = host === 'hooks.slack.com' ? !path.includes('{{') : HOOK_PATH.test(host + path) && UUID.test(path);
  return isHook || hasRandomRun(written(path));
}

/** Keys that were pasted into the definition itself. */
export function* credentialProblems({ url, headers, body = '' }: HttpTool): Generator<string> {
  const pairs = [
    ...headers.map(({ name, value }) => [name, value]),
    ...new URLSearchParams(url.split('?')[1]),
    ...[...body.matchAll(/"([\w-]+)"\s*:\s*"([^"]*)"/g)].map((match) => match.slice(1)),
  ];
  for (const [name = '', value = ''] of pairs) {
    if (holdsKey(name, value)) yield `${name} seems to hold a key. ${USE_A_SECRET}`;
  }
  if (pathHoldsKey(url)) yield `The URL's path seems to hold a key. ${USE_A_SECRET}`;
}
