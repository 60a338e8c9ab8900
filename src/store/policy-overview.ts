import { messageOf } from '../shared/text';
import { loadPolicy, organisation, type Rule } from './policy/rule';
import { blockedSites } from './policy/sites';
import { allowedTools } from './policy/tools';
import { maskingRule, retentionRule } from './settings/chat';
import { sharedHttpTools } from './settings/http-tools';
import { gatewayRule, jobModelRule, modelRule, workspaceRule } from './settings/model';
import { sharedPrompts } from './settings/prompts';
import { sharedRecipes } from './settings/recipes';
import { changeLabel, refundCapRule, SHOP_IDS, shopChangesRule } from './settings/shops';
import { sharedActions } from './settings/taught-actions';

export interface PolicyOverview {
  organisation: string;
  inForce: { label: string; text: string }[];
  faults: string[];
}

interface Line {
  rule: Rule<unknown>;
  label: string;
  describe(value: unknown): string;
}

function line<Value>(rule: Rule<Value>, label: string, describe: (value: Value) => string = String): Line {
  return { rule, label, describe };
}

const listOf = (items: string[]): string => items.join(', ') || 'None';
const namesOf = (items: { name: string }[]): string => listOf(items.map(({ name }) => name));

const LINES = [
  line(gatewayRule, 'Base URL'),
  line(workspaceRule, 'Workspace ID', (id) => id || 'None'),
  line(modelRule, 'Model'),
  line(jobModelRule, 'Worker model'),
  line(maskingRule, 'Mask personal data', (isOn) => (isOn ? 'On' : 'Off')),
  line(blockedSites, 'Blocked sites', listOf),
  line(allowedTools, 'Allowed tools', listOf),
  line(refundCapRule, 'Refund cap', (caps) => listOf(Object.entries(caps).map(([code, cap]) => `${cap} ${code}`))),
  line(shopChangesRule, 'Changes in shops', (all) =>
    listOf(SHOP_IDS.flatMap((shop) => (all[shop] ?? []).map((change) => changeLabel(shop, change)))),
  ),
  line(retentionRule, 'Keep chats', (days) => (days ? `For ${days} ${days === 1 ? 'day' : 'days'}` : 'Until deleted')),
  line(sharedPrompts, 'Shared prompts', namesOf),
  line(sharedHttpTools, 'Shared HTTP tools', namesOf),
  line(sharedRecipes, 'Shared recipes', namesOf),
  line(sharedActions, 'Shared actions', namesOf),
];

export const POLICY_NAMES = ['organisation', 'required', ...LINES.map(({ rule }) => rule.name)];

/** All that the policy does, and all that is wrong with it. */
export async function policyOverview(): Promise<PolicyOverview> {
  try {
    const policy = await loadPolicy();
    const overview: PolicyOverview = { organisation: await organisation(), inForce: [], faults: [] };
    for (const { rule, label, describe } of LINES) {
      const fault = await rule.fault();
      const value = fault ? undefined : await rule.get();
      if (fault) overview.faults.push(fault);
      if (value !== undefined) overview.inForce.push({ label, text: describe(value) });
    }
    for (const name of new Set([...Object.keys(policy), ...[policy.required ?? []].flat().map(String)])) {
      if (!POLICY_NAMES.includes(name)) overview.faults.push(`The policy names "${name}", which does not exist.`);
    }
    return overview;
  } catch (error) {
    const fault = `The browser could not load its policy, so Tabclerk does nothing: ${messageOf(error)}`;
    return { organisation: 'your organisation', inForce: [], faults: [fault] };
  }
}
