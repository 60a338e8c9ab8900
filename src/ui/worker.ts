import browser from 'webextension-polyfill';
import type { CommandGroup, CommandMessage, CommandReply } from '../background/protocol';

/** A command group's functions, run in the worker: `remote<typeof chat>('chat').stop(id)`. Import the group as a type. */
export function remote<Group extends CommandGroup>(group: Group['name']): Group['commands'] {
  return new Proxy({} as Group['commands'], {
    get: (_, command: string) => async (input: unknown) => {
      const reply = await browser.runtime.sendMessage<CommandMessage, CommandReply>({ group, command, input });
      if ('error' in reply) throw new Error(reply.error);
      return reply.value;
    },
  });
}
