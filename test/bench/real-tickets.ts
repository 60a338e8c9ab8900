// From tickets in a real Request Tracker to their orders in a real EverShop. On the last build.
// Usage: tsx test/bench/real-tickets.ts [flow | triage]...
import { launchWithClaude } from '../harness';
import { SLOW_MS, saveList, withAdmin } from './admins';
import { relay } from './relay';
import { print } from './report';
import { answer, compareTriage, type Helpdesk } from './ticket-flow';
import { withRequestTracker } from './with-request-tracker';

const KINDS = {
  number: 'Gives its order’s number',
  none: 'Gives none',
  german: 'Is in German',
  stranger: 'Comes from a stranger',
};

async function flow(desk: Helpdesk): Promise<void> {
  const rows = [];
  for (const ticket of desk.tickets.slice(0, 4)) {
    const { isRight, requests } = await answer(desk, ticket);
    rows.push([KINDS[ticket.kind], isRight ? 'Yes' : 'No', requests]);
  }
  print(['A ticket that', 'Right with the shortcut and Approve', 'Requests'], rows);
}

const relayTo = (port: number) => async (request: Request) =>
  relay(request, request.body ? Buffer.from(await request.arrayBuffer()) : undefined, port);

const parts = { flow, triage: compareTriage };
const asked = process.argv.slice(2).filter((name) => name in parts);

await withRequestTracker(({ port, tickets }) =>
  withAdmin('evershop', 640, async (shop) => {
    const app = await launchWithClaude({ headful: true });
    try {
      const admin = app.serve('evershop.test', relayTo(shop.port));
      await saveList(app, 'evershop', admin, shop.orders);
      const origin = app.serve('rt.test', relayTo(port));
      await app.grant(origin);
      const tab = await app.openTab(origin);
      await tab.page.type('[name=user]', 'clerk');
      await tab.page.type('[name=pass]', 'made-up-desk1');
      await Promise.all([tab.page.waitForNavigation({ timeout: SLOW_MS }), tab.page.keyboard.press('Enter')]);
      const desk: Helpdesk = {
        app,
        tab,
        queue: `${origin}/Search/Results.html?Query=Queue%3D'General'`,
        tickets: tickets.map(({ id, kind, order }) => ({
          ...order,
          kind,
          url: `${origin}/Ticket/Display.html?id=${id}`,
        })),
        reply: 'CKEDITOR.instances.UpdateContent.getData()',
      };
      for (const name of asked.length > 0 ? asked : Object.keys(parts)) await parts[name](desk);
    } finally {
      await app.close();
    }
  }),
);
