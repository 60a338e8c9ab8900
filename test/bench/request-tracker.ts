// Reads tickets on a real Request Tracker, and replies to them. On the last build.
import { fork } from 'node:child_process';
import path from 'node:path';
import { ROOT } from '../../scripts/lib/build';
import { scoreHelpdesk } from './helpdesk';

const script = path.join(ROOT, 'test/real-admin/request-tracker/desk.mjs');
const desk = fork(script, { execArgv: [], stdio: ['ignore', 2, 2, 'ipc'] });
try {
  const { port, tickets } = await new Promise<{ port: number; tickets }>((resolve, reject) => {
    desk.once('message', resolve).once('exit', () => reject(new Error('Request Tracker did not start.')));
  });
  await scoreHelpdesk({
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
  });
} finally {
  if (desk.connected) desk.disconnect();
}
