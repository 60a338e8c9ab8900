// The questions of the corpus and the layouts, and the two ways to ask them.
import type { AppWithClaude, View } from '../../harness';
import { callAll, lookup, table } from './calls';
import type { pageCaller } from './in-page';
import { judge } from './judge';

type Caller = Awaited<ReturnType<typeof pageCaller>>;

export const READY = 'html[data-ready="1"]';

export function queryOf({ op, column, where }) {
  return { op, column, where: Object.entries(where).map(([column, value]) => ({ column, op: '=', value })) };
}

const questionsOf = ({ cases, tables, mentions }) => [...cases.map((each) => ({ ...each, mentions })), ...tables];

/** The lookup tool's result, from the page script's reply in each frame. */
export function resultOf(frames) {
  const orders = frames.flatMap(({ orders }) => orders);
  const notes = frames.flatMap(({ notes }) => notes);
  const total = (key: string) => frames.reduce((sum, frame) => sum + frame[key], 0);
  const [count, rows] = [total('count'), total('rows')];
  return {
    status: ['not_found', 'found'][count] ?? 'multiple',
    orders: orders.map(({ facts }) =>
      Object.fromEntries(facts.map(({ label, value }) => [label, value.replaceAll('\n', ' ')])),
    ),
    ...(orders.some(({ details }) => details) && { details: orders.map(({ details = '' }) => details) }),
    searched: { rows, complete: rows + count > 0 && frames.every(({ complete }) => complete) },
    ...(notes.length > 0 && { notes }),
    ...(frames.some(({ doubts }) => doubts) && { doubts: frames.flatMap(({ doubts }) => doubts) }),
  };
}

/** As the worker does: a glance, and a search only if that is not final. */
async function askScript(call: Caller, tab: View, question) {
  const ask = async (handler: string, input: unknown) => {
    const replies = await call(tab.page.url(), handler, input);
    const values = replies.flatMap(({ value }) => value ?? []);
    // A frame with no list refuses a table question, which another may answer.
    const failed = replies.find(({ error }) => error);
    if (failed && (handler !== 'queryTable' || !values.length)) throw new Error(failed.error);
    return values;
  };
  if (!question.query) {
    const answers = await ask('queryTable', queryOf(question));
    const [{ value, rows, complete, notes, doubts }] = answers.sort((a, b) => b.rows - a.rows);
    return { value, searched: { rows, complete }, notes, doubts };
  }
  const seen = await ask('glance', [question.query]);
  const isFinal = seen.some(({ isFinal, count }) => isFinal && count > 0) || seen.every(({ isFinal }) => isFinal);
  return resultOf(isFinal ? seen : await ask('search', question.query));
}

function scored(page, results: unknown[]) {
  return questionsOf(page).map((question, index) => {
    const score = judge(question, results[index]);
    const what = question.question ?? `"${question.query}" (${question.trap}, ${question.tag})`;
    const why = score.faults.join('; ') || 'is right';
    return { ...score, report: `${page.name}, ${what}: ${why}\n  ${JSON.stringify(results[index])}` };
  });
}

/** Scores the page that `tab` shows, by calling the built page script. */
export async function scoreInPage(call: Caller, tab: View, page) {
  const results = [];
  for (const question of questionsOf(page)) results.push(await askScript(call, tab, question).catch(String));
  return scored(page, results);
}

/** Scores the page that `tab` shows, by what the model gets in a turn of the real popup. */
export async function scoreInChat(app: AppWithClaude, tab: View, page) {
  const calls = questionsOf(page).map((each) => (each.query ? lookup(each.query) : table(queryOf(each))));
  return scored(page, await callAll(app, tab, calls));
}

export const missesIn = (scores: ReturnType<typeof scored>) =>
  scores.filter(({ verdict }) => verdict !== 'Right').map(({ verdict, report }) => `${verdict}: ${report}`);

export const doubtsIn = (scores: ReturnType<typeof scored>) =>
  scores.filter(({ verdict, hasDoubt }) => verdict === 'Right' && hasDoubt).map(({ report }) => `Doubted: ${report}`);
