import { pause } from '../shared/pause';
import { askModel } from './ask';
import type { Turn } from './environment';
import { type Call, callsIn, isRunning, lastOf, openCalls, type Problem, since } from './log';
import { learnAliases } from './masking/learn';
import { chargeFor } from './prices';
import { problem } from './problems';
import { runRead } from './read';
import { advanceWrite, awaitsApproval, endsTurn, stepsOf } from './write';

const ROUND_LIMIT = 25;

function reasonToEnd({ journal, environment, signal }: Turn): Problem | undefined {
  if (signal.aborted) return problem('stopped');
  const turn = since(journal.entries, 'user', 'resume');
  const rounds = turn.filter((entry) => entry.kind === 'assistant' && entry.model).length;
  if (rounds >= ROUND_LIMIT) return problem('round-limit');
  return chargeFor(turn) >= environment.costLimit ? problem('cost-limit') : undefined;
}

/** Whether the calls just finished leave the model nothing to add. */
function isFulfilled(turn: Turn): boolean {
  const { entries } = turn.journal;
  const { isDirect, endsWith } = lastOf(entries, 'user') ?? {};
  const calls = callsIn(lastOf(since(entries, 'user'), 'assistant')?.content ?? []);
  const hasFailed = since(entries, 'assistant').some((entry) => entry.kind === 'result' && entry.error !== undefined);
  const last = calls.at(-1);
  return (
    isDirect ||
    (last !== undefined && !hasFailed && (endsTurn(turn, last) || calls.every(({ name }) => name === endsWith)))
  );
}

/** Takes the open calls in order: neighbouring reads together, a write alone. */
async function advanceCalls(turn: Turn, calls: Call[], first: Call): Promise<void> {
  const { journal, environment } = turn;
  const isWrite = ({ id, name }: Call): boolean =>
    stepsOf(journal.entries, id).length > 0 ||
    environment.tools.some((tool) => tool.name === name && tool.effect === 'write');
  if (isWrite(first)) {
    await journal.append(await advanceWrite(turn, first));
    return;
  }
  const nextWrite = calls.findIndex(isWrite);
  const reads = nextWrite < 0 ? calls : calls.slice(0, nextWrite);
  await Promise.all(reads.map(async (call) => journal.append(await runRead(turn, call, runTurn))));
}

/**
 * Goes on from wherever the chat stands, until the turn ends or a write awaits approval.
 * Each step is decided by the saved entries alone, so a new worker picks up where a dead one left off.
 */
export async function runTurn(turn: Turn): Promise<void> {
  const { journal, environment, signal } = turn;
  while (isRunning(journal.entries)) {
    const calls = openCalls(journal.entries);
    if (calls[0]) {
      if (awaitsApproval(journal.entries, calls[0].id) && !signal.aborted) return;
      await advanceCalls(turn, calls, calls[0]);
      continue;
    }
    const latest = journal.entries.at(-1);
    // Stop cuts the wait short, and ends the turn below.
    if (latest?.kind === 'wait') await pause(latest.until - Date.now(), signal).catch(() => {});

    if (isFulfilled(turn)) {
      await journal.append({ kind: 'end' });
      continue;
    }
    const reason = reasonToEnd(turn);
    if (reason || !environment.models) {
      await journal.append({ kind: 'end', problem: reason ?? problem('no-key') });
      continue;
    }
    const aliases = learnAliases(journal.entries);
    if (aliases.length > 0) await journal.append(...aliases);
    await askModel(turn, environment.models.main);
  }
}
