import type { HttpTool } from '../../store/settings/http-tools';
import { fill } from './placeholders';

const CREDENTIAL =
  /^(authorization|appid|(.*[-_])?((api|access|auth|subscription)[-_]?(key|token)|secret|password)|(x-.*|private)[-_]token|token)$/i;
const IDENTIFIER = /(^|[-_])(ids?|ID|Id)$|[a-z]I[dD]s?$/;
const UUID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/i;
const HOOK_PATH = /hook|ping|trigger|token|key/i;
const USE_A_SECRET =
  'Write {{secret.token}} in its place, and enter it under Secrets: definitions are shown and exported.';

/** A long run of letters and digits that is not words, as "CreateBatchJobV2ForBucket" is. */
function hasRandomRun(text: string): boolean {
  return (text.match(/[a-z\d]{20,}/gi) ?? []).some((run) => {
    const outsideWords = run.replace(/^[a-z]{3,}|[A-Z][a-z]+/g, (word) => (word.length > 2 ? '' : word));
    const changes = run.match(/[a-z](?=[A-Z\d])|[A-Z](?=\d)|\d(?=[a-zA-Z])/g)?.length ?? 0;
    return changes >= 4 && outsideWords.length > run.length * 0.4;
  });
}

/** Keys that were pasted into the definition itself, known by their name or their look. */
export function* credentialProblems({ url, headers, body = '' }: HttpTool): Generator<string> {
  const written = (template: string): string => fill(template, () => ' ');
  const pairs = [
    ...headers.map(({ name, value }) => [name, value]),
    ...new URLSearchParams(url.split('?')[1]),
    ...[...body.matchAll(/"([\w-]+)"\s*:\s*"([^"]*)"/g)].map((match) => match.slice(1)),
  ];
  for (const [name = '', value = ''] of pairs) {
    const isNamed = CREDENTIAL.test(name) && value && !value.includes('{{');
    const looksLikeOne = !IDENTIFIER.test(name) && (hasRandomRun(written(value)) || UUID.test(value));
    if (isNamed || looksLikeOne) yield `${name} seems to hold a key. ${USE_A_SECRET}`;
  }
  const [, host = '', path = ''] = /^[^/]*\/\/([^/?]*)([^?]*)/.exec(url) ?? [];
  const isHook = host === 'hooks.slack.com' ? !path.includes('{{') : HOOK_PATH.test(host + path) && UUID.test(path);
  if (isHook || hasRandomRun(written(path))) yield `The URL's path seems to hold a key. ${USE_A_SECRET}`;
}
