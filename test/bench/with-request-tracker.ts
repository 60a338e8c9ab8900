import { fork } from 'node:child_process';
import path from 'node:path';
import { ROOT } from '../../scripts/lib/build';

/** Runs a real Request Tracker, with its made-up tickets, for as long as `use` takes. */
export async function withRequestTracker(use: (desk: { port: number; tickets }) => Promise<void>): Promise<void> {
  const script = path.join(ROOT, 'test/real-admin/request-tracker/desk.mjs');
  const desk = fork(script, { execArgv: [], stdio: ['ignore', 2, 2, 'ipc'] });
  try {
    await use(
      await new Promise((resolve, reject) => {
        desk.once('message', resolve).once('exit', () => reject(new Error('Request Tracker did not start.')));
      }),
    );
  } finally {
    if (desk.connected) desk.disconnect();
  }
}
