import { dropUnusedSecrets } from '../../services/http-tools/secrets';
import { anthropicKey } from '../../store/secrets';
import { type Setting, setTogether } from '../../store/setting';
import { HTTP_TOOL_LIMIT, type HttpTool, httpTools } from '../../store/settings/http-tools';
import { baseUrl, knownModels } from '../../store/settings/model';
import { PROMPT_LIMIT, type Prompt, savedPrompts } from '../../store/settings/prompts';
import { buildMenu } from '../menu';
import { commandGroup } from '../protocol';
import { removeExpiredChats } from '../retention';
import { stepsFor } from '../settings-file/changes';
import type { Change } from '../settings-file/comparison';
import { exportSettings, leftOutOfExport, readSettingsFile } from '../settings-file/format';

async function previewImport(text: string): Promise<{ changes: Change[]; unknownKeys: string[] }> {
  const file = readSettingsFile(text);
  return { changes: (await stepsFor(file)).map(({ change }) => change), unknownKeys: file.unknownKeys };
}

/** Makes the chosen changes of a preview, all or none, and only if each still reads as the user saw it. */
async function applyImport({ text, chosen }: { text: string; chosen: Change[] }): Promise<void> {
  const allowed = (await stepsFor(readSettingsFile(text))).filter(({ change }) => !change.refusal);
  const steps = new Map(allowed.map((step) => [JSON.stringify(step.change), step]));
  const values = new Map<Setting<unknown>, unknown>();
  for (const change of chosen) {
    const { setting, apply } = steps.get(JSON.stringify(change)) ?? {};
    if (!setting || !apply) throw new Error('Your settings have changed since this preview. Choose the file again.');
    values.set(setting, apply(values.has(setting) ? values.get(setting) : await setting.own()));
  }
  const toolsBefore = await httpTools.get();
  const tools = (values.get(httpTools) as HttpTool[] | undefined) ?? toolsBefore;
  if (tools.length > HTTP_TOOL_LIMIT) throw new Error(`There can be at most ${HTTP_TOOL_LIMIT} HTTP tools.`);
  const prompts = values.get(savedPrompts) as Prompt[] | undefined;
  if (prompts && prompts.length > PROMPT_LIMIT) throw new Error(`There can be at most ${PROMPT_LIMIT} prompts.`);
  if (values.has(baseUrl)) {
    // First, so that the key and the new address are never stored together.
    await anthropicKey.set('');
    values.set(knownModels, []);
  }
  await setTogether([...values]);
  await Promise.all([dropUnusedSecrets(toolsBefore, tools), buildMenu(), removeExpiredChats()]);
}

export default commandGroup('settings', {
  exportFile: exportSettings,
  leftOutOfExport,
  previewImport,
  applyImport: (choice: Parameters<typeof applyImport>[0]): Promise<void> =>
    navigator.locks.request('httpTools', () => applyImport(choice)),
});
