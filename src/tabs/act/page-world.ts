import browser from 'webextension-polyfill';
import type { BoundTab } from '../../shared/card';
import { requireTab } from '../access';

/** Runs a function among the page's own scripts, in each frame. It is given the tab's site, to leave other frames alone. */
export async function inPageWorld<Input, Result>(
  tab: BoundTab,
  func: (origin: string, input: Input) => Result,
  input: Input,
): Promise<Result[]> {
  const { id, origin } = await requireTab(tab);
  const injection = { target: { tabId: id, allFrames: true }, world: 'MAIN', injectImmediately: true };
  const results = await browser.scripting.executeScript({ ...injection, func, args: [origin, input] } as never);
  return results.map(({ result }) => result as Result);
}
