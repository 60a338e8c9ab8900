// Reads tickets on a real Request Tracker, and replies to them. On the last build.
import { scoreHelpdesk } from './helpdesk';
import { withRequestTracker } from './with-request-tracker';

await withRequestTracker(({ port, tickets }) =>
  scoreHelpdesk({
    host: 'rt.test',
    port,
    signIn: ['/', 'clerk', 'made-up-desk1'],
    queue: "/Search/Results.html?Query=Queue%3D'General'",
    tickets: tickets.map(({ id, text, ...ticket }) => ({
      ...ticket,
      path: `/Ticket/Display.html?id=${id}`,
      number: String(id),
      texts: [text],
    })),
    reply: `document.querySelector('[name=UpdateType]').value === 'response' && CKEDITOR.instances.UpdateContent.getData()`,
  }),
);
