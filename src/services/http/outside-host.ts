import { ToolError } from '../../agent/tool';
import { hasGrant } from '../../store/grants';
import { refuseBlocked } from '../../store/policy/sites';

/** No cookies, and no redirect: a secret must reach only the host that it was entered for. */
export const ISOLATED = { credentials: 'omit', cache: 'no-store', redirect: 'manual' } as const;

export function isRedirect({ type, status }: Response): boolean {
  return type === 'opaqueredirect' || (status >= 300 && status < 400);
}

export async function requireGrant(url: string | URL): Promise<void> {
  const { origin, host } = new URL(url);
  await refuseBlocked(origin);
  if (await hasGrant([origin])) return;
  throw new ToolError(`Tabclerk needs access to ${host}.`, [origin]);
}
