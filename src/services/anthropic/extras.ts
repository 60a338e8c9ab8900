import { APIError } from '@anthropic-ai/sdk/core/error';

/** Parts of a request that a chat can do without, each with the words by which a gateway names it. */
const EXTRAS = {
  cache_control: /cache_control/,
  context_management: /context_management|anthropic.beta|beta flag/i,
  thinking: /\bthinking\b/,
};
const REFUSAL =
  /extra (input|field)|extraneous|un(known|recogni[sz]ed|supported|expected)|not (permitted|allowed|supported|available)|beta flag/i;

export type Extra = keyof typeof EXTRAS;

/** What one address is known to refuse for one model. */
export interface Refusals {
  get(): Promise<readonly string[]>;
  set(extras: string[]): Promise<void>;
}

function extrasRefusedBy(error: unknown): string[] {
  if (!(error instanceof APIError) || ![400, 422].includes(error.status) || !REFUSAL.test(error.message)) return [];
  return Object.entries(EXTRAS).flatMap(([extra, words]) => (words.test(error.message) ? extra : []));
}

/** Sends again without each extra that is refused by name. That is remembered only once it has cured the request. */
export async function withAcceptedExtras<Reply>(
  refusals: Refusals,
  send: (accepts: (extra: Extra) => boolean) => Promise<Reply>,
): Promise<Reply> {
  const known = await refusals.get();
  const refused = [...known];
  for (;;) {
    try {
      const reply = await send((extra) => !refused.includes(extra));
      // A full disk must not cost the answer.
      if (refused.length > known.length) await refusals.set(refused).catch(() => {});
      return reply;
    } catch (error) {
      const more = extrasRefusedBy(error).filter((extra) => !refused.includes(extra));
      if (more.length === 0) throw error;
      refused.push(...more);
    }
  }
}
