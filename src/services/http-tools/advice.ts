import type { HttpTool } from '../../store/settings/http-tools';
import { secretNames } from './secrets';

const JIRA_SITE = /^(https:\/\/[\w-]+\.atlassian\.net)(\/rest\/[^?]*)/i;

function loginAdvice(tool: HttpTool, status: number): string {
  if (secretNames(tool).length === 0) return 'This tool sends no secret. If the API needs one, add it in Settings.';
  const check = "Check the tool's secret, and what it is allowed to do, in Settings.";
  const [, site, path] = JIRA_SITE.exec(tool.url) ?? [];
  if (!site || status !== 401) return check;
  return `${check} A Jira token with scopes works only at https://api.atlassian.com/ex/jira/<cloud-id>${path}, and ${site}/_edge/tenant_info shows the cloud id.`;
}

/** What to do about a failure: the tool's own hints, or else what its status suggests. */
export function adviceOn(tool: HttpTool, status: number, reason: string): string {
  const hints = Object.entries(tool.hints ?? {}).flatMap(([sign, hint]) =>
    (/^\d+$/.test(sign) ? Number(sign) === status : reason.includes(sign)) ? hint : [],
  );
  return hints.join(' ') || ([401, 403].includes(status) ? loginAdvice(tool, status) : '');
}
