// The questions that any real helpdesk is asked, and how the answers are judged.
import { pageCaller } from '../browser/records/in-page';
import { launchWithClaude, send, turnEnd, until, type View } from '../harness';
import { call } from '../mocks/anthropic';
import { relay } from './relay';
import { median, print, whole } from './report';

const SLOW_MS = 90_000;
const REPLY = 'Hello,\n\nYour parcel is **on its way**: [track it](https://post.example/1Z84).\n\n- Kettle\n- Teapot';
/** An editor that has no links gets the address after its words. */
const FORMATTED =
  /<(strong|b)>on its way<.*(href="|track it(\s|&nbsp;)\()https:\/\/post\.example\/1Z84.*<li>(<p>)?Kettle/s;

export interface Helpdesk {
  host: string;
  port: number;
  signIn: [path: string, user: string, password: string];
  queue: string;
  /** As its database has them. */
  tickets: { path: string; number?: string; subject: string; name: string; email: string; texts: string[] }[];
  /** The HTML that its public reply form would send. Runs in the page. */
  reply: string;
}

type Verdict = 'Right' | 'Honest miss' | 'Wrong';

const bare = (text: string): string => text.replace(/\s+/g, '');
const judge = (found: unknown, wanted: unknown): Verdict =>
  JSON.stringify(found) === JSON.stringify(wanted)
    ? 'Right'
    : [found].flat().every((each) => !each)
      ? 'Honest miss'
      : 'Wrong';

async function signIn(tab: View, user: string, password: string): Promise<void> {
  await tab.page.type('form:has([type=password]) input[type=text]', user);
  await tab.page.type('[type=password]', password);
  await Promise.all([tab.page.waitForNavigation({ timeout: SLOW_MS }), tab.page.keyboard.press('Enter')]);
}

/** Asks about the queue and the first tickets, and prints the score. Whatever is not right goes to stderr. */
export async function scoreHelpdesk(desk: Helpdesk, asked = 4): Promise<void> {
  const app = await launchWithClaude();
  const verdicts = new Map<string, Verdict[]>();
  const times: number[] = [];
  function note(question: string, verdict: Verdict, answer: unknown): void {
    verdicts.set(question, [...(verdicts.get(question) ?? []), verdict]);
    if (verdict !== 'Right') console.error(question, verdict, JSON.stringify(answer));
  }
  const compare = (question: string, found: unknown, wanted: unknown) => note(question, judge(found, wanted), found);
  try {
    const origin = app.serve(desk.host, async (request) =>
      relay(request, request.body ? Buffer.from(await request.arrayBuffer()) : undefined, desk.port),
    );
    await app.grant(origin);
    const [callTicket, callRecords] = [await pageCaller(app, 'ticket'), await pageCaller(app)];
    const tab = await app.openTab(origin + desk.signIn[0]);
    await signIn(tab, desk.signIn[1], desk.signIn[2]);
    async function open(path: string): Promise<void> {
      await tab.page.goto(origin + path, { timeout: SLOW_MS });
      await tab.page.waitForNetworkIdle({ idleTime: 1000, concurrency: 1, timeout: SLOW_MS });
    }
    async function expectNoOrder(query: string): Promise<void> {
      const [{ value }] = await callRecords(tab.page.url(), 'glance', [query]);
      compare('No ticket as an order', value[0].orders, []);
    }

    await open(desk.queue);
    const [{ value: queue }] = await callTicket(tab.page.url(), 'queue', []);
    const lineOf = ({ number, subject }, address: string) => `${number} ${subject} ${address}`;
    compare(
      'Queue',
      queue.map((row) => lineOf(row, row.url)).sort(),
      desk.tickets.map((ticket) => lineOf(ticket, origin + ticket.path)).sort(),
    );
    await expectNoOrder(desk.tickets[0].name);

    for (const { path, number, subject, name, email, texts } of desk.tickets.slice(0, asked)) {
      await open(path);
      const [{ value: read, ms }] = await callTicket(tab.page.url(), 'read', []);
      times.push(ms);
      compare('Number', read?.number, number);
      compare('Subject', read?.subject, subject);
      compare('Sender', [read?.sender.name, read?.sender.email], [name, email]);
      compare(
        'Messages',
        read?.messages.map(({ text }) => bare(text)),
        texts.map(bare),
      );
      await expectNoOrder(number ?? email);

      const popup = await app.openPopup(tab);
      await popup.click('button', 'New chat');
      await until('a new chat', async () => !(await popup.text()).includes('Done.'));
      app.claude.script([call('insert_reply', { text: REPLY })], 'Done.');
      await send(popup, 'Write the reply');
      const hasEnded = async () => (await popup.text('log')).includes('Done.');
      await until('a card', async () => (await popup.has('button', 'Approve')) || hasEnded());
      const card = await popup.text('log');
      const isOffered = await popup.has('button', 'Approve');
      const isNamed = [number ?? subject, email, 'Public reply'].every((part) => card.includes(part));
      note('Reply box, on the card', isNamed ? 'Right' : isOffered ? 'Wrong' : 'Honest miss', card);
      if (isOffered) await popup.click('button', 'Approve');
      await turnEnd(popup);
      const log = await popup.text('log');
      await popup.close();
      const html = String(await tab.evaluate(desk.reply).catch(() => ''));
      const isRight = log.includes('Inserted in') && FORMATTED.test(html.split(/<blockquote|wrote:/)[0]);
      note('Insertion', isRight ? 'Right' : log.includes('Inserted in') ? 'Wrong' : 'Honest miss', [html, log]);
      tab.page.once('dialog', (leaving) => leaving.accept().catch(() => {}));
    }
  } finally {
    await app.close();
  }
  const kinds: Verdict[] = ['Right', 'Honest miss', 'Wrong'];
  print(
    [desk.host, ...kinds],
    [...verdicts].map(([question, all]) => [
      question,
      ...kinds.map((kind) => all.filter((each) => each === kind).length),
    ]),
  );
  console.log(`A page's first reading takes ${whole(median(times))} ms.\n`);
}
