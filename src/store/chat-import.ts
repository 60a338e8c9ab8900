import * as z from 'zod/mini';
import { type Entry, isRunning, openCalls } from '../agent/log';
import { boundTab, card, preview } from '../shared/card';
import { messageOf } from '../shared/text';
import { FORMAT, VERSION } from './chat-export';
import { firstVersionId, newVersionId, versionsOf } from './chat-versions';
import { appendEntries, readEntries } from './chats';

const SIZE_LIMIT = 60 * 1024 * 1024;

const text = z.string();
const maybe = z.optional;
const spend = maybe(z.object({ input: z.number(), output: z.number(), cost: z.nullable(z.number()) }));
const problem = z.object({
  code: text,
  message: text,
  remedy: z.enum(['retry', 'continue', 'settings', 'grant', 'new-chat', 'rephrase']),
  origin: maybe(text),
});
const blocks = z.array(
  z
    .looseObject({ type: text })
    .check(
      z.refine(({ type, text, id, name }) =>
        type === 'text'
          ? typeof text === 'string'
          : type !== 'tool_use' || (typeof id === 'string' && typeof name === 'string'),
      ),
    ),
);
const kind = <Kind extends Entry['kind'], Shape extends z.core.$ZodLooseShape>(
  name: Kind,
  shape: Shape,
): z.ZodMiniObject<{ kind: z.ZodMiniLiteral<Kind> } & Shape> => z.object({ kind: z.literal(name), ...shape });

const entry = z.discriminatedUnion('kind', [
  kind('setup', { system: text, tools: z.array(z.looseObject({})), masked: maybe(z.boolean()) }),
  kind('user', {
    text,
    selection: maybe(text),
    files: maybe(z.array(text)),
    tab: maybe(boundTab),
    attachedTabs: maybe(z.array(boundTab)),
    endsWith: maybe(text),
    content: blocks,
  }),
  kind('assistant', { content: blocks, shown: maybe(blocks), model: maybe(text), spend }),
  kind('proposal', { callId: text, plan: maybe(z.unknown()), preview, waiver: maybe(z.enum(['harmless', 'trusted'])) }),
  kind('decision', { callId: text, approved: z.boolean() }),
  kind('started', { callId: text, idempotencyKey: text }),
  kind('result', {
    callId: text,
    content: z.union([text, blocks]),
    error: maybe(text),
    card: maybe(card),
    grants: maybe(z.array(text)),
    isConfirmed: maybe(z.boolean()),
    personal: maybe(z.array(z.tuple([z.enum(['EMAIL', 'PHONE', 'NAME', 'ADDRESS']), text]))),
    spend,
  }),
  kind('wait', { problem, until: z.number(), spend }),
  kind('notice', { message: text }),
  kind('aliases', { pairs: z.array(z.tuple([text, text])) }),
  kind('stop', {}),
  kind('end', { problem: maybe(problem), partial: maybe(text), spend }),
  kind('resume', {}),
]);

const header = z.object({ format: z.literal(FORMAT), version: z.coerce.number() });
const file = z.object({
  chats: z.array(
    z.object({
      id: text,
      title: text,
      createdAt: z.number(),
      updatedAt: z.number(),
      entries: z.array(entry).check(z.minLength(1)),
    }),
  ),
});

/** A file must never start anything: every call in it gets a result, and its last turn ends. */
function closed(entries: readonly Entry[]): Entry[] {
  const message = 'This call had not finished when the chat was exported.';
  const whole: Entry[] = [];
  let round: Entry[] = [];
  const finishRound = (): void => {
    whole.push(
      ...round,
      ...openCalls(round).map(({ id }): Entry => ({ kind: 'result', callId: id, content: message, error: message })),
    );
    round = [];
  };
  for (const each of entries) {
    if (['user', 'assistant', 'end'].includes(each.kind)) finishRound();
    if (each.kind !== 'result' || openCalls(round).some(({ id }) => id === each.callId)) round.push(each);
  }
  finishRound();
  const unfinished: Entry = {
    kind: 'end',
    problem: { code: 'stopped', remedy: 'retry', message: 'This turn had not finished when the chat was exported.' },
  };
  return isRunning(whole) ? [...whole, unfinished] : whole;
}

function parse(json: string): z.infer<typeof file> {
  if (json.length > SIZE_LIMIT) throw new Error('That file is over the 60 MB limit for an import.');
  let data: unknown;
  try {
    data = JSON.parse(json.trim());
  } catch (error) {
    throw new Error(`That file is not JSON (${messageOf(error)}). Choose an unchanged chat export that ends in .json.`);
  }
  const head = z.safeParse(header, data);
  if (!head.success) throw new Error('That file is not a Tabclerk chat export.');
  if (head.data.version > VERSION)
    throw new Error('That file comes from a newer Tabclerk. Update the extension, then import it.');
  const parsed = z.safeParse(file, data);
  if (!parsed.success)
    throw new Error(`That export is damaged at ${parsed.error.issues[0]?.path.join('.')}. Nothing was imported.`);
  return parsed.data;
}

/** Parsing puts the fields of stored and imported entries in one order. */
const canonical = (entries: readonly Entry[]): string[] =>
  entries.map((each) => JSON.stringify(z.safeParse(entry, each).data));

const startsWith = (whole: string[], start: string[]): boolean => start.every((each, index) => each === whole[index]);

/** Stores what the chat's versions lack, and returns whether there was any. */
async function merge(chat: z.infer<typeof file>['chats'][number], expiry: number): Promise<boolean> {
  const { id, title, createdAt } = chat;
  const entries = closed(chat.entries as Entry[]);
  const [given, whole] = [canonical(chat.entries as Entry[]), canonical(entries)];
  const versions = await Promise.all(
    (await versionsOf(id)).map(async (version) => ({ ...version, log: canonical(await readEntries(version.id)) })),
  );
  const same = versions.find((version) => version.id === id);
  // A version that is not here is added even if it repeats another, as a regenerated answer may.
  if (same && versions.some(({ log }) => startsWith(log, given) || startsWith(log, whole))) return false;
  // Retention would otherwise delete it at once.
  const updatedAt = chat.updatedAt > expiry ? chat.updatedAt : Date.now();
  if (!same) await appendEntries(id, entries, { title: versions[0]?.title ?? title, createdAt, updatedAt });
  else if (same.runningSince || !startsWith(whole, same.log))
    await appendEntries(newVersionId(id), entries, { updatedAt });
  else await appendEntries(id, entries.slice(same.length), { updatedAt });
  return true;
}

/** Returns how many chats gained something. One that went on differently elsewhere arrives as a version. */
export async function importChats(json: string, expiry = 0): Promise<number> {
  const changed = new Set<string>();
  for (const chat of parse(json).chats) if (await merge(chat, expiry)) changed.add(firstVersionId(chat.id));
  return changed.size;
}
