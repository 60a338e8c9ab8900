import { API_HOST, API_KEY, call, mockAnthropic, resultsIn } from '../mocks/anthropic';
import { send, storeKey, turnEnd } from './chat';
import { type Chromium, type LaunchOptions, launch } from './chromium';
import type { Firefox } from './firefox/firefox';
import type { Screen } from './screen';
import { until } from './until';

interface ToolResult {
  /** The content, parsed if it is JSON. */
  value: ReturnType<typeof JSON.parse>;
  content: unknown;
  is_error?: boolean;
}

export type AppWithClaude<App = Chromium> = App & {
  claude: ReturnType<typeof mockAnthropic>;
  /** Has the scripted model call one tool in this chat, and returns the tool_result that it got back. */
  callTool(chat: Screen, name: string, input?: object, answer?: 'Approve' | 'Deny'): Promise<ToolResult>;
};

export async function launchWithClaude(options?: LaunchOptions): Promise<AppWithClaude> {
  return withClaude(await launch(options));
}

/** Serves the Anthropic mock, and stores its key through Settings. */
export async function withClaude<App extends Chromium | Firefox>(
  app: App,
  host = API_HOST,
): Promise<AppWithClaude<App>> {
  const claude = mockAnthropic();
  app.serve(host, claude.handle);
  await storeKey(app, API_KEY).catch(async (error) => {
    await app.close();
    throw error;
  });

  const callTool: AppWithClaude['callTool'] = async (chat, name, input, answer) => {
    let result: ToolResult | undefined;
    claude.script([call(name, input)], (body) => {
      [result] = resultsIn(body);
      return 'Done.';
    });
    await send(chat, 'Go ahead.');
    if (answer) {
      await until('an approval', async () => result || (await chat.has('button', answer)));
      if (result) throw new Error(`${name} asked for no approval: ${JSON.stringify(result.content)}`);
      await chat.click('button', answer);
    }
    const transcript = await turnEnd(chat, 90_000);
    if (!result) throw new Error(`No result of ${name} reached the model. ${claude.rejections}\n${transcript}`);
    return result;
  };
  return Object.assign(app, { claude, callTool });
}
