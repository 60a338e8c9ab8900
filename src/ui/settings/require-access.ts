import { requestGrant } from '../../store/grants';

/** Call it straight from a click. An address that is not valid is left for the worker to explain. */
export async function requireAccess(urls: string[]): Promise<void> {
  const valid = urls.filter((url) => /^https?:\/\/[^/{<]+(\/|\?|$)/i.test(url) && URL.canParse(url));
  const origins = [...new Set(valid.map((url) => new URL(url).origin))];
  if (!origins.length || (await requestGrant(origins))) return;
  throw new Error(`Tabclerk needs access to ${origins.join(', ')}.`);
}
