import * as z from 'zod/mini';
import { ToolError } from '../../agent/tool';
import { faultIn } from '../../store/fault';
import { organisation } from '../../store/policy/rule';
import { blockedMessage, isBlocked } from '../../store/policy/sites';
import { allowedTools, refusalOf } from '../../store/policy/tools';
import {
  ACTION_LIMIT,
  isSameAction,
  sharedActions,
  type TaughtAction,
  taughtAction,
  taughtActions,
} from '../../store/settings/taught-actions';
import { distinctKeys } from './keys';

export interface ListedAction {
  action: TaughtAction;
  tool: string;
  /** The organisation whose policy brings it. */
  sharedBy?: string;
  /** Why it is not offered. */
  problem?: string;
}

/** Why the company's policy forbids actions on a site, if it does. What it shares needs no place among its allowed tools. */
export async function policyProblemOn(site: string, isShared = false): Promise<string | undefined> {
  if (await isBlocked(site)) return blockedMessage();
  return isShared ? allowedTools.fault() : refusalOf('action', site);
}

export async function requireAllowedSite(site: string): Promise<void> {
  const problem = await policyProblemOn(site);
  if (problem) throw new ToolError(problem);
}

/** The company's actions, then the user's. */
export async function listTaughtActions(): Promise<ListedAction[]> {
  const [shared = [], own, company] = await Promise.all([sharedActions.get(), taughtActions.get(), organisation()]);
  const actions = [...shared, ...own];
  const keys = distinctKeys(
    actions.map(({ name }) => name),
    'taught',
  );
  return Promise.all(
    actions.map(async (action, index) => {
      const isShared = index < shared.length;
      const isTwin = actions.slice(0, index).some((other) => isSameAction(other, action));
      return {
        action,
        tool: `action__${keys[index]}`,
        sharedBy: isShared ? company : undefined,
        problem: isTwin ? 'Another action on its site has this name.' : await policyProblemOn(action.site, isShared),
      };
    }),
  );
}

export async function usableActions(): Promise<ListedAction[]> {
  return (await listTaughtActions()).filter(({ problem }) => !problem);
}

function change(next: (own: TaughtAction[]) => TaughtAction[] | Promise<TaughtAction[]>): Promise<void> {
  return navigator.locks.request('taughtActions', async () => taughtActions.set(await next(await taughtActions.get())));
}

export async function addAction(candidate: TaughtAction): Promise<void> {
  const { data: action, error } = z.safeParse(taughtAction, candidate);
  if (!action) {
    const [issue] = error.issues as [z.core.$ZodIssue];
    const [part, at] = issue.path;
    throw new Error(faultIn(typeof at === 'number' ? `Step ${at + 1}` : String(part), issue));
  }
  await requireAllowedSite(action.site);
  await change(async (own) => {
    if ([...own, ...((await sharedActions.get()) ?? [])].some((other) => isSameAction(other, action)))
      throw new Error(
        `This site has an action called "${action.name}". Choose another name, or remove it in Settings.`,
      );
    if (own.length >= ACTION_LIMIT)
      throw new Error(`You can have up to ${ACTION_LIMIT} actions. Remove one in Settings.`);
    return [...own, action];
  });
}

export function removeAction(action: Pick<TaughtAction, 'name' | 'site'>): Promise<void> {
  return change((own) => own.filter((other) => !isSameAction(other, action)));
}
