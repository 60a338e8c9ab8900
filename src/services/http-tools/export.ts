// A key may be a plain word, which only the name of its field gives away.
import type { HttpTool } from '../../store/settings/http-tools';
import { placeholdersIn } from './placeholders';

const KEY_NAME =
  /(key|token|secret|pass|password|passwd|passcode|passphrase|credentials?|\b(pwd?|pin|auth|sig|signature|jwt|bearer|session|licen[cs]e))$|^code$|(access|auth|security|secret) code$/i;
/** These name a thing, and open nothing. */
const OTHER_KEY = /(project|issue|space|sort|order|partition|idempotency) ?key$|bypass$/i;
/** As in Jira's `{"project": {"key": "SUP"}}`. */
const CAPITALS = /^[A-Z][A-Z\d-]{0,9}$/;

function hidden(name: string, value: string): string {
  const words = name.replace(/(?<=[a-z])(?=[A-Z])|[\W_]+/g, ' ').trim();
  const isName = OTHER_KEY.test(words) || (name === 'key' && CAPITALS.test(value));
  const isKey = KEY_NAME.test(words) && !isName && !/^(true|false|)$/.test(value) && placeholdersIn(value).length === 0;
  return isKey ? `{{secret.${name.toLowerCase().replace(/\W+/g, '_')}}}` : value;
}

/** The definition with a secret in place of each value that is written out under such a name. */
export function forExport(tool: HttpTool): HttpTool {
  const { url, headers, body } = tool;
  return {
    ...tool,
    url: url.replace(/(?<=\?|\?.*&)([^=&]+)=([^&]*)/g, (_, name, value) => `${name}=${hidden(name, value)}`),
    headers: headers.map(({ name, value }) => ({ name, value: hidden(name, value) })),
    body: body?.replace(
      /"([\w-]+)"(\s*:\s*)"((?:[^"\\]|\\.)*)"/g,
      (_, name, colon, value) => `"${name}"${colon}"${hidden(name, value)}"`,
    ),
  };
}
