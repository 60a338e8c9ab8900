import { policyProblemOn } from '../../desk/actions/catalog';
import { sentenceOf } from '../../desk/actions/wording';
import { conflictOf, policyProblemOf } from '../../services/http-tools/catalog';
import { problemOf } from '../../services/http-tools/check';
import { isSameJson } from '../../shared/json';
import { refusalOf } from '../../store/policy/tools';
import type { Setting } from '../../store/setting';
import {
  maskPersonalData,
  retentionDays,
  standingInstructions,
  turnCostLimit,
  webSearch,
} from '../../store/settings/chat';
import { httpTools } from '../../store/settings/http-tools';
import { mcpServers } from '../../store/settings/mcp';
import { baseUrl, jobModel, model } from '../../store/settings/model';
import { savedPrompts } from '../../store/settings/prompts';
import { recipes } from '../../store/settings/recipes';
import { changeLabel, refundCap, SHOP_CHANGES, SHOP_IDS, shopChanges, withChange } from '../../store/settings/shops';
import { taughtActions } from '../../store/settings/taught-actions';
import type { Change, Comparison } from './comparison';
import type { SettingsFile } from './format';
import { compareRecipes } from './recipes';

interface Step {
  change: Change;
  setting: Setting<unknown>;
  apply(value: unknown): unknown;
}

type Planner = (file: SettingsFile) => Promise<Step[]>;

function planner<Value>(
  setting: Setting<Value>,
  compare: (from: Value, to: Value) => Comparison<Value>[] | Promise<Comparison<Value>[]>,
): Planner {
  return async ({ values }) => {
    if (!values.has(setting.key)) return [];
    const [own, lockedBy] = await Promise.all([setting.own(), setting.lockedBy()]);
    const comparisons = await compare(own, values.get(setting.key) as Value);
    return comparisons.map(({ apply, ...change }) => ({
      change: lockedBy ? { ...change, refusal: `Locked by ${lockedBy}.` } : change,
      setting,
      apply: apply as Step['apply'],
    }));
  };
}

function single<Value>(
  setting: Setting<Value>,
  label: string,
  show: (value: Value) => string = String,
  caution?: (from: Value, to: Value) => string | false,
): Planner {
  return planner(setting, (from, to) =>
    from === to
      ? []
      : [{ label, from: show(from), to: show(to), caution: caution?.(from, to) || undefined, apply: () => to }],
  );
}

interface ListRules<Item> {
  /** Also tells which of the user's items an imported one would replace. */
  label(item: Item): string;
  show(item: Item): string;
  /** Names are only for people to read, so case does not count, and several items may have the same. */
  hasLooseNames?: boolean;
  /** What is stored for an imported item. */
  adopt?(item: Item, old: Item | undefined): Item;
  caution?: string;
  refusal?(item: Item, old: Item | undefined): Promise<string | undefined>;
}

/** The user's item that each imported one stands for. The closest pairs are made first, and no item is used twice. */
function counterparts<Item>(own: Item[], imported: Item[], rules: ListRules<Item>): Map<Item, Item> {
  const { label, show, hasLooseNames } = rules;
  const likenesses = [(item: Item) => `${label(item)}\n${show(item)}`, label];
  if (hasLooseNames) likenesses.push((item) => label(item).toLowerCase());
  const pairs = new Map<Item, Item>();
  for (const keyOf of likenesses) {
    const taken = new Set(pairs.values());
    const free = own.filter((item) => !taken.has(item));
    const keys = free.map(keyOf);
    for (const item of imported.filter((one) => !pairs.has(one))) {
      const index = keys.indexOf(keyOf(item));
      if (index < 0) continue;
      keys.splice(index, 1);
      pairs.set(item, free.splice(index, 1)[0] as Item);
    }
  }
  return pairs;
}

/** Lists are merged, so an import never removes what the user has. */
function merged<Item>(setting: Setting<Item[]>, rules: ListRules<Item>): Planner {
  const { label, show, hasLooseNames, adopt = (item) => item, caution, refusal } = rules;
  return planner(setting, async (own, imported) => {
    const olds = counterparts(own, imported, rules);
    const counts = new Map<string, number>();
    const comparisons: Comparison<Item[]>[] = [];
    for (const given of imported) {
      const name = label(given);
      const count = (counts.get(name) ?? 0) + 1;
      if (count > 1 && !hasLooseNames) throw new Error(`${name} is in the file twice.`);
      counts.set(name, count);
      const old = olds.get(given);
      const item = adopt(given, old);
      if (isSameJson(old, item)) continue;
      comparisons.push({
        label: count > 1 ? `${name} (${count})` : name,
        from: old && show(old),
        to: show(item),
        caution: old ? 'Replaces your own.' : caution,
        refusal: await refusal?.(item, old),
        apply: (all) => (old ? all.with(own.indexOf(old), item) : [...all, item]),
      });
    }
    return comparisons;
  });
}

const onOff = (isOn: boolean): string => (isOn ? 'On' : 'Off');

const PLANNERS = [
  single(
    baseUrl,
    'Base URL',
    String,
    () => 'Your chats would go to this address. Your API key is removed, so that it is not sent there.',
  ),
  single(model, 'Model'),
  single(jobModel, 'Worker model'),
  single(
    standingInstructions,
    'Standing instructions',
    (text) => text || 'None',
    (from) => from !== '' && 'Replaces your own.',
  ),
  single(
    turnCostLimit,
    'Cost limit for a turn',
    (dollars) => `$${dollars}`,
    (from, to) => to > from && 'Raises the limit.',
  ),
  single(webSearch, 'Search the web', onOff, (_, to) => to && 'Anthropic charges for each search.'),
  single(maskPersonalData, 'Mask personal data', onOff, (_, to) => !to && 'Personal data would go to Claude as it is.'),
  single(
    retentionDays,
    'Keep chats',
    (days) => (days ? `For ${days} ${days === 1 ? 'day' : 'days'}` : 'Until I delete them'),
    (from, to) => (to ?? Infinity) < (from ?? Infinity) && 'Older chats would be deleted.',
  ),
  planner(refundCap, (own, imported) =>
    Object.entries(imported)
      .filter(([currency, cap]) => own[currency] !== cap)
      .map(([currency, cap]) => ({
        label: `Refund cap in ${currency}`,
        from: String(own[currency] ?? 'No refunds'),
        to: String(cap),
        caution: cap > (own[currency] ?? 0) ? 'Allows larger refunds.' : undefined,
        apply: (caps) => ({ ...caps, [currency]: cap }),
      })),
  ),
  planner(shopChanges, (own, imported) =>
    SHOP_IDS.flatMap((shop) =>
      SHOP_CHANGES[shop].flatMap((change) => {
        const [was = false, isOn = was] = [own, imported].map((all) => all[shop]?.includes(change));
        if (isOn === was) return [];
        return {
          label: changeLabel(shop, change),
          from: onOff(was),
          to: onOff(isOn),
          caution: isOn ? 'Claude could ask to make this change to orders.' : undefined,
          apply: (all: typeof own) => withChange(all, shop, change, isOn),
        };
      }),
    ),
  ),
  merged(savedPrompts, {
    label: ({ name }) => `Prompt "${name}"`,
    show: ({ text }) => text,
    hasLooseNames: true,
    // The file's id may be that of a prompt which the user has renamed since.
    adopt: (prompt, old) => ({ ...prompt, id: old?.id ?? crypto.randomUUID() }),
  }),
  merged(httpTools, {
    label: ({ name }) => `HTTP tool ${name}`,
    show: ({ method, url }) => `${method} ${url}`,
    caution: 'Claude could send page data to this address, with any secret that you have stored for its host.',
    refusal: async (tool) => problemOf(tool) ?? conflictOf(tool, []) ?? policyProblemOf(tool),
  }),
  merged(mcpServers, {
    label: ({ id }) => `MCP server ${id}`,
    show: ({ url }) => url,
    refusal: async ({ url }, old) => (old ? 'You have a server of this name. Remove it first.' : refusalOf('mcp', url)),
  }),
  planner(recipes, compareRecipes),
  merged(taughtActions, {
    label: ({ name, site }) => `Action "${name}" on ${site}`,
    show: ({ steps }) => steps.map(sentenceOf).join('. '),
    caution: 'Tabclerk would take these steps there with your login, each time that you approve.',
    refusal: ({ site }) => policyProblemOn(site),
  }),
];

/** What importing a file would change. */
export async function stepsFor(file: SettingsFile): Promise<Step[]> {
  return (await Promise.all(PLANNERS.map((plan) => plan(file)))).flat();
}
