// An agent's steps on a helpdesk, and the mock model that answers them from what it is sent.
import { type AppWithClaude, until, type View } from '../harness';
import { call, resultsIn, text } from '../mocks/anthropic';
import { print } from './report';

const SLOW_MS = 240_000;
const QUEUE_SIZE = 20;
const LATENCY_MS = 2000;

export interface Helpdesk {
  app: AppWithClaude;
  tab: View;
  queue: string;
  tickets: { url: string; kind: string; tracking: string; street: string }[];
  /** An expression for what the reply box holds. */
  reply: string;
}

function draftFrom(body): string {
  const [order] = resultsIn(body).find(({ value }) => value.orders)?.value.orders ?? [];
  const tracking = /1Z\w{16}/.exec(JSON.stringify(order ?? ''))?.[0];
  return tracking ? `Your tracking number is ${tracking}.` : 'Please write from the address on the order.';
}

function answerAfter({ app }: Helpdesk, delayMs: number): void {
  app.claude.reset();
  app.claude.fallback = (body) => ({
    delayMs,
    content: body.tools.some(({ name }) => name === 'insert_reply')
      ? [call('insert_reply', { text: draftFrom(body) })]
      : [text(`Intent: Tracking\nNext step: Reply\n\n${draftFrom(body)}`)],
  });
}

/** Opens a ticket and presses the shortcut. Returns the popup, once the draft awaits approval. */
async function draft({ app, tab }: Helpdesk, url: string): Promise<View> {
  await tab.page.goto(url);
  await tab.page.bringToFront();
  const popup = await app.viewOpenedBy(() => app.display.press('alt+shift+d'));
  await popup.page.waitForSelector('.approval footer', { timeout: SLOW_MS });
  return popup;
}

/** With two actions, the shortcut and Approve. */
export async function answer(desk: Helpdesk, { url, kind, tracking, street }: Helpdesk['tickets'][0]) {
  answerAfter(desk, 0);
  const popup = await draft(desk, url);
  const isWarned = (await popup.text()).includes('not the buyer');
  await popup.click('button', 'Approve');
  const written = async () => /(Your tracking|Please write)[^<]*/.exec(await desk.tab.evaluate(desk.reply))?.[0];
  const reply = await until('the reply', () => written().catch(() => undefined));
  await until('the turn to end', () => popup.evaluate(() => !document.querySelector('[aria-busy=true]')));
  await popup.close();
  const { requests } = desk.app.claude;
  const sent = JSON.stringify(requests);
  const isRight =
    kind === 'stranger'
      ? isWarned && sent.includes('not the buyer') && !sent.includes(street) && !sent.includes(tracking)
      : !isWarned && reply.includes(tracking);
  return { isRight, requests: requests.length, size: JSON.stringify(requests[0]).length };
}

/** One after another, each ticket is opened and drafted, with no time for the agent to read it. */
export async function compareTriage(desk: Helpdesk): Promise<void> {
  const { app, tab } = desk;
  const tickets = desk.tickets.slice(0, QUEUE_SIZE);
  answerAfter(desk, LATENCY_MS);
  let start = performance.now();
  for (const { url } of tickets) {
    const popup = await draft(desk, url);
    await popup.close();
  }
  const serial = performance.now() - start;

  answerAfter(desk, LATENCY_MS);
  start = performance.now();
  await tab.page.goto(desk.queue);
  const popup = await app.openPopup(tab);
  await popup.click('button', /^Triage these/);
  await popup.page.waitForSelector('[role=log]:not([aria-busy=true]) .triage', { timeout: SLOW_MS });
  const together = performance.now() - start;
  await popup.screenshot('bench-triage');
  await popup.close();
  const drafts = app.claude.requests.map(draftFrom);
  const right = tickets.filter(
    ({ kind, tracking }) => drafts.some((each) => each.includes(tracking)) !== (kind === 'stranger'),
  );
  const seconds = (ms: number) => (ms / 1000).toFixed(1);
  print(
    [`${tickets.length} tickets, ${LATENCY_MS} ms a request`, 'Seconds'],
    [
      ['One after another', seconds(serial)],
      [
        `Triage (${drafts.length} requests, ${right.length} right)`,
        `${seconds(together)} (${(serial / together).toFixed(1)}× faster)`,
      ],
    ],
  );
}
