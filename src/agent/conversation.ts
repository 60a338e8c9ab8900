import pLimit from 'p-limit';
import { isSameJson } from '../shared/json';
import { messageOf } from '../shared/text';
import type { Environment, Turn } from './environment';
import { type Entry, isRunning, type Journal, type Live, lastOf, openCalls, since, type UserEntry } from './log';
import { lookAhead } from './look-ahead';
import { runTurn } from './loop';
import { problem } from './problems';
import { failureOf } from './result';
import { awaitsApproval } from './write';

/** The commands that a user can give a chat. It keeps at most one run of the loop going. */
export class Conversation {
  readonly live: Live = { text: '', thinking: '', progress: {} };
  #stop = new AbortController();
  readonly #oneAtATime = pLimit(1);
  #lastRun = Promise.resolve();

  constructor(
    private readonly journal: Journal,
    private readonly environment: () => Promise<Environment>,
    private readonly liveChanged: () => void,
  ) {}

  /** Resolves when the loop has ended the turn or is waiting for approval. */
  get settled(): Promise<void> {
    return this.#lastRun;
  }

  /** `alongside` are entries that belong to the message, such as the call that carries its selection. */
  async send(message: UserEntry, alongside: Entry[] = []): Promise<void> {
    const environment = await this.environment();
    if (isRunning(this.journal.entries)) throw new Error('This chat is still answering. Wait, or press Stop.');
    const textToLookUp = message.isDirect ? '' : [message.text, message.selection ?? ''].join('\n').trim();
    await this.#begin(environment, [message, ...alongside], textToLookUp);
  }

  /** Goes on after a turn that ended with a problem. */
  async retry(): Promise<void> {
    const environment = await this.environment();
    const latest = this.journal.entries.at(-1);
    if (latest?.kind === 'end' && latest.problem) await this.#begin(environment, [{ kind: 'resume' }]);
  }

  /** Only the first decision on a pending call counts. */
  async decide(callId: string, approved: boolean): Promise<void> {
    if (!awaitsApproval(this.journal.entries, callId)) return;
    const saved = this.journal.append({ kind: 'decision', callId, approved });
    this.resume();
    await saved;
  }

  async stop(): Promise<void> {
    if (!isRunning(this.journal.entries)) return;
    const saved = this.journal.append({ kind: 'stop' });
    this.#stop.abort();
    this.resume();
    await saved;
  }

  /** Picks up a turn that has not ended, as after a restart. */
  resume(): void {
    if (since(this.journal.entries, 'user', 'resume').some(({ kind }) => kind === 'stop')) this.#stop.abort();
    this.#run(this.environment, runTurn);
  }

  async #begin(environment: Environment, entries: Entry[], textToLookUp?: string): Promise<void> {
    const isCurrent = isSameJson(lastOf(this.journal.entries, 'setup'), environment.setup);
    const saved = this.journal.append(...(isCurrent ? [] : [environment.setup]), ...entries);
    this.#stop = new AbortController();
    this.#run(
      async () => environment,
      async (turn) => {
        const [found] = await Promise.all([textToLookUp ? lookAhead(turn, textToLookUp) : [], saved]);
        if (found.length > 0) await this.journal.append(...found);
        await runTurn(turn);
      },
    );
    await saved;
  }

  #run(getEnvironment: () => Promise<Environment>, work: (turn: Turn) => Promise<void>): void {
    const { journal, live, liveChanged } = this;
    const stop = this.#stop;
    // A run that outlives its turn must leave the next turn to that turn's own run.
    const own: Journal = {
      append: (...entries) => journal.append(...entries),
      get entries() {
        return isOwnTurn() ? journal.entries : [];
      },
    };
    const isOwnTurn = (): boolean => stop === this.#stop;
    this.#lastRun = this.#oneAtATime(async () => {
      try {
        if (!isRunning(own.entries)) return;
        await work({ journal: own, environment: await getEnvironment(), signal: stop.signal, live, liveChanged });
      } catch (error) {
        const results = openCalls(own.entries).map(({ id }) => failureOf(id, error));
        if (isRunning(own.entries))
          await journal.append(...results, { kind: 'end', problem: problem('internal', messageOf(error)) });
      }
    });
  }
}
