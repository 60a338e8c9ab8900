import { expect } from 'vitest';
import { type AppWithClaude, send, turnEnd, type View } from '../../harness';
import { call, resultsIn } from '../../mocks/anthropic';

export const lookup = (query: string) => ({ name: 'lookup_order_on_page', input: { query } });
export const table = (input: object) => ({ name: 'query_table', input });

/** Has the scripted model make these calls on a tab, one a round in one turn, and returns what it got back. */
export async function callAll(app: AppWithClaude, tab: View, calls: { name: string; input: object }[]) {
  const values: ReturnType<typeof JSON.parse>[] = [];
  const steps = calls.map(({ name, input }) => [call(name, input)]);
  const [first, ...rest] = [...steps, 'Done.'];
  app.claude.script(
    first,
    ...rest.map((step) => (body) => {
      values.push(resultsIn(body).at(-1).value);
      return step;
    }),
  );
  const chat = await app.openPopup(tab);
  if (await chat.has('button', 'New chat')) await chat.click('button', 'New chat');
  await send(chat, 'Go ahead.');
  const transcript = await turnEnd(chat, 280_000);
  expect(values, transcript).toHaveLength(calls.length);
  return values;
}
