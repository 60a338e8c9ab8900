import browser from 'webextension-polyfill';
import { messageOf } from '../shared/text';
import type { CommandGroup, CommandMessage, CommandReply } from './protocol';

const groups = Object.values(import.meta.glob<CommandGroup>('./commands/*.ts', { eager: true, import: 'default' }));

/** A content script has the extension's id too, but the address of its web page. */
export function isOwnPage(sender: browser.Runtime.MessageSender | undefined): boolean {
  return sender?.id === browser.runtime.id && (sender.url?.startsWith(browser.runtime.getURL('')) ?? false);
}

export async function runCommand({ group, command, input }: CommandMessage): Promise<CommandReply> {
  try {
    const run = groups.find(({ name }) => name === group)?.commands[command];
    if (!run) throw new Error(`There is no command ${group}.${command}.`);
    return { value: await run(input as never) };
  } catch (error) {
    return { error: messageOf(error) };
  }
}
