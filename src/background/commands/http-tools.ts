import { RESULT_LIMIT } from '../../agent/tool';
import { cleanSecret } from '../../services/http/redact';
import { callHttpTool } from '../../services/http-tools/call';
import { conflictOf, isBuiltIn, listTools, policyProblemOf } from '../../services/http-tools/catalog';
import { problemOf } from '../../services/http-tools/check';
import { forExport } from '../../services/http-tools/export';
import { originOf } from '../../services/http-tools/placeholders';
import { dropUnusedSecrets, secretNames, storedSecrets, userNames } from '../../services/http-tools/secrets';
import { inputSchemaOf, previewOf } from '../../services/http-tools/tool';
import type { Preview } from '../../shared/card';
import { type Arguments, misfit } from '../../shared/outside-input';
import { clip, messageOf } from '../../shared/text';
import {
  HTTP_TOOL_LIMIT,
  type HttpTool,
  httpSecret,
  httpTool,
  httpTools,
  sharedHttpTools,
} from '../../store/settings/http-tools';
import { commandGroup } from '../protocol';

interface Draft {
  tool: HttpTool;
  /** Secrets as typed in the editor. An empty one leaves the stored one in use. */
  secrets: Record<string, string>;
}

function refuse(problem: string | undefined): void {
  if (problem) throw new Error(problem);
}

function typedSecrets({ tool, secrets }: Draft): Record<string, string> {
  const typed = Object.entries(secrets).filter(([name, value]) => value.trim() && secretNames(tool).includes(name));
  const users = userNames(tool);
  return Object.fromEntries(
    typed.map(([name, value]) => [name, users.includes(name) ? cleanSecret(value, 1) : cleanSecret(value)]),
  );
}

async function saveSecrets(draft: Draft): Promise<void> {
  for (const [name, value] of Object.entries(typedSecrets(draft))) {
    await httpSecret(new URL(draft.tool.url).origin, name).set(value);
  }
}

function changeTools(change: (tools: HttpTool[]) => HttpTool[] | Promise<HttpTool[]>): Promise<void> {
  return navigator.locks.request('httpTools', async () => {
    const before = await httpTools.get();
    const after = await change(before);
    if (after.length > HTTP_TOOL_LIMIT) throw new Error(`There can be at most ${HTTP_TOOL_LIMIT} HTTP tools.`);
    await httpTools.set(after);
    await dropUnusedSecrets(before, after);
  });
}

function withFreeName(tool: HttpTool, others: HttpTool[]): HttpTool {
  const stem = isBuiltIn(tool.name) ? `my_${tool.name}` : tool.name;
  for (let count = 1; ; count++) {
    const named = { ...tool, name: count === 1 ? stem.slice(0, 64) : `${stem.slice(0, 60)}_${count}` };
    if (!conflictOf(named, others)) return named;
  }
}

/** Whether `tool` was imported before as `old`, which may since have been numbered, switched off, renamed or reworded. */
function isTwin(tool: HttpTool, old: HttpTool): boolean {
  const requestOf = ({ method, url, headers, body }: HttpTool): string => JSON.stringify([method, url, headers, body]);
  const stemOf = ({ name }: HttpTool): string => name.replace(/^my_|_\d+$/g, '');
  return (stemOf(tool) === stemOf(old) || tool.description === old.description) && requestOf(tool) === requestOf(old);
}

export default commandGroup('httpTools', {
  forExport: async (tools: HttpTool[]): Promise<HttpTool[]> => tools.map(forExport),
  list: listTools,

  /** The host that a draft calls, and whether each secret that it names is stored for that host. */
  async inspect(tool: HttpTool): Promise<{ origin?: string; secrets: { name: string; stored: boolean }[] }> {
    const secrets = (await storedSecrets(tool)).map(([name, value]) => ({ name, stored: Boolean(value) }));
    return { origin: originOf(tool.url), secrets };
  },

  save: (draft: Draft & { replaces?: string }): Promise<void> =>
    changeTools(async (tools) => {
      const { tool, replaces } = draft;
      const index = tools.findIndex(({ name }) => name === replaces);
      refuse(problemOf(tool) ?? conflictOf(tool, index < 0 ? tools : tools.toSpliced(index, 1)));
      refuse(conflictOf(tool, (await sharedHttpTools.get()) ?? []) ?? (await policyProblemOf(tool)));
      await saveSecrets(draft);
      return index < 0 ? [...tools, tool] : tools.with(index, tool);
    }),

  /** Stores a tool's secrets and leaves its definition alone, be it shared or the user's own. */
  saveSecrets,

  /** Adds all or none, and returns how many were new. Nothing is overwritten: a name that is taken gets a number. */
  async add(added: HttpTool[]): Promise<number> {
    let fresh = added.map((one) => httpTool.parse(one));
    for (const tool of fresh) {
      const problem = problemOf(tool);
      refuse(problem && `${tool.name}: ${problem}`);
    }
    await changeTools((tools) => {
      fresh = fresh.filter((tool) => !tools.some((old) => isTwin(tool, old)));
      const all = [...tools];
      for (const tool of fresh) all.push(withFreeName(tool, all));
      return all;
    });
    return fresh.length;
  },

  remove: (name: string): Promise<void> => changeTools((tools) => tools.filter((tool) => tool.name !== name)),

  switch: ({ name, on }: { name: string; on: boolean }): Promise<void> =>
    changeTools((tools) => tools.map((tool) => (tool.name === name ? { ...tool, off: on ? undefined : true } : tool))),

  /** Sends a draft's request, and returns it with what the model would get back. */
  async try(draft: Draft & { input: Arguments }): Promise<{ request: Preview; ok: boolean; reply: string }> {
    const { tool, input } = draft;
    refuse(problemOf(tool) ?? (await policyProblemOf(tool)) ?? misfit(inputSchemaOf(tool), input));
    const request = previewOf(tool, input);
    return callHttpTool(tool, input, new AbortController().signal, typedSecrets(draft)).then(
      (result) => ({ request, ok: true, reply: clip(JSON.stringify(result, null, 2), RESULT_LIMIT) }),
      (error: unknown) => ({ request, ok: false, reply: messageOf(error) }),
    );
  },
});
